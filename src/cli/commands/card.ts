import { CardPool } from '../../cards/pool.ts';
import { GET_CARDS, describeRebalanced } from '../../cards/resolve.ts';
import { pointAt } from '../../cards/unread.ts';
import { InputError } from '../../model/errors.ts';
import { printCard } from '../../oracle/index.ts';
import { Exit } from '../exit.ts';
import { readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { indented } from '../text.ts';

export async function card(name: string, options: CardOptions): Promise<CommandOutput> {
  const pool = await readPool(options);
  const found = pool.find(name);
  if (!found) throw unknownCard(name, pool);
  if (found.supported) {
    const { definition } = found;
    const note = definition.standIn
      ? ['A stand-in, without the abilities that were not read:']
      : [];
    const rewordings = (definition.reworded ?? []).flatMap((text) => [
      '',
      'Part of its text is one of a kind, and is read from this rewording:',
      ...text.split('\n').map(indented),
    ]);
    return {
      exit: Exit.Done,
      json: definition,
      lines: [...note, printCard(definition), ...rewordings],
    };
  }
  const place = CardPool.source(pool, name)?.place;
  const pieces = found.unread.flatMap((piece) => ['', ...pointAt(piece).map(indented)]);
  const title = `${found.name} is not supported. These words were not read${place ? ` in ${place}` : ''}:`;
  return { exit: Exit.No, json: found, lines: [title, ...pieces] };
}

function unknownCard(name: string, pool: CardPool): InputError {
  const rebalanced = describeRebalanced(name);
  if (rebalanced) return new InputError(rebalanced);
  const near = pool.near(name).map((other) => `"${other}"`);
  const question = near.length > 0 ? ` Did you mean ${near.join(' or ')}?` : '';
  return new InputError(`Unknown card "${name}".${question} Correct the name, or ${GET_CARDS}.`);
}
