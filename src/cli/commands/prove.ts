import { InputError } from '../../model/errors.ts';
import { proveText, report } from '../../proof/index.ts';
import type { ProofOptions, ProofResult, SolveResult } from '../../proof/index.ts';
import { MOST_MEGABYTES } from '../../proof/limits.ts';
import { faultOf } from '../../sim/fault.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions, ModuleOptions, RulesOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { readRules } from '../read-ruleset.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import { counted, indented, whole } from '../text.ts';

interface Result extends ProofResult {
  file: string;
  /** The stack trace, if the engine threw. */
  fault?: string;
}

export interface ProveOptions extends CardOptions, RulesOptions, ModuleOptions {
  readonly show?: readonly string[];
  readonly complete?: boolean;
  readonly explain?: boolean;
  readonly layers?: readonly string[];
  readonly seconds: number;
}

const STATUSES = ['proved', 'failed', 'unsupported', 'invalid'] as const;

export async function prove(
  paths: readonly string[],
  options: ProveOptions,
): Promise<CommandOutput> {
  const texts = await readEach(paths, (path) => readText(path, MOST_MEGABYTES));
  const cards = await readPool(options);
  const rules = await readRules(options);
  const { show, complete, explain, layers, seconds } = options;
  const wanted = { show, complete, explain, layers, seconds };
  const results = paths.flatMap((path, index) =>
    proveFile(texts[index]!, { file: labelOf(path), cards, ...rules, ...wanted }),
  );
  const statuses = results.map(({ status }) => status);
  const lines = [...results.flatMap(describeResult), '', summarize('scenario', STATUSES, statuses)];
  return { exit: exitOf(results), json: { results }, lines };
}

/** A file that cannot be parsed is one invalid result, so that the other files are still proved. */
function proveFile(text: string, options: ProofOptions & { file: string }): Result[] {
  const { file } = options;
  try {
    return proveText(text, options).map((result) => ({ ...result, file, fault: traceOf(result) }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ name: file, status: 'invalid', message: error.message, file }];
  }
}

function exitOf(results: readonly Result[]): Exit {
  if (results.some(({ fault }) => fault !== undefined)) return Exit.Fault;
  if (results.some(({ status }) => status === 'invalid')) return Exit.BadInput;
  return results.every(({ status }) => status === 'proved') ? Exit.Done : Exit.No;
}

export function traceOf({ fault }: { fault?: unknown }): string | undefined {
  if (fault === undefined) return undefined;
  const { message, stack = message } = faultOf(fault);
  return stack;
}

export function describeResult(result: (ProofResult | SolveResult) & { fault?: string }): string[] {
  return [report(result), ...(result.fault === undefined ? [] : [indented(result.fault)])];
}

/** The first kind is counted even where there is none of it. */
export function summarize(
  noun: string,
  kinds: readonly string[],
  found: readonly string[],
): string {
  const counts = kinds.flatMap((kind, index) => {
    const count = found.filter((one) => one === kind).length;
    return count > 0 || index === 0 ? `${whole(count)} ${kind}` : [];
  });
  return `${counted(found.length, noun)}: ${counts.join(', ')}.`;
}
