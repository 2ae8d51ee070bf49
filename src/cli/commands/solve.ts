import { InputError } from '../../model/errors.ts';
import { solveText, type SolveOptions, type SolveResult } from '../../proof/index.ts';
import { MOST_MEGABYTES } from '../../proof/limits.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions, RulesOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { readRuleset } from '../read-ruleset.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import { describeResult, summarize, traceOf } from './prove.ts';

export interface SolveCommandOptions extends CardOptions, RulesOptions {
  readonly seconds: number;
}

interface Result extends SolveResult {
  file: string;
  /** The stack trace, if the engine threw. */
  fault?: string;
}

const VERDICTS = ['win', 'no-win', 'unknown', 'unsupported', 'invalid'] as const;

export async function solve(
  paths: readonly string[],
  options: SolveCommandOptions,
): Promise<CommandOutput> {
  const texts = await readEach(paths, (path) => readText(path, MOST_MEGABYTES));
  const cards = await readPool(options);
  const ruleset = await readRuleset(options);
  if (ruleset?.modules.length) {
    const cause = `The ruleset "${ruleset.name}" needs modules, and the solver cannot search those`;
    throw new InputError(`${cause}. Check a line of your own with "apnap prove".`);
  }
  const results = paths.flatMap((path, index) =>
    solveFile(texts[index]!, { file: labelOf(path), cards, ruleset, seconds: options.seconds }),
  );
  const verdicts = results.map(({ verdict }) => verdict);
  const lines = [...results.flatMap(describeResult), '', summarize('puzzle', VERDICTS, verdicts)];
  return { exit: exitOf(results), json: { results }, lines };
}

/** A file that cannot be parsed is one invalid result, so that the other files are still solved. */
function solveFile(text: string, options: SolveOptions & { file: string }): Result[] {
  const { file } = options;
  try {
    return solveText(text, options).map((result) => ({ ...result, file, fault: traceOf(result) }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error;
    return [
      { name: file, verdict: 'invalid', proof: null, message, positions: 0, seconds: 0, file },
    ];
  }
}

function exitOf(results: readonly Result[]): Exit {
  if (results.some(({ fault }) => fault !== undefined)) return Exit.Fault;
  if (results.some(({ verdict }) => verdict === 'invalid')) return Exit.BadInput;
  return results.every(({ verdict }) => verdict === 'win') ? Exit.Done : Exit.No;
}
