import * as v from 'valibot';
import type { OracleCard, OracleFace } from '../../model/definition/index.ts';
import { aliasesOf, withAliases } from './aliases.ts';
import { isNonCard, type Catalogue } from './catalogue.ts';
import { cardError, colors, filledLine, isRecord, line, rulesText, validate } from './fields.ts';
import { MAX_CARDS, MAX_FACES } from './limits.ts';
import { membershipsOf } from './memberships.ts';
import { joinFaces, withoutNulls } from './scryfall.ts';

/** MTGJSON has a record for each face of each printing. `name` is the whole card's. */
const recordSchema = v.object({
  name: filledLine,
  faceName: v.nullish(filledLine),
  side: v.nullish(line),
  layout: v.nullish(line),
  type: filledLine,
  manaCost: v.nullish(line),
  text: v.nullish(rulesText),
  power: v.nullish(line),
  toughness: v.nullish(line),
  loyalty: v.nullish(line),
  defense: v.nullish(line),
  colors: v.nullish(colors),
  setCode: v.optional(v.unknown()),
  printings: v.optional(v.unknown()),
  legalities: v.optional(v.unknown()),
  rarity: v.optional(v.unknown()),
  boosterTypes: v.optional(v.unknown()),
  promoTypes: v.optional(v.unknown()),
  language: v.optional(v.unknown()),
  printedName: v.optional(v.unknown()),
  flavorName: v.optional(v.unknown()),
  facePrintedName: v.optional(v.unknown()),
  faceFlavorName: v.optional(v.unknown()),
  isFunny: v.nullish(v.boolean('must be true or false')),
});

type FaceRecord = v.InferOutput<typeof recordSchema>;

interface Sides {
  records: FaceRecord[];
  place: string;
}

/** Joins MTGJSON's records into cards, and adds them to a catalogue. */
export class MtgjsonReader {
  readonly #catalogue: Catalogue;
  /** The cards with several faces, of the set or the name that is being read. */
  readonly #open = new Map<string, Sides>();

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue;
  }

  add(raw: unknown, place: string): void {
    if (isRecord(raw) && isNonCard(raw.layout, raw.type)) return;
    const record = validate(recordSchema, raw, place);
    // Each part of a meld is a card of its own, as on Scryfall.
    if (!record.faceName || record.layout === 'meld') {
      this.#finish({ records: [record], place });
      return;
    }
    const key = JSON.stringify([record.name, record.layout, isFunny(record)]);
    const sides = this.#open.get(key) ?? { records: [], place };
    this.#open.set(key, sides);
    if (!sides.records.some((other) => other.side === record.side)) sides.records.push(record);
    if (sides.records.length > MAX_FACES || this.#open.size > MAX_CARDS) {
      throw cardError(place, record, 'the faces pass the limit here. Check the file');
    }
  }

  /** Call this after the last record of a set, or of a name. */
  endGroup(): void {
    for (const sides of this.#open.values()) this.#finish(sides);
    this.#open.clear();
  }

  #finish({ records, place }: Sides): void {
    const first = records[0]!;
    const card = withAliases(joinSides(records, place), aliasesOf(first));
    this.#catalogue.add(
      { card, ...(isFunny(first) && { funny: true }), ...membershipsOf(first) },
      place,
    );
  }
}

function isFunny(record: FaceRecord): boolean {
  return record.isFunny === true || [record.promoTypes].flat().includes('playtest');
}

function joinSides(sides: readonly FaceRecord[], place: string): OracleCard {
  const first = sides[0]!;
  // Scryfall counts a card with aftermath as a split card, as CR 702.127a does.
  const layout = first.layout === 'aftermath' ? 'split' : (first.layout ?? 'normal');
  if (!first.faceName || layout === 'meld') return { ...faceOf(first), layout };
  if (sides.length === 1 && layout !== 'reversible_card') {
    throw cardError(place, first, 'only one "side" of it is here. Add the other face');
  }
  const faces = sides.toSorted((a, b) => (a.side ?? '').localeCompare(b.side ?? '')).map(faceOf);
  return { ...joinFaces(faces), layout, card_faces: faces };
}

function faceOf(record: FaceRecord): OracleFace {
  return withoutNulls({
    name: record.faceName ?? record.name,
    type_line: record.type,
    // A flip card has one cost (CR 710.1c). Scryfall gives it on the upper half alone.
    mana_cost: record.layout === 'flip' && record.side === 'b' ? '' : (record.manaCost ?? ''),
    // MTGJSON puts brackets around a loyalty cost, where Scryfall has none.
    oracle_text: (record.text ?? '').replace(/^\[([+−-]?(?:\d+|X))\]:/gm, '$1:'),
    power: record.power,
    toughness: record.toughness,
    loyalty: record.loyalty,
    defense: record.defense,
    colors: record.colors,
  });
}
