/** A settled bill on its way to being paid. */
import type { ObjectId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { appended, NONE } from '../../state/lists.ts';
import { Zone } from '../../state/zones.ts';
import { Claim } from '../effects/behaviour.ts';
import { Gain } from '../mana/gains.ts';
import type { ManaWay } from '../mana/ways.ts';
import type { Rules } from '../rules.ts';
import type { Bill } from './bill.ts';
import { demandsOf, type Demands } from './demands.ts';

/** Which sources of mana the rest of a payment may draw on. Each level includes those before. */
export enum SourceRange {
  Pool,
  /** Those that nobody need be asked about. */
  Automatic,
  /** All but the cards in hand. */
  Public,
  All,
}

/** An object that a part of the cost has taken. */
export interface Reservation {
  readonly id: ObjectId;
  readonly claim: number;
}

/** One way to use one source. Without a way, the object pays in place of mana. */
export interface SourceUse {
  readonly id: ObjectId;
  readonly way: ManaWay | null;
}

export interface Debt {
  readonly bill: Bill;
  readonly demands: Demands;
  readonly reach: SourceRange;
  /** What has been picked so far, for each of the bill's needs in order. */
  readonly picks: readonly (readonly ObjectId[])[];
  /** The objects that will pay in place of mana. */
  readonly aids: readonly ObjectId[];
  /** A counted way that must be used, while it is being weighed as the player's next pick. */
  readonly assumed: SourceUse | null;
}

/** CR 605.3c: within a payment, a mana ability's own cost is paid from what can be counted. */
export function makeDebt({ context }: Rules, bill: Bill): Debt {
  const reach = context.paying?.reach ?? SourceRange.All;
  return { bill, demands: demandsOf(bill), reach, picks: NONE, aids: NONE, assumed: null };
}

export function amended(debt: Debt, changes: Partial<Debt>): Debt {
  return {
    bill: debt.bill,
    demands: changes.demands ?? debt.demands,
    reach: changes.reach ?? debt.reach,
    picks: changes.picks ?? debt.picks,
    aids: changes.aids ?? debt.aids,
    assumed: changes.assumed ?? debt.assumed,
  };
}

export function withAid(debt: Debt, id: ObjectId): Debt {
  return amended(debt, { aids: appended(debt.aids, id) });
}

export function isInReach({ reach, bill }: Debt, id: ObjectId, way: ManaWay): boolean {
  if (reach === SourceRange.Pool || (way.isPlayersChoice && reach === SourceRange.Automatic))
    return false;
  if (way.ability.zone === Zone.Hand && reach !== SourceRange.All) return false;
  // CR 605.3c, 601.2a: neither an ability nor a card that is being cast pays for itself.
  const { purchase } = bill;
  return (
    purchase === null || purchase.id !== id || (!purchase.spell && purchase.ability !== way.ability)
  );
}

/** Mana abilities come before the rest of a cost, so they must leave its objects in place. */
export function clashes(reserved: readonly Reservation[], id: ObjectId, claim: number): boolean {
  for (const other of reserved) {
    if (other.id === id && (claim & Claim.Remove || claim & other.claim & Claim.Tap)) return true;
  }
  return false;
}

/** One object cannot be tapped twice, nor taken away twice. */
export function isAvailable(
  reserved: readonly Reservation[],
  id: ObjectId,
  claim: number,
): boolean {
  for (const other of reserved) {
    if (other.id === id && other.claim & claim & ~Claim.Keep) return false;
  }
  return true;
}

export function lifeCostOf(game: Rules, { costs, frame }: Bill): number {
  let life = 0;
  for (const cost of costs) if (cost.life !== null) life += cost.life(game, frame);
  return life;
}

/** What mana abilities could leave behind that would help with anything but the mana. */
export function wantsOfBill({ costs, aids }: Bill): number {
  let wants = aids & Keyword.Delve ? Gain.Graveyard : 0;
  if (aids & Keyword.Convoke) wants |= Gain.Other;
  for (const cost of costs) wants |= cost.wants;
  return wants;
}
