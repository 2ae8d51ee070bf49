/** Checks the shape of a scenario. */
import * as v from 'valibot';
import { isRecord } from '../../cards/import/fields.ts';
import { ZONES } from '../../model/words.ts';
import { isKeyword, isQuality } from '../naming/qualities.ts';
import { invalid } from '../problems.ts';
import { SEATS } from './scenario.ts';
import type * as Format from './scenario.ts';
import { bySeat, count, fields, flag, life, listOf, manaPool, mapOf, mapped } from './values.ts';
import { oneOf, pairsOf, reference, refused, seat, stepName, text, whole } from './values.ts';
import type { Shape } from './values.ts';

const { optional } = v;
const names = listOf(reference);
const modes = listOf(whole(0));

function wordAnswer(word: string): Format.Answer {
  if (/^cancel$/i.test(word)) return { kind: 'cancel' };
  if (/^(yes|no)$/i.test(word)) return { kind: 'boolean', value: /^y/i.test(word) };
  return { kind: 'names', names: [word], isList: false };
}

function optionAnswer(word: string): Format.Answer {
  return { kind: 'option', word };
}

const KEYED_ANSWERS: Record<string, Shape<Format.Answer>> = {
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

const answer = v.lazy((input): Shape<Format.Answer> => {
  if (typeof input === 'boolean') return mapped(flag, (value) => ({ kind: 'boolean', value }));
  if (typeof input === 'number') return mapped(count, (value) => ({ kind: 'number', value }));
  if (Array.isArray(input)) {
    return mapped(names, (list) => ({ kind: 'names', names: list, isList: true }));
  }
  if (!isRecord(input)) return mapped(text, wordAnswer);
  const keys = Object.keys(KEYED_ANSWERS);
  const key = keys.find((one) => one in input);
  return key ? KEYED_ANSWERS[key]! : refused(`must have one of the keys ${keys.join(', ')}`);
});

const answers = listOf(answer);

const entryFields = fields({
  card: text,
  count: optional(count),
  as: optional(text),
  tapped: optional(flag),
  sick: optional(flag),
  damage: optional(count),
  counters: optional(mapOf(count)),
  attachedTo: optional(text),
  transformed: optional(flag),
  token: optional(flag),
  owner: optional(seat),
});

const entry = v.lazy((input): Shape<Format.Entry> => {
  return isRecord(input) ? entryFields : mapped(text, (card) => ({ card }));
});

function byZone<Value>(
  shape: Shape<Value>,
): Record<Format.PlayerZone, v.OptionalSchema<Shape<Value>, undefined>> {
  const zone = optional(shape);
  return { hand: zone, battlefield: zone, graveyard: zone, exile: zone, library: zone };
}

const playerSetup = fields({
  life: optional(life),
  poison: optional(count),
  mana: optional(manaPool),
  ...byZone(listOf(entry)),
});

const setup = fields({
  turn: optional(whole(1, 1000), 1),
  active: optional(seat, 'A'),
  step: optional(stepName, 'main1'),
  answers: optional(fields(bySeat(answers)), {}),
  ...bySeat(v.nullable(playerSetup, {})),
});

function wordsThatAre(test: (word: string) => boolean, what: string): Shape<string[]> {
  const check = v.check(test, ({ input }) => `has "${input}", which is not ${what}`);
  return listOf(v.pipe(text, check));
}

const keywords = optional(wordsThatAre(isKeyword, 'a supported keyword'));
const qualities = optional(wordsThatAre(isQuality, 'a type, a subtype, a supertype or a colour'));

const cardExpectation = fields({
  zone: optional(oneOf(ZONES)),
  controller: optional(seat),
  owner: optional(seat),
  pt: optional(v.pipe(text, v.regex(/^-?\d+\/-?\d+$/, 'must be like 3/3'))),
  tapped: optional(flag),
  damage: optional(count),
  counters: optional(mapOf(count)),
  attachedTo: optional(
    v.lazy((input) => (!input || input === 'none' ? mapped(v.unknown(), () => null) : text)),
  ),
  attacking: optional(v.lazy((input) => (typeof input === 'string' ? text : flag))),
  blocking: optional(flag),
  token: optional(flag),
  transformed: optional(flag),
  has: keywords,
  lacks: keywords,
  is: qualities,
  isNot: qualities,
});

const zoneExpectation = v.lazy((input): Shape<Format.ZoneExpectation> => {
  if (isRecord(input)) return mapOf(count);
  return Array.isArray(input) ? names : count;
});

function countOr<Other>(other: Shape<Other>): Shape<number | Other> {
  return v.lazy((input) => (typeof input === 'number' ? count : other));
}

const playerExpectation = fields({
  life: optional(life),
  poison: optional(count),
  mana: optional(countOr(manaPool)),
  ...byZone(zoneExpectation),
});

const expectation = fields({
  winner: optional(oneOf([...SEATS, 'draw', 'none'])),
  turn: optional(count),
  step: optional(stepName),
  stack: optional(countOr(names)),
  cards: optional(mapOf(cardExpectation)),
  ...bySeat(playerExpectation),
});

const actor = { by: optional(seat), answers: optional(answers) };
const pay = optional(names);
const announced = {
  ...actor,
  targets: optional(names),
  modes: optional(modes),
  x: optional(life),
  using: optional(listOf(text)),
  pay,
};

const attacker = v.lazy((input): Shape<Format.Pairing[]> => {
  return isRecord(input) ? pairsOf(text) : mapped(text, (name) => [[name, undefined]]);
});

const ACTIONS: Record<string, Shape<Format.ActionStep>> = {
  play: mapped(fields({ play: text, ...actor }), ({ play, ...rest }) => {
    return { verb: 'play', name: play, ...rest };
  }),
  cast: mapped(fields({ cast: text, ...announced }), ({ cast, ...rest }) => {
    return { verb: 'cast', name: cast, ...rest };
  }),
  activate: mapped(
    fields({ activate: reference, ability: optional(text), ...announced }),
    ({ activate, ...rest }) => ({ verb: 'activate', name: activate, ...rest }),
  ),
  plot: mapped(fields({ plot: text, pay, ...actor }), ({ plot, ...rest }) => {
    return { verb: 'plot', name: plot, ...rest };
  }),
  attack: mapped(fields({ attack: listOf(attacker), ...actor }), ({ attack, ...rest }) => {
    return { verb: 'attack', pairings: attack.flat(), ...rest };
  }),
  block: mapped(fields({ block: pairsOf(text), ...actor }), ({ block, ...rest }) => {
    return { verb: 'block', pairings: block, ...rest };
  }),
};

function byVerb<Output>(shapes: Record<string, Shape<Output>>, input: unknown): Shape<Output> {
  const verbs = Object.keys(shapes);
  const keys = isRecord(input) ? Object.keys(input) : [];
  const verb = verbs.find((one) => keys.includes(one));
  if (verb !== undefined) return shapes[verb]!;
  const found = keys.length > 0 ? `. It has ${keys.join(', ')}` : '';
  return refused(`must be a map with one of the keys ${verbs.join(', ')}${found}`);
}

const action = v.lazy((input) => byVerb(ACTIONS, input));
const steps: Shape<Format.Step[]> = listOf(v.lazy((input) => byVerb(STEPS, input)));

const destination = v.lazy((input): Shape<Format.Destination> => {
  if (!isRecord(input)) return mapped(stepName, (step) => ({ step }));
  return fields({ turn: optional(whole(1)), step: optional(stepName, 'untap') });
});

const STEPS: Record<string, Shape<Format.Step>> = {
  ...ACTIONS,
  resolve: mapped(fields({ resolve: reference, ...actor }), ({ resolve, ...rest }) => {
    return { verb: 'resolve', what: resolve, ...rest };
  }),
  goto: mapped(fields({ goto: destination, ...actor }), ({ goto, ...rest }) => {
    return { verb: 'goto', destination: goto, ...rest };
  }),
  answer: mapped(fields({ answer: fields(bySeat(answers)) }), (given) => {
    return { verb: 'answer', queued: given.answer };
  }),
  expect: mapped(fields({ expect: expectation, ...actor }), ({ expect, ...rest }) => {
    return { verb: 'expect', expectation: expect, ...rest };
  }),
  illegal: mapped(fields({ illegal: action, ...actor }), ({ illegal, ...rest }) => {
    return { verb: 'illegal', action: illegal, ...rest };
  }),
  step: mapped(fields({ step: text, do: steps, ...actor }), ({ step, do: inner, ...rest }) => {
    return { verb: 'step', title: step, steps: inner, ...rest };
  }),
  fork: mapped(fields({ fork: text, do: steps, ...actor }), ({ fork, do: inner, ...rest }) => {
    return { verb: 'fork', title: fork, steps: inner, ...rest };
  }),
};

const scenario: Shape<Format.Scenario> = fields({
  name: text,
  why: optional(v.unknown()),
  strict: optional(flag, true),
  seed: optional(whole(0, Number.MAX_SAFE_INTEGER), 0),
  goal: optional(oneOf(['win'])),
  cards: optional(listOf(v.unknown()), []),
  setup: v.nullable(setup, {}),
  steps: optional(steps),
});

export function parseScenario(value: unknown): Format.Scenario {
  const result = v.safeParse(scenario, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const key = path.findLast((part) => typeof part === 'string');
  const item = typeof path.at(-1) === 'number' ? 'an item of ' : '';
  throw invalid(`${key === undefined ? 'a scenario' : `${item}"${key}"`} ${issue.message}`, path);
}
