/** Paying at the table, and the other questions of a cast, without a browser. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game.ts';
import { Asking } from '../../src/table/prompts/asking.ts';
import { askChoice } from '../../src/table/prompts/picks.ts';
import { ARCANE, GUIDE, LEYLINE, SIGNET, SPLICER, trial } from './cards.ts';
import { openHost, sitAt } from './hosting.ts';

const CARDS = [ARCANE, GUIDE, SIGNET, SPLICER];

/** Answers by the names on the choices, and goes on to the next prompt. */
function playerAt({ host, scene }) {
  const player = {
    scene,
    get prompt() {
      return player.scene.prompt;
    },
    get choices() {
      return player.prompt.control.choices ?? player.prompt.control.plays;
    },
    get life() {
      return player.scene.board.seats[0].life;
    },
    async take(name, byHand = false) {
      const { action } = [...player.choices, player.prompt.finish].find(
        (one) => one && (one.action.name === name || one.label === name),
      );
      player.scene = await host.table.answer(player.prompt.id, { type: 'act', action, byHand });
      while (!player.prompt && !player.scene.outcome) player.scene = await host.table.proceed();
    },
  };
  return player;
}

async function holding(cost, A, fullControl = false, text = 'You gain 1 life.') {
  const hand = ['Trial', ...(A.hand ?? [])];
  return playerAt(await sitAt({ ...A, hand }, {}, [trial(cost, text), ...CARDS], fullControl));
}

const names = (choices) => choices.map(({ action }) => action.name);
const labels = (choices) => choices.map(({ label }) => label);

test('a filter pays without a question, and is in the preview', async () => {
  const player = await holding('{R}{W}', { battlefield: [SIGNET.name, 'Forest'] });
  expect(player.choices[0].pays).toHaveLength(2);
  await player.take('Trial');
  expect(player.life).toBe(21);
});

test("605.3a by hand, a mana ability's own cost is asked, and the payment ends by itself", async () => {
  const player = await holding('{R}{W}', { battlefield: [SIGNET.name, 'Forest', 'Island'] });
  await player.take('Trial', true);
  await player.take(SIGNET.name);
  expect(player.prompt.title).toBe('Pay for Seal Ring');
  expect(player.prompt.detail).toBe('Its mana ability costs {1}. Pick a source to use.');
  await player.take('Island');
  expect(player.life).toBe(21);
  const untapped = player.scene.board.battlefield.filter(({ tapped }) => !tapped);
  expect(untapped.map(({ name }) => name)).toEqual(['Forest']);
});

test('by hand, only the sources that the cost has a use for are offered', async () => {
  const player = await holding('{1}{R}', { battlefield: ['2 Mountain', 'Forest', 'Island'] });
  await player.take('Trial', true);
  await player.take('Forest');
  expect(player.prompt.detail).toContain('Your pool has {G}.');
  expect(names(player.choices)).toEqual(['Mountain', 'Mountain']);
});

test('601.2g with full control, more mana can be made before paying', async () => {
  const player = await holding('{G}', { battlefield: ['Forest', 'Island'] }, true);
  await player.take('Trial');
  await player.take('Forest');
  expect(player.prompt.detail).toContain('Your pool has {G}. Pay, or make more mana first.');
  expect(labels(player.choices)[0]).toMatch('(not needed for this cost)');
  await player.take('Island');
  expect(player.scene.board.seats[0].mana).toBe('{U}');
});

test('601.2h the player picks which floating mana is spent', async () => {
  const player = await holding('{1}', { mana: '{G}{C}' }, true);
  await player.take('Trial');
  expect(player.prompt.title).toBe('Choose the mana to spend next');
  expect(player.prompt.canPayByHand).toBe(false);
  expect(labels(player.choices).sort()).toEqual(['{C} Colourless', '{G} Green']);
  await player.take('{C} Colourless');
  expect(player.scene.board.seats[0].mana).toBe('{G}');
});

test('a spell that counts its colours asks for them', async () => {
  const text = 'You gain 1 life for each color of mana spent to cast this spell.';
  const player = await holding('{2}', { battlefield: ['2 Forest', 'Island'] }, false, text);
  await player.take('Trial');
  expect(player.prompt.title).toBe('Choose the colours to spend');
  await player.take('{U}{G}');
  expect(player.life).toBe(22);
});

