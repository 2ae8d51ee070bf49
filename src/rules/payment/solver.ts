/**
 * The one solver of payments (CR 601.2g, 601.2h). It activates mana abilities on copies of the game
 * until the sources that can be counted pay the rest. Usually they do from the start.
 */
import type { ObjectId } from '../../model/ids.ts';
import { ALL_MANA } from '../../model/mana.ts';
import { distinct, joined, NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { Claim } from '../effects/behaviour.ts';
import { Layer } from '../layers/layer.ts';
import { Gain } from '../mana/gains.ts';
import { sourcesOf, type ManaSources } from '../mana/sources.ts';
import type { ManaWay } from '../mana/ways.ts';
import type { Rules } from '../rules.ts';
import { isAided, type Bill } from './bill.ts';
import { isAllBarred, mightCoverMana } from './bound.ts';
import { allotAids, allotSource, freeAids, hasLifeToSpare, unitOf } from './counting.ts';
import {
  amended,
  clashes,
  isInReach,
  SourceRange,
  wantsOfBill,
  withAid,
  type Debt,
  type SourceUse,
} from './debt.ts';
import { Allotment, NO_DEMANDS } from './demands.ts';
import { canSettle, openingsOf, reservationsOf } from './needs.ts';
import { Roles } from './roles.ts';
import { forkForTrial, trialsOf, type TrialAnswers } from './trials.ts';

/** A search that would pass this many trials gives up, and the cost then counts as unpayable. */
export const MOST_PAYMENT_NODES = 20_000;

export interface PlannedMove extends SourceUse {
  readonly script: TrialAnswers;
}

/** The activations that come first, and how things stand after them. */
export interface PaymentPlan {
  readonly activations: readonly PlannedMove[];
  readonly game: Rules;
  readonly debt: Debt;
}

export function findPlan(game: Rules, debt: Debt): PaymentPlan | null {
  const lastNode = game.work.paymentNodes + MOST_PAYMENT_NODES;
  if (canSettle(game, debt, lastNode)) return { activations: NONE, game, debt };
  // CR 601.2g: mana abilities can be activated only for a cost that includes mana.
  const maySearch =
    debt.demands.total > 0 && debt.reach !== SourceRange.Pool && game.context.paying === null;
  if (!maySearch || !isWorthSearching(game, debt, lastNode)) return null;
  return new PaymentSearch(game, debt, lastNode).extend(game, debt, 0);
}

/** A plan that begins with this move, and with these answers to its questions. */
export function findPlanAfter(
  game: Rules,
  debt: Debt,
  move: SourceUse,
  given: TrialAnswers = NONE,
): PaymentPlan | null {
  if (move.way === null) return findPlan(game, withAid(debt, move.id));
  const lastNode = game.work.paymentNodes + MOST_PAYMENT_NODES;
  // A source that is sacrificed now may have been what another one needed.
  const mayDisturb =
    move.way.ability.mana!.claim & Claim.Remove && sourcesOf(game, debt.bill.player).vary;
  const isCounted = move.way.isCounted && (!mayDisturb || game.context.paying !== null);
  if (isCounted && canSettle(game, amended(debt, { assumed: move }), lastNode))
    return { activations: NONE, game, debt };
  // Within a payment nothing is tried, and a counted way that fails there is no use.
  if (game.context.paying !== null) return null;
  return new PaymentSearch(game, debt, lastNode).after(game, debt, move, given);
}

function isWorthSearching(game: Rules, debt: Debt, lastNode: number): boolean {
  const { bill } = debt;
  const sources = sourcesOf(game, bill.player);
  const wants = wantsOfBill(bill);
  const hasGains = ((wants | sources.wants) & sources.gains) !== 0;
  const hasDoubleUse = isAided(bill) && !sources.areSimple;
  if (sources.areCounted && !hasGains && !hasDoubleUse && hasLifeToSpare(game, bill)) return false;
  const isRestHopeless =
    (!(wants & sources.gains) ||
      staysUntapped(game, bill, sources) ||
      lacksTapped(game, debt, sources)) &&
    !canSettle(game, amended(debt, { demands: NO_DEMANDS, aids: NONE }), lastNode);
  if (isRestHopeless) return false;
  const openings = openingsOf(game, debt);
  const reserved = reservationsOf(game, debt, openings);
  return reserved !== null && mightCoverMana(game, debt, openings, reserved);
}

/** A filter that loses mana has many ways to be paid for, and none need be tried where no mana is to spare. */
function mightCoverAfter(game: Rules, debt: Debt, use: SourceUse): boolean {
  const openings = openingsOf(game, debt);
  const reserved = reservationsOf(game, debt, openings);
  return reserved === null || mightCoverMana(game, debt, openings, reserved, use);
}

/** CR 107.6: whether the cost has {Q}, and no mana ability could tap its source first. */
function staysUntapped(game: Rules, { costs, frame }: Bill, sources: ManaSources): boolean {
  if (!costs.some(({ untap }) => untap) || sources.gains & Gain.Other) return false;
  const source = game.find(frame.source);
  if (source === undefined || hasFlag(source, Flag.Tapped)) return false;
  const taps = (id: ObjectId, { ability, helpers }: ManaWay): boolean => {
    if (id === source.id && ability.cost.tap) return true;
    if (!(ability.mana!.gains & Gain.TappedLand)) return false;
    const tapped = helpers.filter(({ claim }) => claim & Claim.Tap);
    return tapped.length === 0 || tapped.some(({ candidates }) => candidates.includes(source.id));
  };
  return !sources.all.some(({ id, ways }) => ways.some((way) => taps(id, way)));
}

/** Whether a part of the cost would lack objects even if every source of mana were tapped first. */
function lacksTapped(game: Rules, debt: Debt, { all, gains }: ManaSources): boolean {
  if ((wantsOfBill(debt.bill) | Gain.Sources) & gains & ~(Gain.Tapped | Gain.TappedLand))
    return false;
  const tapsOthers = all.some(({ ways }) =>
    ways.some(({ ability }) => ability.mana!.gains & Gain.TappedLand),
  );
  const later = forkForTrial(game);
  for (const id of tapsOthers ? game.battlefield : all.map((source) => source.id))
    later.edit(id, Aspect.Tapped).flags |= Flag.Tapped;
  const afterTapping = openingsOf(later, debt);
  return openingsOf(game, debt).some(({ need, candidates, count }, position) => {
    const ever = distinct(joined(candidates, afterTapping[position]!.candidates));
    return !need.weigh && ever.length < Math.min(count, afterTapping[position]!.count);
  });
}

/** No cost needs a longer chain of activations than this, beyond two for each of its mana. */
const SPARE_DEPTH = 24;

class PaymentSearch {
  private readonly roles: Roles;
  private readonly lastNode: number;
  /** The positions that were visited, each with the most life that it had. */
  private readonly seen = new Map<string, number>();

  constructor(game: Rules, debt: Debt, lastNode: number) {
    this.roles = new Roles(game, debt);
    this.lastNode = lastNode;
  }

  extend(game: Rules, debt: Debt, depth: number): PaymentPlan | null {
    if (depth === 0) this.isNew(game, debt);
    if (depth > 2 * debt.demands.total + SPARE_DEPTH) return null;
    const roles = depth === 0 ? this.roles : new Roles(game, debt);
    return this.firstOf(game, debt, this.branchesFrom(game, debt, roles), depth);
  }

  after(game: Rules, debt: Debt, use: SourceUse, given: TrialAnswers): PaymentPlan | null {
    return this.firstOf(game, debt, this.branchesOf(game, debt, use, this.roles, given), 0);
  }

  private *branchesFrom(game: Rules, debt: Debt, roles: Roles): Generator<PaymentPlan> {
    const tried = new Set<string>();
    for (const use of movesFor(game, debt)) {
      const likeness = `${roles.of(use.id)} ${use.way?.ability.key}`;
      if (!tried.has(likeness)) yield* this.branchesOf(game, debt, use, roles, NONE);
      tried.add(likeness);
    }
  }

  /** Each is a plan of one move, which may not be enough yet. */
  private *branchesOf(
    game: Rules,
    debt: Debt,
    use: SourceUse,
    roles: Roles,
    given: TrialAnswers,
  ): Generator<PaymentPlan> {
    const { id, way } = use;
    if (way === null) {
      game.work.paymentNodes++;
      yield { activations: [{ id, way, script: NONE }], game, debt: withAid(debt, id) };
      return;
    }
    if (way.price.length > 1 && !mightCoverAfter(game, debt, use)) return;
    const missing = way.ability.cost.usesX ? allotCounted(game, debt).missing : 0;
    for (const trial of trialsOf(game, debt, use, roles, given, this.lastNode, missing))
      yield { activations: [{ id, way, script: trial.script }], game: trial.game, debt };
  }

  /** Moves that leave less mana missing go first, which keeps idle ones out of the plan. */
  private firstOf(
    game: Rules,
    debt: Debt,
    branches: Iterable<PaymentPlan>,
    depth: number,
  ): PaymentPlan | null {
    const { missing } = allotCounted(game, debt);
    const idle: PaymentPlan[] = [];
    for (const branch of branches) {
      if (canSettle(branch.game, branch.debt, this.lastNode)) return branch;
      const helps = allotCounted(branch.game, branch.debt).missing < missing;
      const plan = helps ? this.continued(branch, depth) : null;
      if (plan !== null || game.work.paymentNodes > this.lastNode) return plan;
      if (!helps) idle.push(branch);
    }
    for (const branch of idle) {
      const plan = this.continued(branch, depth);
      if (plan !== null || game.work.paymentNodes > this.lastNode) return plan;
    }
    return null;
  }

  private continued({ activations, game, debt }: PaymentPlan, depth: number): PaymentPlan | null {
    if (!this.isNew(game, debt) || !isWorthSearching(game, debt, this.lastNode)) return null;
    const rest = this.extend(game, debt, depth + 1);
    return rest && { ...rest, activations: [...activations, ...rest.activations] };
  }

  private isNew(game: Rules, debt: Debt): boolean {
    const key = this.roles.keyOf(game, debt);
    const { life } = game.player(debt.bill.player);
    if (life <= (this.seen.get(key) ?? -Infinity)) return false;
    this.seen.set(key, life);
    return true;
  }
}

/** The moves that counting alone does not cover, the most promising first. */
function movesFor(game: Rules, debt: Debt): SourceUse[] {
  const { bill } = debt;
  const sources = sourcesOf(game, bill.player);
  const reserved = reservationsOf(game, debt, openingsOf(game, debt)) ?? NONE;
  const wants = wantsOfBill(bill) | sources.wants;
  const spareLife = hasLifeToSpare(game, bill);
  const { threatened, disturbs } = threatsOf(game, sources);
  const allotment = allotCounted(game, debt);
  const aids: readonly ObjectId[] =
    debt.reach > SourceRange.Automatic ? freeAids(game, debt, reserved) : NONE;
  const moves: [SourceUse, number][] = [];
  for (const { id, ways } of sources.all) {
    for (const way of ways) {
      const { life, claim, isConstant } = way.ability.mana!;
      if (way.times === 0 || !isInReach(debt, id, way) || clashes(reserved, id, claim)) continue;
      if (!(way.gains & (wants | Gain.Sources)) && isAllBarred(game, bill, way)) continue;
      // A counted way must be tried only where using it early makes a difference.
      const mayWorsen =
        threatened.has(id) || (disturbs && (!isConstant || way.units.length > way.own));
      const matters = mayWorsen || (way.gains & wants) !== 0 || (life > 0 && !spareLife);
      if (!way.isCounted || matters) moves.push([{ id, way }, promiseOf(way, allotment)]);
    }
    if (aids.includes(id) && ways.some(({ units }) => units.length > 1))
      moves.push([{ id, way: null }, -1]);
  }
  return moves.sort(([, one], [, other]) => other - one).map(([move]) => move);
}

/** The objects that some mana ability could take away or untap, and whether any changes the board. */
function threatsOf(
  game: Rules,
  { all, hasFilters }: ManaSources,
): { threatened: ReadonlySet<ObjectId>; disturbs: boolean } {
  const threatened = new Set<ObjectId>();
  let disturbs = false;
  for (const { id, ways } of all) {
    for (const way of ways) {
      disturbs ||= hasFilters && (way.ability.mana!.claim & Claim.Remove) !== 0;
      if (way.isCounted) continue;
      const taken = way.helpers.filter(({ claim }) => claim & Claim.Remove);
      for (const { candidates } of taken)
        for (const candidate of candidates) threatened.add(candidate);
      if (way.gains & Gain.Sources) for (const source of all) threatened.add(source.id);
      if (!way.ability.cost.tap && !way.ability.mana!.isAutomatic) threatened.add(id);
      disturbs ||= taken.length > 0 || (way.gains & (Gain.Graveyard | Gain.Other)) !== 0;
    }
  }
  // What grants mana abilities takes them along when it goes.
  const isGranting = (id: ObjectId): boolean =>
    abilitiesOf(game.traits(game.object(id))).modifiers.some(
      ({ layers }) => layers & (Layer.Type | Layer.Ability),
    );
  if ([...threatened].some(isGranting)) for (const { id } of all) threatened.add(id);
  return { threatened, disturbs };
}

function allotCounted(game: Rules, debt: Debt): Allotment {
  const { bill } = debt;
  const reserved = reservationsOf(game, debt, openingsOf(game, debt)) ?? NONE;
  const allotment = allotAids(game, debt) ?? new Allotment(debt.demands);
  for (const mana of game.player(bill.player).pool) allotment.take(unitOf(game, bill, mana));
  for (const source of sourcesOf(game, bill.player).all)
    allotSource(game, debt, reserved, allotment, source, 0);
  return allotment;
}

/** Prefers what adds mana that is missing, then what gains the most, then what nobody will miss. */
function promiseOf(way: ManaWay, counted: Allotment): number {
  const yields = way.yields ?? [[ALL_MANA]];
  const isMissing = yields.some((units) => units.some((unit) => counted.fits(unit)));
  const gain = yields[0]!.length - way.price.length;
  return (
    (isMissing ? 16 : 0) +
    (gain > 0 ? 8 : 0) +
    (way.isPlayersChoice ? 0 : 4) +
    (way.isCounted ? 2 : 0) +
    // A filter that goes first could use up a source that has a better way.
    (way.price.length === 0 ? 1 : 0)
  );
}
