/** CR 601.2f to 601.2h: whether a whole cost can be paid, and paying it. */
import { type Entity, type ObjectId } from '../../model/ids.ts';
import { copyFrame } from '../../state/frame.ts';
import { collect, joined, NONE } from '../../state/lists.ts';
import { copyContext } from '../context.ts';
import { Claim } from '../effects/behaviour.ts';
import { chooseQuality, qualityOptions, setQuality } from '../effects/choosing.ts';
import { keepOutcome } from '../effects/load.ts';
import { sourcesOf } from '../mana/sources.ts';
import { putCounters, removeCounters, sacrifice, tap } from '../pipeline/commands.ts';
import { perform, reportAction } from '../pipeline/perform.ts';
import { tapAll, untapAll } from '../pipeline/tapping.ts';
import { makeQuestion, type Option } from '../question.ts';
import type { Rules } from '../rules.ts';
import { activateAutomatically, pickSources } from './activating.ts';
import { useAid } from './aids.ts';
import { couldPayWithHelp, isAssisted, payWithHelp } from './assist.ts';
import { emerges, isSettled, revisedBill, settlements, type Bill } from './bill.ts';
import { chooseColors } from './colors.ts';
import type { CostAction, LoadedCost } from './costs.ts';
import { lifeCostOf, makeDebt, type Debt } from './debt.ts';
import { lifeChoices, typesPayableWithLife } from './life-for-mana.ts';
import {
  canPayFixed,
  openingsOf,
  reservationsOf,
  shortfallOf,
  withPicked,
  type OpenNeed,
} from './needs.ts';
import { pickObjects } from './picking.ts';
import { findPlan } from './solver.ts';
import { activateAndSpend, decideLeftovers, NOTHING_SPENT, type SpentMana } from './spending.ts';

export function canPay(game: Rules, bill: Bill): boolean {
  if (isOpen(game, bill)) return hasPayableSettlement(game, bill);
  if (isAssisted(bill)) return couldPayWithHelp(game, bill);
  for (const cost of bill.costs) {
    if (cost.choose !== null) return payableQualities(game, bill, cost, 1).length > 0;
  }
  return findPlan(game, makeDebt(game, bill)) !== null;
}

/** Whether the player has yet to say how some part of it is paid. */
function isOpen(game: Rules, bill: Bill): boolean {
  return !isSettled(bill) || (bill.pips.length > 0 && typesPayableWithLife(game, bill) !== 0);
}

function nextChoices(game: Rules, bill: Bill): Option<Bill>[] {
  return isSettled(bill)
    ? lifeChoices(bill, typesPayableWithLife(game, bill))
    : settlements(game, bill);
}

function hasPayableSettlement(game: Rules, bill: Bill): boolean {
  return nextChoices(game, bill).some(({ payload }) => canPay(game, payload));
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
    if (findPlan(game, makeDebt(game, revisedBill(bill, { frame }))) !== null) payable.push(option);
    if (payable.length >= most) break;
  }
  return payable;
}

export interface Receipt {
  readonly spent: SpentMana;
  /** What the cost's actions were done to. */
  readonly taken: readonly Entity[];
  readonly aids: readonly ObjectId[];
  /** The life that paid for Phyrexian symbols, and all the life that was paid. */
  readonly life: number;
  readonly allLife: number;
  readonly costs: readonly LoadedCost[];
}

/**
 * Pays a bill that `canPay` has accepted. Each part is checked as it is paid, and `null` says that
 * one failed, after a coin or another player's choice. The caller must then undo the whole action.
 */
