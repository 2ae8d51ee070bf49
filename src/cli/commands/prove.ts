import type { CardPool } from '../../cards/pool.ts';
import { InputError } from '../../model/errors.ts';
import { proveText, type ProofResult } from '../../proof/index.ts';
import { faultOf } from '../../sim/fault.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import type { Answer } from '../output.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import { counted, indented, whole } from '../text.ts';

interface Result extends ProofResult {
  file: string;
  /** The stack trace, if the engine threw. */
  fault?: string;
}

const MOST_MEGABYTES = 5;
const STATUSES = ['proved', 'failed', 'unsupported', 'invalid'] as const;

export async function prove(paths: readonly string[], options: CardOptions): Promise<Answer> {
  const texts = await readEach(paths, (path) => readText(path, MOST_MEGABYTES));
  const cards = await readPool(options);
  const results = paths.flatMap((path, index) => proveFile(texts[index]!, labelOf(path), cards));
  const lines = [...results.flatMap(describeResult), '', summarize(results)];
  return { exit: exitOf(results), json: { results }, lines };
}

/** A file that cannot be parsed is one invalid result, so that the other files are still proved. */
function proveFile(text: string, file: string, cards: CardPool): Result[] {
  try {
    return proveText(text, { file, cards }).map(({ fault, ...result }) => {
      if (fault === undefined) return { ...result, file };
      const { message, stack = message } = faultOf(fault);
      return { ...result, file, fault: stack };
    });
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

function describeResult({ name, status, message, fault, boards = [] }: Result): string[] {
  const details = [
    message,
    fault ?? '',
    ...boards.flatMap(({ title, text }) => [title, indented(text)]),
  ];
  return [`${status}: ${name}`, ...details.filter(Boolean).map(indented)];
}

function summarize(results: readonly Result[]): string {
  const counts = STATUSES.flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 || status === 'proved' ? `${whole(count)} ${status}` : [];
  });
  return `${counted(results.length, 'scenario')}: ${counts.join(', ')}.`;
}
