/** The cards and decks that a command line names. */
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundledCards } from '../cards/bundled.ts';
import type { CardListing } from '../cards/import/catalogue.ts';
import { cacheFolder, openStore } from '../cards/node/store.ts';
import { CardPool, stored } from '../cards/pool.ts';
import { MAX_DECK_TEXT, parseDeck, type ParsedDeck } from '../decks/index.ts';
import type { OracleCard } from '../model/definition/index.ts';
import type { CardOptions } from './options.ts';
import { printError } from './output.ts';
import { labelOf, readEach, readText } from './read-text.ts';

/** A deck without a title is named after its file. */
type NamedDeck = ParsedDeck & { name: string };

/** The paths start from dist/, where the built code lies. */
export const BUNDLED_DECKS = ['blue-red-elementals', 'black-green-elves'].map((name) =>
  fileURLToPath(new URL(`../data/decks/${name}.txt`, import.meta.url)),
);

/** The cards of the `--cards` files, in order. */
export async function readListings({ cards = [] }: CardOptions): Promise<CardListing[]> {
  if (cards.length === 0) return [];
  const warn = (problem: string): void => printError(`Left out: ${problem}`);
  const files = await import('../cards/node/read-card-file.ts');
  return (await readEach(cards, (path) => files.readListings(path, warn))).flat();
}

export async function readCards(options: CardOptions): Promise<OracleCard[]> {
  return (await readListings(options)).map(({ card }) => card);
}

/** The `--cards` files come first, then the bundled cards, then the imported ones. */
export async function readPool(options: CardOptions): Promise<CardPool> {
  const added = (await readListings(options)).map(({ card, place }) => stored(card, place));
  const installed = CardPool.backed(bundledCards(), () => openStore(cacheFolder())?.cards ?? []);
  return CardPool.extended(installed, added);
}

/** Reads a deck for play, and warns of the lines that are left out of it. */
export async function readDeck(path: string): Promise<NamedDeck> {
  const deck = await readDeckQuietly(path);
  for (const note of deck.notes ?? []) printError(`${labelOf(path)}, ${note}`);
  return deck;
}

export async function readDeckQuietly(path: string): Promise<NamedDeck> {
  const file = labelOf(path);
  const deck = parseDeck(await readText(path, MAX_DECK_TEXT / 1e6), { file });
  return { ...deck, name: deck.name ?? parse(file).name };
}