test('106.4 the player picks the colour of mana that is left over', async () => {
  const spring = { name: 'Spring', type_line: 'Land', oracle_text: '{T}: Add {W} or {U}.' };
  const A = { hand: ['Trial'], battlefield: ['Spring', '2 Forest'] };
  const player = playerAt(await sitAt(A, {}, [trial('{G}', 'You gain 1 life.'), spring], true));
  await player.take('Trial');
  await player.take('Spring');
  expect(player.prompt.detail).toContain('Your pool has {W} or {U}.');
  await player.take('Forest');
  await player.take('Pay');
  expect(player.prompt.title).toBe('Choose the mana that is left over');
  await player.take('{U} Blue');
  expect(player.scene.board.seats[0].mana).toBe('{U}');
});

test('a card that would be exiled from the hand for its mana is in the preview', async () => {
  const player = await holding('{R}', { hand: [GUIDE.name] });
  const guide = player.scene.board.seats[0].hand.find(({ name }) => name === GUIDE.name);
  expect(player.choices[0].pays).toEqual([guide.id]);
});

test('702.66a cards in the graveyard are shown, to be delved', async () => {
  const A = { graveyard: ['Shock', 'Murder'] };
  const player = await holding('{1}', A, false, 'Delve\nYou gain 1 life.');
  await player.take('Trial');
  expect(player.choices.map(({ card }) => card.name).sort()).toEqual(['Murder', 'Shock']);
  await player.take('Murder');
  expect(player.scene.board.seats[0].exile.map(({ name }) => name)).toEqual(['Murder']);
});

test('702.47a each card that can be spliced is offered with its cost', async () => {
  const A = { hand: [ARCANE.name, `2 ${SPLICER.name}`], battlefield: ['3 Mountain'] };
  const player = playerAt(await sitAt(A, {}, CARDS));
  await player.take(ARCANE.name);
  expect(player.prompt.title).toBe('Splice a card onto Cinder?');
  expect(labels(player.choices)).toEqual(['Mend: pay {R}', 'Mend: pay {R}']);
  await player.take(SPLICER.name);
  await player.take('Done');
  await player.take('Opponent');
  expect(player.life).toBe(22);
});

test('103.6a the cards to begin the game with are picked from the hand', async () => {
  const host = await openHost({}, undefined, [LEYLINE]);
  const deck = { name: 'Roads', text: `40 ${LEYLINE.name}` };
  const seats = [null, 'heuristic'].map((bot, seat) => ({ name: `Seat ${seat}`, bot, deck }));
  let scene = await host.start({ seats, format: 'magic', seed: 1 });
  const keep = { type: 'act', action: { type: 'keep' } };
  while (scene.prompt?.kind !== 'choose')
    scene = await (scene.prompt ? host.table.answer(scene.prompt.id, keep) : host.table.proceed());
  expect(scene.prompt.title).toBe('Begin the game with a card on the battlefield?');
  for (const pick of [(prompt) => prompt.control.choices[0], (prompt) => prompt.finish])
    scene = await host.table.answer(scene.prompt.id, {
      type: 'act',
      action: pick(scene.prompt).action,
    });
  expect(scene.board.battlefield.filter(({ controller }) => controller === 0)).toHaveLength(1);
});

test('800.4g the caster picks who chooses for a player who has left', async () => {
  const host = await openHost();
  const cards = [trial('{0}', 'Target opponent chooses a color.')];
  const setup = { A: { hand: ['Trial'] }, B: {}, C: {}, D: {} };
  const text = JSON.stringify({ name: 'Position', cards, setup });
  await host.startPuzzle({ name: 'four.yaml', text }, 0);
  const game = Game.load(host.riddle('start').save);
  game.apply(0, game.pending.options.at(-1));
  game.apply(0, { type: 'player', player: 1 });
  while (game.pending.kind === 'priority') game.apply(game.pending.player, { type: 'pass' });
  game.apply(1, { type: 'concede' });
  const { title, control } = askChoice(new Asking(game, ['Ann', 'Ben', 'Cy', 'Di'], () => {}));
  expect(title).toBe('Choose who decides for the player who has left');
  expect(labels(control.choices)).toEqual(['Cy', 'Di']);
});

test('a hint and a proof get past the end of a payment', async () => {
  const host = await openHost();
  const text = readFileSync('examples/puzzles/puzzles.yaml', 'utf8');
  await host.startPuzzle({ name: 'puzzles.yaml', text }, 0);
  expect(host.findHints(host.riddle('here'))[0]).toMatch('Think about Act of Treason.');
  expect((await host.findProof(host.riddle('start'))).lines[0].title).toBe('The main line');
});
