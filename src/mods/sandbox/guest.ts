/** The code that runs inside the sandbox beside a script. All that crosses over is JSON text. */

/** The name of the global through which the guest asks the host. It is taken away at once. */
export const LINE = '__host';
import type { ModuleContext } from '../../model/modules.ts';

export const CONTEXT_VALUES = ['data', 'players', 'active', 'turn', 'step'] as const;

export const CONTEXT_METHODS = [
  ...(['view', 'objects', 'object', 'commanderOf', 'commanders', 'life', 'counters'] as const),
  ...(['hasSorceryTiming', 'canPay', 'faceOf'] as const),
] satisfies (keyof ModuleContext)[];

export const HOOKS = [
  ...['onStart', 'onEvent', 'onSettle', 'actions', 'onAction', 'forbids', 'onReplace', 'notes'],
] as const;

/** The module `line`. It is evaluated before the script. */
export const LINE_SOURCE = `
const line = globalThis.${LINE};
delete globalThis.${LINE};
const { parse, stringify } = JSON;

Math.random = () => {
  throw new Error('Math.random is not there. Use the command "random", so that games replay');
};

/** A list in JSON has no undefined, so each argument goes in a record. */
export const pack = (values) => stringify(values.map((value) => ({ value })));
export const unpack = (text) => parse(text).map(({ value }) => value);

export function ask(...request) {
  const [value, error] = unpack(line(pack(request)));
  if (error !== undefined) throw new Error(error);
  return value;
}
`;

/** What a script gets from `import ... from 'apnap'`. A definition stays outside, and is named. */
export const PACKAGE_SOURCE = `
import { ask } from 'line';

function poolWith(added) {
  return {
    [Symbol.iterator]: () => ask('names', added)[Symbol.iterator](),
    get size() {
      return ask('names', added).length;
    },
    find: (name) => ask('find', added, name),
    with: (cards) => poolWith([...added, ...cards]),
  };
}

export const bundledCards = () => poolWith([]);
`;

/** Its default export takes the host's requests. */
export const ENTRY_SOURCE = `
import { ask, pack, unpack } from 'line';
import * as exported from 'script';

const module = exported.default;
const context = {};
for (const name of ${JSON.stringify(CONTEXT_VALUES)})
  Object.defineProperty(context, name, { get: () => ask(name) });
for (const name of ${JSON.stringify(CONTEXT_METHODS)})
  context[name] = (...given) => ask(name, ...given);
Object.freeze(context);

/** The generators that are under way, by the host's numbers. */
const running = new Map();

function begin(number, commands) {
  if (commands === undefined || commands === null) return undefined;
  if (Array.isArray(commands)) return commands;
  running.set(number, commands[Symbol.iterator]());
  return 'running';
}

const requests = {
  describe: () => ({
    name: module?.name,
    hears: module?.hears,
    replaces: module?.replaces,
    hooks: ${JSON.stringify(HOOKS)}.filter((hook) => typeof module?.[hook] === 'function'),
    effects: Object.keys(module?.effects ?? {}),
  }),
  list: (hook, ...given) => [...(module[hook](context, ...given) ?? [])],
  forbids: (...given) => Boolean(module.forbids(context, ...given)),
  hook: (number, hook, ...given) => begin(number, module[hook](context, ...given)),
  effect: (number, name, use) => begin(number, module.effects[name](context, use)),
  next(number, result) {
    const { done, value } = running.get(number).next(result);
    return done ? [] : [value];
  },
  drop: (number) => void running.delete(number),
};

export default function (text) {
  const [request, ...given] = unpack(text);
  return pack([requests[request](...given)]);
}
`;
