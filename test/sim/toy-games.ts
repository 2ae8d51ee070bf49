/** Made-up games for testing a search: each card near the top adds its known worth to the odds. */
import { seatingOf } from '../../src/sim/seating.ts';
import { shuffleOf } from '../../src/sim/shuffles.ts';
import { Random, seedRandom } from '../../src/state/random.ts';

const CARDS_SEEN = 14;

/** The deck's true win rate, less a half. */
export function edgeOf(deck, worths) {
  return (CARDS_SEEN / deck.length) * deck.reduce((sum, { name }) => sum + (worths[name] ?? 0), 0);
}

/** Like real games, two with the same cards end alike, and others share only some of their luck. */
export function toyGames(worths) {
  return async (match, games) =>
    Array.from({ length: games }, (_, game) => {
      const { seats, seed } = seatingOf(match, game);
      const { deck } = seats[0];
      const seen = shuffleOf(deck.length, seed)
        .slice(-CARDS_SEEN)
        .map((position) => deck[position].name);
      const course = [...seen.join()].reduce(
        (hash, letter) => (31 * hash + letter.charCodeAt(0)) >>> 1,
        1,
      );
      const shared = new Random(seedRandom(seed, 1));
      const luck = shared.below(2) === 0 ? shared : new Random(seedRandom(seed, course));
      const odds = seen.reduce((sum, name) => sum + (worths[name] ?? 0), 0.5);
      return { winner: luck.below(10_000) < 10_000 * odds ? 0 : 1, seats };
    });
}
