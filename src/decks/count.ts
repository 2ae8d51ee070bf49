import type { DeckEntry } from '../model/deck.ts';

export function countCards(entries: readonly DeckEntry[]): number {
  return entries.reduce((sum, entry) => sum + entry.count, 0);
}

/** The sizes that decks are built to (CR 100.2a, 100.2b, 903.5a). They settle unclear layouts. */
export function isUsualSize(cards: number): boolean {
  return cards === 40 || cards === 60 || cards === 100;
}

/** An entry for each name, in the order of first appearance. */
export function entriesOf(cards: readonly { name: string }[]): DeckEntry[] {
  const counts = new Map<string, number>();
  for (const { name } of cards) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => ({ name, count }));
}
