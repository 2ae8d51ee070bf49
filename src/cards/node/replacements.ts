/**
 * The imported cards that play differently from the bundled cards of their names. Every command
 * needs them, and few need the whole store, so they are kept in a small file beside it.
 */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { bundleStamp, replacementsAmong } from '../bundled.ts';
import type { CardListing } from '../import/catalogue.ts';
import { openStore, storePath } from './store.ts';

interface Kept {
  /** Of the store and of the bundled cards that they were worked out from. */
  readonly stamp: string;
  readonly listings: CardListing[];
}

export async function readReplacements(folder: string): Promise<CardListing[]> {
  const store = await stat(storePath(folder)).catch(() => undefined);
  if (store === undefined) return [];
  const stamp = [store.ino, store.size, store.mtimeMs, bundleStamp()].join();
  const path = join(folder, 'replacements.json');
  const kept = await readFile(path, 'utf8')
    .then((text) => JSON.parse(text) as Kept | null)
    .catch(() => undefined);
  if (kept?.stamp === stamp) return kept.listings;

  const listings = replacementsAmong(openStore(folder)?.listings() ?? []).replacing;
  const { default: writeAtomically } = await import('write-file-atomic');
  // The file only saves time, so a folder that cannot be written is no error.
  await writeAtomically(path, JSON.stringify({ stamp, listings })).catch(() => undefined);
  return listings;
}
