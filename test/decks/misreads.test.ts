import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { bundledCards, checkDeck, parseCardRecords } from '../../src/cards/index.ts';
import { readListings } from '../../src/cards/node/read-card-file.ts';
import { makeArenaDeck, parseDeck } from '../../src/decks/index.ts';

const pathOf = (name) => fileURLToPath(new URL(`../cases/files/${name}`, import.meta.url));
const check = (text) => checkDeck(parseDeck(text), bundledCards());
const checkFile = (name) => check(readFileSync(pathOf(name), 'utf8'));

test.each([
  ['part-in-type-column.csv', 40, 3],
  ['total-qty-column.csv', 40, 0],
  ['french-headings.txt', 22, 1],
  ['reversible.txt', 21, 0],
])('%s has %i cards and %i in the sideboard', (name, main, sideboard) => {
  expect(checkFile(name)).toMatchObject({ main, sideboard, playable: true });
});

test.each([
  'Qty,Name,Type\n4,Shock,Instant\n3,Duress,Sideboard',
  'Qty,Name,Pile\n4,Shock,MD\n3,Duress,SB',
  'Qty,Name,Value\n4,Shock,Main\n3,Duress,Sideboard',
  'Anzahl;Name;Set;In Sideboard\n4;Shock;Commander;no\n3;Duress;Commander;yes',
  'Name,Reg Qty,Foil Qty,Total Qty,Board\nShock,3,1,4,main\nDuress,3,0,3,side',
  'Mazo\n4 Shock\n\nBanquillo\n3 Duress',
  'デッキ\n4 Shock\n\nサイドボード\n3 Duress',
])('%j has 4 cards and 3 in the sideboard', (text) => {
  expect(check(text)).toMatchObject({ main: 4, sideboard: 3 });
});

test.each([
  ['Name,Owned\nShock,4\nMountain,36', 'Owned'],
  ['Card,Set Count\nShock,4\nMountain,36', 'Set Count'],
  ['Name,Playset\nShock,four\nMountain,36', 'Playset'],
  ['Name,Main,Side\nShock,4,0\nDuress,0,3', 'Main'],
  ['Count,Name,Foil Count\n3,Shock,1', 'Foil Count'],
  ['Count,Name,Where\n4,Shock,M\n3,Duress,S', 'Where'],
  ['Count,Name,Notes\n4,Shock,cheap\n3,Duress,sideboard', 'Notes'],
])('a column that could change %j is named', (text, column) => {
  expect(() => parseDeck(text)).toThrow(`the column "${column}"`);
});

test("Arena's rebalanced cards are said to be that", () => {
  expect(checkFile('arena-rebalanced.txt').problems).toEqual([
    expect.stringMatching(/rebalanced.*Write "Luminarch Aspirant"/),
  ]);
});

test("an Omen's reversible printing is the card, and Arena gets three slashes for aftermath", () => {
  const half = (name, oracle_text) => ({
    name,
    type_line: 'Sorcery',
    mana_cost: '{R}',
    oracle_text,
  });
  const card_faces = [half('Rise', 'Draw a card.'), half('Shine', 'Aftermath\nDraw a card.')];
  const cards = bundledCards().with([
    { name: 'Rise // Shine', type_line: 'Sorcery', layout: 'split', card_faces },
  ]);
  const deck = parseDeck('1 Rise\n2 Marang River Regent // Coil and Catch // Marang River Regent');
  expect(makeArenaDeck(deck, { cards })).toBe('Deck\n1 Rise /// Shine\n2 Marang River Regent\n');
});

test("a custom card's text or cost under another name is read, or else named", async () => {
  await expect(readListings(pathOf('unknown-fields.yaml'))).rejects.toThrow(/Zap.*"description"/);
  const read = (more) =>
    parseCardRecords([{ name: 'Fox', type: 'Creature', pt: '2/1', ...more }], () => '');
  expect(read({ casting_cost: '1R', 'card text': 'Flying' })).toMatchObject([
    { mana_cost: '1R', oracle_text: 'Flying' },
  ]);
  for (const more of [
    { pay: '1R' },
    { cmc: 2 },
    { price: '1R' },
    { does: 'Flying' },
    { cost: 'R', printed_text: 'Flying' },
    { cost: 'R', body: { first: 'Flying' } },
    { text: 'Haste', description: 'When this creature enters, draw a card.' },
    { text: 'Haste', adventure: { name: 'Dart', says: 'Draw a card.' } },
    { text: 'Haste', creature_type: 'Wizard' },
    { text: 'Haste', artifact: true },
    { text: 'Haste', counters: 2 },
    { text: 'Haste', enters_tapped: true },
    { text: 'Haste', flying: true },
    { text: 'Haste', text_two: 'Flying' },
  ]) {
    expect(() => read(more)).toThrow(`"${Object.keys(more).at(-1)}"`);
  }
  expect(read({ cost: 'R', flavor: 'It runs.', artist: 'Me', notes: 'Too good?' })).toHaveLength(1);
  const harmless = { cmc: 1, flavorText: 'You ran.', description: 'A small fox.', tested: true };
  expect(read({ cost: 'R', text: 'Haste', ...harmless })).toHaveLength(1);
});