export function pay(outer: Rules, bill: Bill): Receipt | null {
  // A cost is not the doing of whatever is resolving.
  const game = outer.context.resolution === null ? outer : outer.within('resolution', null);
  if (isOpen(game, bill)) {
    const settled = chooseSettlement(game, bill);
    return settled && pay(game, settled);
  }
  if (isAssisted(bill)) return payWithHelp(game, bill);
  chooseCostQuality(game, bill);
  let debt: Debt | null = makeDebt(game, bill);
  let openings = openingsOf(game, debt);
  debt = pickObjects(game, debt, openings, false);
  const takesMana = debt.demands.total > 0;
  if (takesMana) debt = activateManaAbilities(game, debt);
  if (debt === null || !game.isPlaying(bill.player)) return null;
  // Mana abilities may have changed what there is to pick.
  openings = takesMana ? openingsOf(game, debt) : withPicked(openings, debt);
  const isShort = (opening: OpenNeed): boolean => shortfallOf(game, opening) > 0;
  if (openings.some(isShort)) {
    debt = pickObjects(game, debt, openings, true);
    openings = withPicked(openings, debt);
  }
  const reserved = reservationsOf(game, debt, openings);
  if (reserved === null || openings.some(isShort)) return null;
  const spent = takesMana ? activateAndSpend(game, debt, reserved) : NOTHING_SPENT;
  if (spent === null) return null;
  if (game.context.paying === null) decideLeftovers(game, bill);
  for (const id of debt.aids) useAid(game, id, bill);
  const host = game.find(bill.harmonizer!);
  if (host !== undefined) perform(game, [emerges(bill) ? sacrifice(host) : tap(host)]);
  const allLife = lifeCostOf(game, bill);
  const taken = payActions(game, bill, openings);
  if (taken === null) return null;
  // CR 701.67c.
  if (bill.waterbend > 0) reportAction(game, 'waterbend', bill.player);
  return { spent, taken, aids: debt.aids, life: bill.life, allLife, costs: bill.costs };
}

function chooseSettlement(game: Rules, bill: Bill): Bill | null {
  const choices = nextChoices(game, bill);
  if (isSettled(bill) && choices.length === 1) return choices[0]!.payload;
  const options = choices.filter(({ payload }) => canPay(game, payload));
  if (options.length === 0) return null;
  const [kind, reason] =
    bill.harmonizer === null
      ? (['choose', emerges(bill) ? 'sacrifice' : 'harmonize'] as const)
      : (['option', 'symbols'] as const);
  const question = makeQuestion(bill.player, kind, reason, bill.frame.source, options);
  question.isPrivate = true;
  return game.ask(question);
}

function chooseCostQuality(game: Rules, bill: Bill): void {
  for (const cost of bill.costs) {
    if (cost.choose === null) continue;
    chooseQuality(
      game,
      bill.frame,
      bill.player,
      cost.choose,
      payableQualities(game, bill, cost, Infinity),
    );
  }
}

/** All but the counted sources that nobody picks, which wait until the last objects are picked. */
function activateManaAbilities(game: Rules, start: Debt): Debt | null {
  let debt = pickSources(game, start);
  if (debt === null) return null;
  if (debt.bill.colorDemands.length > 0) debt = chooseColors(game, debt);
  // Simple sources leave nothing to try, and their payment checks itself.
  const isSimple = debt.bill.costs.length === 0 && sourcesOf(game, debt.bill.player).areSimple;
  return isSimple || activateAutomatically(game, debt) ? debt : null;
}

/** Everything but the mana. Returns what the actions were done to. */
function payActions(
  game: Rules,
  { frame, costs }: Bill,
  openings: readonly OpenNeed[],
): readonly Entity[] | null {
  let taken: readonly Entity[] = NONE;
  if (costs.length === 0) return taken;
  let unused = openings;
  const run = ({ step, need }: CostAction): void => {
    // A cost that is paid any number of times takes all of its objects at once.
    const due = unused.filter((opening) => opening.need === need);
    if (need !== null && due.length === 0) return;
    const [opening] = due;
    const together = need?.claim === Claim.Remove ? due : due.slice(0, 1);
    unused = unused.filter((other) => !together.includes(other));
    const picks = opening && {
      effect: opening.need.effect,
      ids: collect(together, ({ picked }) => picked),
    };
    const context = copyContext(game.context);
    context.picks = picks ?? context.picks;
    const outcome = step.run(game.inContext(context), frame);
    keepOutcome(frame, step, outcome);
    if (typeof outcome === 'object') taken = joined(taken, outcome);
  };
  const { source, controller } = frame;
  for (const cost of costs) {
    if (!canPayFixed(game, frame, cost)) return null;
    const loyalty = cost.loyalty ?? 0;
    if (cost.tap) tapAll(game, [source]);
    if (cost.untap) untapAll(game, [source]);
    // CR 606.4.
    if (loyalty > 0) perform(game, [putCounters(source, 'loyalty', loyalty, controller)]);
    if (loyalty < 0) perform(game, [removeCounters(source, 'loyalty', -loyalty)]);
    for (const action of cost.actions) if (!action.last) run(action);
  }
  for (const { picked } of unused)
    if (picked.some((id) => game.find(id) === undefined)) return null;
  for (const cost of costs) {
    for (const action of cost.actions) if (action.last) run(action);
  }
  return taken;
}
