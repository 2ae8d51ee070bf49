/**
 * Upper bounds on the mana that a player could make, which cut the search for a payment short.
 * Give each type of mana a worth. If the most worth that the sources could add, less that of the
 * mana that they consume, is below the worth of the cost, then no order of activations pays it.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { Keyword } from '../../state/characteristics.ts';
import { Kind } from '../../state/command.ts';
import { collect, joined, NONE } from '../../state/lists.ts';
import type { Restriction } from '../../state/players.ts';
import { Zone } from '../../state/zones.ts';
import { Claim } from '../effects/behaviour.ts';
import { Gain } from '../mana/gains.ts';
import type { Units } from '../mana/production.ts';
import { allows } from '../mana/restrictions.ts';
import { ANY_AMOUNT, sourcesOf, UNKNOWN_CAPACITY, type ManaSources } from '../mana/sources.ts';
import type { ManaWay } from '../mana/ways.ts';
import type { Rules } from '../rules.ts';
import { claimOfAid, paidByAid } from './aids.ts';
import { isAided, type Bill } from './bill.ts';
import { freeAids, unitOf } from './counting.ts';
import {
  clashes,
  isInReach,
  SourceRange,
  wantsOfBill,
  type Debt,
  type Reservation,
  type SourceUse,
} from './debt.ts';
import { AID_GENERIC, type Demand } from './demands.ts';
import { shortfallOf, type OpenNeed } from './needs.ts';
import { probe } from './trials.ts';
import {
  BY_COUNT,
  gainOf,
  leastWorthOf,
  mostWorth,
  worthOf,
  type Prospect,
  type Scale,
  type Withheld,
} from './worth.ts';

function yieldsOf(
  game: Rules,
  player: PlayerId,
  id: ObjectId,
  way: ManaWay,
): readonly Units[] | null {
  if (way.yields !== null) return way.yields;
  const probed = (sourcesOf(game, player).probed ??= new Map<ManaWay, readonly Units[] | null>());
  if (!probed.has(way)) probed.set(way, probe(game, player, { id, way }));
  return probed.get(way)!;
}

/** What the ways other than one use of this one could leave behind. */
function gainsBeside({ all }: ManaSources, way: ManaWay): number {
  let gains = 0;
  for (const { ways } of all)
    for (const other of ways) if (other !== way || way.times > 1) gains |= other.gains;
  return gains;
}

/** Whether it takes X mana and gives X back, and nothing makes that a gain. */
function onlyConverts({ board }: Rules, { ability }: ManaWay): boolean {
  if (board.changesMana || board.repricesAbilities || board.hears & Kind.TapForMana) return false;
  const { mana, isNegotiable } = ability.cost;
  return ability.mana!.production?.isX === true && mana !== null && mana.xs > 0 && !isNegotiable;
}

/** It stands for any number of filters of one mana each. */
const CONVERSION = {
  yields: [[ALL_MANA | SNOW]],
  price: [ALL_MANA],
  times: Infinity,
  claim: 0,
  helpers: undefined,
};

function prospectOf(game: Rules, player: PlayerId, id: ObjectId, way: ManaWay): Prospect {
  if (onlyConverts(game, way)) return { id, ...CONVERSION };
  const sources = sourcesOf(game, player);
  const { claim, isConstant } = way.ability.mana!;
  const mayGrow =
    (way.wants & sources.gains) !== 0 && (way.wants & gainsBeside(sources, way)) !== 0;
  const isUnbounded = (mayGrow || way.times === 0) && !(isConstant && way.yields !== null);
  const yields = isUnbounded ? null : yieldsOf(game, player, id, way);
  if (mayGrow) return { id, yields, price: way.price, times: Infinity, claim, helpers: undefined };
  const helpers = way.helpers.find((one) => {
    const isOwn = one.candidates.length === 1 && one.candidates[0] === id && claim & one.claim;
    return one.claim !== Claim.Keep && one.count > 0 && !isOwn;
  });
  const stock = stockOf(way, yields);
  return { id, yields, price: way.price, times: way.times, claim, helpers, stock };
}

