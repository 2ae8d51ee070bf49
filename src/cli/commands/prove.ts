import { proveText } from '../../proof/index.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import type { Answer } from '../output.ts';
import { labelOf, readEach, readText } from '../read-text.ts';
import { counted, indented, whole } from '../text.ts';

type Result = ReturnType<typeof proveText>[number] & { file: string };

const MOST_MEGABYTES = 5;
const STATUSES = ['proved', 'failed', 'unsupported', 'invalid'] as const;

export async function prove(paths: readonly string[], options: CardOptions): Promise<Answer> {
  const texts = await readEach(paths, (path) => readText(path, MOST_MEGABYTES));
  const cards = await readPool(options);
  const results = paths.map(labelOf).flatMap((file, index) => {
    return proveText(texts[index]!, { file, cards }).map((result) => ({ ...result, file }));
  });
  const lines = [...results.flatMap(describeResult), '', summarize(results)];
  return { exit: exitOf(results), json: { results }, lines };
}

function exitOf(results: readonly Result[]): Exit {
  if (results.some(({ status }) => status === 'invalid')) return Exit.BadInput;
  return results.every(({ status }) => status === 'proved') ? Exit.Done : Exit.No;
}

function describeResult({ name, status, message, file, line, boards = [] }: Result): string[] {
  const heading = `${status}: ${name}`;
  if (status === 'proved') return [heading];
  const place = line === undefined ? file : `${file}, line ${line}`;
  const details = [
    message.startsWith(file) ? message : `${place}: ${message}`,
    ...boards.flatMap(({ title, text }) => [title, indented(text)]),
  ];
  return [heading, ...details.map(indented)];
}

function summarize(results: readonly Result[]): string {
  const counts = STATUSES.flatMap((status) => {
    const count = results.filter((result) => result.status === status).length;
    return count > 0 || status === 'proved' ? `${whole(count)} ${status}` : [];
  });
  return `${counted(results.length, 'scenario')}: ${counts.join(', ')}.`;
}
