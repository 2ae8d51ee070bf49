/** The opponent who does nothing. */
import type { CardDefinition } from '../model/definition/index.ts';
import type { CustomBot } from './players.ts';
import type { Seat } from './seating.ts';

/** Its entrant and its bot. */
export const GOLDFISH = -1;

/** The first option is the one that does least: it keeps, passes and declines. */
export const GOLDFISH_BOT: CustomBot = { name: 'goldfish', make: () => ({ decide: () => 0 }) };

const BLANK: CardDefinition = {
  name: 'Blank',
  layout: 'normal',
  faces: [
    { name: 'Blank', colors: [], supertypes: [], types: ['land'], subtypes: [], abilities: [] },
  ],
};

/** The engine remembers its work by deck, so there is one of each size. */
const decks = new Map<number, CardDefinition[]>();

export function blankDeck(size: number): CardDefinition[] {
  if (!decks.has(size)) decks.set(size, new Array<CardDefinition>(size).fill(BLANK));
  return decks.get(size)!;
}

export function goldfishSeat(cards = 60): Seat {
  return { deck: blankDeck(cards), entrant: GOLDFISH, bot: GOLDFISH };
}