function stockOf({ ability, helpers }: ManaWay, yields: Prospect['yields']): string | undefined {
  const { production, claim } = ability.mana!;
  if (!production?.isX || claim === 0 || helpers.length !== 1) return undefined;
  const { candidates, count, claim: taking } = helpers[0]!;
  const isOneEach = count === 0 && yields?.every(({ length }) => length === candidates.length);
  return isOneEach && taking === Claim.Remove ? candidates.join() : undefined;
}

/** Shares of a helper's use are fractions, and their sum may fall just short. */
const ROUNDING = 1e-6;

/** The sources, with an upper bound on the mana that they could add and on its types. */
export function boundedSourcesOf(game: Rules, player: PlayerId): ManaSources {
  const sources = sourcesOf(game, player);
  if (sources.capacity !== UNKNOWN_CAPACITY) return sources;
  const prospects = collect(sources.all, ({ id, ways }) =>
    ways.map((way) => prospectOf(game, player, id, way)),
  );
  const isOpenEnded = (sources.gains & Gain.Sources) !== 0;
  const most = isOpenEnded ? Infinity : mostWorth(BY_COUNT, prospects);
  for (const { yields } of prospects) {
    for (const unit of isOpenEnded || yields === null ? [ALL_MANA | SNOW] : yields.flat())
      sources.types |= unit;
  }
  sources.capacity = Math.min(ANY_AMOUNT, Math.floor(most + ROUNDING));
  return sources;
}

/** Mana that the cost cannot take may still feed a filter. */
function hasUseFor(game: Rules, bill: Bill, restriction: Restriction | null): boolean {
  if (allows(game, restriction, bill)) return true;
  return sourcesOf(game, bill.player).all.some(({ id, ways }) =>
    ways.some(
      ({ price, ability }) =>
        (price.length > 0 || ability.cost.usesX) &&
        allows(game, restriction, {
          purchase: { spell: false, id, object: game.object(id), ability },
          hasX: ability.cost.usesX,
          label: ability.label,
        }),
    ),
  );
}

/** Whether none of the mana that it adds could go towards the bill. */
export function isAllBarred(game: Rules, bill: Bill, way: ManaWay): boolean {
  if (way.restriction === null || hasUseFor(game, bill, way.restriction)) return false;
  return way.yields?.every(({ length }) => length <= way.own) === true;
}

function prospectsFor(game: Rules, debt: Debt, reserved: readonly Reservation[]): Prospect[] {
  const { bill } = debt;
  const sources = sourcesOf(game, bill.player);
  const delves = bill.aids & Keyword.Delve && debt.reach > SourceRange.Automatic;
  const prospects: Prospect[] = [];
  for (const { id, ways } of sources.all) {
    for (const way of ways) {
      if (!isInReach(debt, id, way) || clashes(reserved, id, way.ability.mana!.claim)) continue;
      const prospect = prospectOf(game, bill.player, id, way);
      const isBarred = !hasUseFor(game, bill, way.restriction);
      const { own } = way;
      const cards =
        delves && way.gains & Gain.Graveyard
          ? way.helpers.reduce((sum, { count }) => sum + count, 0)
          : 0;
      const delved = Array<number>(
        Math.max(cards, delves && way.gains & Gain.Graveyard ? 1 : 0),
      ).fill(AID_GENERIC);
      const isAsItIs = prospect.yields === null || (!isBarred && delved.length === 0);
      const yields = isAsItIs
        ? prospect.yields
        : prospect.yields.map((units) => [...units.slice(isBarred ? own : 0), ...delved]);
      prospects.push(isAsItIs ? prospect : { ...prospect, yields });
    }
  }
  const aids = debt.reach > SourceRange.Automatic ? freeAids(game, debt, reserved) : NONE;
  for (const id of joined(debt.aids, aids)) {
    const yields = [[paidByAid(game, bill, id)]];
    prospects.push({
      id,
      yields,
      price: NONE,
      times: 1,
      claim: claimOfAid(game, id),
      helpers: undefined,
    });
  }
  return prospects;
}

