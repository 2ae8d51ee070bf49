/** The parts of a cost other than mana, and whether they leave enough for the mana. */
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, grown, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { objectHas } from '../abilities/statics.ts';
import { isSummoningSick } from '../combat/combat.ts';
import { Claim, type Need } from '../effects/behaviour.ts';
import { putCounters, untap } from '../pipeline/commands.ts';
import { totalWeight } from '../references/choice.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { claimOfAid, paidByAid } from './aids.ts';
import { allowedFor, isLifePaymentBanned } from './bans.ts';
import { emerges, isAided, type Bill } from './bill.ts';
import type { LoadedCost } from './costs.ts';
import { coversMana } from './counting.ts';
import { isAvailable, lifeCostOf, type Debt, type Reservation } from './debt.ts';
import { Roles } from './roles.ts';

/** CR 107.5, 302.6. */
export function canTapForCost(game: Rules, permanent: GameObject): boolean {
  return !hasFlag(permanent, Flag.Tapped) && isReadyForCosts(game, permanent);
}

function isReadyForCosts(game: Rules, permanent: GameObject): boolean {
  if (!(game.traits(permanent).types & Type.Creature) || !isSummoningSick(game, permanent))
    return true;
  return objectHas(game, 'hastyAbilities', permanent);
}

/** The parts of a cost that involve no choice of objects. */
export function canPayFixed(game: Rules, frame: Frame, cost: LoadedCost): boolean {
  if (cost.tap || cost.untap || cost.loyalty !== null) {
    const source = game.find(frame.source);
    if (source?.zone !== Zone.Battlefield) return false;
    if (cost.tap && !canTapForCost(game, source)) return false;
    // CR 107.6.
    if (
      cost.untap &&
      (!hasFlag(source, Flag.Tapped) ||
        !isReadyForCosts(game, source) ||
        isForbidden(game, untap(source)))
    )
      return false;
    // CR 606.6.
    const loyalty = cost.loyalty ?? 0;
    if (loyalty < 0 && countCounters(source.counters, 'loyalty') < -loyalty) return false;
    if (
      loyalty > 0 &&
      isForbidden(game, putCounters(source.id, 'loyalty', loyalty, frame.controller))
    )
      return false;
  }
  if (cost.xAtMost !== null && frame.x > cost.xAtMost(game, frame)) return false;
  for (const check of cost.checks) if (!check.possible(game, frame)) return false;
  return true;
}

/** A need, with what could be picked for it and what has been. */
export interface OpenNeed {
  readonly need: Need;
  readonly candidates: readonly ObjectId[];
  readonly count: number;
  readonly picked: readonly ObjectId[];
}

export function openingsOf(game: Rules, { bill, picks }: Debt): readonly OpenNeed[] {
  let openings: readonly OpenNeed[] = NONE;
  for (const cost of bill.costs) {
    for (const need of cost.needs) {
      const candidates =
        bill.purchase === null
          ? (need.candidates(game, bill.frame) as readonly ObjectId[])
          : allowedFor(game, bill.frame, need);
      const count = need.count(game, bill.frame);
      openings = appended(openings, {
        need,
        candidates,
        count,
        picked: picks[openings.length] ?? NONE,
      });
    }
  }
  return openings;
}

export function withPicked(openings: readonly OpenNeed[], { picks }: Debt): readonly OpenNeed[] {
  if (picks.length === 0) return openings;
  return openings.map(({ need, candidates, count }, position) => ({
    need,
    candidates,
    count,
    picked: picks[position] ?? NONE,
  }));
}

export function shortfallOf(game: Rules, { need, count, picked }: OpenNeed): number {
  return count - totalWeight(game, need.weigh ?? null, picked);
}

/** The objects that the cost has taken so far. It is `null` if one of them is no longer fit. */
export function reservationsOf(
  game: Rules,
  { bill, aids }: Debt,
  openings: readonly OpenNeed[],
): readonly Reservation[] | null {
  if (bill.costs.length === 0 && aids.length === 0) return NONE;
  let reserved: readonly Reservation[] = NONE;
  for (const cost of bill.costs)
    if (cost.tap) reserved = grown(reserved, { id: bill.frame.source, claim: Claim.Tap });
  if (bill.harmonizer !== NO_OBJECT) {
    const creature = game.find(bill.harmonizer!);
    const claim = emerges(bill) ? Claim.Remove : Claim.Tap;
    if (creature === undefined || (claim === Claim.Tap && hasFlag(creature, Flag.Tapped)))
      return null;
    reserved = grown(reserved, { id: creature.id, claim });
  }
  for (const id of aids) {
    if (game.find(id) === undefined) return null;
    reserved = grown(reserved, { id, claim: claimOfAid(game, id) });
  }
  for (const { need, candidates, picked } of openings) {
    for (const id of picked) {
      if (!candidates.includes(id) || !isAvailable(reserved, id, need.claim)) return null;
      reserved = grown(reserved, { id, claim: need.claim });
    }
  }
  return reserved;
}

