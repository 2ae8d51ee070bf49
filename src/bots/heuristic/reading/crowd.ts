/** On a wide board most objects are alike, so a few of each kind are judged in place of all. */
import type { ObjectView } from '../../../model/view.ts';

/** Up to this many things are each judged for themselves. */
export const CROWD = 48;
/** How many of the smallest of a kind, and of the largest, stand for it. */
const EXTREMES = 2;

function kindOf({ controller, name, tapped, sick, attacking, blocking }: ObjectView): string {
  const role = attacking ? Number(attacking.blocked) : blocking !== null;
  return `${controller} ${name} ${tapped} ${sick} ${role}`;
}

function bySize(first: ObjectView, second: ObjectView): number {
  const health = first.toughness - first.damage - (second.toughness - second.damage);
  return health || first.power - second.power;
}

/** Groups items whose objects differ only in size, the smallest first. One with none is alone. */
export function groupAlike<Item>(
  items: readonly Item[],
  objectOf: (item: Item) => ObjectView | undefined,
): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const object = objectOf(item);
    const kind = object ? kindOf(object) : item;
    const group = groups.get(kind);
    if (group) group.push(item);
    else groups.set(kind, [item]);
  }
  return [...groups.values()].map((group) =>
    group.sort((first, second) => bySize(objectOf(first)!, objectOf(second)!)),
  );
}

export function extremesOf<Item>(group: readonly Item[]): Item[] {
  if (group.length <= 2 * EXTREMES) return group.slice();
  return [...group.slice(0, EXTREMES), ...group.slice(-EXTREMES)];
}

/** The items that are worth judging: all of a few, and the extremes of each kind in a crowd. */
export function shortlist<Item>(
  items: Item[],
  objectOf: (item: Item) => ObjectView | undefined,
): Item[] {
  return items.length <= CROWD ? items : groupAlike(items, objectOf).flatMap(extremesOf);
}

/** In a crowd, the middle one of each kind counts for all of it. */
export function totalOver(
  objects: readonly ObjectView[],
  value: (object: ObjectView) => number,
): number {
  let total = 0;
  if (objects.length <= CROWD) {
    for (const object of objects) total += value(object);
  } else {
    for (const group of groupAlike(objects, (object) => object))
      total += group.length * value(group[group.length >> 1]!);
  }
  return total;
}

/** A test of membership that stays quick for a long list. */
export function memberOf<Item>(items: readonly Item[]): (item: Item) => boolean {
  if (items.length <= CROWD) return (item) => items.includes(item);
  const set = new Set(items);
  return (item) => set.has(item);
}