/** The objects that the rest of the cost has taken, and the permanents that it has yet to take. */
function withheldBy(
  game: Rules,
  debt: Debt,
  openings: readonly OpenNeed[],
  reserved: readonly Reservation[],
): Withheld[] {
  const taken = reserved.filter(({ id }) => !debt.aids.includes(id));
  const withheld = taken.map(({ id, claim }): Withheld => ({ candidates: [id], count: 1, claim }));
  if (wantsOfBill(debt.bill) & sourcesOf(game, debt.bill.player).gains) return withheld;
  for (const opening of openings) {
    const { need, candidates } = opening;
    const count = shortfallOf(game, opening);
    const arePermanents = candidates.every((id) => game.find(id)?.zone === Zone.Battlefield);
    if (count > 0 && !need.weigh && arePermanents)
      withheld.push({ candidates, count, claim: need.claim });
  }
  return withheld;
}

/** `false` only if no activations could pay the mana, or none that begin with the `first`. */
export function mightCoverMana(
  game: Rules,
  debt: Debt,
  openings: readonly OpenNeed[],
  reserved: readonly Reservation[],
  first?: SourceUse,
): boolean {
  const { bill, demands } = debt;
  const { gains, hasFilters } = sourcesOf(game, bill.player);
  if (gains & Gain.Sources || (isAided(bill) && gains & Gain.Other)) return true;
  const prospects = prospectsFor(game, debt, reserved);
  const withheld = withheldBy(game, debt, openings, reserved);
  const pool = game
    .player(bill.player)
    .pool.map((mana) =>
      unitOf(
        game,
        bill,
        hasFilters && hasUseFor(game, bill, mana.restriction)
          ? { ...mana, restriction: null }
          : mana,
      ),
    );
  const isEnough = (scale: Scale, means = prospects, lost = 0): boolean => {
    const needed = demands.kinds.reduce(
      (sum, { mask, count }) => sum + count * leastWorthOf(scale, mask),
      0,
    );
    const floating = pool.reduce((sum, unit) => sum + worthOf(scale, unit), 0);
    return floating - lost + mostWorth(scale, means, withheld) + ROUNDING >= needed;
  };
  const gain =
    first?.way && !isAided(bill)
      ? gainOf(BY_COUNT, prospectOf(game, bill.player, first.id, first.way))
      : 0;
  if (!isEnough(BY_COUNT, prospects, Math.max(0, -gain))) return false;
  const hasLumps = prospects.some(({ yields }) => yields?.some((units) => units.length > 1));
  const isCovered = (mask: number): boolean => {
    const scale = { base: 0, mask };
    if (!isEnough(scale) || (hasFilters && !isEnough({ base: 1, mask }))) return false;
    const kinds = demands.kinds.filter((kind) => leastWorthOf(scale, kind.mask) > 0);
    return (
      !hasLumps ||
      isEnough(
        scale,
        prospects.map((one) => withoutSurplus(one, kinds)),
      )
    );
  };
  return demands.masks.every((mask) => mask === 0 || isCovered(mask));
}

/**
 * Three mana of one colour pay only one of five different symbols. What is left out here could have fed
 * a filter, so the filters are taken to be free.
 */
function withoutSurplus(prospect: Prospect, kinds: readonly Demand[]): Prospect {
  const isOfUse = (unit: number, position: number, units: Units): boolean => {
    const earlier = units.slice(0, position).filter((other) => other === unit).length;
    return earlier < kinds.reduce((sum, { mask, count }) => sum + (mask & unit ? count : 0), 0);
  };
  const yields = prospect.yields?.map((units) => units.filter(isOfUse)) ?? null;
  return { ...prospect, yields, price: NONE, stock: undefined };
}

/** The most mana that one source could gain, and its types. */
export function mostFrom(
  game: Rules,
  player: PlayerId,
  id: ObjectId,
): { types: number; most: number } {
  const prospects = sourcesOf(game, player)
    .waysOf(id)
    .map((way) => prospectOf(game, player, id, way));
  const units = prospects.flatMap(({ yields }) => yields?.flat() ?? ALL_MANA);
  const most = Math.floor(mostWorth(BY_COUNT, prospects) + ROUNDING);
  return { types: units.reduce((types, unit) => types | unit, 0) & ALL_MANA, most };
}
