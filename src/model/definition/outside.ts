/** The cards of a deck that do not start in its library (CR 103.2, 400.11). They stand at its head. */
import type { CardDefinition } from './card.ts';
import { contains } from './walk.ts';

type Start = NonNullable<CardDefinition['startsIn']>;

const COPIES: Record<Start, WeakMap<CardDefinition, CardDefinition>> = {
  command: new WeakMap(),
  sideboard: new WeakMap(),
};

/** Each card has one such copy, so that what is worked out from it is kept. */
export function startingIn(card: CardDefinition, startsIn: Start): CardDefinition {
  if (!COPIES[startsIn].has(card)) COPIES[startsIn].set(card, { ...card, startsIn });
  return COPIES[startsIn].get(card)!;
}

/** Those of a sideboard that matter during a game: all of it if a card can fetch from there, and else its companions. */
export function cardsOutside(
  deck: readonly CardDefinition[],
  sideboard: readonly CardDefinition[],
): CardDefinition[] {
  if (sideboard.length === 0) return [];
  const isReached = contains([...new Set(deck)], ({ status }) => status === 'outside');
  const kept = sideboard.filter(
    (card) => isReached || contains(card, ({ ability }) => ability === 'companion'),
  );
  return kept.map((card) => startingIn(card, 'sideboard'));
}

/** Where the cards of the library begin. `commanders` is 1 where the rules make the first card one. */
export function startOfLibrary(deck: readonly CardDefinition[], commanders: number): number {
  let start = commanders;
  while (deck[start]?.startsIn !== undefined) start++;
  return start;
}

export function commandersIn(
  deck: readonly CardDefinition[],
  commanders: number,
): CardDefinition[] {
  return deck.filter(({ startsIn }, position) => position < commanders || startsIn === 'command');
}
