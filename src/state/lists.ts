/** Copy-on-write list operations. Lists in the state are shared between forks and never changed. */

export const NONE: readonly never[] = [];

export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  return list.toSpliced(list.length, 0, item);
}

/** Searches from the end, where the top of a library and of the stack is. */
export function without<Item>(list: readonly Item[], item: Item): readonly Item[] {
  const index = list.lastIndexOf(item);
  return index < 0 ? list : list.toSpliced(index, 1);
}

/** Splits a mask into its bits, lowest first. */
export function bitsOf(mask: number): number[] {
  const bits: number[] = [];
  for (let rest = mask; rest !== 0; rest &= rest - 1) bits.push(rest & -rest);
  return bits;
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}