/** Whether another part of the payment could have a use for the object. If not, any pick will do. */
export function isContested(
  game: Rules,
  debt: Debt,
  openings: readonly OpenNeed[],
  opening: OpenNeed,
  id: ObjectId,
): boolean {
  for (const other of openings) if (other !== opening && other.candidates.includes(id)) return true;
  if (debt.demands.total === 0) return false;
  const { bill } = debt;
  if (isAided(bill) && paidByAid(game, bill, id) !== 0) return true;
  const { manaIn } = abilitiesOf(game.traits(game.object(id)));
  return manaIn !== 0;
}

/** CR 118.3, 119.4: several payments of life, or of energy, draw on the same total. */
function hasEnoughForAll(game: Rules, bill: Bill): boolean {
  const { life, counters } = game.player(bill.player);
  let energy = 0;
  for (const cost of bill.costs) energy += cost.energy?.(game, bill.frame) ?? 0;
  return lifeCostOf(game, bill) <= Math.max(0, life) && energy <= countCounters(counters, 'energy');
}

function paysBannedLife(game: Rules, { purchase, frame, costs }: Bill): boolean {
  const isMana = Boolean(purchase?.ability?.mana);
  return purchase !== null && costs.some((cost) => isLifePaymentBanned(game, frame, cost, isMana));
}

/** Whether the whole debt can be paid as things stand, without a mana ability that must be tried. */
export function canSettle(game: Rules, debt: Debt, lastNode: number): boolean {
  const { bill } = debt;
  for (const cost of bill.costs) if (!canPayFixed(game, bill.frame, cost)) return false;
  if (bill.costs.length > 1 && !hasEnoughForAll(game, bill)) return false;
  if (bill.costs.length > 0 && game.board.barsAbilities && paysBannedLife(game, bill)) return false;
  const openings = openingsOf(game, debt);
  for (const { need, candidates, count } of openings) {
    if (totalWeight(game, need.weigh ?? null, candidates) < count) return false;
  }
  const reserved = reservationsOf(game, debt, openings);
  if (reserved === null || !coversMana(game, debt, reserved)) return false;
  return openings.length === 0 || new Filling(game, debt, openings, lastNode).from(0, reserved);
}

/** Looks for objects for the needs that leave the mana payable. */
class Filling {
  private readonly game: Rules;
  private readonly debt: Debt;
  private readonly openings: readonly OpenNeed[];
  private readonly lastNode: number;
  private roles: Roles | undefined = undefined;

  constructor(game: Rules, debt: Debt, openings: readonly OpenNeed[], lastNode: number) {
    this.game = game;
    this.debt = debt;
    this.openings = openings;
    this.lastNode = lastNode;
  }

  from(position: number, reserved: readonly Reservation[]): boolean {
    const { game, debt, openings } = this;
    const opening = openings[position];
    if (opening === undefined) return true;
    const { need, candidates, picked } = opening;
    let short = shortfallOf(game, opening);
    let contested: readonly ObjectId[] = NONE;
    for (const id of candidates) {
      if (short <= 0) break;
      if (picked.includes(id) || !isAvailable(reserved, id, need.claim)) continue;
      if (isContested(game, debt, openings, opening, id)) contested = grown(contested, id);
      else short -= this.weightOf(need, id);
    }
    return this.among(position, contested, short, reserved);
  }

  private among(
    position: number,
    candidates: readonly ObjectId[],
    short: number,
    reserved: readonly Reservation[],
  ): boolean {
    if (short <= 0) return this.from(position + 1, reserved);
    const { game, debt } = this;
    const { need } = this.openings[position]!;
    let left = totalWeight(game, need.weigh ?? null, candidates);
    const failed: string[] = [];
    for (let index = 0; left >= short; index++) {
      const id = candidates[index]!;
      const weight = this.weightOf(need, id);
      left -= weight;
      if (weight === 0 || (failed.length > 0 && failed.includes(this.roleOf(id)))) continue;
      if (++game.work.paymentNodes > this.lastNode) return false;
      const next = appended(reserved, { id, claim: need.claim });
      const rest = candidates.slice(index + 1);
      if (coversMana(game, debt, next) && this.among(position, rest, short - weight, next))
        return true;
      failed.push(this.roleOf(id));
    }
    return false;
  }

  private weightOf({ weigh }: Need, id: ObjectId): number {
    return weigh ? Math.max(0, weigh(this.game, id)) : 1;
  }

  private roleOf(id: ObjectId): string {
    return (this.roles ??= new Roles(this.game, this.debt)).of(id);
  }
}
