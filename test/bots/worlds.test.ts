/** The search interface, as a researcher's bot or program uses it. */
import { expect, test } from 'vitest';
import ismcts from '../../examples/ismcts.mjs';
import { Game as RunningGame } from '../../src/engine/index.ts';
import { playOut } from '../../src/engine/play-out.ts';
import {
  builtInBot,
  Game,
  IllegalActionError,
  makeGuess,
  parseDeck,
  winChance,
} from '../../src/index.ts';
import { setUp } from '../../src/proof/library.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';

const worldAt = (setup, cards = []) =>
  setUp(`name: A position\nsetup:\n  step: main1\n${setup}`, { cards })[0].world();
const find = (world, text) =>
  world.decision().options.findIndex((option) => JSON.stringify(option).includes(text));
const handOf = (world, seat) => world.view(seat).players[seat].hand.map(({ name }) => name);
const heuristics = () => [builtInBot('heuristic'), builtInBot('heuristic')];

const duel = (hand, library) =>
  worldAt(`
  A: { battlefield: [Mountain], hand: [Shock, Shock, Forest, Forest], library: [9 Forest] }
  B: { life: 2, battlefield: [Grizzly Bears], hand: [${hand}], library: [${library}] }`);

test('a world is stepped and forked, and ends with its returns', () => {
  const world = duel('Forest', '5 Forest');
  const fork = world.fork();
  world.apply(find(world, 'cast'));
  expect(() => world.apply(9)).toThrow(IllegalActionError);
  expect(() => world.apply('Shock')).toThrow(IllegalActionError);
  expect(world.returns()).toEqual([0, 0]);
  world.apply(find(world, '"player":1'));
  world.play(heuristics());
  expect([world.player, world.returns(), world.legalActions()]).toEqual([null, [1, -1], []]);
  expect(winChance(world, 0)).toBeGreaterThan(0.99);
  expect(handOf(fork, 0)).toHaveLength(4);
});

test('twins are one action, and a creature that differs or that an effect follows is no twin', () => {
  const world = worldAt(`
  A: { battlefield: [2 Forest], hand: [2 Giant Growth, 2 Forest] }
  B: { battlefield: [3 Grizzly Bears, { card: Grizzly Bears, tapped: true }] }`);
  const listed = () => world.legalActions().map((action) => world.decision().options[action].type);
  expect(listed().sort()).toEqual(['cast', 'pass', 'play']);
  world.apply(find(world, 'cast'));
  expect([world.decision().options.length, listed().length]).toEqual([4, 2]);
  world.apply(0);
  world.apply(find(world, 'cast'));
  expect(listed()).toHaveLength(3);
});

test('an information key follows what a player knows, and a hash what is so', () => {
  const [one, other] = [duel('Forest', 'Shock, Forest'), duel('Shock', '2 Forest')];
  expect(one.informationKey(0)).toBe(other.informationKey(0));
  expect(one.informationKey(1)).not.toBe(other.informationKey(1));
  expect(one.hash()).not.toBe(other.hash());
  const after = (action) => {
    const fork = one.fork();
    fork.apply(action);
    return fork.hash();
  };
  const lands = one.decision().options.flatMap(({ type }, at) => (type === 'play' ? at : []));
  expect(after(lands[0])).toBe(after(lands[1]));
  expect(after(lands[0])).not.toBe(one.hash());
});

test('a guess says what the hidden cards are', () => {
  const world = duel('Forest, Forest', '4 Forest');
  const inHand = [makeGuess({ player: 1, hand: ['Giant Growth'] })];
  expect(handOf(world.sample(1, inHand), 1).sort()).toEqual(['Forest', 'Giant Growth']);
  // The list's only Bears have been seen.
  const listed = [makeGuess({ player: 1, deck: parseDeck('1 Grizzly Bears\n3 Island\n3 Shock') })];
  const dealt = [1, 2, 3, 4, 5, 6].flatMap((seed) => handOf(world.sample(seed, listed), 1));
  expect(new Set(dealt)).toEqual(new Set(['Island', 'Shock']));
  expect(world.sample(1, listed).informationKey(0)).toBe(world.informationKey(0));
  expect(() => makeGuess({ player: 1, hand: ['Giant Grwth'] })).toThrow('Giant Growth');
});

