import { describe, expect, test } from 'vitest';
import { bundledCards, checkDeck, Game, parseDeck, parseRuleset } from '../../src/index.ts';
import { begin, card, mainPhaseOf, offered, take, until } from './support.ts';

const cards = [
  card('Chief', 'Legendary Creature — Elf', 'Haste', {
    mana_cost: '{G}',
    power: '11',
    toughness: '1',
  }),
  card(
    'Warden',
    'Legendary Creature — Elf',
    'Whenever a land you control enters, you gain 1 life.',
    { mana_cost: '{G}', power: '1', toughness: '1' },
  ),
  card('Slay', 'Sorcery', 'Destroy all creatures.'),
  card('Tide', 'Sorcery', "Return all creatures to their owners' hands."),
  card('Veto', 'Instant', 'Counter target spell.'),
  card('Surge', 'Sorcery', 'Add {G}{G}{G}.'),
  card('Ember', 'Artifact', '{R}: You gain 1 life.'),
  card('Miser', 'Creature — Elf', 'Extort (You may pay {W/B}.)', { power: '1', toughness: '1' }),
];
const IDLE = 'Commander\n1 Chief\nDeck\n40 Forest';

function start(list, seats = 2) {
  const decks = [`Commander\n1 Chief\nDeck\n${list}`, ...Array(seats - 1).fill(IDLE)];
  return until(begin(decks, { ruleset: 'commander', cards }), mainPhaseOf(1));
}

/** Seven cards are all of the opening hand. */
function withChief(spell) {
  const game = start(`1 Command Tower\n1 ${spell}\n5 Surge`);
  take(game, { type: 'play' });
  take(game, { type: 'cast', name: 'Chief' });
  take(game, { type: 'cast', name: spell });
  return game;
}

test('903.6, 903.7: the commander starts in the command zone, and life is 40', () => {
  const view = start('40 Forest').view(1);
  expect(view.command.map(({ name, owner }) => [name, owner])).toEqual([
    ['Chief', 0],
    ['Chief', 1],
  ]);
  expect(view.players[0]).toMatchObject({ life: 40, handSize: 7, librarySize: 33 });
});

test("113.6: a commander's abilities function on the battlefield, not in the command zone", () => {
  const decks = ['Commander\n1 Warden\nDeck\n40 Forest', IDLE];
  const game = until(begin(decks, { ruleset: 'commander', cards }), mainPhaseOf(1));
  take(game, { type: 'play' });
  take(game, { type: 'cast', name: 'Warden' });
  expect(game.view(0).players[0].life).toBe(40);
  take(until(game, mainPhaseOf(3)), { type: 'play' });
  until(game, mainPhaseOf(4));
  expect(game.view(0).players[0].life).toBe(41);
});

test('903.8, 903.9a: it dies, may return, and then costs {2} more', () => {
  const game = Game.load(withChief('Slay').save());
  expect(game.view(0).players[0].graveyard.map(({ name }) => name)).toContain('Chief');
  expect(game.pending).toMatchObject({ kind: 'confirm', reason: 'commandZone', player: 0 });
  take(game, { type: 'yes' });
  expect(offered(game, { name: 'Chief' })).toEqual([]);
  take(game, { name: 'Surge' });
  take(game, { name: 'Chief', way: 'normal' });
  expect(game.view(0).players[0].mana).toBe('');
  expect(game.view(1).notes).toEqual(["Player 1's commander costs {4} more."]);
});

test('903.9a: it stays in the graveyard if its owner declines, and is not offered again', () => {
  const game = withChief('Slay');
  take(game, { type: 'no' });
  take(game, { name: 'Surge' });
  expect(game.pending.kind).toBe('priority');
  expect(game.view(0).command).toHaveLength(1);
});

test('903.9a: the return is offered at once when it is countered', () => {
  const game = start('1 Command Tower\n1 Veto\n5 Surge');
  take(game, { type: 'play' });
  game.apply(0, offered(game, { type: 'cast', name: 'Chief' })[0]);
  take(game, { type: 'cast', name: 'Veto' });
  expect(game.pending).toMatchObject({ kind: 'confirm', reason: 'commandZone', player: 0 });
  expect(game.view(0).step).toBe('main1');
});

test('903.9b: on its way to a hand it may go to the command zone instead', () => {
  const game = withChief('Tide');
  const kept = game.fork();
  expect(take(game, { type: 'yes' })[0]).toMatchObject({
    type: 'move',
    from: 'battlefield',
    to: 'command',
  });
  take(kept, { type: 'no' });
  expect(kept.view(0).players[0].hand.map(({ name }) => name)).toContain('Chief');
});

test('903.10a, 800.4a: 21 combat damage from one commander puts a player out, with their cards', () => {
  const game = start('40 Forest', 4);
  take(game, { type: 'play' });
  take(game, { name: 'Chief' });
  for (const turn of [1, 5]) {
    take(
      until(game, ({ kind }, view) => kind === 'attack' && view.turn === turn),
      { type: 'player', player: 2 },
    );
  }
  const view = until(game, (_, { turn }) => turn === 6).view(0);
  expect(view.players.map(({ life, lost }) => [life, lost])).toEqual([
    [40, false],
    [40, false],
    [18, true],
    [40, false],
  ]);
  expect(view.command.map(({ owner }) => owner)).toEqual([1, 3]);
  expect(until(game, (_, { turn }) => turn === 7).view(0).active).toBe(3);
});

test('103.5c, 103.8c: with more than two players the first mulligan is free, and the first player draws', () => {
  const game = Game.start({
    quick: true,
    decks: [IDLE, IDLE, IDLE].map((list) => parseDeck(list)),
    ruleset: 'commander',
    cards,
    first: 0,
  });
  take(game, { type: 'mulligan' });
  expect(until(game, mainPhaseOf(1)).view(0).players[0].handSize).toBe(8);
});

test('it takes two to six decks, each with a commander', () => {
  expect(() => start('40 Forest', 7)).toThrow(/2 to 6 decks/);
  expect(() => begin([IDLE, '40 Forest'], { ruleset: 'commander', cards })).toThrow(/no commander/);
  expect(() => begin([IDLE, IDLE], { cards })).toThrow(/Use the ruleset "commander"/);
});

describe('a deck is held to the rules for decks', () => {
  const pool = bundledCards().with(cards);
  const problems = (list, name, more = '') =>
    checkDeck(parseDeck(list), pool, parseRuleset(`extends = "${name}"\n${more}`)).problems;
  const led = (rest) => `Commander\n1 Chief\nDeck\n${rest}`;

  test.each([
    [led('98 Forest\n1 Miser'), 'commander', []],
    [led('98 Forest'), 'commander', [/99 cards.*exactly 100/]],
    [led('97 Forest\n2 Slay'), 'commander', [/"Slay" is there 2 times/]],
    [led('97 Forest\n1 Ember\n1 Island'), 'commander', [/"Ember" has red/, /"Island" has blue/]],
    [
      'Commander\n1 Miser\nDeck\n99 Wastes'.replace('Wastes', 'Command Tower'),
      'commander',
      [/cannot be a commander/, /99 times/],
    ],
    [
      '56 Forest\n4 Slay\nSideboard\n1 Slay\n15 Forest',
      'constructed',
      [/sideboard has 16/, /"Slay" is there 5 times/],
    ],
    ['39 Slay', 'limited', [/at least 40/]],
  ])('%j in %s', (list, name, expected) => {
    expect(problems(list, name)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test('and to a list of banned cards', () => {
    expect(problems('40 Slay', 'limited', 'deck.banned = ["slay"]')).toEqual(['"Slay" is banned.']);
  });
});
