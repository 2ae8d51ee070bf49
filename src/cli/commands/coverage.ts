import { bundledCards } from '../../cards/bundled.ts';
import { behaviourDigest } from '../../cards/digest.ts';
import { nameKey } from '../../cards/names.ts';
import type { Compiled } from '../../model/definition/index.ts';
import { Exit } from '../exit.ts';
import { readCards } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import type { Answer } from '../output.ts';
import { counted, percent, whole } from '../text.ts';

interface CardCoverage {
  name: string;
  supported: boolean;
  unread: string[];
  digest: string | null;
}

export async function coverage(options: CardOptions): Promise<Answer> {
  const added = await readCards(options);
  // The bundled cards stay in the pool, since a token may be named after one.
  const pool = bundledCards().with(added);
  const names = added.length > 0 ? added.map(({ name }) => name) : [...pool];
  const distinct = new Map(names.map((name) => [nameKey(name), name]));
  const cards = [...distinct.values()].map((name) => coverageOf(name, pool.find(name)!));

  const refused = cards.filter(({ supported }) => !supported);
  const supported = cards.length - refused.length;
  const share = percent(Math.floor((1000 * supported) / cards.length) / 1000);
  const lines = refused.map(({ name, unread }) => `${name}: ${unread.join(' | ')}`);
  if (refused.length > 0) lines.push('', 'Above are the words not read of each unsupported card.');
  lines.push(`Supported: ${whole(supported)} of ${counted(cards.length, 'card')} (${share}).`);
  return { exit: Exit.Done, json: { total: cards.length, supported, cards }, lines };
}

function coverageOf(name: string, compiled: Compiled): CardCoverage {
  if (compiled.supported) {
    return { name, supported: true, unread: [], digest: behaviourDigest(compiled.definition) };
  }
  const unread = compiled.unread.map(({ words, reason }) => words || reason);
  return { name, supported: false, unread, digest: null };
}