test('at every kind of decision a bot gets a world that looks the same, and its game is untouched', () => {
  const kinds = new Set();
  for (let seed = 0; seed < 4; seed++) {
    const sampler = () => {
      const bot = builtInBot('heuristic');
      return {
        decide(situation) {
          if (situation.kind === 'priority') return bot.decide(situation);
          const [one, other] = [situation.sample(1), situation.sample(2)];
          kinds.add(situation.kind);
          expect(one.view(situation.player)).toEqual(situation.view());
          expect(one.decision().options).toHaveLength(situation.count);
          expect(one.informationKey(one.player)).toBe(other.informationKey(one.player));
          return bot.decide(situation);
        },
      };
    };
    const setup = randomPiles(seed, BUNDLED);
    const plain = playOut(
      setup,
      setup.decks.map(() => builtInBot('heuristic')),
    );
    expect(playOut(setup, setup.decks.map(sampler)).course).toBe(plain.course);
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['target', 'choose', 'block', 'mulligan']));
});

test('a program plays a game by what a bot suggests in its world', () => {
  const deck = parseDeck('20 Mountain\n20 Lightning Bolt');
  const game = Game.start({ decks: [deck, deck], quick: true });
  const bots = heuristics();
  while (game.pending) {
    const { player, options } = game.pending;
    game.apply(player, options[game.world().suggest(bots[player])]);
  }
  expect(game.result.reason).toBe('life');
});

test('the example of tree search overrules a helper that would miss a win', () => {
  const world = worldAt(`
  A: { battlefield: [Mountain], hand: [Shock], library: [9 Forest] }
  B: { life: 2, battlefield: [Llanowar Elves], library: [9 Forest] }`);
  // Its helper would never play anything by itself at the root.
  let made = 0;
  const builtIn = (name) => (made++ === 0 ? { decide: () => 0 } : builtInBot(name));
  world.play([ismcts({ builtIn, winChance }), builtInBot('heuristic')], 1);
  expect(world.returns()).toEqual([1, -1]);
});

test('a sample is found even where no deal of the hidden cards leads to the decision', () => {
  const text =
    "Search target opponent's library for a card and exile it. Then that player shuffles.";
  const world = worldAt(
    `
  A: { hand: [Pry] }
  B: { hand: [Forest], library: [Shock, Murder, 6 Island] }`,
    [{ name: 'Pry', type_line: 'Sorcery', mana_cost: '{0}', oracle_text: text }],
  );
  world.apply(find(world, 'cast'));
  expect(world.decision().reason).toBe('search');
  // With this list the search would offer other cards than those that A is looking at.
  const guess = [makeGuess({ player: 1, deck: parseDeck('9 Giant Growth') })];
  const tops = [1, 2, 3, 4, 5, 6].map((seed) => {
    const sample = world.sample(seed, guess).sample(seed);
    expect([sample.decision(), sample.view(0)]).toEqual([world.decision(), world.view(0)]);
    expect(sample.informationKey(0)).toBe(world.informationKey(0));
    expect(handOf(sample, 1)).toEqual(['Giant Growth']);
    sample.apply(find(sample, 'Murder'));
    expect(sample.view(0).exile.map(({ name }) => name)).toEqual(['Murder']);
    return sample.hash();
  });
  expect(new Set(tops).size).toBeGreaterThan(1);
});

test("401.4 a seat that does not know the other's deck keeps the cards that it saw go under it", () => {
  const [game] = setUp(
    `name: x\nsetup: { A: { hand: [Surge], library: [Shock, Murder, Memory, Forest] } }`,
    {
      cards: [
        {
          name: 'Surge',
          type_line: 'Sorcery',
          mana_cost: '{1}',
          oracle_text: 'Cascade\nThis spell costs {1} less to cast.',
        },
        { name: 'Memory', type_line: 'Artifact', mana_cost: '{0}' },
      ],
    },
  );
  const take = (...types) => {
    const { player, options } = game.pending;
    game.apply(player, options.find(({ type }) => types.includes(type)) ?? options[0]);
  };
  take('cast');
  while (game.view(1).players[0].jumbled.length === 0 || game.pending.player !== 1)
    take('no', 'pass');
  const seen = [];
  RunningGame.suggest(
    game,
    { decide: (situation) => seen.push(situation.sample(1).view(1)) - 1 },
    null,
  );
  expect(seen[0].players[0].jumbled).toEqual(game.view(1).players[0].jumbled);
});
