/** Copy-on-write list operations. Lists in the state are shared between forks and never changed. */

export const NONE: readonly never[] = [];

const SHORT = 16;

/** On lists this short, a loop that the compiler inlines is faster than `toSpliced` or a spread. */
export function inserted<Item>(list: readonly Item[], position: number, item: Item): Item[] {
  const copy = new Array<Item>(list.length + 1);
  for (let index = 0; index < position; index++) copy[index] = list[index]!;
  copy[position] = item;
  for (let index = position; index < list.length; index++) copy[index + 1] = list[index]!;
  return copy;
}

export function appended<Item>(list: readonly Item[], item: Item): Item[] {
  return inserted(list, list.length, item);
}

export function joined<Item>(first: readonly Item[], second: readonly Item[]): readonly Item[] {
  if (first.length === 0) return second;
  if (second.length === 0) return first;
  const copy = new Array<Item>(first.length + second.length);
  for (let index = 0; index < first.length; index++) copy[index] = first[index]!;
  for (let index = 0; index < second.length; index++) copy[first.length + index] = second[index]!;
  return copy;
}

export function withoutFirst<Item>(list: readonly Item[]): readonly Item[] {
  return list.length === 1 ? NONE : list.slice(1);
}

/** Searches from the end, where the top of a library and of the stack is. */
export function without<Item>(list: readonly Item[], item: Item): readonly Item[] {
  let position = list.length - 1;
  while (position >= 0 && list[position] !== item) position--;
  if (position < 0) return list;
  if (position > SHORT && position === list.length - 1) return list.slice(0, position);
  const copy = new Array<Item>(list.length - 1);
  for (let index = 0; index < position; index++) copy[index] = list[index]!;
  for (let index = position; index < copy.length; index++) copy[index] = list[index + 1]!;
  return copy;
}

/** A stable sort in place. The built-in one takes longer to set up than this does on a short list. */
export function sortInPlace<Item>(
  list: Item[],
  compare: (one: Item, other: Item) => number,
): Item[] {
  if (list.length > SHORT) return list.sort(compare);
  for (let next = 1; next < list.length; next++) {
    const item = list[next]!;
    let place = next;
    for (; place > 0 && compare(list[place - 1]!, item) > 0; place--)
      list[place] = list[place - 1]!;
    list[place] = item;
  }
  return list;
}

/** `flatMap`, which in Node 20 is several times slower than this loop. */
export function collect<Item, Result>(
  items: readonly Item[],
  expand: (item: Item) => readonly Result[],
): Result[] {
  const results: Result[] = [];
  for (const item of items) for (const result of expand(item)) results.push(result);
  return results;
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

/** Adds to a list that is `NONE` or the caller's own. Most stay empty or short, and `push` makes room for 17. */
export function grown<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0]!, item];
  (list as Item[]).push(item);
  return list;
}

export function distinct<Item>(items: readonly Item[]): readonly Item[] {
  if (items.length < 2) return items;
  return items.length > SHORT
    ? [...new Set(items)]
    : items.filter((item, index) => items.indexOf(item) === index);
}
