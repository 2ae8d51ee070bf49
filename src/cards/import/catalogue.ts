import type { OracleCard } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { nameKey } from '../names.ts';
import { withAliases } from './aliases.ts';
import type { FaceImages } from './images.ts';
import { MAX_CARDS, MAX_KEPT_CHARACTERS } from './limits.ts';
import { joinMemberships, type Memberships } from './memberships.ts';

/** A card, with its sets and formats. */
export interface CardListing extends Memberships {
  card: OracleCard;
  /** @internal */
  images?: FaceImages[];
  /** A joke or playtest card, which can share its name with a real one. */
  funny?: boolean;
  /** A user's own card. */
  custom?: boolean;
  /** The file and line of a custom card. */
  place?: string;
}

const NON_CARD_LAYOUTS = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'front_card',
]);

/** Tokens, emblems and art cards: card files list them, but no deck holds them. */
export function isNonCard(layout: unknown, typeLine: unknown): boolean {
  if (typeof layout === 'string' && NON_CARD_LAYOUTS.has(layout)) return true;
  return typeof typeLine === 'string' && /^(Token\b|Emblem\b|Card$|Card \/\/)/.test(typeLine);
}

/** Whether one of two cards of a name is a joke or playtest card, and the other is a real one. */
function isNamesake(one: CardListing, other: CardListing): boolean {
  const wordsOf = ({ card }: CardListing): string => `${card.type_line}\n${card.oracle_text}`;
  return Boolean(one.funny) !== Boolean(other.funny) && wordsOf(one) !== wordsOf(other);
}

/** Keeps one card for each name: its first ordinary printing, or else its first of any kind. */
export class Catalogue {
  readonly #chosen = new Map<string, { listing: CardListing; ordinary: boolean }>();
  #characters = 0;

  /** `place` is where the printing stands, for messages. */
  add(printing: CardListing, place: string): void {
    const reversible = isReversible(printing.card);
    const card = reversible ? withoutRepeatedFaces(printing.card) : printing.card;
    const ordinary = !reversible && !printing.funny;
    const key = nameKey(card.name);
    const earlier = this.#chosen.get(key);
    const replaces = !earlier || (ordinary && !earlier.ordinary);
    const isSameCard = earlier !== undefined && !isNamesake(earlier.listing, { ...printing, card });
    const chosen = replaces ? { listing: { ...printing, card }, ordinary } : earlier;
    if (replaces) this.#characters += JSON.stringify(chosen.listing).length;
    if (isSameCard) chosen.listing = withMemberships(chosen.listing, [earlier.listing, printing]);
    this.#chosen.set(key, chosen);
    if (this.#chosen.size > MAX_CARDS || this.#characters > MAX_KEPT_CHARACTERS) {
      const cause = 'the different cards pass the limit of 200,000, or of 100 MB, here';
      throw new InputError(`${place}: ${cause}. Split the file.`);
    }
  }

  listings(): CardListing[] {
    return [...this.#chosen.values()].map(({ listing }) => listing);
  }
}

/**
 * By the keys of their names. A later card replaces an earlier one, but a playtest card never
 * replaces a real one. A card is never unprinted, but it may be banned.
 */
export function mergeListings(listings: readonly CardListing[]): Map<string, CardListing> {
  const byKey = new Map<string, CardListing>();
  for (const listing of listings) {
    const key = nameKey(listing.card.name);
    const earlier = byKey.get(key);
    if (earlier === undefined || isNamesake(earlier, listing)) {
      if (earlier === undefined || !listing.funny) byKey.set(key, listing);
      continue;
    }
    const saysLegality = listing.restricted !== undefined;
    const outdated = saysLegality && { formats: [], restricted: undefined, banned: undefined };
    byKey.set(key, withMemberships(listing, [{ ...earlier, ...outdated }, listing]));
  }
  return byKey;
}

/** The listing, with every set, format and alias that any of `sources` has. */
function withMemberships(listing: CardListing, sources: readonly CardListing[]): CardListing {
  const images = listing.images ?? sources.find((source) => source.images)?.images;
  return {
    ...listing,
    ...(images && { images }),
    card: withAliases(
      listing.card,
      sources.flatMap(({ card }) => card.aliases ?? []),
    ),
    ...joinMemberships(sources),
  };
}

export function isReversible({ layout, name }: OracleCard): boolean {
  const parts = name.split(' // ');
  return layout === 'reversible_card' || new Set(parts).size < parts.length;
}

/** A reversible printing shows one card on both sides, and is named "A // A". */
function withoutRepeatedFaces(card: OracleCard): OracleCard {
  const faces = [...new Map(card.card_faces?.map((face) => [face.name, face])).values()];
  if (faces.length === 0) return card;
  if (faces.length === 1) return { ...faces[0]!, layout: 'normal' };
  const hasInset = /\b(Omen|Adventure)$/.test(faces[1]!.type_line);
  const name = faces.map((face) => face.name).join(' // ');
  return { ...card, name, card_faces: faces, ...(hasInset && { layout: 'adventure' }) };
}
