import { expect, test } from 'vitest';
import { UnplayableDeckError, checkDeck, resolveDeck } from '../../src/cards/resolve.ts';
import { parseDeck } from '../../src/decks/index.ts';
import { oracle, poolOf } from './fixtures.ts';

const pool = poolOf('Ember Fox', 'Dusk Owl // Dawn Owl').pool.with([oracle('Moth', 'Hum loudly.')]);
const resolve = (text) => resolveDeck(parseDeck(text), pool, 'my.txt');

test('a deck resolves to the same cards however it is typed', () => {
  const cards = resolve('2 Ember Fox\n1 Dusk Owl');
  expect(cards.map((card) => card.name)).toEqual([
    'Dusk Owl // Dawn Owl',
    'Ember Fox',
    'Ember Fox',
  ]);
  expect(resolve('1 ember fox\n1x Dusk Owl/Dawn Owl\nEMBER FOX')).toEqual(cards);
});

test('the error lists each unknown and unsupported card of the main deck once', () => {
  const attempt = () => resolve('1 Embre Fox\n2 moth\n1 Moth\n1 Submarine\nSideboard\n1 Kite');
  expect(attempt).toThrow(UnplayableDeckError);
  expect(attempt).toThrow(
    [
      'my.txt cannot be played:',
      '  line 1: unknown card "Embre Fox". Did you mean "Ember Fox"?',
      '  line 2: "Moth" is not supported. Not read:',
      '    Hum loudly.',
      '    ^^^^^^^^^^^',
      '    expected a name',
      '  line 4: unknown card "Submarine".',
      'Correct each unknown name',
    ].join('\n'),
  );
});

test('of many unsupported cards, the error names all and explains the first ten', () => {
  const moths = [...'ABCDEFGHIJKL'].map((letter) => oracle(`Moth ${letter}`, 'Hum loudly.'));
  const deck = parseDeck(moths.map(({ name }) => `1 ${name}`).join('\n'));
  expect(() => resolveDeck(deck, pool.with(moths))).toThrow(
    /"Moth J" is not supported.*Also not supported: "Moth K", "Moth L".*--stand-ins/s,
  );
});

test('commanders, an empty deck and impossible counts are refused', () => {
  expect(() => resolve('Commander\n1 Dusk Owl\nDeck\n9 Ember Fox')).toThrow(
    /These rules have no commander/,
  );
  expect(() => resolve('Sideboard\n1 Ember Fox')).toThrow(/no cards/);
  for (const count of [0, 1.5, NaN, 1e9]) {
    const deck = { main: [{ name: 'Ember Fox', count }], sideboard: [], commanders: [] };
    expect(() => resolveDeck(deck, pool)).toThrow(UnplayableDeckError);
  }
});

test("a check reports the sideboard's problems, which do not stop play", () => {
  const deck = parseDeck('9 Ember Fox\nSideboard\n2 Kite\n1 moth');
  expect(resolveDeck(deck, pool)).toHaveLength(9);
  expect(checkDeck(deck, pool)).toMatchObject({
    main: 9,
    sideboard: 3,
    commanders: [],
    unknown: ['Kite'],
    unsupported: ['Moth'],
    playable: true,
  });
});

test('a check leaves commanders out of the counts', () => {
  const check = checkDeck(parseDeck('99 Ember Fox\n\n1 Dusk Owl'), pool);
  expect(check).toMatchObject({
    main: 99,
    sideboard: 0,
    commanders: ['Dusk Owl'],
    playable: true,
  });
});
