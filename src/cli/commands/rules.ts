import { stringify } from 'smol-toml';
import { Exit } from '../exit.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';

/** Prints a ruleset with all that it inherits, as a file that can be edited. */
export async function rules(nameOrFile: string): Promise<CommandOutput> {
  const ruleset = (await readRuleset({ rules: nameOrFile }))!;
  return { exit: Exit.Done, json: ruleset, lines: stringify(ruleset).trimEnd().split('\n') };
}
