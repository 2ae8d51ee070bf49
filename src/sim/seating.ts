/** Which decks meet in a game of a match, and on which shuffles. */
import { firstShuffle } from '../engine/play-out.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import { limitedSeats } from './limited/pods.ts';
import { gameSeed, type DeckList, type Match } from './match.ts';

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

/** The entrant and the bot of the opponent who does nothing. */
export const GOLDFISH = -1;

const BLANK: CardDefinition = {
  name: 'Blank',
  layout: 'normal',
  faces: [
    { name: 'Blank', colors: [], supertypes: [], types: ['land'], subtypes: [], abilities: [] },
  ],
};

const GOLDFISH_SEAT: Seat = {
  deck: new Array<CardDefinition>(60).fill(BLANK),
  entrant: GOLDFISH,
  bot: GOLDFISH,
};

/** After this many games, every pairing has been played with each of its decks going first. */
export function roundOf({ design, decks: { length } }: Match): number {
  switch (design.kind) {
    case 'matrix':
      return length * (length - 1);
    case 'table':
      return length;
    case 'goldfish':
      return 2 * length;
    case 'compare':
      return 4 * (length - 2);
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
      const seats = [seatOf(game % decks.length), GOLDFISH_SEAT];
      return { seats, seed, first: Math.floor(game / decks.length) % 2 };
    }
    case 'compare':
      return comparedSeating(match, game);
    case 'limited':
      return { seats: limitedSeats(match, design, game), seed, first: game % 2 };
  }
}

/** Each seat's position among the match's decks. Decks from boosters have none. */
export function entrantsOf({ design }: Match, seats: readonly Seat[]): number[] {
  return design.kind === 'limited' ? [] : seats.map(({ entrant }) => entrant);
}

function nthPair(nth: number, decks: number): [number, number] {
  let one = 0;
  let left = nth;
  while (left >= decks - 1 - one) left -= decks - 1 - one++;
  return [one, one + 1 + left];
}

/** Games 2k and 2k + 1 differ only in whether the base or the variant sits in the first seat. */
function comparedSeating({ decks, seed: matchSeed, ruleset }: Match, game: number): Seating {
  const pair = Math.floor(game / 2);
  const seed = gameSeed(matchSeed, pair);
  const entrant = game % 2;
  const opponent = 2 + (Math.floor(pair / 2) % (decks.length - 2));
  const own = decks[entrant]!;
  const other = decks[1 - entrant]!;
  const seats = [
    {
      deck:
        own.length < other.length && !ruleset?.deck.commander
          ? shuffledLike(other, own, seed)
          : own,
      entrant,
      bot: 0,
    },
    { deck: decks[opponent]!, entrant: opponent, bot: 1 },
  ];
  return { seats, seed, first: pair % 2 };
}

/**
 * Decks of one size get one shuffle from one seed. A shorter deck is rearranged so that it comes
 * out in the longer one's order, less the extra cards. That order is as random as any.
 */
function shuffledLike(longer: DeckList, shorter: DeckList, seed: number): DeckList {
  const wanted = firstShuffle({ decks: [longer, []], seed }).filter(
    (position) => position < shorter.length,
  );
  const arranged = shorter.slice();
  firstShuffle({ decks: [shorter, []], seed }).forEach((position, depth) => {
    arranged[position] = shorter[wanted[depth]!]!;
  });
  return arranged;
}

/**
 * Lists two decks with the cards that they share first, so that one shuffle puts those in the same
 * places. The rest are matched by the kind of card: land for land where there are both.
 */
export function alignDecks(base: DeckList, variant: DeckList): [DeckList, DeckList] {
  const added = variant.slice();
  const shared: CardDefinition[] = [];
  const removed: CardDefinition[] = [];
  for (const card of base) {
    const position = added.indexOf(card);
    if (position < 0) removed.push(card);
    else shared.push(...added.splice(position, 1));
  }
  const isLand = ({ faces }: CardDefinition): number => Number(faces[0].types.includes('land'));
  const landsFirst = (cards: DeckList): DeckList =>
    cards.toSorted((one, other) => isLand(other) - isLand(one));
  return [
    [...shared, ...landsFirst(removed)],
    [...shared, ...landsFirst(added)],
  ];
}
