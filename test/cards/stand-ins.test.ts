import { expect, test } from 'vitest';
import { CardPool, behaviourDigest, bundledCards } from '../../src/cards/index.ts';

const FOX = {
  name: 'Fox',
  mana_cost: '{R}',
  type_line: 'Creature — Fox',
  power: '2',
  toughness: '1',
};
const RITE = { name: 'Rite', mana_cost: '{R}', type_line: 'Sorcery' };
const AURA = { name: 'Charm', mana_cost: '{R}', type_line: 'Enchantment — Aura' };
const ODD = 'Juggle three eggs.';

const find = (card, pool = bundledCards()) => pool.with([card]).find(card.name);
const standIn = (card) => find(card, CardPool.withStandIns(bundledCards())).definition;

test.each([
  ['an ability', FOX, `Haste\n${ODD}\n{T}: Add {R}.`, 'Haste\n{T}: Add {R}.'],
  ['a keyword of a list', FOX, 'Flying, juggling, haste', 'Flying\nHaste'],
  [
    'a choice with one of its modes',
    FOX,
    `When this creature enters, choose one —\n• Draw a card.\n• ${ODD}\nHaste`,
    'Haste',
  ],
  ['a line of a spell', RITE, `${ODD}\nDraw a card.`, 'Draw a card.'],
  ['what an Aura does', AURA, `Enchant creature\n${ODD}`, 'Enchant creature'],
])('a stand-in lacks %s that was not read, and nothing else', (_, card, text, rest) => {
  expect(find({ ...card, oracle_text: text }).supported).toBe(false);
  const definition = standIn({ ...card, oracle_text: text });
  expect(definition.standIn).toBe(true);
  expect(behaviourDigest(definition)).toBe(
    behaviourDigest(find({ ...card, oracle_text: rest }).definition),
  );
});

test('CR 208.2a: a power that nothing defines is 0', () => {
  expect(standIn({ ...FOX, power: '*', oracle_text: ODD }).faces[0].power).toBe(0);
});

test('a card that is read in full is no stand-in', () => {
  expect(standIn({ ...FOX, oracle_text: 'Haste' }).standIn).toBeUndefined();
});
