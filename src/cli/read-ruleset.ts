/** The ruleset that `--rules` names, with the files that it extends. */
import { dirname, isAbsolute, join } from 'node:path';
import { parse } from 'smol-toml';
import { findRuleset, loadRules } from '../engine/rulesets/load.ts';
import { MOST_RULESET_TEXT, parseRuleset } from '../engine/rulesets/parse.ts';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { findModules, importModules } from '../sim/code-files.ts';
import type { ModuleOptions, RulesOptions } from './options.ts';
import { labelOf, readText } from './read-text.ts';

const MOST_FILES = 10;

/** A bundled ruleset's name has no dot or slash, so anything with one is a path. */
function isPath(word: string): boolean {
  return /[./\\]|^-$/.test(word);
}

/** Text that is not TOML extends nothing. `parseRuleset` then says what is wrong with it. */
function extendedBy(text: string): unknown {
  try {
    return parse(text).extends;
  } catch {
    return undefined;
  }
}

async function readFrom(path: string, chain: readonly string[]): Promise<Ruleset> {
  const file = labelOf(path);
  if (chain.length >= MOST_FILES)
    throw new InputError(
      `${file}: rulesets extend each other in a circle, or more than ${MOST_FILES} deep.`,
    );
  const text = await readText(path, MOST_RULESET_TEXT / 1e6);
  const name = extendedBy(text);
  const base =
    typeof name === 'string' && isPath(name)
      ? await readFrom(isAbsolute(name) ? name : join(dirname(path), name), [...chain, path])
      : undefined;
  return parseRuleset(text, { file, resolve: () => base });
}

export async function readRuleset({ rules }: RulesOptions): Promise<Ruleset | undefined> {
  if (rules === undefined) return undefined;
  return isPath(rules) ? readFrom(rules, []) : findRuleset(rules.toLowerCase());
}

/** The ruleset and the modules of a command line, once it is known that they go together. */
export async function readRules(
  options: RulesOptions & ModuleOptions,
): Promise<{ ruleset: Ruleset | undefined; modules: RulesModule[] }> {
  const ruleset = await readRuleset(options);
  const modules = await importModules(await findModules(options));
  loadRules(ruleset, modules);
  return { ruleset, modules };
}
