/** The shapes of answers, and of lists of names. */
import * as v from 'valibot';
import { described, named, schemaOf } from './json-schema.ts';
import type { Answer, Pairing } from './scenario.ts';
import { byKey, count, either, fields, flag, listOf, mapped, pairsOf } from './values.ts';
import { reference, text, whole, type Shape } from './values.ts';

export const names = named('names', listOf(reference));
export const modes = listOf(whole(0));

export const attackers = mapped(
  listOf(
    either<Pairing[]>({ map: pairsOf(text), other: mapped(text, (name) => [[name, undefined]]) }),
  ),
  (pairings) => pairings.flat(),
);

function wordAnswer(word: string): Answer {
  if (/^cancel$/i.test(word)) return { kind: 'cancel' };
  if (/^(yes|no)$/i.test(word)) return { kind: 'boolean', value: /^y/i.test(word) };
  return { kind: 'names', names: [word], isList: false };
}

function optionAnswer(word: string): Answer {
  return { kind: 'option', word };
}

const KEYED_ANSWERS: Record<string, Shape<Answer>> = {
  modes: mapped(fields({ modes }), (given) => ({ kind: 'modes', ...given })),
  order: mapped(fields({ order: names }), ({ order }) => ({ kind: 'order', names: order })),
  divide: mapped(fields({ divide: pairsOf(count) }), ({ divide }) => ({
    kind: 'divide',
    shares: divide,
  })),
  type: mapped(fields({ type: text }), ({ type }) => optionAnswer(type)),
  color: mapped(fields({ color: text }), ({ color }) => optionAnswer(color)),
  option: mapped(fields({ option: text }), ({ option }) => optionAnswer(option)),
};

const keyed = byKey(() => KEYED_ANSWERS);

/** Without quotes, YAML reads `Name: start of its text` as a map. A card's name is not all small. */
function isName(input: unknown): boolean {
  const [key = '', ...others] = Object.keys(input as object);
  return others.length === 0 && /[A-Z ]/.test(key);
}

const keyedOrName = described(
  v.lazy((input) => (isName(input) ? mapped(reference, wordAnswer) : keyed)),
  () => schemaOf(keyed),
);

const answer = either<Answer>({
  boolean: mapped(flag, (value) => ({ kind: 'boolean', value })),
  number: mapped(count, (value) => ({ kind: 'number', value })),
  list: mapped(names, (list) => ({ kind: 'names', names: list, isList: true })),
  map: keyedOrName,
  other: mapped(text, wordAnswer),
});

export const answers = named('answers', listOf(named('answer', answer)));
