/**
 * The imported cards, in the user's cache folder. The store holds their text and no definitions:
 * a card is compiled when it is wanted, so an upgrade can never leave a stale one behind.
 *
 * The file is JSON Lines: a header that names every card, then a `Listing` for each.
 */
import envPaths from 'env-paths';
import { readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../model/errors.ts';
import type { CardListing } from '../import/catalogue.ts';
import { stored, type StoredCard } from '../pool.ts';
import { explainFileError } from './file-errors.ts';

const FORMAT = 'apnap-cards';
const VERSION = 1;
const LINE_FEED = 0x0a;

interface Header {
  format: typeof FORMAT;
  version: number;
  /** The `updated_at` of the Scryfall file, while the store holds just what that file says. */
  synced?: string;
  /** Each card's full name, then its faces' names. */
  names: [string, ...string[]][];
  /** Each other name, with the position of its card. */
  aliases?: [string, number][];
}

export interface Store {
  readonly synced: string | undefined;
  readonly cards: readonly StoredCard[];
  readonly listings: () => CardListing[];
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
  const { names, synced, aliases = [] } = header;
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
  };
}

/** Readers see the old store or the new one, whole, whatever happens meanwhile. */
export async function writeStore(
  folder: string,
  listings: readonly CardListing[],
  synced?: string,
): Promise<void> {
  const names = listings.map(({ card }) => [card.name, ...stored(card).faceNames]);
  const aliases = listings.flatMap(({ card }, index) =>
    (card.aliases ?? []).map((alias) => [alias, index]),
  );
  const rows = [
    { format: FORMAT, version: VERSION, synced, names, aliases },
    ...listings.map(({ place: _place, ...listing }) => listing),
  ];
  const { default: writeAtomically } = await import('write-file-atomic');
  try {
    await mkdir(folder, { recursive: true });
    await writeAtomically(
      storePath(folder),
      rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
    );
  } catch (error) {
    const cause = `the cards could not be stored (${(error as Error).message})`;
    throw new InputError(`${folder}: ${cause}. Set APNAP_CACHE to a folder that can be written.`);
  }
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
