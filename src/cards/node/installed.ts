import { bundledCards } from '../bundled.ts';
import type { CardListing } from '../import/catalogue.ts';
import { CardPool, stored } from '../pool.ts';
import { cacheFolder, openStore, readReplacements } from './store.ts';

/** The added cards come first, then the imported cards that replace bundled ones, then the rest. */
export async function installedCards(
  added: readonly CardListing[],
  warn: (problem: string) => void,
): Promise<CardPool> {
  const replacements = await readReplacements(cacheFolder(), warn);
  const own = [...replacements, ...added].map(({ card, place }) => stored(card, place));
  const installed = CardPool.backed(bundledCards(), () => openStore(cacheFolder())?.cards ?? []);
  return CardPool.extended(installed, own);
}
