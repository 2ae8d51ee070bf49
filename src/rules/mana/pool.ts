/**
 * A pool has an entry for each mana, up to a number of each kind that no cost reaches. A loop can make
 * millions, and the rest are counted in the `more` of one entry. So a payment need only look at the entries.
 */
import { joined } from '../../state/lists.ts';
import type { Mana, Restriction } from '../../state/players.ts';

const MOST_ENTRIES_OF_A_KIND = 4096;

/** Whether the mana could still be of several types. That happens only during a payment. */
export function isUndecided({ type }: Mana): boolean {
  return (type & (type - 1)) !== 0;
}

export function amountOf(pool: readonly Mana[]): number {
  let amount = pool.length;
  for (const { more } of pool) amount += more ?? 0;
  return amount;
}

export function withMana(pool: readonly Mana[], added: readonly Mana[]): readonly Mana[] {
  const isSmall = pool.length + added.length <= MOST_ENTRIES_OF_A_KIND;
  if (isSmall || added.some(isUndecided)) return joined(pool, added);
  const counts = new Map<number, number>();
  for (const { type } of added) counts.set(type, (counts.get(type) ?? 0) + 1);
  const larger = pool.slice();
  // What is added at once differs only in type.
  for (const [type, count] of counts) addAlike(larger, { ...added[0]!, type }, count);
  return larger;
}

export function withoutMana(pool: readonly Mana[], spent: readonly Mana[]): readonly Mana[] {
  const left = pool.slice();
  for (const mana of spent) left.splice(left.indexOf(mana), 1);
  for (const heap of pool) {
    if (heap.more === undefined) continue;
    const { more, ...single } = heap;
    const position = left.indexOf(heap);
    if (position >= 0) left[position] = single;
    addAlike(left, single, more);
  }
  return left;
}

function addAlike(pool: Mana[], mana: Mana, count: number): void {
  const entries = pool.filter((other) => isAlike(other, mana)).length;
  const listed = Math.min(count, Math.max(0, MOST_ENTRIES_OF_A_KIND - entries));
  for (let made = 0; made < listed; made++) pool.push({ ...mana });
  if (listed === count) return;
  const last = pool.findLastIndex((other) => isAlike(other, mana));
  pool[last] = { ...mana, more: (pool[last]!.more ?? 0) + count - listed };
}

function isAlike(one: Mana, other: Mana): boolean {
  return (
    one.type === other.type &&
    one.snow === other.snow &&
    one.lasts === other.lasts &&
    one.origins?.join() === other.origins?.join() &&
    isSameRestriction(one.restriction, other.restriction)
  );
}

function isSameRestriction(one: Restriction | null, other: Restriction | null): boolean {
  if (one === null || other === null) return one === other;
  return (
    one.only === other.only &&
    one.frame.source === other.frame.source &&
    one.frame.chosenType === other.frame.chosenType &&
    one.frame.chosenColor === other.frame.chosenColor
  );
}
