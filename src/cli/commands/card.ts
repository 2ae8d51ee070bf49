import type { CardPool } from '../../cards/pool.ts';
import type { Unread } from '../../model/definition/index.ts';
import { InputError } from '../../model/errors.ts';
import { printCard } from '../../oracle/index.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import { printable, type Answer } from '../output.ts';

export async function card(name: string, options: CardOptions): Promise<Answer> {
  const pool = await readPool(options);
  const found = pool.find(name);
  if (!found) throw unknownCard(name, pool);
  if (found.supported) {
    return { exit: Exit.Done, json: found.definition, lines: [printCard(found.definition)] };
  }
  const title = `${found.name} is not supported. These words were not read:`;
  return { exit: Exit.No, json: found, lines: [title, ...found.unread.flatMap(pointAt)] };
}

function unknownCard(name: string, pool: CardPool): InputError {
  const near = pool.near(name).map((other) => `"${other}"`);
  const question = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  return new InputError(
    `Unknown card "${name}".${question} Correct the name, or add the card with --cards FILE.`,
  );
}

function pointAt({ line, words, offset, reason }: Unread): string[] {
  // Escapes are longer than what they stand for, and a tab must stay a tab.
  const margin = printable(line.slice(0, offset)).replace(/[^\t]/g, ' ');
  const carets = '^'.repeat(Math.max(1, printable(words).length));
  return ['', `  ${line}`, `  ${margin}${carets}`, `  ${reason}`];
}
