import rows from '../../data/cards/bundled.js';
import type { CardDefinition } from '../model/definition/index.ts';
import { compileCard } from '../oracle/index.ts';
import { behaviourDigest } from './digest.ts';
import type { CardListing } from './import/catalogue.ts';
import { nameKey } from './names.ts';
import { CardPool, type StoredCard } from './pool.ts';

let bundled: CardPool | undefined;

/** The cards that ship with the package. Each is parsed when it is first found. */
export function bundledCards(): CardPool {
  bundled ??= CardPool.ofStored(rows.map(storedRow), compileCard);
  return bundled;
}

function storedRow([name, json]: readonly [string, string]): StoredCard {
  let definition: CardDefinition | undefined;
  return {
    name,
    faceNames: name.includes(' // ') ? name.split(' // ') : [],
    load: () => (definition ??= JSON.parse(json) as CardDefinition),
  };
}

export interface Replacements {
  /** Custom cards and errata. */
  readonly replacing: CardListing[];
  /** Real cards whose new wording cannot be read, which stay as they are bundled. */
  readonly unread: CardListing[];
}

/** The imported cards that differ from the bundled cards of their names. */
export function replacementsAmong(imported: readonly CardListing[]): Replacements {
  const namesakes = imported.filter((listing) => isBundled(listing.card.name) && !listing.funny);
  const pool = bundledCards().with(namesakes.map(({ card }) => card));
  const found: Replacements = { replacing: [], unread: [] };
  for (const listing of namesakes) {
    const [before, after] = [bundledCards(), pool].map((cards) => digestIn(cards, listing));
    const isReal = !listing.custom && listing.formats.length > 0;
    if (after === undefined && isReal) found.unread.push(listing);
    else if (after !== before) found.replacing.push(listing);
  }
  return found;
}

function digestIn(pool: CardPool, { card }: CardListing): string | undefined {
  const found = pool.find(card.name);
  return found?.supported ? behaviourDigest(found.definition) : undefined;
}

export function isBundled(fullName: string): boolean {
  return nameKey(bundledCards().fullName(fullName) ?? '') === nameKey(fullName);
}

/** The imported cards that a command would find: the new names, and the replacements. */
export function importedInUse(
  imported: readonly CardListing[],
  replacing: readonly CardListing[],
): CardListing[] {
  return [...imported.filter((listing) => !isBundled(listing.card.name)), ...replacing];
}
