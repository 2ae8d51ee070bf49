/** One online game, without a server around it. */
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { expect, test, vi } from 'vitest';
import { Game } from '../../src/engine/game.ts';
import { openingOf, sourcesOf } from '../../src/table/puzzles/position.ts';
import { Dice } from '../support/dice.ts';
import { randomAnswer } from '../table/answers.ts';
import { dealRows, rowsOf, shelfWith, Sitting } from './games.ts';

const shelf = shelfWith();
const listOf = (name) => readFileSync(`data/decks/${name}.txt`, 'utf8');
const DUEL = ['blue-red-elementals', 'black-green-elves'].map(listOf);
const PASS = { type: 'pass' };

/** Two people, or three, in the first one's main phase. */
function sitAt(setup, { cards = [], ...options } = {}) {
  const [source] = sourcesOf(stringify({ name: 'Position', cards, setup }), 'p.yaml', shelf.pool);
  const { save, players, steps } = openingOf(source, 'p.yaml', shelf.pool);
  const seats = Array.from({ length: players }, (_, seat) => ({ name: `P${seat}`, bot: null }));
  const arrangement = { seats, seed: 0, steps, faces: [], isOnline: true };
  return new Sitting(rowsOf({ save, arrangement }), options);
}

function play(sitting, name, more = {}) {
  const { action } = sitting.prompt.control.plays.find((one) => one.action.name === name);
  return sitting.answer({ type: 'act', action, ...more });
}

const livesOf = ({ scenes }) => scenes[0].board.seats.map(({ life }) => life);
const fieldOf = ({ scenes }, viewer) => scenes[viewer].board.battlefield.map(({ name }) => name);

test.each([
  ['a duel', DUEL, {}],
  [
    'Commander with a bot',
    ['alesha', 'aurelia', 'tatyova'].map((name) => listOf(`commander/${name}`)),
    { format: 'commander', bots: [null, 'heuristic'] },
  ],
])('%s opens from the store as it stood, at any question', async (_, lists, options) => {
  let sitting = new Sitting(await dealRows(shelf, lists, 1, options));
  const dice = new Dice(1);
  for (let answers = 1; answers <= 140 && sitting.prompt; answers++) {
    try {
      sitting.answer(randomAnswer(sitting.prompt, dice));
    } catch (error) {
      expect(error.name).toBe('IllegalActionError');
    }
    if (answers % 40 !== 0 && !(sitting.prompt?.cancellable && answers % 3 === 0)) continue;
    const again = new Sitting(sitting.rows);
    expect([again.isExact, again.scenes]).toEqual([true, sitting.scenes]);
    sitting = again;
  }
  expect(sitting.rows.savedEntries).toBeGreaterThan(0);
});

test('a game whose moves no longer run goes on from its checkpoint, with the moves since', async () => {
  const sitting = new Sitting(await dealRows(shelf, DUEL, 1));
  const dice = new Dice(2);
  const playOn = (count) => {
    for (let made = 0; made < count || sitting.prompt.kind !== 'priority'; made++) {
      sitting.answer(randomAnswer(sitting.prompt, dice));
    }
  };
  playOn(12);
  sitting.obey({ type: 'checkpoint' });
  playOn(6);
  const { rows } = sitting;
  const place = rows.entries.findIndex((entry) => entry.includes('"play"'));
  expect(place).toBeLessThan(rows.savedEntries);
  const entries = rows.entries.with(place, rows.entries[place].replace('"play"', '"gone"'));
  const updated = new Sitting({ ...rows, entries });
  expect(updated.isExact).toBe(false);
  expect(updated.scenes.map(({ board }) => board)).toEqual(
    sitting.scenes.map(({ board }) => board),
  );
  expect(updated.prompt.id).toBeGreaterThan(sitting.prompt.id);
  expect(new Sitting(updated.rows).isExact).toBe(true);
});

test('the shuffles and the generator come from `chance`, and not from the seed alone', async () => {
  const deck = await shelf.resolve({ name: 'Deck', text: DUEL[0] }, 'magic');
  const dealt = (seed, chance) =>
    Game.begin({ decks: [deck, deck], seed, chance: new Dice(chance) });
  const secretsOf = (game) => {
    const { random, zones, active } = Game.inside(game).live.state;
    return { random, zones, active };
  };
  expect(secretsOf(dealt(1, 7)).random).toEqual(secretsOf(dealt(2, 7)).random);
  expect(secretsOf(dealt(1, 7)).zones).not.toEqual(secretsOf(dealt(1, 8)).zones);
  expect(secretsOf(dealt(1, 7)).random).not.toEqual(secretsOf(dealt(1, 8)).random);
});

