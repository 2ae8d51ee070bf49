/** Arranges decks so that one seed deals them alike. */
import { firstShuffle } from '../engine/play-out.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import { blankDeck } from './goldfish.ts';
import type { DeckList } from './match.ts';

/** How a seed shuffles the first seat's library: its positions, from the bottom up. */
export function shuffleOf(size: number, seed: number): number[] {
  return firstShuffle({ decks: [blankDeck(size), []], seed });
}

/**
 * Decks of one size get one shuffle from one seed. A shorter deck is rearranged so that it comes
 * out in the longer one's order, less the extra cards. That order is as random as any.
 */
export function shuffledLike(longer: DeckList, shorter: DeckList, seed: number): DeckList {
  const wanted = shuffleOf(longer.length, seed).filter((position) => position < shorter.length);
  const arranged = shorter.slice();
  shuffleOf(shorter.length, seed).forEach((position, depth) => {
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
