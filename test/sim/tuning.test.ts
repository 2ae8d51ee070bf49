import { expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { findRuleset } from '../../src/engine/rulesets/load.ts';
import { startingIn } from '../../src/model/definition/outside.ts';
import { basicLands } from '../../src/sim/limited/sets.ts';
import { changesBetween } from '../../src/sim/matches/sideboarding.ts';
import { candidatesFor } from '../../src/sim/tuning/candidates.ts';
import { findSwaps } from '../../src/sim/tuning/search.ts';
import { card } from '../support/piles.ts';
import { creature, land } from './fixtures.ts';
import { toyGames } from './toy-games.ts';

const many = (count, one) => Array(count).fill(one);
const named = (letter, count) =>
  Array.from({ length: count }, (_, n) => creature(`${letter}${n}`, '{R}', 1));
const DECK = [...named('Old', 23), ...many(17, land)];
const SEARCH = {
  ...{ decks: [DECK, DECK], bots: ['random', 'random'], shares: [1], seats: 2, seed: 0 },
  ...{ candidates: named('New', 8), budget: 6000, goal: 'deck' },
};

test('a search takes out the cards that are known to be bad, and brings in the good ones', async () => {
  const { deck } = await findSwaps(
    SEARCH,
    toyGames({ Old3: -0.15, Old9: -0.15, New2: 0.12, New5: -0.15 }),
  );
  const changes = Object.fromEntries(
    changesBetween(DECK, deck).map(({ name, count }) => [name, count]),
  );
  expect(changes).toMatchObject({ Old3: -1, Old9: -1, New2: 1 });
  expect(changes.New5).toBeUndefined();
  expect(deck).toHaveLength(40);
});

test('among equal cards whose games differ, luck is kept in at most one search of ten', async () => {
  let changed = 0;
  for (let seed = 0; seed < 10; seed++) {
    const { deck } = await findSwaps({ ...SEARCH, seed, budget: 2000 }, toyGames({}));
    changed += Number(deck !== DECK);
  }
  expect(changed).toBeLessThanOrEqual(1);
});

test('no two stages of a search share a seed, nor any with the run that confirms it', async () => {
  const seeds = [SEARCH.seed];
  const play = toyGames({ Old3: -0.2 });
  await findSwaps({ ...SEARCH, budget: 1000 }, (match, games) => {
    seeds.push(match.seed);
    return play(match, games);
  });
  expect(seeds.length).toBeGreaterThan(4);
  expect(new Set(seeds).size).toBe(seeds.length);
});

test('candidates keep a deck legal and castable, and a missing basic land is on offer', () => {
  const deck = [
    ...many(52, card('Mountain')),
    ...many(4, card('Shock')),
    ...many(3, card('Lightning Bolt')),
    card('Giant Growth'),
  ];
  const offered = [card('Shock'), ...many(4, card('Lightning Bolt')), card('Serra Angel')];
  const basics = basicLands(bundledCards());
  const { cards, leftOut } = candidatesFor(deck, offered, basics, findRuleset('constructed').deck);
  expect(leftOut.map(({ name }) => name)).toEqual(['Shock', 'Serra Angel']);
  expect(cards.filter((one) => !basics.includes(one))).toEqual([card('Lightning Bolt')]);
  expect(cards).toContain(card('Forest'));
});

test('CR 702.124c: candidates may have the colours of either of two commanders', () => {
  const [red, bears] = [creature('Chief', '{R}', 1), card('Grizzly Bears')];
  const partner = startingIn(card('Llanowar Elves'), 'command');
  const deck = [red, partner, ...many(98, card('Forest'))];
  const offered = [bears, card('Serra Angel')];
  const { cards, leftOut } = candidatesFor(deck, offered, [], findRuleset('commander').deck);
  expect(cards).toContain(bears);
  expect(leftOut).toEqual([
    { name: 'Serra Angel', reason: "outside the commander's colour identity" },
  ]);
});

test('a swap with the sideboard is a change, even if a card can fetch from there', () => {
  const [old, fresh] = [creature('Old', '{R}', 1), creature('New', '{R}', 2)];
  const base = [startingIn(fresh, 'sideboard'), old];
  expect(changesBetween(base, [startingIn(old, 'sideboard'), fresh])).toEqual([
    { name: 'Old', count: -1 },
    { name: 'New', count: 1 },
  ]);
});
