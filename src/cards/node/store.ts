/**
 * The imported cards, in the user's cache folder. The store holds their text and no definitions:
 * a card is compiled when it is wanted, so an upgrade can never leave a stale one behind.
 *
 * The file is JSON Lines: a header that names every card, then a `Listing` for each.
 */
import envPaths from 'env-paths';
import { createReadStream, existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { isBundled, replacementsAmong } from '../bundled.ts';
import { mergeListings, type CardListing } from '../import/catalogue.ts';
import { stored, type StoredCard } from '../pool.ts';
import { explainFileError } from './file-errors.ts';
import { withLock } from './lock.ts';
import { writeWhole } from './write-whole.ts';

const FORMAT = 'apnap-cards';
const VERSION = 1;
const LINE_FEED = 0x0a;

interface Header {
  format: typeof FORMAT;
  version: number;
  /** The `updated_at` of the Scryfall file, while the store holds just what that file says. */
  synced?: string;
  /** The positions of the custom cards and the errata, which come before any bundled namesake. */
  preferred?: number[];
  /** Each card's full name, then its faces' names. */
  names: [string, ...string[]][];
  /** Each other name, with the position of its card. */
  aliases?: [string, number][];
}

export interface Store {
  readonly synced: string | undefined;
  readonly cards: readonly StoredCard[];
  readonly listings: () => CardListing[];
  readonly replacements: () => CardListing[];
}

export function cacheFolder(): string {
  return process.env.APNAP_CACHE || envPaths('apnap', { suffix: '' }).cache;
}

export function storePath(folder: string): string {
  return join(folder, 'cards.jsonl');
}

/** `undefined` if nothing has been imported. */
export function openStore(folder: string): Store | undefined {
  const path = storePath(folder);
  const bytes = readIfPresent(path);
  if (!bytes) return undefined;
  const [first, ...lines] = splitLines(bytes);
  const header = parseLine(first, path) as Partial<Header>;
  if (header.format === FORMAT && header.version !== VERSION) {
    const fix = 'Upgrade apnap, or import the cards again with --replace';
    throw new InputError(`${path}: a newer apnap wrote these imported cards. ${fix}.`);
  }
  const { names, synced, preferred, aliases = [] } = header;
  if (!Array.isArray(names) || names.length !== lines.length || !names.every(isNameList)) {
    throw damaged(path);
  }
  if (!Array.isArray(aliases) || !aliases.every((pair) => typeof pair?.[0] === 'string')) {
    throw damaged(path);
  }
  const aliasesAt = new Map<number, string[]>();
  for (const [alias, index] of aliases)
    aliasesAt.set(index, [...(aliasesAt.get(index) ?? []), alias]);
  const listingAt = (index: number): CardListing => {
    const listing = parseLine(lines[index], path) as Partial<CardListing>;
    if (listing.card?.name !== names[index]![0]) throw damaged(path);
    return listing as CardListing;
  };
  return {
    synced,
    cards: names.map(([name, ...faceNames], index) => {
      return { name, faceNames, aliases: aliasesAt.get(index), load: () => listingAt(index).card };
    }),
    listings: () => names.map((_, index) => listingAt(index)),
    replacements: () => {
      const namesakes = (preferred ?? [...names.keys()]).filter((index) =>
        isBundled(names[index]![0]),
      );
      // Version 0.1.0 did not mark its custom cards, which are in no set and no format.
      return namesakes
        .map(listingAt)
        .filter(({ sets, formats }) => preferred ?? sets.length + formats.length === 0);
    },
  };
}

/**
 * The imported cards that take the place of bundled ones. Every command needs them and most stores
 * have none, so the header is read first. A store that cannot be read has none, and `warn` hears why.
 */
export async function readReplacements(
  folder: string,
  warn: (problem: string) => void,
): Promise<CardListing[]> {
  const path = storePath(folder);
  if (!existsSync(path)) return [];
  try {
    const { preferred } = parseLine(await firstLine(path), path) as Partial<Header>;
    return preferred?.length === 0 ? [] : (openStore(folder)?.replacements() ?? []);
  } catch (error) {
    warn((error instanceof InputError ? error : explainFileError(path, error)).message);
    return [];
  }
}

async function firstLine(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, {
    highWaterMark: 1 << 20,
  }) as AsyncIterable<Buffer>) {
    const end = chunk.indexOf(LINE_FEED);
    chunks.push(end < 0 ? chunk : chunk.subarray(0, end));
    if (end >= 0) break;
  }
  return Buffer.concat(chunks);
}

/**
 * Adds cards to the store, or with `replace` starts it afresh, and returns what it then holds. Imports
 * take turns, and readers see the old store or the new one, whole.
 */
export async function addToStore(
  folder: string,
  added: readonly CardListing[],
  { replace = false, synced }: { replace?: boolean; synced?: string },
): Promise<CardListing[]> {
  try {
    await mkdir(folder, { recursive: true });
    return await withLock(storePath(folder), async () => {
      const earlier = (replace ? undefined : openStore(folder)?.listings()) ?? [];
      const listings = [...mergeListings([...earlier, ...added]).values()];
      await writeWhole(storePath(folder), makeStoreText(listings, synced));
      return listings;
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const cause = `the cards could not be stored (${(error as Error).message})`;
    throw new InputError(`${folder}: ${cause}. Set APNAP_CACHE to a folder that can be written.`);
  }
}

function makeStoreText(listings: readonly CardListing[], synced: string | undefined): string {
  const names = listings.map(({ card }) => [card.name, ...stored(card).faceNames]);
  const aliases = listings.flatMap(({ card }, index) =>
    (card.aliases ?? []).map((alias) => [alias, index]),
  );
  const replacing = new Set(replacementsAmong(listings).replacing);
  const preferred = listings.flatMap((listing, index) =>
    listing.custom || replacing.has(listing) ? index : [],
  );
  const rows = [
    { format: FORMAT, version: VERSION, synced, preferred, names, aliases },
    ...listings.map(({ place: _place, ...listing }) => listing),
  ];
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

function readIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return undefined;
    throw explainFileError(path, error);
  }
}

/** A last line without its ending was cut off, and is not among these. */
function splitLines(bytes: Buffer): Buffer[] {
  const lines: Buffer[] = [];
  for (let start = 0, end; (end = bytes.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
    lines.push(bytes.subarray(start, end));
  }
  return lines;
}

function parseLine(line: Buffer | undefined, path: string): object {
  try {
    return Object(JSON.parse(line?.toString() ?? '')) as object;
  } catch {
    throw damaged(path);
  }
}

function isNameList(names: unknown): boolean {
  return (
    Array.isArray(names) && names.length > 0 && names.every((name) => typeof name === 'string')
  );
}

function damaged(path: string): InputError {
  const fix = 'Run "apnap cards sync --replace", or "apnap cards import FILE --replace"';
  return new InputError(`${path}: the imported cards are damaged. ${fix}.`);
}
