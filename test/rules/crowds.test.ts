/** Games with thousands of tokens or of mana, and what one game must not leave to the next. */
import { expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { Game } from '../../src/engine/index.ts';
import { gameAt } from '../support/set-up.ts';

const card = (name, type_line, oracle_text, mana_cost = '{0}') => ({
  name,
  type_line,
  oracle_text,
  mana_cost,
});

/** Casts the spell with the last option of each question, such as the greatest X, and resolves it. */
function cast(game, spell) {
  game.apply(
    0,
    game.pending.options.find(({ name }) => name === spell),
  );
  while (game.pending.kind !== 'priority') game.apply(0, game.pending.options.at(-1));
  while (game.view(0).stack.length > 0) game.apply(game.pending.player, game.pending.options[0]);
}

test('106.4 a pool holds any amount of mana, and all of it can be spent', () => {
  const cards = bundledCards().with([
    card('Flood', 'Sorcery', 'Add an amount of {R} equal to your life total.'),
    card('Drain', 'Sorcery', 'You gain 1 life.', '{X}{X}{X}'),
    card('Gauge', 'Sorcery', 'If you have 6999 or more unspent mana, you gain 5 life.'),
  ]);
  const hand = ['Flood', '3 Drain', 'Gauge', 'Shock'];
  const game = gameAt({ A: { life: 10_000, hand } }, cards);
  cast(game, 'Flood');
  expect(game.view(0).players[0].mana).toBe('{R}'.repeat(10_000));
  const reloaded = Game.load(game.save());
  cast(reloaded, 'Drain');
  cast(reloaded, 'Gauge');
  expect(reloaded.view(0).players[0].life).toBe(10_000 + 1 + 5);
  cast(reloaded, 'Drain');
  cast(reloaded, 'Drain');
  expect(reloaded.view(0).players[0].mana).toBe('{R}'.repeat(1000));
});

test('614.12 tokens that enter together are seen through the layers once', () => {
  const cards = bundledCards().with([
    card('Muster', 'Sorcery', 'Create fifty 1/1 white Soldier creature tokens.'),
    card('Toll Gate', 'Enchantment', 'Creatures your opponents control enter tapped.'),
  ]);
  const A = { battlefield: ['Glorious Anthem'], hand: ['Muster'] };
  const game = gameAt({ A, B: { battlefield: ['Toll Gate'] } }, cards);
  cast(game, 'Muster');
  const soldiers = game.view(0).battlefield.filter(({ tapped, power }) => tapped && power === 2);
  expect(soldiers).toHaveLength(50);
  expect(Game.inside(game).live.work.layerPasses).toBeLessThan(8);
});

test('118.9 a cost that an effect offers in one game is not offered in the next', () => {
  const cards = bundledCards().with([
    card(
      'Open Purse',
      'Enchantment',
      'You may cast spells from your hand without paying their mana costs.',
    ),
    card('Dear Thought', 'Sorcery', 'You gain 1 life.', '{9}'),
  ]);
  const castsWith = (battlefield) => {
    const game = gameAt({ A: { battlefield, hand: ['Dear Thought'] } }, cards);
    return game.legalActions(0).filter(({ type }) => type === 'cast').length;
  };
  expect([castsWith(['Open Purse']), castsWith([])]).toEqual([1, 0]);
});
