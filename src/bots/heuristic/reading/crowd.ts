/** On a wide board most objects are alike, so a few of each kind are judged in place of all. */
import type { ObjectView } from '../../../model/view.ts';

/** Up to this many things are each judged for themselves. */
export const CROWD = 48;
/** How many of the smallest of a kind, and of the largest, stand for it. */
const EXTREMES = 2;

/** Tells apart objects of one name. It is a small number, since text is slow to look up. */
function stateOf({ controller, tapped, sick, attacking, blocking }: ObjectView): number {
  const isEngaged = attacking ? attacking.blocked : blocking !== null;
  const flags = Number(tapped) + 2 * Number(sick) + 4 * Number(isEngaged) + (attacking ? 8 : 0);
  return 16 * controller + flags;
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
  const groups: Item[][] = [];
  const byName = new Map<string, (Item[] | undefined)[]>();
  for (const item of items) {
    const object = objectOf(item);
    if (object === undefined) {
      groups.push([item]);
      continue;
    }
    let byState = byName.get(object.name);
    if (byState === undefined) byName.set(object.name, (byState = []));
    const state = stateOf(object);
    const group = byState[state];
    if (group) group.push(item);
    else groups.push((byState[state] = [item]));
  }
  for (const group of groups)
    group.sort((first, second) => bySize(objectOf(first)!, objectOf(second)!));
  return groups;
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
