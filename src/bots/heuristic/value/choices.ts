/** Foresees the choices among objects that effects and costs ask for. */
import type { Selector } from '../../../model/definition/index.ts';
import { isSeenObject, type Found, type ValueScope } from '../reading/scope.ts';

/** Adds up a value over what a selector yields. A choice is made as its chooser would make it. */
export function over(
  scope: ValueScope,
  what: Selector,
  value: (found: Found) => number,
  as?: number,
): number {
  let things: readonly Found[];
  if (what.select !== 'choice') {
    things = scope.select(what);
  } else if (scope.chosen) {
    things = scope.chosen;
    scope.chosen = undefined;
  } else {
    const side = scope.players(what.by)[0] === scope.board.me ? 1 : -1;
    const least = scope.amount(what.min);
    const ranked = scope
      .select(what.from)
      .map((found) => ({ found, gain: side * value(found) }))
      .sort((first, second) => second.gain - first.gain);
    const needed = Math.max(least, countForTotal(scope, what, ranked));
    things = ranked
      .slice(0, what.total ? needed : scope.amount(what.max ?? Infinity))
      .filter(({ gain }, rank) => rank < needed || gain >= 0)
      .map(({ found }) => found);
  }
  if (as !== undefined) scope.bound[as] = things;
  let total = 0;
  for (const found of things) total += value(found);
  return total;
}

/** How many of the first candidates reach the total that a choice asks for, as crewing does. */
function countForTotal(
  scope: ValueScope,
  { total }: Extract<Selector, { select: 'choice' }>,
  ranked: readonly { found: Found }[],
): number {
  if (total === undefined) return 0;
  let left = scope.amount(total.atLeast);
  let count = 0;
  for (const { found } of ranked) {
    if (left <= 0) break;
    if (isSeenObject(found))
      left -= total.stat === 'cardTypes' || total.stat === 'number' ? 1 : found[total.stat];
    count++;
  }
  return count;
}
