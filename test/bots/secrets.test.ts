/** What was chosen in secret stays hidden from the other seats' views and worlds. */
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
  {
    name: 'Loud Hall',
    type_line: 'Land',
    oracle_text: 'While voting, you may vote an additional time.',
  },
  {
    name: 'Quiet Auction',
    type_line: 'Sorcery',
    mana_cost: '{0}',
    oracle_text:
      'Each player secretly chooses a number, then those numbers are revealed. Each player who chose the highest number revealed draws a card.',
  },
  {
    name: 'Quiet Ballot',
    type_line: 'Sorcery',
    mana_cost: '{0}',
    oracle_text:
      'Each player secretly votes for tea or cake, then those votes are revealed. For each tea vote, draw a card.',
  },
]);

/** Seat 0 has made its choice, and seat 1 is to act. */
function afterChoosing(card, reason, position) {
  const decks = [`40 ${card}`, '40 Forest', '40 Forest'].map((list) => parseDeck(list));
  const game = Game.start({ decks, cards, first: 0, seed: 1 });
  const take = (...types) => {
    const { player, options } = game.pending;
    const wanted = types.map((type) => options.find((one) => one.type === type)).find(Boolean);
    game.apply(player, wanted ?? options[0]);
  };
  while (!game.pending.options.some(({ type }) => type === 'cast')) take('keep', 'pass');
  take('cast');
  while (game.pending.reason !== reason) take('pass');
  game.apply(0, game.pending.options[position]);
  while (game.pending.player !== 1) take('pass');
  return game;
}

test.each([
  ['Quiet Grudge', 'player'],
  ['Quiet Auction', 'secretNumber'],
  ['Quiet Ballot', 'vote'],
])(
  'games that differ only in the secret of %s look the same to another seat, and give it the same worlds',
  (card, reason) => {
    const [one, other] = [0, 1].map((position) => afterChoosing(card, reason, position));
    expect(one.world().hash()).not.toBe(other.world().hash());
    expect(one.view(1)).toEqual(other.view(1));
    for (const seed of [1, 2, 3])
      expect(one.world().sample(seed).hash()).toBe(other.world().sample(seed).hash());
  },
);

test('a seat that may vote again is not given the secret votes so far', () => {
  const [one, other] = [0, 1].map((position) => {
    const decks = ['40 Quiet Ballot', '40 Loud Hall'].map((list) => parseDeck(list));
    const game = Game.start({ decks, cards, first: 1, seed: 1 });
    while (game.pending.kind !== 'confirm' || game.pending.reason !== 'vote') {
      const { player, reason, options } = game.pending;
      const wanted = ['keep', 'play', 'cast', 'pass']
        .map((type) => options.find((option) => option.type === type))
        .find(Boolean);
      game.apply(player, wanted ?? options[reason === 'vote' && player === 0 ? position : 0]);
    }
    return game;
  });
  expect(one.world().hash()).not.toBe(other.world().hash());
  for (const seed of [1, 2, 3])
    expect(one.world().sample(seed).hash()).toBe(other.world().sample(seed).hash());
});