test('a move is made once, and only by the player who is asked', () => {
  const sitting = sitAt({ A: { hand: ['Forest', 'Island'] }, B: { hand: ['Plains'] } });
  const { id: prompt, control } = sitting.prompt;
  const move = { type: 'answer', prompt, answer: { type: 'act', action: control.plays[0].action } };
  expect(sitting.move(1, move)).toBe(false);
  expect(sitting.move(0, move, 'once')).toBe(true);
  expect([sitting.move(0, move, 'once'), sitting.move(0, move)]).toEqual([false, false]);
  expect(new Sitting(sitting.rows).move(0, move, 'once')).toBe(false);
  expect(fieldOf(sitting, 1)).toEqual(['Forest']);
});

test('an answer cannot try out several actions, whose refusal would show what they lead to', () => {
  const sitting = sitAt({ A: { hand: ['Forest'] }, B: { hand: ['Plains'] } });
  const actions = [PASS, PASS, PASS];
  for (const answer of [
    { type: 'order', actions },
    { type: 'sift', top: [], away: actions },
    { type: 'divide', amounts: [] },
  ]) {
    expect(() => sitting.answer(answer)).toThrow('That is no answer to this question.');
  }
});

test('an undo needs the consent of everyone, and goes back to before the last decision of whoever asked', () => {
  const hand = ['Forest'];
  const sitting = sitAt({ A: { hand }, B: { hand }, C: { hand } });
  const vote = (seat, agrees) =>
    sitting.move(seat, { type: 'voteUndo', request: sitting.scenes[0].undoRequest.id, agrees });
  expect(() => sitting.move(1, { type: 'askUndo' })).toThrow('no decision left');
  play(sitting, 'Forest');
  sitting.move(0, { type: 'askUndo' }, 'first');
  vote(1, true);
  vote(0, true);
  expect(sitting.scenes[2].undoRequest).toMatchObject({ by: 0, waitingFor: [2] });
  vote(2, false);
  expect(sitting.move(0, { type: 'askUndo' }, 'second')).toBe(true);
  expect(fieldOf(sitting, 2)).toEqual(['Forest']);
  vote(2, true);
  const restarted = new Sitting(sitting.rows);
  restarted.move(1, { type: 'voteUndo', request: 2, agrees: true });
  expect([fieldOf(restarted, 3), restarted.asked, restarted.scenes[1].undoRequest]).toEqual([
    [],
    0,
    null,
  ]);
});

test('only the clock of whoever is asked runs, and they lose when it ends', () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const setup = { A: { hand: ['Shock'], battlefield: ['Mountain'] }, B: { hand: ['Plains'] } };
  let sitting = sitAt(setup, { minutes: 1 });
  now += 20_000;
  play(sitting, 'Shock');
  sitting.act({ type: 'player', player: 1 });
  // The time during which the server is down is nobody's.
  now += 500_000;
  sitting = new Sitting(sitting.rows, { minutes: 1 });
  now += 59_000;
  expect(sitting.game.takeNews().clock).toMatchObject({ left: [40_000, 1000], running: 1 });
  now += 1000;
  sitting.playOn();
  expect(sitting.scenes[2].outcome).toMatchObject({
    title: 'P0 wins',
    detail: 'P1 ran out of time.',
  });
});

test('732.2b the other player is asked once about a loop, and it outlasts a restart', () => {
  const cards = [{ name: 'Pump', type_line: 'Artifact', oracle_text: '{0}: You gain 1 life.' }];
  const setup = { A: { battlefield: ['Pump'] }, B: { hand: ['Shock'], battlefield: ['Mountain'] } };
  const first = sitAt(setup, { cards });
  play(first, 'Pump');
  first.act(PASS);
  first.answer({ type: 'repeat', plays: 1, times: 30 });
  expect([first.asked, first.prompt.detail]).toEqual([1, expect.stringContaining('30 times')]);
  const restarted = new Sitting(first.rows);
  restarted.act(PASS);
  expect([restarted.asked, livesOf(restarted)]).toEqual([0, [51, 20]]);

  play(first, 'Shock');
  first.act({ type: 'player', player: 0 });
  while (first.scenes[0].board.stack.length > 0) first.act(PASS);
  expect(livesOf(first)).toEqual([20, 20]);
});

