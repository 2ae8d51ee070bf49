import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildDecks } from '../../src/bots/limited/build.ts';
import { COLOR_PAIRS, isCastable, splashOf } from '../../src/bots/limited/colors.ts';
import { rateCard } from '../../src/bots/limited/rating.ts';
import { bundledCards } from '../../src/cards/index.ts';
import { entriesOf } from '../../src/decks/count.ts';
import { GroupedTrials, wilsonInterval } from '../../src/sim/figures/statistics.ts';
import { matchOf } from '../../src/sim/index.ts';
import { openBooster, packOpener } from '../../src/sim/limited/booster.ts';
import { basicLands, cubeOf, findSet, setByRarity } from '../../src/sim/limited/sets.ts';
import { seatingOf } from '../../src/sim/seating.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { card } from '../support/piles.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { creature, sum } from './fixtures.ts';

const { cards, booster } = findSet('ECL', bundledCards());
const BASICS = basicLands(bundledCards());
const many = (count, one) => Array(count).fill(one);
const expectedCopies = (position) => sum(booster.map(({ count, odds }) => count * odds[position]));

test('boosters hold 13 cards, each about as often as its odds say', () => {
  const random = new Random(seedRandom(1));
  const packs = Array.from({ length: 20_000 }, () => openBooster(booster, random));
  expect(new Set(packs.map(({ length }) => length))).toEqual(new Set([13]));
  expect(packs.every((pack) => new Set(pack.slice(0, 7)).size === 7)).toBe(true);
  const counts = many(cards.length - BASICS.length, 0);
  for (const position of packs.flat()) counts[position]++;
  const strays = counts.filter((count, position) => {
    const expected = packs.length * expectedCopies(position);
    return Math.abs(count - expected) > 4.5 * Math.sqrt(expected);
  });
  expect(strays).toEqual([]);
});

describeShared('the published booster', () => {
  test('gives each card of the set within 0.5% of the copies that ours does', () => {
    const path = sharedPath('data/cards/ecl.play-booster.json');
    const { boosters, sheets } = JSON.parse(readFileSync(path, 'utf8'));
    const copies = new Map();
    const total = sum(boosters.map(({ weight }) => weight));
    for (const kind of boosters) {
      for (const [sheet, count] of Object.entries(kind.sheets)) {
        for (const { name, weight } of sheets[sheet].cards) {
          const share = (kind.weight / total) * (weight / sheets[sheet].total_weight);
          copies.set(name, (copies.get(name) ?? 0) + count * share);
        }
      }
    }
    const spells = cards.slice(0, -BASICS.length);
    expect(spells).toHaveLength(268);
    spells.forEach(({ name }, position) => {
      expect(Math.abs(expectedCopies(position) / copies.get(name) - 1), name).toBeLessThan(0.005);
    });
  });
});

test.each(['draft', 'sealed'])('%s decks have 40 cards that their lands can cast', (format) => {
  const plan = { decks: [cards], design: { kind: 'limited', format, booster }, seed: 3 };
  const match = matchOf(plan);
  const seats = Array.from({ length: 160 }, (_, game) => seatingOf(match, game).seats).flat();
  expect(new Set(seats.map(({ deck }) => deck)).size).toBe(80);
  expect(new Set(seats.map(({ entrant }) => entrant)).size).toBeGreaterThan(7);
  for (const { deck, entrant } of seats) {
    const rated = deck.map(rateCard);
    const lands = rated.filter(({ isLand }) => isLand);
    const made = lands.reduce((mask, { produces }) => mask | produces, 0);
    expect(deck).toHaveLength(40);
    expect(lands.length).toBeGreaterThanOrEqual(16);
    expect(lands.length).toBeLessThanOrEqual(19);
    expect(rated.every(({ pips }) => isCastable(pips, made))).toBe(true);
    const splashed = rated.filter(({ pips }) => !isCastable(pips, COLOR_PAIRS[entrant].mask));
    expect(splashed.length).toBeLessThanOrEqual(4);
    for (const { pips } of splashed) {
      const third = splashOf(pips, COLOR_PAIRS[entrant].mask);
      expect(lands.filter(({ produces }) => produces & third).length).toBeGreaterThanOrEqual(3);
    }
  }
  // A game's decks do not depend on which games were asked for before it.
  expect(seatingOf(matchOf(plan), 77).seats).toEqual(seats.slice(154, 156));
});

test('a card is rated by what it does, whatever its name', () => {
  const rating = (one) => rateCard(one).rating;
  const angel = card('Serra Angel');
  const renamed = { ...angel, name: 'X', faces: [{ ...angel.faces[0], name: 'X' }] };
  expect(rating(renamed)).toBe(rating(angel));
  expect(rating(creature('A', '{1}{R}', 3))).toBeGreaterThan(rating(creature('B', '{1}{R}', 2)));
  expect(rating(creature('A', '{1}{R}', 2))).toBeGreaterThan(rating(creature('B', '{3}{R}', 2)));
  expect(rating(card('Lightning Bolt'))).toBeGreaterThan(rating(card('Giant Growth')));
});

