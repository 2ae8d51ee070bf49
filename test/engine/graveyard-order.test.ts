import { expect, test } from 'vitest';
import { begin, card, mainPhaseOf, take, until } from './support.ts';

const cards = [
  card('Spade', 'Sorcery', 'Mill three cards.'),
  card('Digger', 'Artifact', '{9}: Return the top creature card of your graveyard to your hand.'),
];

/** Whether the first player is asked to order the cards that they mill. */
function isAsked({ showsDigger = false, ...options }) {
  // A single Digger stays in the library.
  const deck = showsDigger ? '20 Spade\n20 Digger' : '99 Spade\n1 Digger';
  const game = begin([deck, '40 Forest'], { cards, ...options });
  until(game, mainPhaseOf(1));
  if (showsDigger) {
    take(game, { type: 'cast', name: 'Digger' });
    until(game, mainPhaseOf(1));
  }
  take(game, { type: 'cast', name: 'Spade' });
  until(game, (pending, view) => pending.reason === 'order' || mainPhaseOf(1)(pending, view));
  return game.pending.reason === 'order';
}

test.each([
  ['in a quick game with a card that reads it', { quick: true }, true],
  ['with full control', { quick: false, fullControl: [0] }, true],
  ['while such a card is in sight', { quick: false, showsDigger: true }, true],
  ['but not while that card is hidden', { quick: false }, false],
])('404.3 the order of a graveyard is asked %s', (_, options, expected) => {
  expect(isAsked(options)).toBe(expected);
});
