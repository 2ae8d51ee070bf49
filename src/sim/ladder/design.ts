/**
 * A ladder is played in rounds. A round draws two decks and a seed, and every two bots play that
 * deal twice, once from each side.
 */
import { Random, seedRandom } from '../../state/random.ts';
import { gameSeed, type Match } from '../match.ts';
import type { Seating } from '../seating.ts';

export interface LadderDesign {
  readonly kind: 'ladder';
  /** Both seats get the same deck. */
  readonly mirrors: boolean;
}

/** Two positions among the bots. */
export type Pairing = readonly [number, number];

const DECK_STREAM = -3;

export function pairingsOf(bots: number): Pairing[] {
  return Array.from({ length: bots }).flatMap((_, one) =>
    Array.from({ length: bots - one - 1 }, (_, after): Pairing => [one, one + 1 + after]),
  );
}

export function roundOfLadder(bots: number): number {
  return bots * (bots - 1);
}

/** In an even game, the first bot of the pairing has the first seat. */
export function ladderSeating(match: Match, { mirrors }: LadderDesign, game: number): Seating {
  const pairings = pairingsOf(match.bots.length);
  const seed = gameSeed(match.seed, Math.floor(game / roundOfLadder(match.bots.length)));
  const random = new Random(seedRandom(seed, DECK_STREAM));
  const first = random.below(match.decks.length);
  const entrants = [first, mirrors ? first : random.below(match.decks.length)];
  const pairing = pairings[Math.floor(game / 2) % pairings.length]!;
  const seats = entrants.map((entrant, seat) => ({
    deck: match.decks[entrant]!,
    entrant,
    bot: pairing[(seat + game) % 2]!,
  }));
  return { seats, seed, first: 0 };
}
