/** Which decks meet in a game of a match, and on which shuffles. */
import { startOfLibrary } from '../model/definition/outside.ts';
import { fieldOf, fieldSeating, roundOfField } from './field/seating.ts';
import { goldfishSeat } from './goldfish.ts';
import { ladderSeating, roundOfLadder } from './ladder/design.ts';
import { limitedSeats } from './limited/pods.ts';
import { manaSeating, roundOfMana } from './mana/design.ts';
import { commandersOf, gameSeed, type DeckList, type Match } from './match.ts';
import { shuffledLike } from './shuffles.ts';
import { surveySeating } from './tuning/survey.ts';

export interface Seat {
  readonly deck: DeckList;
  /** Whose record the game counts for: a deck's position, or in `limited` a colour pair's. */
  readonly entrant: number;
  /** A position in the match's bots. */
  readonly bot: number;
}

export interface Seating {
  readonly seats: readonly Seat[];
  readonly seed: number;
  readonly first: number;
}

/** After this many games, every pairing has been played with each of its decks going first. */
export function roundOf(match: Match): number {
  const { length } = match.decks;
  switch (match.design.kind) {
    case 'matrix':
      return length * (length - 1);
    case 'table':
      return length;
    case 'goldfish':
      return 2 * length;
    case 'field':
    case 'compare':
    case 'survey':
      return roundOfField(fieldOf(match)!);
    case 'ladder':
      return roundOfLadder(match.bots.length);
    case 'mana':
      return roundOfMana(length);
    case 'limited':
      return 2;
  }
}

export function seatingOf(match: Match, game: number): Seating {
  const { design, decks } = match;
  const seed = gameSeed(match.seed, game);
  const seatOf = (entrant: number): Seat => ({ deck: decks[entrant]!, entrant, bot: entrant });
  switch (design.kind) {
    case 'matrix': {
      const pairs = roundOf(match) / 2;
      const seats = nthPair(game % pairs, decks.length).map(seatOf);
      return { seats, seed, first: Math.floor(game / pairs) % 2 };
    }
    case 'table':
      return { seats: decks.map((_, seat) => seatOf(seat)), seed, first: game % decks.length };
    case 'goldfish': {
      const seats = [seatOf(game % decks.length), goldfishSeat()];
      return { seats, seed, first: Math.floor(game / decks.length) % 2 };
    }
    case 'field':
      return fieldSeating(match, design, game);
    case 'compare':
      return comparedSeating(match, game);
    case 'survey':
      return surveySeating(match, game);
    case 'ladder':
      return ladderSeating(match, design, game);
    case 'mana':
      return manaSeating(match, design, game);
    case 'limited':
      return { seats: limitedSeats(match, design, game), seed, first: game % 2 };
  }
}

/** Each seat's deck, as practice knows it. A variant is its base, and boosters' decks are none. */
export function entrantsOf({ design }: Match, seats: readonly Seat[]): number[] {
  if (design.kind === 'limited') return [];
  return seats.map(({ entrant }) => (design.kind === 'compare' && entrant === 1 ? 0 : entrant));
}

function nthPair(nth: number, decks: number): [number, number] {
  let one = 0;
  let left = nth;
  while (left >= decks - 1 - one) left -= decks - 1 - one++;
  return [one, one + 1 + left];
}

/** Games 2k and 2k + 1 differ only in whether the base or the variant sits in the first seat. */
function comparedSeating(match: Match, game: number): Seating {
  const seating = fieldSeating(match, fieldOf(match)!, game);
  const own = seating.seats[0]!;
  const other = match.decks[1 - own.entrant]!;
  if (
    own.deck.length >= other.length ||
    startOfLibrary(other, commandersOf(match)) + startOfLibrary(own.deck, 0) > 0
  )
    return seating;
  const deck = shuffledLike(other, own.deck, seating.seed);
  return { ...seating, seats: seating.seats.with(0, { ...own, deck }) };
}
