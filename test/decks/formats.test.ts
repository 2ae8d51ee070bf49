import { describe, expect, test } from 'vitest';
import { makeArenaDeck, parseDeck } from '../../src/decks/index.ts';
import { InputError } from '../../src/model/errors.ts';
import { oracle, poolOf } from '../cards/fixtures.ts';
import { COCKATRICE, MTGO } from './samples.ts';

const rows = (entries) => entries.map(({ count, name }) => `${count} ${name}`);

function parts(text) {
  const deck = parseDeck(text);
  return [rows(deck.main), rows(deck.sideboard), rows(deck.commanders)];
}

const FOXES = [['56 Fox', '4 Elk, King & Sage'], ['2 Owl'], []];

describe('XML', () => {
  test.each([MTGO, COCKATRICE, `\uFEFF\n\n${MTGO}`, COCKATRICE.replaceAll('\n', '\r')])(
    'sample %# has a main deck and a sideboard',
    (text) => expect(parts(text)).toEqual(FOXES),
  );

  test('a deck has its title, its lines and a note of its tokens', () => {
    expect(parseDeck(`\n${COCKATRICE}`)).toMatchObject({
      name: 'Foxes',
      main: [{ line: 6 }, { line: 7 }],
      notes: ['line 10: "Egg" is marked as not in the deck.'],
    });
  });

  test('a lone sideboard card that completes a hundred is the commander', () => {
    const text = MTGO.replace('"56"', '"95"').replace('"2"', '"1"');
    expect(parts(text).slice(1)).toEqual([[], ['1 Owl']]);
  });
});

describe('CSV', () => {
  test.each([
    'Card Name,Quantity,Sideboarded\nFox,56,No\nOwl,2,Yes\n"Elk, King & Sage",4,No',
    'sep=;\r\nQty;Board;Name\r\n56;main;Fox\r\n4.0;main;Elk, King & Sage\r\n2;side;Owl\r\n',
    '\uFEFF"Count","Name"\n"56","Fox"\n"4","Elk, King & Sage"\n"",""\n"2","Owl"',
    'Foxes,\n,\ncount,name\n56,Fox\n4,Elk, King & Sage\nSideboard,\n2,Owl\nTotal,62',
    'Name\tSet\tCount\nCreatures\t\t\nFox\t\t56\nElk, King & Sage\tA\t4\n// Sideboard\nOwl\t\t2',
    'name, notes, quantity\nFox, "red, fast", 56\n"Elk, King & Sage", big, slow, 4\n\nOwl, , 2',
    '```csv\nFolder,Count,Name\nTotal,56,Fox\n,４,"Elk, King & Sage"\n# Sideboard\n,2,Owl\n```',
    'Quantity,Name,Category\n56,Fox,Ramp\n4,"Elk, King & Sage",\n2,Owl,Sideboard\n1,Bat,Maybeboard',
  ])('%j has a main deck and a sideboard', (text) => expect(parts(text)).toEqual(FOXES));

  test('a row without a count is noted, and a cell may have several lines', () => {
    expect(parseDeck('Name,Notes,Count\nFox,"a\nb",4\nOwl,,NULL\nElk "Big" Jo,,')).toEqual({
      main: [
        { name: 'Fox', count: 4, line: 2 },
        { name: 'Elk "Big" Jo', count: 1, line: 5 },
      ],
      sideboard: [],
      commanders: [],
      notes: ['line 4: "Owl" has the count NULL, and is left out.'],
    });
  });

  test('a table without a column of counts says so', () => {
    expect(parseDeck('Name,Set,Collector Number\nFox,A,12').notes).toEqual([
      expect.stringContaining('each row is read as one card'),
    ]);
  });
});

test.each([
  [MTGO.slice(0, -12), /line 6: this is not valid XML/],
  [MTGO.replace('&amp;', '&'), /line 5: this is not valid XML/],
  [MTGO.replace('"56"', '"many"'), /line 4: the count of "Fox" is "many"/],
  [MTGO.replace(' Name="Owl"', ''), /line 6: <Cards> has no "Name"/],
  [MTGO.replace('"56"', '"5000"'), /line 4: .* limit of 2000 cards/],
  [COCKATRICE.replace('side', 'shelf'), /line 8: there is no zone "shelf"/],
  ['<html><body>4 Fox</body></html>', /not an MTGO or Cockatrice deck, but <html>/],
  ['<!DOCTYPE Deck [<!ENTITY a "Fox">]><Deck><Cards Quantity="1" Name="&a;"/></Deck>', /not valid/],
  ['Count,Name\n4,Fox\n1.5,Owl', /line 3: the count of "Owl" is "1.5"/],
  ['Count,Name\n4,Fox\n#REF!,Owl', /line 3: the count of "Owl" is "#REF!"/],
  ['Count,Name\n4,Fox\n2,', /line 3: .* no card name/],
  ['Count,Name,Set\n4,Elk, King,A', /line 2: the row has 4 cells/],
  ['Count,Name,Notes\n4,Fox,"fast\n2,Owl,\n', /line 2: the quotes/],
  ['Count,Name,Notes\n4,Fox,"fast\n2,Owl,\n1,"Elk, King",\n', /line 2: the quotes/],
  ['Count,Name,Board\n4,Fox,shelf', /line 2: "shelf" is not a part of a deck/],
  ['Count,Name,Sideboard\n4,Fox,2', /line 2: the sideboard column has "2"/],
  ['4,Fox\nCount,Name\n4,Owl', /line 1: .* above the header/],
])('refusal %# names the line and the cause', (text, message) => {
  expect(() => parseDeck(text)).toThrow(InputError);
  expect(() => parseDeck(text)).toThrow(message);
});

test('lines of a text list that are left out are noted', () => {
  expect(parseDeck('Foxes\nby Owl\n\n60 Fox\nMaybeboard\n1 Elk\n2 Bat').notes).toEqual([
    'line 2: "by Owl" was read as a title. If it is a card, give it a count.',
    'line 6: "Elk" and 1 more are marked as not in the deck.',
  ]);
});

test("Arena's format has its sections, and its spelling of each known card", () => {
  const split = { ...oracle('Rise // Shine'), layout: 'split' };
  const cards = poolOf('Dusk Owl // Dawn Owl', 'Éowa').pool.with([split]);
  const typed =
    'Name: Owls\nCompanion\neowa\nDeck\n2 dusk owl/dawn owl\n3 rise\n1 Dusk Owl\n1 kite';
  expect(makeArenaDeck(parseDeck(typed), { cards }).split('\n\n')).toEqual([
    'About\nName Owls',
    'Companion\n1 Éowa',
    'Deck\n3 Dusk Owl\n3 Rise // Shine\n1 kite',
    'Sideboard\n1 Éowa\n',
  ]);
});
