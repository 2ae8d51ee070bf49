import { InputError } from '../../model/errors.ts';
import type { RulesModule } from '../../model/modules.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { memoize } from '../../rules/memo.ts';
import type { CompiledRuleset } from '../../rules/turn/ruleset.ts';
import { compileRuleset } from '../../rules/turn/ruleset.ts';
import { NONE } from '../../state/lists.ts';
import { commander } from '../modules/commander.ts';
import { checkModules } from '../modules/errors.ts';
import { ModuleHost } from '../modules/host.ts';
import { BUNDLED_RULESETS } from './bundled.ts';
import { checkRuleset } from './check.ts';
import { bundledRuleset, MAGIC } from './parse.ts';

/** Makes a ruleset and its modules ready for a game. */

const BUNDLED_MODULES: readonly RulesModule[] = [commander];

const checked = memoize(checkRuleset);
const withoutModules = memoize((ruleset: Ruleset) => compileRuleset(ruleset, null));

/** A ruleset is checked, and a name is that of a bundled one. */
export function findRuleset(ruleset: Ruleset | string = MAGIC): Ruleset {
  if (typeof ruleset === 'object' && ruleset !== null) return checked(ruleset);
  const found = bundledRuleset(ruleset);
  if (found !== undefined) return found;
  throw new InputError(
    `There is no bundled ruleset "${ruleset}". They are ${[...BUNDLED_RULESETS.keys()].join(', ')}.`,
  );
}

/** Nothing is ever loaded by its name: a module is a bundled one, or the caller has passed it. */
export function findModule(
  name: string,
  given: readonly RulesModule[],
  needer: string,
): RulesModule {
  const module = [...given, ...BUNDLED_MODULES].find((one) => one.name === name);
  if (module !== undefined) return module;
  throw new InputError(
    `${needer} needs the module "${name}". Pass it in \`modules\`, or with --module FILE or --script FILE.`,
  );
}

export function loadRules(
  given?: Ruleset | string,
  modules: readonly RulesModule[] = NONE,
): CompiledRuleset {
  const ruleset = findRuleset(given);
  if (modules.length + ruleset.modules.length === 0) return withoutModules(ruleset);
  checkModules(modules);
  const needed = ruleset.modules.map((name) =>
    findModule(name, modules, `The ruleset "${ruleset.name}"`),
  );
  return compileRuleset(ruleset, new ModuleHost([...new Set([...needed, ...modules])]));
}
