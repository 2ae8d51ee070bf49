/** Reads a ruleset from TOML. */
import { parse, TomlError } from 'smol-toml';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { deepFreeze } from '../freeze.ts';
import { BUNDLED_RULESETS } from './bundled.ts';
import { checkRuleset, RulesetFault } from './check.ts';
import { lineOfKey } from './lines.ts';

export interface RulesetOptions {
  /** Names the text in messages. */
  readonly file?: string;
  /** The ruleset that `extends` names, for a name that is not a bundled one's. */
  readonly resolve?: (name: string) => Ruleset | undefined;
}

export const MOST_RULESET_TEXT = 500_000;

type TomlTable = Record<string, unknown>;

function isTable(value: unknown): value is TomlTable {
  return (
    typeof value === 'object' &&
    value !== null &&
    !Array.isArray(value) &&
    !(Symbol.toPrimitive in value)
  );
}

/** Tables are merged key by key. Anything else, a list too, is replaced. */
function merged(base: unknown, changes: unknown): unknown {
  if (!isTable(base) || !isTable(changes)) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => [
    key,
    merged(Object.hasOwn(base, key) ? base[key] : undefined, value),
  ]);
  return { ...base, ...Object.fromEntries(entries) };
}

function baseOf(name: unknown, resolve: RulesetOptions['resolve']): Ruleset | undefined {
  if (name === undefined) return undefined;
  const base = typeof name === 'string' ? (bundledRuleset(name) ?? resolve?.(name)) : undefined;
  if (base === undefined)
    throw new RulesetFault(
      ['extends'],
      `must name a ruleset: ${[...BUNDLED_RULESETS.keys()].join(', ')} or a file`,
    );
  return base;
}

export function parseRuleset(text: string, { file, resolve }: RulesetOptions = {}): Ruleset {
  const refuse = (line: number | undefined, message: string): InputError => {
    const place = [file, line && `line ${line}`].filter(Boolean).join(', ');
    return new InputError(place === '' ? message : `${place}: ${message}`);
  };
  if (text.length > MOST_RULESET_TEXT)
    throw refuse(undefined, `A ruleset may have at most ${MOST_RULESET_TEXT} characters.`);
  const source = text.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
  try {
    const { extends: name, ...changes } = parse(source, { maxDepth: 10 });
    const base = baseOf(name, resolve);
    // A ruleset that gives no name does not pass for the one that it extends.
    return checkRuleset(base ? merged({ ...base, name: 'custom' }, changes) : changes);
  } catch (error) {
    if (error instanceof RulesetFault) throw refuse(lineOfKey(source, error.path), error.message);
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n')[0]!.replace(/^Invalid TOML document: /, '');
    const hint = /[“”‘’]/.test(source.split('\n')[error.line - 1] ?? '')
      ? ' Use straight quotes.'
      : '';
    throw refuse(error.line, `This is not TOML: ${cause}.${hint}`);
  }
}

const PARSED = new Map<string, Ruleset>();

export function bundledRuleset(name: string): Ruleset | undefined {
  const text = BUNDLED_RULESETS.get(name);
  if (text !== undefined && !PARSED.has(name)) PARSED.set(name, deepFreeze(parseRuleset(text)));
  return PARSED.get(name);
}

export const MAGIC: Ruleset = bundledRuleset('magic')!;