test('708.2 a spectator is shown no hand, and nothing of a face-down permanent', () => {
  const text = 'Morph {0}';
  const cards = [
    {
      name: 'Lurker',
      type_line: 'Creature',
      power: '1',
      toughness: '1',
      mana_cost: '{9}',
      oracle_text: text,
    },
  ];
  const A = { hand: ['Lurker', 'Craw Wurm'], battlefield: ['Forest', 'Forest', 'Forest'] };
  const sitting = sitAt({ A, B: { hand: ['Serra Angel'] } }, { cards });
  play(sitting, 'Lurker');
  sitting.act(PASS);
  const [own, other, spectator] = sitting.takeTraffic().map((messages) => messages.join());
  expect(sitting.scenes[2].board.battlefield.at(-1).faceDown).toBe(true);
  expect(own).toMatch(/Lurker/);
  expect(other).not.toMatch(/Lurker|Craw Wurm/);
  expect(spectator).not.toMatch(/Lurker|Craw Wurm|Serra Angel/);
});

test('733.1 a cost that moves a card of the library shows nothing while it can be taken back', () => {
  const oracle_text = '{1}, Mill a card, Sacrifice a creature: You gain 1 life.';
  const cards = [{ name: 'Orb', type_line: 'Artifact', oracle_text }];
  const battlefield = ['Orb', 'Forest', 'Island', 'Hill Giant', 'Craw Wurm'];
  const sitting = sitAt(
    { A: { library: ['Serra Angel'], battlefield }, B: { hand: ['Plains'] } },
    { cards },
  );
  play(sitting, 'Orb', { byHand: true });
  let questions = 0;
  for (; sitting.prompt.cancellable; questions++) {
    expect(sitting.takeTraffic().join()).not.toContain('Serra Angel');
    sitting.act((sitting.prompt.control.choices[0] ?? sitting.prompt.finish).action);
  }
  expect(questions).toBeGreaterThan(1);
  expect(sitting.scenes[1].board.seats[0].graveyard.map(({ name }) => name)).toContain(
    'Serra Angel',
  );
});

test('a repeated loop ends before it could force a draw at a limit of the engine', () => {
  const text = `{0}: You gain 1 life.${'\nWhenever you gain life, scry 0.'.repeat(9)}`;
  const cards = [{ name: 'Pump', type_line: 'Artifact', oracle_text: text }];
  const sitting = sitAt({ A: { battlefield: ['Pump'] } }, { cards });
  play(sitting, 'Pump');
  const finish = () => {
    while (
      sitting.asked !== 0 ||
      sitting.scenes[0].board.stack.length > 0 ||
      sitting.prompt.kind !== 'priority'
    )
      sitting.answer(
        sitting.prompt.kind === 'trigger' ? { type: 'anyOrder' } : { type: 'act', action: PASS },
      );
  };
  finish();
  sitting.answer({ type: 'repeat', plays: 1, times: 1000 });
  finish();
  expect(sitting.scenes[0].outcome).toBeNull();
  // Each repeat is ten resolutions, and the loop ends once there have been more than 4,000.
  expect(livesOf(sitting)).toEqual([20 + 401, 20]);
});

test('104.4b a player whose own plays pass a limit of the engine is warned, and then loses', () => {
  const text =
    '{0}: Create X 1/1 red Goblin creature tokens, where X is the number of Goblins you control.';
  const cards = [{ name: 'Warren', type_line: 'Kindred Artifact — Goblin', oracle_text: text }];
  const sitting = sitAt({ A: { battlefield: ['Warren'] } }, { cards });
  const details = [];
  while (sitting.prompt) {
    const isOpen = sitting.asked === 0 && sitting.scenes[0].board.stack.length === 0;
    if (isOpen) details.push(sitting.prompt.detail);
    if (isOpen) play(sitting, 'Warren');
    else sitting.act(PASS);
  }
  expect(details.at(-1)).toContain('If your plays pass it, you lose.');
  expect(sitting.game.result).toEqual({ winner: 1, reason: 'concession' });
  expect(sitting.scenes[1].outcome.detail).toBe('The plays of P0 passed a limit of the server.');
});
