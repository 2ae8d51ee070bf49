/** What the table tells a player, without a browser. */
import { expect, test } from 'vitest';
import { trial } from './cards.ts';
import { openHost, sitAt } from './hosting.ts';

const FOX = { name: 'Ember Fox', cost: '1R', type: 'Creature - Fox', text: '', corner: '2/1' };

const TAXER = {
  name: 'Toll',
  mana_cost: '{1}',
  type_line: 'Artifact',
  oracle_text: 'Sorcery spells cost {1} more to cast.',
};

test.each([
  [[], 'Its mana cost is {1}{G}. Pick'],
  [['Toll'], 'Its mana cost is {1}{G}. This time it takes 3 mana. Pick'],
])('paying by hand shows the cost, against %j', async (battlefield, words) => {
  const A = { hand: ['Trial'], battlefield: ['2 Forest', '2 Island'] };
  const cards = [trial('{1}{G}', 'You gain 1 life.'), TAXER];
  const { host, scene } = await sitAt(A, { battlefield }, cards);
  const { action } = scene.prompt.control.plays[0];
  const { prompt } = await host.table.answer(scene.prompt.id, {
    type: 'act',
    action,
    byHand: true,
  });
  expect(prompt.detail).toContain(words);
});

test.each([
  [[], [], 'Trial costs {2}{B} and no mana can be made'],
  [['2 Forest', 'Steam Vents'], [], 'at most {G}{G} and 1 of {U} or {R}, so it cannot be paid'],
  [['3 Swamp'], ['Toll'], 'costs {3}{B} because of Toll and'],
  [['3 Swamp'], [], 'at most {B}{B}{B}, but the rest of its cost cannot be paid'],
])('601.2h: a refusal names the cost and the mana of %j, against %j', async (own, other, words) => {
  const text = 'As an additional cost to cast this spell, sacrifice a creature.\nDraw a card.';
  const A = { hand: ['Trial'], battlefield: own };
  const { host, scene } = await sitAt(A, { battlefield: other }, [trial('{2}{B}', text), TAXER]);
  expect((await host.table.reasons(scene.board.seats[0].hand[0].id)).refusals[0]).toContain(words);
});

test('602.2b: so does the refusal of an ability', async () => {
  const cards = [{ ...TAXER, oracle_text: '{3}, {T}: Draw a card.' }];
  const { host, scene } = await sitAt({ battlefield: ['Toll', 'Forest'] }, {}, cards);
  const { id } = scene.board.battlefield.find(({ name }) => name === 'Toll');
  expect((await host.table.reasons(id)).refusals[0]).toMatch(/costs \{3\} and .* at most \{G\},/);
});

test.each([
  [{ battlefield: ['Grizzly Bears'] }, 'To combat'],
  [{ battlefield: [{ card: 'Grizzly Bears', sick: true }] }, 'End turn'],
  [{ hand: ['Forest'] }, 'To main 2'],
])('with %j the gold button says "%s"', async (A, label) => {
  expect((await sitAt(A)).scene.prompt.finish.label).toBe(label);
});

test('a gain of life is not logged as harm, and a solved puzzle names the loser', async () => {
  const cards = [trial('{0}', 'You gain 1 life. Each opponent loses 20 life.')];
  const { host, scene: first } = await sitAt({ hand: ['Trial'] }, {}, cards);
  const { action } = first.prompt.control.plays[0];
  let scene = await host.table.answer(first.prompt.id, { type: 'act', action });
  while (scene.outcome === null) scene = await host.table.proceed();
  expect(scene.log).toContainEqual({ kind: 'gain', text: 'You gain 1 life.' });
  expect(scene.outcome).toMatchObject({ title: 'Solved', detail: 'Opponent ran out of life.' });
});

test('the workshop names the field at fault, and the word that was meant', async () => {
  const host = await openHost();
  const read = (part) => host.readDraft({ ...FOX, ...part });
  expect((await read({ corner: '' })).problem).toMatch(/^Size: a creature needs its power/);
  expect((await read({ cost: '1X?' })).problem).toMatch(/^Cost: "1X\?" is not a mana cost/);
  expect((await read({ cost: '', type: 'Land', corner: '' })).problem).toBeNull();
  expect((await read({ text: 'Flyng' })).unread[0].reason).toMatch(
    /^expected .*did you mean "flying"\?/,
  );
  expect((await read({ text: 'Juggling' })).unread[0].reason).not.toMatch(/did you mean/);
});

test('a custom card with the name of a real one is warned of, in a deck too', async () => {
  const host = await openHost();
  const shock = { ...FOX, name: 'Shock' };
  host.useDrafts([FOX, shock]);
  expect((await host.readDraft(FOX)).warning).toBeNull();
  expect((await host.readDraft(shock)).warning).toMatch(/^Shock is a real card/);
  const { notes } = await host.decks.check({ name: 'Red', text: '4 Shock\n56 Mountain' }, 'magic');
  expect(notes).toEqual([expect.stringMatching(/^Shock is a real card/)]);
});

