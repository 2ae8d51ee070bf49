/** One piece of code both tells whether a whole cost can be paid and pays it (CR 601.2f to 601.2h). */
import { type Entity, NO_OBJECT, NO_PLAYER, type ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { appended, joined, NONE } from '../../state/lists.ts';
import { countCounters, Flag, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Prompt } from '../choices.ts';
import { chooseSeries, chooseSome } from '../choices.ts';
import { isSummoningSick } from '../combat/combat.ts';
import { Claim, type Need } from '../effects/behaviour.ts';
import { chooseQuality, qualityOptions, setQuality } from '../effects/choosing.ts';
import { keepOutcome } from '../effects/load.ts';
import { canPayMana, payMana } from '../mana/payment.ts';
import type { Reservation } from '../mana/planner.ts';
import { sourcesOf } from '../mana/sources.ts';
import { putCounters, removeCounters, tap } from '../pipeline/commands.ts';
import { perform, reportAction } from '../pipeline/perform.ts';
import { makeQuestion, type Option } from '../question.ts';
import { chooseByTotal, totalWeight } from '../references/choice.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { type Bill, isAided, isSettled, settlements } from './bill.ts';
import type { CostAction, LoadedCost } from './costs.ts';

/** The parts of a cost that involve no choice of objects. */
export function canPayFixed(game: Rules, frame: Frame, cost: LoadedCost): boolean {
  if (cost.tap || cost.loyalty !== null) {
    const source = game.find(frame.source);
    if (source?.zone !== Zone.Battlefield) return false;
    if (cost.tap) {
      // CR 107.5, 302.6.
      const isCreature = (game.traits(source).types & Type.Creature) !== 0;
      if (hasFlag(source, Flag.Tapped) || (isCreature && isSummoningSick(game, source)))
        return false;
    }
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

export function canPay(game: Rules, bill: Bill): boolean {
  if (!isSettled(bill)) {
    for (const { payload } of settlements(game, bill)) if (canPay(game, payload)) return true;
    return false;
  }
  for (const cost of bill.costs) {
    if (cost.choose !== null) return payableQualities(game, bill, cost, 1).length > 0;
  }
  return canPayRest(game, bill);
}

function payableQualities(
  game: Rules,
  bill: Bill,
  cost: LoadedCost,
  most: number,
): Option<string>[] {
  const payable: Option<string>[] = [];
  for (const option of qualityOptions(cost.choose!)) {
    const frame = copyFrame(bill.frame);
    setQuality(frame, cost.choose!, option.payload);
    if (canPayRest(game, { ...bill, frame })) payable.push(option);
    if (payable.length >= most) break;
  }
  return payable;
}

/** A need, with what could be picked for it. */
interface Opening {
  readonly need: Need;
  readonly candidates: readonly ObjectId[];
  readonly count: number;
}

function tapped(bill: Bill): readonly Reservation[] {
  let id = bill.harmonizer!;
  for (const cost of bill.costs) if (cost.tap) id = bill.frame.source;
  return id === NO_OBJECT ? NONE : [{ id, claim: Claim.Tap }];
}

function openingsOf(game: Rules, { costs, frame }: Bill): readonly Opening[] {
  let openings: readonly Opening[] = NONE;
  for (const cost of costs) {
    for (const need of cost.needs) {
      const candidates = need.candidates(game, frame) as readonly ObjectId[];
      openings = appended(openings, { need, candidates, count: need.count(game, frame) });
    }
  }
  return openings;
}

function canPayRest(game: Rules, bill: Bill): boolean {
  if (bill.costs.length === 0) return canPayMana(game, bill, NONE);
  for (const cost of bill.costs) if (!canPayFixed(game, bill.frame, cost)) return false;
  const reserved = tapped(bill);
  if (!canPayMana(game, bill, reserved)) return false;
  const openings = openingsOf(game, bill);
  for (const { need, candidates, count } of openings) {
    if (totalWeight(game, need.weigh ?? null, candidates) < count) return false;
  }
  if (openings.length === 0 || isUncontested(game, bill, openings, reserved)) return true;
  return canFill(game, bill, openings, 0, 0, reserved);
}

/** The most candidates for which it is quicker to rule out a clash than to search. */
const FEW = 12;

/** Whether nothing that one need could take is of use to another, or for the mana. Then any will do. */
function isUncontested(
  game: Rules,
  bill: Bill,
  openings: readonly Opening[],
  reserved: readonly Reservation[],
): boolean {
  const takesMana = bill.generic + bill.pips.length > 0;
  if (openings.length === 1 && reserved.length === 0 && !takesMana) return true;
  const sources = takesMana ? sourcesOf(game, bill.player) : null;
  if (sources !== null && (sources.intricate || isAided(bill))) return false;
  for (const opening of openings) {
    const { need, candidates } = opening;
    if (candidates.length > FEW || need.weigh) return false;
    for (const id of candidates) {
      if (sources?.ids.includes(id) || !isAvailable(reserved, id, need.claim)) return false;
      for (const other of openings) {
        if (other !== opening && other.candidates.includes(id)) return false;
      }
    }
  }
  return true;
}

/** One object cannot be tapped twice, nor taken away twice. */
function isAvailable(reserved: readonly Reservation[], id: ObjectId, claim: Claim): boolean {
  for (const other of reserved) {
    if (other.id === id && other.claim & claim & ~Claim.Keep) return false;
  }
  return true;
}

/** Whether the first opening's remaining picks, the other openings and the mana can all be had. */
function canFill(
  game: Rules,
  bill: Bill,
  openings: readonly Opening[],
  picked: number,
  from: number,
  reserved: readonly Reservation[],
): boolean {
  const opening = openings[0];
  if (opening === undefined) return canPayMana(game, bill, reserved);
  if (picked >= opening.count) return canFill(game, bill, openings.slice(1), 0, 0, reserved);
  const { candidates, need } = opening;
  const weigh = need.weigh ?? null;
  let left = weigh ? totalWeight(game, weigh, candidates.slice(from)) : candidates.length - from;
  for (let index = from; picked + left >= opening.count; index++) {
    const id = candidates[index]!;
    const weight = weigh ? Math.max(0, weigh(game, id)) : 1;
    left -= weight;
    if (weight === 0) continue;
    if (!isAvailable(reserved, id, need.claim)) continue;
    const next = appended(reserved, { id, claim: need.claim });
    if (canFill(game, bill, openings, picked + weight, index + 1, next)) return true;
  }
  return false;
}

export interface Receipt {
  /** The types of the mana that was spent. */
  readonly spent: readonly number[];
  readonly taken: readonly Entity[];
}

/** Pays a bill that `canPay` has accepted. */
export function pay(game: Rules, bill: Bill): Receipt {
  if (!isSettled(bill)) return pay(game, chooseSettlement(game, bill));
  if (bill.costs.length > 0 || bill.waterbend > 0) return payWhole(game, bill);
  return { spent: payMana(game, bill, NONE), taken: NONE };
}

function chooseSettlement(game: Rules, bill: Bill): Bill {
  const options = settlements(game, bill).filter(({ payload }) => canPay(game, payload));
  const [kind, reason] =
    bill.harmonizer === null
      ? (['choose', 'harmonize'] as const)
      : (['option', 'symbols'] as const);
  return game.ask(makeQuestion(bill.player, kind, reason, bill.frame.source, options));
}

function payWhole(game: Rules, bill: Bill): Receipt {
  const { player, frame } = bill;
  const choosing = bill.costs.find(({ choose }) => choose !== null);
  if (choosing !== undefined) {
    const options = payableQualities(game, bill, choosing, Infinity);
    chooseQuality(game, frame, player, choosing.choose!, options);
  }
  let reserved = tapped(bill);
  const openings = openingsOf(game, bill);
  const isFree = isUncontested(game, bill, openings, reserved);
  const picks = new Array<readonly ObjectId[]>(openings.length);
  for (let index = 0; index < openings.length; index++) {
    const opening = openings[index]!;
    const picked = (picks[index] =
      isFree && !opening.need.weigh
        ? pickFreely(game, bill, opening)
        : pickFor(game, bill, openings.slice(index), reserved));
    for (const id of picked) reserved = appended(reserved, { id, claim: opening.need.claim });
  }
  const picksFor = (need: Need): readonly ObjectId[] =>
    picks[openings.findLastIndex((opening) => opening.need === need)]!;
  const spent = payMana(game, bill, reserved);
  if (bill.harmonizer !== NO_OBJECT) perform(game, [tap(game.object(bill.harmonizer!))]);
  const taken = payActions(game, frame, bill.costs, picksFor);
  // CR 701.67c.
  if (bill.waterbend > 0) reportAction(game, 'waterbend', player);
  return { spent, taken };
}

function promptFor({ player, frame }: Bill, { effect }: Need): Prompt {
  return { player, reason: effect.effect, source: frame.source, effects: [effect] };
}

function pickFreely(game: Rules, bill: Bill, opening: Opening): readonly ObjectId[] {
  const { need, count, candidates } = opening;
  if (need.isFixed) return candidates.slice(0, count);
  return chooseSome(game, promptFor(bill, need), candidates, count, count);
}

/** Offers only the picks after which the rest of the cost can still be paid. */
function pickFor(
  game: Rules,
  bill: Bill,
  openings: readonly Opening[],
  reserved: readonly Reservation[],
): readonly ObjectId[] {
  const [opening, ...later] = openings as [Opening, ...Opening[]];
  const { need, count, candidates } = opening;
  const offer = (picked: readonly ObjectId[]): ObjectId[] =>
    candidates.filter((id) => {
      if (picked.includes(id) || !isAvailable(reserved, id, need.claim)) return false;
      if (need.weigh && need.weigh(game, id) < 0) return false;
      const all = [...picked, id];
      const others = candidates.filter((other) => !all.includes(other));
      const rest = [{ need, count, candidates: others }, ...later];
      const taken = [...reserved, ...all.map((one) => ({ id: one, claim: need.claim }))];
      return canFill(game, bill, rest, totalWeight(game, need.weigh ?? null, all), 0, taken);
    });
  if (need.isFixed) return candidates.slice(0, count);
  const prompt = promptFor(bill, need);
  if (need.weigh) return chooseByTotal(game, prompt, need.weigh, count, offer);
  const first = count === 0 ? NONE : offer(NONE);
  if (count === 1 || first.length <= count) return chooseSome(game, prompt, first, count, count);
  return chooseSeries(game, prompt, count, count, offer);
}

/** Everything but the mana. Returns what the actions were done to. */
export function payActions(
  game: Rules,
  frame: Frame,
  costs: readonly LoadedCost[],
  picksFor: (need: Need) => readonly ObjectId[],
): readonly Entity[] {
  let taken: readonly Entity[] = NONE;
  const run = ({ step, need }: CostAction): void => {
    game.picked = need && picksFor(need);
    const outcome = step.run(game, frame);
    keepOutcome(frame, step, outcome);
    if (typeof outcome === 'object') taken = joined(taken, outcome);
    game.picked = null;
  };
  // A cost is not the doing of whatever is resolving.
  const { causer } = game;
  game.causer = NO_PLAYER;
  for (const cost of costs) {
    const { source, controller } = frame;
    const loyalty = cost.loyalty ?? 0;
    if (cost.tap) perform(game, [tap(game.object(source))]);
    // CR 606.4.
    if (loyalty > 0) perform(game, [putCounters(source, 'loyalty', loyalty, controller)]);
    if (loyalty < 0) perform(game, [removeCounters(source, 'loyalty', -loyalty)]);
    for (const action of cost.actions) if (!action.last) run(action);
  }
  for (const cost of costs) {
    for (const action of cost.actions) if (action.last) run(action);
  }
  game.causer = causer;
  return taken;
}