test('what lasts only a turn is not rated as if it stayed', () => {
  const rating = (oracle_text) => {
    const one = { name: 'Imp', mana_cost: '{R}', type_line: 'Creature', oracle_text };
    const pool = bundledCards().with([{ ...one, power: '2', toughness: '2' }]);
    return rateCard(pool.find('Imp').definition).rating;
  };
  const makes = 'Whenever this creature attacks, create a 1/1 red Goblin creature token.';
  expect(rating('Mobilize 1')).toBeLessThan(rating(makes));
  expect(rating('Mobilize 1')).toBeGreaterThan(rating(''));
  expect(
    rating("At the beginning of your end step, return this creature to its owner's hand."),
  ).toBeLessThan(rating(''));
  expect(rating('During your turn, this creature has base power and toughness 2/2.')).toBeLessThan(
    rating('During your turn, this creature gets +1/+1.'),
  );
});

test('the builder plays a land with an ability', () => {
  const pool = [...many(23, card('Grizzly Bears')), card("Rogue's Passage")];
  expect(buildDecks(pool, BASICS)[0].lands).toContain(card("Rogue's Passage"));
});

test('the builder takes the deep colours, their dual land, and lands to suit the symbols', () => {
  const pool = [
    ...many(16, card('Grizzly Bears')),
    ...many(8, card('Lightning Bolt')),
    ...many(2, card('Serra Angel')),
    ...many(9, creature('Dud', '{5}{U}', 1)),
    card('Evolving Wilds'),
    card('Hallowed Fountain'),
  ];
  const { colors, lands } = buildDecks(pool, BASICS)[0];
  const count = (name) => lands.filter((land) => land.name === name).length;
  expect(colors.name).toBe('RG');
  expect([count('Evolving Wilds'), count('Hallowed Fountain'), lands.length]).toEqual([1, 0, 16]);
  expect(count('Forest')).toBeGreaterThan(count('Mountain'));
  expect(count('Mountain')).toBeGreaterThanOrEqual(5);
});

test.each(['fdn', 'tdm', 'tla'])(
  '%s has boosters of 14, and its drafts give decks of 40',
  (code) => {
    const set = findSet(code, bundledCards());
    expect(openBooster(set.booster, new Random(seedRandom(1)))).toHaveLength(14);
    const design = { kind: 'limited', format: 'draft', booster: set.booster };
    const { seats } = seatingOf(matchOf({ decks: [set.cards], design }), 0);
    expect(seats.map(({ deck }) => deck.length)).toEqual([40, 40]);
  },
);

test('a set by rarity has a rare in each booster, and only the cards said to be in boosters', () => {
  const listing = (name, rarity, more = { inBoosters: ['abc'] }) => ({
    ...{ card: { name }, sets: ['abc'], formats: [], rarities: { other: 'mythic', abc: rarity } },
    ...more,
  });
  const members = [
    listing('Grizzly Bears', 'common'),
    listing('Serra Angel', 'rare'),
    listing('No Such Card', 'uncommon'),
    listing('Lightning Bolt', 'common', {}),
  ];
  const set = setByRarity('ABC', members, bundledCards(), 'abc');
  expect(set.leftOut).toEqual(['No Such Card']);
  const names = openBooster(set.booster, new Random(seedRandom(1))).map((at) => set.cards[at].name);
  expect(names.slice(0, 8)).toEqual(many(8, 'Grizzly Bears'));
  expect(names[11]).toBe('Serra Angel');
  expect(set.cards.map(({ name }) => name)).not.toContain('Lightning Bolt');
});

test('a cube deals each copy once before any comes again', () => {
  const main = entriesOf([...cards.slice(0, 59), cards[0]]);
  const cube = cubeOf({ main, sideboard: [], commanders: [] }, bundledCards());
  const open = packOpener(cube, new Random(seedRandom(1)));
  const dealt = [open(), open(), open(), open()].flat().map((at) => cube.cards[at].name);
  expect(dealt.sort()).toEqual([...cards.slice(0, 59), cards[0]].map(({ name }) => name).sort());
  expect(open()).toHaveLength(15);
});

test('a deck that wins or loses all four of its games counts as one trial, not four', () => {
  const trials = new GroupedTrials();
  for (let game = 0; game < 4000; game++) trials.add(game >> 2, (game >> 2) % 2 === 0);
  expect(trials.interval[0]).toBeCloseTo(wilsonInterval(500, 1000)[0], 3);
});
