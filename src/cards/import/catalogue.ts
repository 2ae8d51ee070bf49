import type { OracleCard } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { nameKey } from '../names.ts';
import { withAliases } from './aliases.ts';
import { isRecord } from './fields.ts';
import type { FaceImages } from './images.ts';
import { MAX_CARDS, MAX_KEPT_CHARACTERS, MAX_MEMBERSHIPS } from './limits.ts';

/** A card, with the sets that print it and the formats that allow it, in lower case. */
export interface CardListing {
  card: OracleCard;
  sets: string[];
  formats: string[];
  /** @internal */
  images?: FaceImages[];
  /** The file and line of a custom card. */
  place?: string;
}

export interface ListedPrinting extends CardListing {
  /** A joke or playtest card, which can share its name with a real one. */
  funny: boolean;
}

const NON_CARD_LAYOUTS = new Set([
  'token',
  'double_faced_token',
  'emblem',
  'art_series',
  'front_card',
]);
const MAX_CODE_LENGTH = 30;

/** Tokens, emblems and art cards: card files list them, but no deck holds them. */
export function isNonCard(layout: unknown, typeLine: unknown): boolean {
  if (typeof layout === 'string' && NON_CARD_LAYOUTS.has(layout)) return true;
  return typeof typeLine === 'string' && /^(Token\b|Emblem\b|Card$|Card \/\/)/.test(typeLine);
}

/** Keeps one card for each name: its first ordinary printing, or else its first of any kind. */
export class Catalogue {
  readonly #chosen = new Map<string, { listing: CardListing; ordinary: boolean }>();
  #characters = 0;

  /** `place` is where the printing stands, for messages. */
  add({ funny, ...printing }: ListedPrinting, place: string): void {
    const reversible = printing.card.layout === 'reversible_card';
    const card = reversible ? withoutRepeatedFaces(printing.card) : printing.card;
    const ordinary = !reversible && !funny;
    const key = nameKey(card.name);
    const earlier = this.#chosen.get(key);
    const replaces = !earlier || (ordinary && !earlier.ordinary);
    const chosen = replaces ? { listing: { ...printing, card }, ordinary } : earlier;
    if (replaces) this.#characters += JSON.stringify(chosen.listing).length;
    if (earlier) chosen.listing = withMemberships(chosen.listing, [earlier.listing, printing]);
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

/** The listing, with every set, format and alias that any of `sources` has. */
export function withMemberships(
  listing: CardListing,
  sources: readonly CardListing[],
): CardListing {
  const images = listing.images ?? sources.find((source) => source.images)?.images;
  return {
    ...listing,
    ...(images && { images }),
    card: withAliases(
      listing.card,
      sources.flatMap(({ card }) => card.aliases ?? []),
    ),
    sets: distinctCodes(sources.flatMap(({ sets }) => sets)),
    formats: distinctCodes(sources.flatMap(({ formats }) => formats)),
  };
}

/** The set codes and the formats that a record names, in Scryfall's fields or MTGJSON's. */
export function membershipsOf(record: unknown): Pick<CardListing, 'sets' | 'formats'> {
  const { set, setCode, printings, legalities } = isRecord(record) ? record : {};
  const sets = [set, setCode, printings].flat().filter((code) => typeof code === 'string');
  const formats = Object.entries(isRecord(legalities) ? legalities : {})
    .filter(([, status]) => typeof status === 'string' && /^(legal|restricted)$/i.test(status))
    .map(([format]) => format);
  return { sets: distinctCodes(sets), formats: distinctCodes(formats) };
}

function distinctCodes(codes: readonly string[]): string[] {
  const plausible = codes.filter((code) => code.length <= MAX_CODE_LENGTH);
  return [...new Set(plausible.map((code) => code.toLowerCase()))].slice(0, MAX_MEMBERSHIPS);
}

/** A reversible printing shows one card on both sides, and is named "A // A". */
function withoutRepeatedFaces(card: OracleCard): OracleCard {
  const faces = [...new Map(card.card_faces?.map((face) => [face.name, face])).values()];
  if (faces.length === 0) return card;
  if (faces.length === 1) return { ...faces[0]!, layout: 'normal' };
  return { ...card, name: faces.map((face) => face.name).join(' // '), card_faces: faces };
}
