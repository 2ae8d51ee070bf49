import { expect, test } from 'vitest';
import { bracedMana } from '../../src/cards/custom/symbols.ts';
import { asPrinted } from '../../src/cards/custom/typing.ts';
import { parseCardRecords } from '../../src/cards/index.ts';
import { compileCard } from '../../src/oracle/index.ts';
import { readCachedListings } from '../support/card-file.ts';
import { describeShared, sharedPath } from '../support/shared.ts';

test.each([
  ['2R', '{2}{R}'],
  ['10gg', '{10}{G}{G}'],
  ['X W/U (b/g)', '{X}{W/U}{B/G}'],
  ['2W/U', '{2}{W/U}'],
  ['2/W2/W', '{2/W}{2/W}'],
  ['{1}RR', '{1}{R}{R}'],
  ['12/W', undefined],
  ['2 red', undefined],
  ['', undefined],
])('the cost %j is %s', (typed, cost) => expect(bracedMana(typed)).toBe(cost));

test.each([
  ['Creature-Fox', 'Creature — Fox'],
  ['Legendary Creature fox wizard', 'Legendary Creature — Fox Wizard'],
  ['Artifact Creature -- assembly-worker', 'Artifact Creature — Assembly-Worker'],
  ['Creature Assembly-Worker', 'Creature — Assembly-Worker'],
])('the type line %j is %s', (type_line, printed) => {
  expect(asPrinted({ name: 'Fox', type_line }).type_line).toBe(printed);
});

test.each([
  ['a loyalty cost is not mana', { loyalty: '3', oracle_text: '0: Draw a card.' }],
  ['a number alone is not mana', { oracle_text: 'You may pay 2.' }],
  ["a counter's name is not a subtype", { oracle_text: 'Put an egg counter on it.' }],
  ['a name of one word is not the word', { name: 'Exile', oracle_text: 'Then exile it.' }],
])('%s', (_title, fields) => {
  expect(asPrinted({ name: 'Fox', type_line: 'Artifact', ...fields })).toBeUndefined();
});

test("a designer's fields give the same card as Scryfall's", () => {
  const typed = { Name: 'Fox', Type: 'Creature', 'Mana Cost': 0, 'P/T': '2 / 1', colour: 'red' };
  const more = { rules: ['Haste', 'Flying'], rarity: 'rare', notes: 'Too strong?' };
  expect(parseCardRecords([{ ...typed, ...more }], String)).toEqual([
    {
      ...{ name: 'Fox', type_line: 'Creature', mana_cost: '0', oracle_text: 'Haste\nFlying' },
      ...{ power: '2', toughness: '1', colors: ['R'] },
    },
  ]);
});

describeShared('real cards', () => {
  test('no tournament card is read only because it was rewritten', async () => {
    const listings = await readCachedListings(sharedPath('data/cards/oracle-pool.jsonl.gz'));
    const legal = listings.filter(({ formats }) => formats.includes('vintage'));
    const rescued = legal.filter(({ card }) => {
      const printed = asPrinted(card);
      return printed && compileCard(printed).supported && !compileCard(card).supported;
    });
    expect(legal.length).toBeGreaterThan(30_000);
    expect(rescued.map(({ card }) => card.name)).toEqual([]);
  });
});