test('with --stand-ins a card that is not supported is played, and is named as one', async () => {
  const odd = trial('{0}', 'Draw a card.\nJuggle three eggs.');
  const host = await openHost({}, undefined, [odd], { standIns: true });
  const deck = { name: 'Odd', text: '40 Trial' };
  expect((await host.decks.check(deck, 'magic')).standIns).toEqual(['Trial']);
  const seats = ['Ann', 'Ben'].map((name) => ({ name, bot: null, deck }));
  const { prompt } = await host.start({ seats, format: 'magic', seed: 1 });
  expect(prompt.control.hand[0].text).toEqual([
    'Draw a card.',
    expect.stringMatching(/^A stand-in/),
  ]);
});

/** The prompts that follow a cast of "Trial", each answered with its first choice or a yes. */
async function promptsOf(text, A = {}, B = {}) {
  const { host, scene: first } = await sitAt({ hand: ['Trial'], ...A }, B, [trial('{0}', text)]);
  const prompts = [];
  let scene = first;
  do {
    const { id, control } = scene.prompt;
    const { action } = (control.plays ?? control.choices)[0];
    scene = await host.table.answer(id, { type: 'act', action });
    while (scene.prompt === null) scene = await host.table.proceed();
    prompts.push([scene.prompt.title, scene.prompt.detail]);
  } while (scene.prompt.kind !== 'priority');
  return prompts.slice(0, -1);
}

test.each([
  [
    'You may reveal an instant card you own from outside the game and put it into your hand.',
    'Reveal an instant card you own from outside the game and put it into your hand?',
    'Reveal an instant card you own from outside the game.',
  ],
  [
    'You may put a card you own from outside the game into your hand.',
    'Put a card you own from outside the game into your hand?',
    'Put a card you own from outside the game into your hand.',
  ],
])('400.11 a wish is asked in the words of its card: %s', async (text, question, detail) => {
  expect(await promptsOf(text, { sideboard: ['Shock', 'Murder'] })).toEqual([
    [question, ''],
    ['Choose a card from outside the game', detail],
  ]);
});

test('a search that may be declined speaks to the player throughout', async () => {
  const text =
    'Exile target creature. Its controller may search their library for a basic land card, put that card onto the battlefield, then shuffle.';
  const prompts = await promptsOf(text, { battlefield: ['Hill Giant'], library: ['Forest'] });
  expect(prompts.flat()).toContainEqual(expect.stringMatching(/^Search your .*, then shuffle\?$/));
});

test('709.4 a split card in the hand shows each half under its name', async () => {
  const card_faces = [
    { ...trial('{R}', 'Rise deals 2 damage to any target.'), name: 'Rise' },
    { ...trial('{U}', 'Draw a card.'), name: 'Shine' },
  ];
  const cards = [
    { name: 'Rise // Shine', layout: 'split', type_line: 'Sorcery // Sorcery', card_faces },
  ];
  const { scene } = await sitAt({ hand: ['Rise // Shine'] }, {}, cards);
  expect(scene.board.seats[0].hand[0].text).toEqual([
    'Rise — Rise deals 2 damage to any target.',
    'Shine — Draw a card.',
  ]);
});

test('a card that has an ability first says why it cannot be cast', async () => {
  const cards = [{ ...TAXER, oracle_text: '{T}: Draw a card.' }];
  const { host, scene } = await sitAt({ hand: ['Toll'] }, {}, cards);
  const { refusals } = await host.table.reasons(scene.board.seats[0].hand[0].id);
  expect(refusals[0]).toMatch(/^It cannot be cast\. Toll costs \{1\}/);
});

test('701.38 a vote names its choices, and says what they do', async () => {
  const opening = 'Starting with you, each player votes for feast or study.';
  const text = `${opening} If feast gets more votes, you gain 3 life. If study gets more votes or the vote is tied, draw a card.`;
  expect(await promptsOf(text)).toEqual([
    [
      'Vote for feast or study',
      `${opening} If feast gets more votes than study, you gain 3 life. If study gets at least as many votes as feast, draw a card.`,
    ],
  ]);
});

test('701.38 a voter who did not cast the spell is told who "you" is', async () => {
  const text =
    "Starting with you, each player votes for a nonland permanent you don't control. Exile each permanent with the most votes or tied for most votes.";
  const setup = {
    A: { battlefield: ['Hill Giant', 'Craw Wurm'] },
    active: 'B',
    stack: [{ card: 'Trial', by: 'B' }],
  };
  const host = await openHost({}, undefined, [trial('{0}', text)]);
  const file = { name: 'vote.yaml', text: JSON.stringify({ name: 'Vote', setup }) };
  let scene = await host.startPuzzle(file, 0);
  while (scene.prompt === null) scene = await host.table.proceed();
  expect(scene.prompt.detail).toMatch(/^Starting with you, .* votes\. Here "you" is Opponent\.$/);
});
