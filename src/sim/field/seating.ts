/** A field: opponents who are met about as often as their shares say, on common shuffles. */
import { Random, seedRandom } from '../../state/random.ts';
import { gameSeed, type Match } from '../match.ts';
import type { Seat, Seating } from '../seating.ts';

export interface Field {
  /** The match's first decks, each of which plays every shuffle. The others are the opponents. */
  readonly contenders: number;
  /** One for each opponent. They add up to 1. */
  readonly shares: readonly number[];
  /** The players in a game. */
  readonly seats: number;
}

/** Finer than this, a round would be too long for a small run to finish. */
const TURNS_AN_OPPONENT = 3;
const TABLE_STREAM = -4;

export function evenShares(opponents: number): number[] {
  return new Array<number>(opponents).fill(1 / opponents);
}

/** `undefined` for a design that has no field. */
export function fieldOf({ design, decks }: Match): Field | undefined {
  if (design.kind === 'field') return design;
  if (design.kind === 'survey') return { ...design, contenders: 1 };
  if (design.kind !== 'compare') return undefined;
  const { shares = evenShares(decks.length - 2), seats = 2 } = design;
  return { contenders: 2, shares, seats };
}

/**
 * The order in which the opponents are met: all of them once, and then the common ones again. The
 * figures are weighted by the true shares, so the rounding here costs only a little precision.
 */
export function opponentsInOrder(shares: readonly number[]): number[] {
  if (shares.every((share) => share === shares[0])) return shares.map((_, opponent) => opponent);
  const meetings = shares.flatMap((share, opponent) => {
    const count = Math.max(1, Math.round(share * shares.length * TURNS_AN_OPPONENT));
    return Array.from({ length: count }, (_, nth) => ({ opponent, time: nth / count }));
  });
  return meetings.sort((one, other) => one.time - other.time).map(({ opponent }) => opponent);
}

export function roundOfField({ contenders, shares, seats }: Field): number {
  return contenders * seats * opponentsInOrder(shares).length;
}

/** Consecutive games differ only in which contender sits in the first seat. */
export function fieldSeating(match: Match, field: Field, game: number): Seating {
  const { contenders, shares, seats } = field;
  const shuffle = Math.floor(game / contenders);
  const seed = gameSeed(match.seed, shuffle);
  const order = opponentsInOrder(shares);
  const opponents = [order[Math.floor(shuffle / seats) % order.length]!];
  const random = new Random(seedRandom(seed, TABLE_STREAM));
  while (opponents.length < seats - 1) opponents.push(drawOpponent(shares, opponents, random));

  const entrants = [game % contenders, ...opponents.map((opponent) => contenders + opponent)];
  const seatOf = (entrant: number, seat: number): Seat => ({
    deck: match.decks[entrant]!,
    entrant,
    bot: match.design.kind === 'compare' ? Math.min(seat, 1) : entrant,
  });
  return { seats: entrants.map(seatOf), seed, first: shuffle % seats };
}

/** By the shares, among those who are not yet at the table. */
function drawOpponent(shares: readonly number[], seated: number[], random: Random): number {
  const others = [...shares.keys()].filter((opponent) => !seated.includes(opponent));
  const total = others.reduce((sum, opponent) => sum + shares[opponent]!, 0);
  let left = (total * random.below(2 ** 32)) / 2 ** 32;
  return others.find((opponent) => (left -= shares[opponent]!) < 0) ?? others[0]!;
}
