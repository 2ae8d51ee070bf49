export interface DeckEntry {
  name: string;
  count: number;
  /** Where it stood in the deck's file, from 1. */
  line?: number;
}

/** A list of names. It is checked against the cards when a game starts. */
export interface Deck {
  name?: string;
  main: DeckEntry[];
  sideboard: DeckEntry[];
  commanders: DeckEntry[];
}
