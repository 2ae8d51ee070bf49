import * as v from 'valibot';
import type { OracleCard, OracleFace, OwnKeyword } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { parseKeyword } from '../custom/keywords.ts';
import { withOwnWords } from '../custom/own-words.ts';
import { nameKey } from '../names.ts';
import { aliasesOf, withAliases } from './aliases.ts';
import { Catalogue, isNonCard, isReversible } from './catalogue.ts';
import { withScryfallNames } from './field-names.ts';
import {
  cardError,
  colors,
  filledLine,
  isRecord,
  line,
  printedValue,
  rulesText,
  validate,
} from './fields.ts';
import { imagesOf } from './images.ts';
import { MAX_FACES } from './limits.ts';
import { membershipsOf } from './memberships.ts';

const MOST_KEYWORDS = 200;

const optionalFields = {
  mana_cost: v.nullish(printedValue),
  oracle_text: v.nullish(rulesText),
  power: v.nullish(printedValue),
  toughness: v.nullish(printedValue),
  loyalty: v.nullish(printedValue),
  defense: v.nullish(printedValue),
  colors: v.nullish(colors),
  color_indicator: v.nullish(colors),
};

const faceSchema = v.object(
  { name: filledLine, type_line: filledLine, ...optionalFields },
  'must be a face, with the fields "name" and "type_line"',
);

const oneFaceSchema = v.object({ ...faceSchema.entries, layout: v.nullish(line) });

const manyFacesSchema = v.object({
  name: v.nullish(filledLine),
  type_line: v.nullish(filledLine),
  ...optionalFields,
  layout: v.nullish(line),
  card_faces: v.pipe(
    v.array(faceSchema, 'must be a list of faces'),
    v.minLength(2, 'must have at least two faces'),
    v.maxLength(MAX_FACES, `has more than the limit of ${MAX_FACES} faces`),
  ),
});

/** Hears of a record of Scryfall's own that is not a whole card. The file's user cannot fix it. */
export type Skip = (problem: string) => void;

/** Adds records with Scryfall's field names, real or custom, to a catalogue. */
export class ScryfallReader {
  /** Those that the file defines. */
  readonly keywords: OwnKeyword[] = [];
  readonly #catalogue: Catalogue;
  readonly #skip: Skip | undefined;
  /** Each custom card as JSON, by name. */
  readonly #customs = new Map<string, string>();

  constructor(catalogue: Catalogue, skip?: Skip) {
    this.#catalogue = catalogue;
    this.#skip = skip;
  }

  /** `place` is the file and the position of the record, for messages. */
  add(record: unknown, place: string): void {
    const fields = isRecord(record) ? record : {};
    if ('keyword' in fields && !('name' in fields))
      return this.define(fields.keyword, fields.text ?? fields.rules, place);
    const official = 'object' in fields || 'oracle_id' in fields;
    const named = official || !isRecord(record) ? record : withScryfallNames(record, place);
    if (isRecord(named) && isNonCard(named.layout, named.type_line)) return;
    const card = this.#parse(named, place, fields.object === 'card');
    if (!card) return;
    const custom = !official && !('id' in fields || 'set' in fields);
    if (custom && !isReversible(card)) this.#refuseNamesake(card, place);
    const isFunny = fields.set_type === 'funny' || [fields.promo_types].flat().includes('playtest');
    const printing = {
      card: withAliases(card, aliasesOf(record)),
      ...(isFunny && { funny: true }),
      ...membershipsOf(record),
      ...imagesOf(record),
    };
    this.#catalogue.add(custom ? { ...printing, custom, place } : printing, place);
  }

  define(heading: unknown, given: unknown, place: string): void {
    const text = v.safeParse(rulesText, given);
    const refuse = (cause: string): InputError =>
      new InputError(`${place}: the keyword "${String(heading)}": ${cause}.`);
    if (!text.success) throw refuse('it needs `text`, the rules text that it stands for');
    const keyword = parseKeyword(String(heading), text.output);
    if (typeof keyword === 'string') throw refuse(keyword);
    if (this.keywords.some(({ name }) => name === keyword.name))
      throw refuse('it is defined twice');
    if (this.keywords.push(keyword) > MOST_KEYWORDS)
      throw refuse(`a file defines at most ${MOST_KEYWORDS}`);
  }

  #parse(record: unknown, place: string, maySkip: boolean): OracleCard | undefined {
    try {
      return parseCard(record, place);
    } catch (error) {
      if (!(error instanceof InputError && maySkip && this.#skip)) throw error;
      this.#skip(error.message);
      return undefined;
    }
  }

  #refuseNamesake(card: OracleCard, place: string): void {
    const json = JSON.stringify(card);
    if ((this.#customs.get(nameKey(card.name)) ?? json) !== json) {
      throw cardError(place, card, 'an earlier, different card has this name. Rename one');
    }
    this.#customs.set(nameKey(card.name), json);
  }
}

/** Cards from records, real or custom. `placeOf` gives the position of a record, for messages. */
export function parseCardRecords(
  records: readonly unknown[],
  placeOf: (index: number) => string,
): OracleCard[] {
  const catalogue = new Catalogue();
  const reader = new ScryfallReader(catalogue);
  records.forEach((record, index) => reader.add(record, placeOf(index)));
  return withOwnWords(
    catalogue.listings().map(({ card }) => card),
    reader.keywords,
  );
}

function parseCard(record: unknown, place: string): OracleCard {
  if (!isRecord(record) || !record.card_faces) {
    return withIndicatedColors(withoutNulls(validate(oneFaceSchema, record, place)));
  }
  const card = validate(manyFacesSchema, record, place);
  const faces = card.card_faces.map((face) => withIndicatedColors(withoutNulls(face)));
  return { ...joinFaces(faces), ...withIndicatedColors(withoutNulls(card)), card_faces: faces };
}

interface Colored {
  colors?: string[];
  color_indicator?: string[];
}

/** CR 202.2e: a colour indicator gives a face its colours. */
function withIndicatedColors<Face extends Colored>(face: Face): Omit<Face, 'color_indicator'> {
  const { color_indicator: indicator, ...rest } = face;
  return indicator && !face.colors ? { ...rest, colors: indicator } : rest;
}

/** The name and the type line of a card that has these faces. */
export function joinFaces(faces: readonly OracleFace[]): OracleFace {
  return {
    name: faces.map((face) => face.name).join(' // '),
    type_line: faces.map((face) => face.type_line).join(' // '),
  };
}

type WithoutNulls<Fields> = { [Key in keyof Fields]: NonNullable<Fields[Key]> };

export function withoutNulls<Fields extends object>(fields: Fields): WithoutNulls<Fields> {
  const present = Object.entries(fields).filter(([, value]) => (value ?? null) !== null);
  return Object.fromEntries(present) as WithoutNulls<Fields>;
}
