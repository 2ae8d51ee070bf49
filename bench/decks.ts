import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { bundledCards, resolveDeck } from '../src/cards/index.ts';
import { parseDeck } from '../src/decks/index.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';

const DECKS = '../shared/data/decks';

export const HAS_SHARED_DECKS = existsSync(DECKS);
export const BURN = `${DECKS}/pauper/mtg-kernel-mono-red-burn.txt`;
export const RALLY = `${DECKS}/pauper/mtg-kernel-mono-red-rally.txt`;

export function deckFrom(text: string): CardDefinition[] {
  return resolveDeck(parseDeck(text), bundledCards());
}

export function readDeck(path: string): CardDefinition[] {
  return deckFrom(readFileSync(path, 'utf8'));
}

/** The twelve draft decks, or without them the two that ship with the package. */
export function draftDecks(): CardDefinition[][] {
  const folder = HAS_SHARED_DECKS ? `${DECKS}/ecl` : 'data/decks';
  return readdirSync(folder).map((file) => readDeck(`${folder}/${file}`));
}
