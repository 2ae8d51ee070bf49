/** Payment from sources that each tap for one mana, which is nearly every payment. */
import type { ObjectId } from '../../model/ids.ts';
import { ALL_MANA } from '../../model/mana.ts';
import { Type } from '../../state/characteristics.ts';
import { sortInPlace } from '../../state/lists.ts';
import type { Mana } from '../../state/players.ts';
import type { Bill } from '../casting/bill.ts';
import { Claim } from '../effects/behaviour.ts';
import { match } from '../matching.ts';
import { tapAll } from '../pipeline/tapping.ts';
import type { Rules } from '../rules.ts';
import { clashes, type Reservation } from './planner.ts';
import { rankPool, rankSources, type Sources } from './sources.ts';
import { spend } from './spending.ts';

export function withoutReserved(sources: Sources, reserved: readonly Reservation[]): Sources {
  for (const { id, claim } of reserved) {
    if (claim & Claim.Tap && sources.ids.includes(id)) return unreserved(sources, reserved);
  }
  return sources;
}

function unreserved(sources: Sources, reserved: readonly Reservation[]): Sources {
  const isFree = (id: ObjectId): boolean => !clashes(reserved, id, Claim.Tap);
  const { intricate, notable, capacity } = sources;
  const ids = sources.ids.filter(isFree);
  const types = sources.types.filter((_, index) => isFree(sources.ids[index]!));
  return { ids, types, intricate, notable, capacity };
}

/** Hall's condition: no set of types has more pips confined to it than sources that make it. */
export function covers(
  pips: readonly number[],
  generic: number,
  pool: readonly Mana[],
  types: readonly number[],
): boolean {
  if (pool.length + types.length < pips.length + generic) return false;
  let wanted = 0;
  for (const pip of pips) wanted |= pip;
  for (let set = wanted; set !== 0; set = (set - 1) & wanted) {
    let short = 0;
    for (const pip of pips) if ((pip & ~set) === 0) short++;
    for (const type of types) if (type & set) short--;
    for (const { type } of pool) if (type & set) short--;
    if (short > 0) return false;
  }
  return true;
}

/** The mana goes straight from the sources to the cost. Returns its types. */
export function paySimply(game: Rules, bill: Bill, sources: Sources): number[] {
  const { player, pips } = bill;
  const pool = rankPool(game, player);
  if (pool.length === 0 && areAlikeLands(game, sources)) return payWithFirst(game, bill, sources);
  const order = preferredOrder(game, bill, sources);
  const typesOf = (unit: number): number =>
    unit < pool.length ? pool[unit]!.type : sources.types[order[unit - pool.length]!]!;
  const payable = (unit: number, demand: number): number =>
    typesOf(unit) & (demand < pips.length ? pips[demand]! : ALL_MANA);
  const fits = (unit: number, demand: number): boolean => payable(unit, demand) !== 0;
  const served = match(pips.length + bill.generic, pool.length + order.length, fits)!;

  const floating: Mana[] = [];
  const tapping: ObjectId[] = [];
  const spent: number[] = [];
  served.forEach((unit, demand) => {
    const types = payable(unit, demand);
    spent.push(types & -types);
    if (unit < pool.length) floating.push(pool[unit]!);
    else tapping.push(sources.ids[order[unit - pool.length]!]!);
  });
  spend(game, player, floating);
  tapAll(game, tapping);
  return spent;
}

/** Where the sources are all alike, there is nothing to match or to keep back. */
function payWithFirst(game: Rules, { pips, generic }: Bill, { ids, types }: Sources): number[] {
  const spent = new Array<number>(pips.length + generic);
  for (let demand = 0; demand < spent.length; demand++) {
    const payable = types[0]! & (demand < pips.length ? pips[demand]! : ALL_MANA);
    spent[demand] = payable & -payable;
  }
  tapAll(game, ids.slice(0, spent.length));
  return spent;
}

function areAlikeLands(game: Rules, { ids }: Sources): boolean {
  if (ids.length === 0) return false;
  const first = game.traits(game.object(ids[0]!));
  for (const id of ids) if (game.traits(game.object(id)) !== first) return false;
  return first.types === Type.Land;
}

function preferredOrder(game: Rules, bill: Bill, sources: Sources): number[] {
  const { ids, types } = sources;
  const order = ids.map((_, index) => index);
  if (ids.length <= 1) return order;

  const allNeeded =
    ids.length <= bill.pips.length + bill.generic && game.player(bill.player).pool.length === 0;
  if (allNeeded || areAlikeLands(game, sources)) return order;
  const prices = rankSources(game, bill.player, ids, types);
  return sortInPlace(order, (one, other) => prices[one]! - prices[other]!);
}
