/** Where a card belongs: the sets that print it, and the formats that allow or forbid it. */
import { isRecord } from './fields.ts';
import { MAX_MEMBERSHIPS } from './limits.ts';

export const RARITIES = ['common', 'uncommon', 'rare', 'mythic'] as const;
export type Rarity = (typeof RARITIES)[number];

/** Codes and names are in lower case. */
export interface Memberships {
  sets: string[];
  /** Those that allow the card, in any number or as a restricted card. */
  formats: string[];
  /** It is absent if the card came without legalities, or was imported by version 0.1.0. */
  restricted?: string[];
  banned?: string[];
  /** By the set's code, which is empty for a custom card that names no set. */
  rarities?: Record<string, Rarity>;
  /** The sets in whose boosters it is said to be. */
  inBoosters?: string[];
}

const MAX_CODE_LENGTH = 30;

function distinctCodes(codes: readonly unknown[]): string[] {
  const plausible = codes
    .filter((code) => typeof code === 'string')
    .filter((code) => code.length <= MAX_CODE_LENGTH);
  return [...new Set(plausible.map((code) => code.toLowerCase()))].slice(0, MAX_MEMBERSHIPS);
}

/** Designers write "R" and "Mythic Rare". Scryfall's `special` and `bonus` are rarer than rares. */
function rarityOf(word: unknown): Rarity | undefined {
  if (typeof word !== 'string') return undefined;
  if (/^(special|bonus)$/i.test(word)) return 'mythic';
  return RARITIES.find((rarity) => rarity[0] === word.trim()[0]?.toLowerCase());
}

/** What a record says, in Scryfall's fields or MTGJSON's. */
export function membershipsOf(record: unknown): Memberships {
  const fields = isRecord(record) ? record : {};
  const { printings, legalities, booster, boosterTypes } = fields;
  const own = distinctCodes([fields.set, fields.Set, fields.setCode]);
  const rarity = rarityOf(fields.rarity ?? fields.Rarity);
  const isInBoosters = booster === true || (Array.isArray(boosterTypes) && boosterTypes.length > 0);
  const statuses = Object.entries(isRecord(legalities) ? legalities : {});
  const formatsWhere = (wanted: RegExp): string[] =>
    distinctCodes(
      statuses
        .filter(([, status]) => typeof status === 'string' && wanted.test(status))
        .map(([format]) => format),
    );
  const banned = formatsWhere(/^banned$/i);
  return {
    sets: distinctCodes([own, printings].flat()),
    formats: formatsWhere(/^(legal|restricted)$/i),
    ...(isRecord(legalities) && { restricted: formatsWhere(/^restricted$/i) }),
    ...(banned.length > 0 && { banned }),
    ...(rarity && { rarities: { [own[0] ?? '']: rarity } }),
    ...(isInBoosters && { inBoosters: own }),
  };
}

/** All that any of the sources says. Where they differ on a rarity, the last one stands. */
export function joinMemberships(sources: readonly Memberships[]): Memberships {
  const joined: Memberships = { sets: [], formats: [] };
  for (const key of ['sets', 'formats', 'restricted', 'banned', 'inBoosters'] as const) {
    if (sources.every((source) => source[key] === undefined)) continue;
    joined[key] = distinctCodes(sources.flatMap((source) => source[key] ?? []));
  }
  const rarities = sources.flatMap((source) => Object.entries(source.rarities ?? {}));
  if (rarities.length > 0) joined.rarities = Object.fromEntries(rarities.slice(-MAX_MEMBERSHIPS));
  return joined;
}
