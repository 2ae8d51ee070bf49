/** The small shapes that scenarios are made of. Each message goes on from the name of a key. */
import * as v from 'valibot';
import { QUOTE_HINT, isRecord } from '../../cards/import/fields.ts';
import { manaBit } from '../../model/mana.ts';
import { STEPS, type ManaType } from '../../model/words.ts';
import { SEATS, type Seat } from './scenario.ts';

export type Shape<Output> = v.GenericSchema<unknown, Output>;

const MAX_NUMBER = 1_000_000;

function mustBe(what: string): (issue: v.BaseIssue<unknown>) => string {
  return ({ input, received }) => {
    const found = isRecord(input) ? 'a map' : Array.isArray(input) ? 'a list' : received;
    return `must be ${what}, not ${found}`;
  };
}

/** A value of no acceptable shape. */
export function refused(message: string): Shape<never> {
  return v.never(message);
}

export function mapped<Input, Output>(
  shape: Shape<Input>,
  convert: (input: Input) => Output,
): Shape<Output> {
  return v.pipe(shape, v.transform(convert));
}

/** YAML reads a label such as `1`, or the ability `+1`, as a number. */
export const text: Shape<string> = v.pipe(
  v.union([v.string(), v.number()], (issue) => `${mustBe('text')(issue)}. ${QUOTE_HINT}`),
  v.transform((value) => String(value).trim()),
  v.nonEmpty('is empty'),
);

export const flag: Shape<boolean> = v.boolean(mustBe('true or false'));

export function whole(least: number, most = MAX_NUMBER): Shape<number> {
  const message = mustBe(`a whole number from ${least} to ${most}`);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export const count = whole(0);
export const life = whole(-MAX_NUMBER);

/** Letter case does not matter. */
export function oneOf<const Word extends string>(words: readonly Word[]): Shape<Word> {
  const spell = (input: unknown): unknown => {
    const typed = typeof input === 'string' ? input.toLowerCase() : input;
    return words.find((word) => word.toLowerCase() === typed) ?? input;
  };
  return v.pipe(
    v.unknown(),
    v.transform(spell),
    v.picklist(words, mustBe(`one of ${words.join(', ')}`)),
  );
}

export const seat = oneOf(SEATS);
export const stepName = oneOf(STEPS);

/** One item may stand for a list of it, and nothing for an empty list. */
export function listOf<Item>(item: Shape<Item>): Shape<Item[]> {
  return v.lazy((input): Shape<Item[]> => {
    if (input === null) return mapped(v.null(), () => []);
    return Array.isArray(input) ? v.array(item) : mapped(item, (one) => [one]);
  });
}

const anyMap = v.custom<Record<string, unknown>>(isRecord, mustBe('a map'));

export function mapOf<Value>(value: Shape<Value>): Shape<Record<string, Value>> {
  return v.pipe(anyMap, v.record(v.string(), value));
}

/** A map, or a list of maps where a key repeats. */
export function pairsOf<Value>(value: Shape<Value>): Shape<[string, Value][]> {
  return mapped(listOf(mapOf(value)), (maps) => maps.flatMap((map) => Object.entries(map)));
}

/** A map with these keys and no others. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Shape<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const message = ({ expected }: v.StrictObjectIssue): string =>
    expected === 'never'
      ? `is not a key here. The keys are ${Object.keys(entries).join(', ')}`
      : 'is missing';
  const shape = v.strictObject(entries, message);
  return v.lazy((input) => (isRecord(input) ? shape : v.never(mustBe('a map'))));
}

export function bySeat<Value>(
  shape: Shape<Value>,
): Record<Seat, v.OptionalSchema<Shape<Value>, undefined>> {
  const entry = v.optional(shape);
  return { A: entry, B: entry, C: entry, D: entry };
}

/** Without quotes, YAML reads `Name: start of its text` as a map. */
export const reference: Shape<string> = v.lazy((input) =>
  isRecord(input) && Object.keys(input).length === 1
    ? mapped(pairsOf(text), ([pair]) => pair!.join(': '))
    : text,
);

const poolMessage = mustBe('mana symbols in quotes, such as "{R}{C}"');

export const manaPool: Shape<number[]> = v.pipe(
  v.nullable(v.string(poolMessage), ''),
  v.regex(/^(\s*\{[WUBRGC]\})*\s*$/i, poolMessage),
  v.transform((symbols) => {
    const letters = symbols.toUpperCase().match(/[A-Z]/g) ?? [];
    return letters.map((letter) => manaBit(letter as ManaType));
  }),
);
