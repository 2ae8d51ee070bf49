/** Pays mana, in thought, from the pool and from the sources that can be counted. */
import type { ObjectId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { NONE, without } from '../../state/lists.ts';
import type { Mana, Restriction } from '../../state/players.ts';
import { allows } from '../mana/restrictions.ts';
import { sourcesOf, type ManaSource } from '../mana/sources.ts';
import type { ManaWay } from '../mana/ways.ts';
import type { Rules } from '../rules.ts';
import { aidsFor, claimOfAid, paidByAid } from './aids.ts';
import { isAided, type Bill } from './bill.ts';
import {
  clashes,
  isAvailable,
  isInReach,
  lifeCostOf,
  SourceRange,
  type Debt,
  type Reservation,
} from './debt.ts';
import { Allotment, NOT_GENERIC_SHIFT } from './demands.ts';

/** What a mana in the pool can pay of the bill, or 0. */
export function unitOf(game: Rules, bill: Bill, { type, snow, restriction }: Mana): number {
  const unit = snow ? type | SNOW : type;
  return restriction === null ? unit : restrictedUnit(game, bill, unit, restriction);
}

/** CR 106.6. */
function restrictedUnit(game: Rules, bill: Bill, unit: number, restriction: Restriction): number {
  if (!allows(game, restriction, bill)) return 0;
  return restriction.only.notGeneric ? (unit & ALL_MANA) << NOT_GENERIC_SHIFT : unit;
}

export function unitOfWay(game: Rules, bill: Bill, way: ManaWay, position: number): number {
  const unit = way.units[position]!;
  if (way.restriction === null || position >= way.own) return unit;
  return restrictedUnit(game, bill, unit, way.restriction);
}

/** Ways that take life can be counted only while there is enough of it for all of them. */
export function hasLifeToSpare(game: Rules, bill: Bill): boolean {
  const { lifeAtStake } = sourcesOf(game, bill.player);
  return lifeAtStake === 0 || game.player(bill.player).life - lifeCostOf(game, bill) >= lifeAtStake;
}

export function canCountOn(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
  id: ObjectId,
  way: ManaWay,
): boolean {
  const { life, claim } = way.ability.mana!;
  if (!way.isCounted || !isInReach(debt, id, way) || clashes(reserved, id, claim)) return false;
  if (debt.assumed?.id === id && debt.assumed.way !== way) return false;
  return life === 0 || hasLifeToSpare(game, debt.bill);
}

/** Begins with the aids that were picked, all of which must be of use. */
export function allotAids(game: Rules, { bill, demands, aids }: Debt): Allotment | null {
  const allotment = new Allotment(demands);
  for (const id of aids) if (!allotment.take(paidByAid(game, bill, id))) return null;
  return allotment;
}

/** Takes what fits of a source's mana. Returns the mask of its first mana if that was taken, and else 0. */
export function allotSource(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
  allotment: Allotment,
  source: ManaSource,
  asAid: number,
): number {
  const { id, unit } = source;
  const isFree =
    reserved.length === 0 &&
    debt.assumed === null &&
    debt.reach !== SourceRange.Pool &&
    id !== debt.bill.purchase?.id;
  if (unit === 0 || !isFree) return allotWays(game, debt, reserved, allotment, source, asAid);
  return allotment.take(unit | asAid) ? unit | asAid : 0;
}

function allotWays(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
  allotment: Allotment,
  { id, ways }: ManaSource,
  asAid: number,
): number {
  let first = 0;
  let usable: ManaWay | undefined;
  for (const way of ways) {
    if (!canCountOn(game, debt, reserved, id, way)) continue;
    first |= unitOfWay(game, debt.bill, way, 0);
    usable = way;
  }
  let hasMore = false;
  for (let position = 1; usable !== undefined && position < usable.units.length; position++) {
    const unit = unitOfWay(game, debt.bill, usable, position);
    hasMore ||= unit !== 0;
    allotment.take(unit);
  }
  // A permanent is either an aid or a source. The search tries one that makes more mana as an aid.
  if (!hasMore) first |= asAid;
  return allotment.take(first) ? first : 0;
}

/** Whether the mana can be paid without trying anything, and without the reserved objects. */
export function coversMana(game: Rules, debt: Debt, reserved: readonly Reservation[]): boolean {
  const { bill, demands, assumed } = debt;
  if (demands.total === 0) return debt.aids.length === 0;
  if (assumed !== null && !canCountOn(game, debt, reserved, assumed.id, assumed.way!)) return false;
  const allotment = allotAids(game, debt);
  if (allotment === null) return false;
  for (const mana of game.player(bill.player).pool) allotment.take(unitOf(game, bill, mana));
  if (debt.reach === SourceRange.Pool) return allotment.missing === 0;
  const mayAddAids = debt.reach !== SourceRange.Automatic && isAided(bill);
  let aids: readonly ObjectId[] = mayAddAids ? freeAids(game, debt, reserved) : NONE;
  for (const source of sourcesOf(game, bill.player).all) {
    if (allotment.missing === 0) return true;
    const others = without(aids, source.id);
    allotSource(
      game,
      debt,
      reserved,
      allotment,
      source,
      others === aids ? 0 : paidByAid(game, bill, source.id),
    );
    aids = others;
  }
  for (const id of aids) allotment.take(paidByAid(game, bill, id));
  return allotment.missing === 0;
}

export function freeAids(
  game: Rules,
  debt: Debt,
  reserved: readonly Reservation[],
): readonly ObjectId[] {
  const aids = aidsFor(game, debt.bill);
  if (reserved.length === 0 && debt.assumed === null) return aids;
  return aids.filter(
    (id) => id !== debt.assumed?.id && isAvailable(reserved, id, claimOfAid(game, id)),
  );
}
