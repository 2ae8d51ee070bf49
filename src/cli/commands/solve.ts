import { availableParallelism } from 'node:os';
import { InputError } from '../../model/errors.ts';
import { parsePuzzles, type SolveOptions, type SolveResult } from '../../proof/index.ts';
import { MOST_MEGABYTES } from '../../proof/limits.ts';
import type { Puzzle } from '../../proof/solve.ts';
import { findModules } from '../../sim/code-files.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import { catchingSignals } from '../interruption.ts';
import type { CardOptions, ModuleOptions, RulesOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { readRules } from '../read-ruleset.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import { Lanes } from '../solving/lanes.ts';
import { startStatus } from '../solving/status.ts';
import { describeResult, summarize, traceOf } from './prove.ts';

export interface SolveCommandOptions extends CardOptions, RulesOptions, ModuleOptions {
  readonly seconds: number;
  readonly workers?: number;
  readonly all?: boolean;
  readonly proof?: boolean;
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
  const supplies = { cards: await readPool(options), ...(await readRules(options)) };
  const puzzles = paths.flatMap((path, index) => {
    const file = labelOf(path);
    const found = puzzlesIn(texts[index]!, { ...supplies, file, all: options.all });
    return found.map((puzzle) => ({ file, puzzle }));
  });
  const results = await solveEach(puzzles, options);
  const verdicts = results.map(({ verdict }) => verdict);
  const lines = results.flatMap((result) => [
    ...describeResult(result),
    ...(options.proof ? proofsOf(result) : []),
  ]);
  lines.push('', summarize('puzzle', VERDICTS, verdicts));
  return { exit: exitOf(results), json: { results }, lines };
}

/** A file that cannot be parsed is one invalid puzzle, so that the other files are still solved. */
function puzzlesIn(
  text: string,
  options: SolveOptions & { file: string },
): Omit<Puzzle, 'solve'>[] {
  try {
    return parsePuzzles(text, options);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { file: name } = options;
    const nothing = { solution: null, proof: null, positions: 0, seconds: 0 };
    const result: SolveResult = { name, verdict: 'invalid', message: error.message, ...nothing };
    return [{ name, solveBy: () => Promise.resolve(result) }];
  }
}

/** After Ctrl-C the search under way gives what it has, and the later ones do not begin. */
async function solveEach(
  puzzles: readonly { file: string; puzzle: Omit<Puzzle, 'solve'> }[],
  options: SolveCommandOptions,
): Promise<Result[]> {
  const { seconds, workers: threads = availableParallelism() } = options;
  const modules = await findModules(options);
  const lanes = await Lanes.start({ threads, seconds, modules });
  const status = await startStatus(seconds);
  const results: Result[] = [];
  let wasStopped = false;
  try {
    for (const [index, { file, puzzle }] of puzzles.entries()) {
      const title = `${index + 1}/${puzzles.length} ${puzzle.name}`;
      const result = await puzzle.solveBy((task) =>
        catchingSignals(async (heard) => {
          const signal = wasStopped ? AbortSignal.abort() : heard;
          const findings = await lanes.search(task, signal, (...made) =>
            status?.show(title, ...made),
          );
          wasStopped = signal.aborted;
          return findings;
        }),
      );
      results.push({ ...result, file, fault: traceOf(result) });
    }
  } finally {
    status?.stop();
    await lanes.close();
  }
  return results;
}

function proofsOf({ proof, solutions }: Result): string[] {
  const proofs = solutions?.map((one) => one.proof) ?? (proof === null ? [] : [proof]);
  return proofs.length === 0 ? [] : ['', proofs.join('---\n')];
}

function exitOf(results: readonly Result[]): Exit {
  if (results.some(({ fault }) => fault !== undefined)) return Exit.Fault;
  if (results.some(({ verdict }) => verdict === 'invalid')) return Exit.BadInput;
  return results.every(({ verdict }) => verdict === 'win') ? Exit.Done : Exit.No;
}
