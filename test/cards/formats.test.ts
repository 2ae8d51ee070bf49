import { expect, test } from 'vitest';
import { checkDeckInFormat } from '../../src/cards/formats.ts';
import { membershipsOf } from '../../src/cards/import/memberships.ts';
import { bundledCards, nameKey } from '../../src/cards/index.ts';
import { parseDeck } from '../../src/decks/index.ts';

const legal = { vintage: 'legal', legacy: 'legal', commander: 'legal', duel: 'legal' };
const CARDS = [
  {
    name: 'Nail',
    type_line: 'Artifact',
    oracle_text: 'A deck can have up to six cards named Nail.',
    legalities: legal,
  },
  { name: 'Island', type_line: 'Basic Land — Island', legalities: legal },
  { name: 'Bloom', type_line: 'Artifact', legalities: { vintage: 'Restricted', legacy: 'banned' } },
  { name: 'Odd Egg', type_line: 'Artifact', oracle_text: '{R}: Juggle.', legalities: legal },
  {
    ...{ name: 'Old Sage', type_line: 'Legendary Creature — Wizard', mana_cost: '{U}' },
    ...{ power: '1', toughness: '1', legalities: { ...legal, duel: 'restricted' } },
  },
];
const LISTINGS = new Map(CARDS.map((card) => [nameKey(card.name), membershipsOf(card)]));
const check = (list, format, listings = LISTINGS) =>
  checkDeckInFormat(parseDeck(list), bundledCards().with(CARDS), format, listings);

test.each([
  ['1 Bloom\n59 Island', 'Vintage', undefined],
  ['4 Odd Egg\n56 Island', 'legacy', undefined],
  ['Commander\n1 Old Sage\nDeck\n99 Island', 'EDH', undefined],
  ['6 Nail\n54 Island', 'legacy', undefined],
  ['7 Nail\n53 Island', 'legacy', /limit is 6/],
  ['4 Bloom\n56 Island', 'vintage', /"Bloom" is restricted to one copy/],
  ['1 Bloom\n59 Island\nSideboard\n1 Bloom', 'vintage', /is there 2 times/],
  ['60 Island\nSideboard\n1 Bloom', 'legacy', /"Bloom" is banned in legacy/],
  ['59 Island', 'legacy', /at least 60/],
  ['5 Odd Egg\n55 Island', 'legacy', /limit is 4/],
  ['1 Shock\n59 Island', 'legacy', /"Shock" has no known legality/],
  ['Commander\n1 Old Sage\nDeck\n1 Bloom\n98 Island', 'commander', /"Bloom" is not legal/],
  ['Commander\n1 Old Sage\nDeck\n1 Odd Egg\n98 Island', 'commander', /"Odd Egg" has red/],
  ['Commander\n1 Old Sage\nDeck\n99 Island', 'duel', /cannot be a commander/],
])('%j in %s', (list, format, problem) => {
  const { legal: isLegal, problems } = check(list, format);
  expect(isLegal).toBe(problem === undefined);
  if (problem) expect(problems.join('\n')).toMatch(problem);
});

test('without the data there is an error, and no verdict', () => {
  expect(() => check('60 Island', 'modern')).toThrow(/cards sync/);
  const older = new Map([['bloom', { sets: [], formats: ['vintage'] }]]);
  expect(() => check('4 Bloom\n56 Island', 'vintage', older)).toThrow(/which are restricted/);
});

test('data without any restricted card does not show that one copy is illegal', () => {
  const cards = [
    { name: 'Island', legalities: { vintage: 'legal' } },
    { name: 'Bloom', legalities: {} },
  ];
  const listings = new Map(cards.map((card) => [nameKey(card.name), membershipsOf(card)]));
  const problemsOf = (list) => check(list, 'vintage', listings).problems.join();
  expect(problemsOf('1 Bloom\n59 Island')).toMatch(/"Bloom" has no known legality/);
  expect(problemsOf('4 Bloom\n56 Island')).toMatch(/"Bloom" is not legal/);
});
