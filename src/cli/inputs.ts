/** The cards and decks that a command line names. */
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { nearMisses } from '../cards/custom/own-words.ts';
import { mergeListings, type CardListing } from '../cards/import/catalogue.ts';
import { installedCards } from '../cards/node/installed.ts';
import { cacheFolder, openStore } from '../cards/node/store.ts';
import { CardPool } from '../cards/pool.ts';
import { MAX_DECK_TEXT, parseDeck, type ParsedDeck } from '../decks/index.ts';
import type { CardOptions } from './options.ts';
import { printError } from './output.ts';
import { labelOf, readEach, readText } from './read-text.ts';

/** A deck without a title is named after its file. */
type NamedDeck = ParsedDeck & { name: string };

/** The paths start from dist/, where the built code lies. */
export const BUNDLED_DECKS = ['blue-red-elementals', 'black-green-elves'].map((name) =>
  fileURLToPath(new URL(`../data/decks/${name}.txt`, import.meta.url)),
);

async function readCardFiles({ cards = [] }: CardOptions): Promise<CardListing[][]> {
  if (cards.length === 0) return [];
  const warn = (problem: string): void => printError(`Left out: ${problem}`);
  const files = await import('../cards/node/read-card-file.ts');
  return readEach(cards, async (path) => withNotes(await files.readListings(path, warn), path));
}

/** Tells of each subtype that may be mistyped. */
export function withNotes(listings: CardListing[], path: string): CardListing[] {
  for (const { card, place = path } of listings.filter((listing) => listing.card.own))
    for (const note of nearMisses(card)) printError(`${place}: ${card.name}: ${note}`);
  return listings;
}

/** The cards of the `--cards` files, in order. */
export async function readListings(options: CardOptions): Promise<CardListing[]> {
  return (await readCardFiles(options)).flat();
}

export interface CardSources {
  readonly pool: CardPool;
  /** The cards of each `--cards` file. */
  readonly added: readonly CardListing[][];
  /** The imported and the added cards, by the keys of their names. */
  readonly listings: () => Map<string, CardListing>;
}

export async function readCardSources(options: CardOptions): Promise<CardSources> {
  const added = await readCardFiles(options);
  const exact = await installedCards(added.flat(), printError);
  return {
    pool: options.standIns ? CardPool.withStandIns(exact) : exact,
    added,
    listings: () =>
      mergeListings([...(openStore(cacheFolder())?.listings() ?? []), ...added.flat()]),
  };
}

export async function readPool(options: CardOptions): Promise<CardPool> {
  return (await readCardSources(options)).pool;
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
