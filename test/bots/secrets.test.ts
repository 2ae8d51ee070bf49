/** A player who was chosen in secret stays hidden from the other seats' views and worlds. */
import { expect, test } from 'vitest';
import { bundledCards, Game, parseDeck } from '../../src/index.ts';

const cards = bundledCards().with([
  {
    name: 'Quiet Grudge',
    type_line: 'Artifact',
    mana_cost: '{0}',
    oracle_text:
      'As this artifact enters, secretly choose an opponent.\nReveal the player you chose: The chosen player loses 1 life. Activate only once.',
  },
]);

/** Seat 0 has made its choice, and seat 1 is to act. */
function afterChoosing(position) {
  const decks = ['40 Quiet Grudge', '40 Forest', '40 Forest'].map((list) => parseDeck(list));
  const game = Game.start({ decks, cards, first: 0, seed: 1 });
  const take = (...types) => {
    const { player, options } = game.pending;
    const wanted = types.map((type) => options.find((one) => one.type === type)).find(Boolean);
    game.apply(player, wanted ?? options[0]);
  };
  while (!game.pending.options.some(({ type }) => type === 'cast')) take('keep', 'pass');
  take('cast');
  while (game.pending.reason !== 'player') take('pass');
  game.apply(0, game.pending.options[position]);
  while (game.pending.player !== 1) take('pass');
  return game;
}

test('games that differ only in the secret look the same to another seat, and give it the same worlds', () => {
  const [one, other] = [afterChoosing(0), afterChoosing(1)];
  expect(one.world().hash()).not.toBe(other.world().hash());
  expect(one.view(1)).toEqual(other.view(1));
  for (const seed of [1, 2, 3])
    expect(one.world().sample(seed).hash()).toBe(other.world().sample(seed).hash());
});
