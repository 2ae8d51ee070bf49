/**
 * Finds a way to pay mana. Sources that do not interact are settled by matching. Only those that
 * do (filters, sources that tap another creature, several mana of one choice) are searched.
 */
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import { ALL_MANA, SNOW } from '../../model/mana.ts';
import { Supertype } from '../../state/characteristics.ts';
import { NONE } from '../../state/lists.ts';
import type { Mana, Restriction } from '../../state/players.ts';
import { Claim } from '../effects/behaviour.ts';
import { match } from '../matching.ts';
import type { Rules } from '../rules.ts';
import { wantedTypes } from './sources.ts';
import { allows, type Purchase } from './spending.ts';
import type { Supply, Yield } from './supplies.ts';

/** An object that the rest of the cost has taken. */
export interface Reservation {
  readonly id: ObjectId;
  readonly claim: number;
}

/** A source that the plan may use, or must, in one of these ways. */
export interface Entry {
  readonly supply: Supply;
  readonly yields: readonly Yield[];
  readonly chosen: boolean;
  /** The other object that its cost takes, once the player has picked it. */
  readonly helper: ObjectId;
}

export interface Problem {
  /** The types that can pay each mana of the cost. */
  readonly demands: readonly number[];
  readonly purchase: Purchase | null;
  readonly pool: readonly Mana[];
  /** The most wanted first. */
  readonly entries: readonly Entry[];
  readonly reserved: readonly Reservation[];
  readonly life: number;
}

export interface Use {
  readonly entry: Entry;
  readonly way: Yield;
  readonly helper: ObjectId;
  /** The type that each of its units is to have. */
  readonly types: number[];
  /** The mana that pays its activation cost. */
  readonly price: Mana[];
}

export interface Plan {
  readonly uses: readonly Use[];
  /** The mana that pays the cost itself. */
  readonly spent: readonly Mana[];
}

/** The level of the cost itself, which is paid after every filter. */
const LAST = 1_000_000;

type Taken = Pick<Use, 'entry' | 'way' | 'helper'>;

/** One mana that could be had: from the pool, or from one of several ways to use a source. */
interface Unit {
  readonly entry: Entry | null;
  readonly ways: readonly Yield[];
  readonly position: number;
  readonly mana: Mana | null;
  /** A filter's mana can pay only for filters that are activated after it. */
  readonly level: number;
}

interface Demand {
  readonly types: number;
  readonly purchase: Purchase | null;
  readonly level: number;
  readonly owner: Entry | null;
}

/** Which unit pays each demand, once the interacting sources in `taken` are used. */
interface Solution {
  readonly taken: readonly Taken[];
  readonly demands: readonly Demand[];
  readonly payers: readonly Unit[];
}

export function hasPlan(game: Rules, problem: Problem): boolean {
  return matchesPlainly(problem) ?? new Search(game, problem).run() !== null;
}

/**
 * Where each source freely makes one unrestricted mana, as with lands and convoke, their types are
 * all that matters. Otherwise this gives `undefined`.
 */
function matchesPlainly({ demands, pool, entries }: Problem): boolean | undefined {
  for (const demand of demands) if (demand & SNOW) return undefined;
  const types = new Array<number>(entries.length + pool.length);
  let chosen = 0;
  let others = types.length;
  for (const entry of entries) {
    let made = 0;
    for (const way of entry.yields) {
      if (!isFree(way) || way.units.length !== 1 || way.restriction !== null) return undefined;
      made |= way.units[0]!;
    }
    types[entry.chosen ? chosen++ : --others] = made;
  }
  for (const { type, restriction } of pool) {
    if (restriction !== null) return undefined;
    types[--others] = type;
  }
  const fits = (unit: number, demand: number): boolean => (types[unit]! & demands[demand]!) !== 0;
  return match(demands.length, types.length, fits, chosen) !== null;
}

export function findPlan(game: Rules, problem: Problem): Plan | null {
  const search = new Search(game, problem);
  const solution = search.run();
  return solution && search.makePlan(solution);
}

/** Mana abilities come before the rest of a cost, so they must leave its objects in place. */
export function clashes(reserved: readonly Reservation[], id: ObjectId, claim: number): boolean {
  for (const other of reserved) {
    if (other.id === id && (claim & Claim.Remove || claim & other.claim & Claim.Tap)) return true;
  }
  return false;
}

function isFree({ price, helper, life }: Yield): boolean {
  return price.length === 0 && helper === null && life === 0;
}

function isIndependent({ yields }: Entry): boolean {
  const oneMana = yields.every(({ units }) => units.length === 1);
  return yields.every(isFree) && (oneMana || yields.length === 1);
}

function isFilter({ yields }: Entry): boolean {
  return yields.some(({ price }) => price.length > 0);
}

class Search {
  private readonly game: Rules;
  private readonly problem: Problem;
  private readonly independent: Entry[] = [];
  private readonly interacting: Entry[] = [];

  constructor(game: Rules, problem: Problem) {
    this.game = game;
    this.problem = problem;
    game.work.plannerSearches++;
    for (const entry of problem.entries) {
      (isIndependent(entry) ? this.independent : this.interacting).push(entry);
    }
  }

  run(): Solution | null {
    return this.visit(this.interacting, []);
  }

  private visit(open: readonly Entry[], taken: readonly Taken[]): Solution | null {
    if (open.length > 0 && !this.couldSuffice(open, taken)) return null;
    const plan = open.some(({ chosen }) => chosen) ? null : this.settle(taken);
    if (plan !== null || open.length === 0) return plan;
    const tried = new Set<readonly Yield[]>();
    for (const [index, entry] of open.entries()) {
      // The repeats of one ability are interchangeable.
      if (!entry.chosen && tried.has(entry.yields)) continue;
      tried.add(entry.yields);
      for (const way of entry.yields) {
        // Other sources are taken in one fixed order, and before filters, which go in any order.
        const stays = (other: Entry, position: number): boolean =>
          other !== entry && (isFilter(other) || (way.price.length === 0 && position > index));
        if (open.some((other, at) => other.chosen && other !== entry && !stays(other, at)))
          continue;
        for (const helper of this.helpersFor(entry, way, taken)) {
          const found = this.visit(open.filter(stays), [...taken, { entry, way, helper }]);
          if (found !== null) return found;
        }
      }
    }
    return null;
  }

  /** An upper bound: there is enough mana, and some source for each type that is needed. */
  private couldSuffice(open: readonly Entry[], taken: readonly Taken[]): boolean {
    const { pool, demands } = this.problem;
    let amount = pool.length;
    let types = pool.reduce((mask, { type }) => mask | type, SNOW);
    for (const entries of [this.independent, open]) {
      for (const { supply } of entries) {
        amount += supply.most;
        types |= supply.types;
      }
    }
    for (const { entry, way } of taken) {
      amount += way.units.length - way.price.length;
      types |= entry.supply.types;
    }
    return amount >= demands.length && demands.every((demand) => (demand & types) !== 0);
  }

  /** `[NO_OBJECT]` if the way needs no helper, and nothing if it cannot be used at all. */
  private helpersFor(entry: Entry, way: Yield, taken: readonly Taken[]): readonly ObjectId[] {
    const life = taken.reduce((sum, one) => sum + one.way.life, way.life);
    const { id } = entry.supply;
    const busy = (other: ObjectId, claim: number): boolean =>
      taken.some(
        (one) => one.helper === other || (one.entry.supply.id === other && one.way.claim & claim),
      );
    if (life > this.problem.life || (way.claim !== 0 && busy(id, way.claim))) return [];
    if (way.helper === null) return [NO_OBJECT];
    const { claim } = way.helper.need;
    const candidates = entry.helper === NO_OBJECT ? way.helper.candidates : [entry.helper];
    return candidates.filter(
      (helper) =>
        !(helper === id && way.claim & claim) &&
        !busy(helper, claim | Claim.Remove) &&
        !clashes(this.problem.reserved, helper, claim),
    );
  }

  private settle(taken: readonly Taken[]): Solution | null {
    const { purchase, pool } = this.problem;
    const demands: Demand[] = [];
    for (const types of this.problem.demands)
      demands.push({ types, purchase, level: LAST, owner: null });

    // What the player chose must be spent, unless it comes with other mana and may be left over.
    const required: Unit[] = [];
    const certain: Unit[] = [];
    const optional: Unit[] = [];
    const offer = (entry: Entry, ways: readonly Yield[], level: number): void => {
      const size = ways[0]!.units.length;
      const chosen = size === 1 ? required : certain;
      for (let position = 0; position < size; position++) {
        (entry.chosen ? chosen : optional).push({ entry, ways, position, mana: null, level });
      }
    };
    for (const mana of pool) certain.push({ entry: null, ways: NONE, position: 0, mana, level: 0 });
    taken.forEach(({ entry, way }, index) => {
      const activation = { spell: false, object: this.game.object(entry.supply.id) };
      const level = way.price.length === 0 ? 0 : index + 1;
      for (const types of way.price)
        demands.push({ types, purchase: activation, level, owner: entry });
      offer(entry, [way], level);
    });
    for (const entry of this.independent) {
      if (!isHelping(entry, taken)) offer(entry, entry.yields, 0);
      else if (entry.chosen) return null;
    }

    const units = required.concat(certain, optional);
    const fits = (unit: number, demand: number): boolean =>
      this.pays(units[unit]!, demands[demand]!) !== undefined;
    const served = match(demands.length, units.length, fits, required.length);
    return served && { taken, demands, payers: served.map((unit) => units[unit]!) };
  }

  /** The way in which a unit pays a demand; `null` if it does and is in the pool. */
  private pays(unit: Unit, demand: Demand): Yield | null | undefined {
    const { game } = this;
    const { mana, position } = unit;
    const { purchase } = demand;
    const types = this.typesFor(unit, demand);
    if (mana !== null)
      return mana.type & types && allows(game, mana.restriction, purchase) ? null : undefined;
    if (unit.level >= demand.level) return undefined;
    for (const way of unit.ways) {
      if (way.units[position]! & types && allows(game, restrictionOn(way, position), purchase))
        return way;
    }
    return undefined;
  }

  /** CR 107.4h: {S} takes mana of any type, but only from a snow source. */
  private typesFor({ mana, entry }: Unit, { types }: Demand): number {
    if (!(types & SNOW)) return types;
    const source = entry && this.game.traits(this.game.object(entry.supply.id));
    return (source ? source.supertypes & Supertype.Snow : mana!.snow) ? ALL_MANA : 0;
  }

  makePlan({ taken, demands, payers }: Solution): Plan {
    const uses = new Map<Entry, Use>();
    const use = (entry: Entry, way: Yield): Use => {
      const helper = taken.find((one) => one.entry === entry)?.helper ?? NO_OBJECT;
      // Mana that the cost does not need takes a colour that the player's hand can use.
      const wanted = wantedTypes(this.game, this.game.object(entry.supply.id).controller);
      const types = way.units.map((unit) => lowestBit(unit & wanted || unit));
      if (!uses.has(entry)) uses.set(entry, { entry, way, helper, types, price: [] });
      return uses.get(entry)!;
    };
    for (const { entry, way } of taken) if (entry.chosen || way.price.length > 0) use(entry, way);

    const spent: Mana[] = [];
    demands.forEach((demand, index) => {
      const unit = payers[index]!;
      let { mana } = unit;
      if (mana === null) {
        const way = this.pays(unit, demand)!;
        const type = lowestBit(way.units[unit.position]! & this.typesFor(unit, demand));
        use(unit.entry!, way).types[unit.position] = type;
        if (way.listed === null) return;
        mana = { type, restriction: restrictionOn(way, unit.position) };
      }
      (demand.owner === null ? spent : uses.get(demand.owner)!.price).push(mana);
    });
    for (const entry of this.independent) if (entry.chosen) use(entry, entry.yields[0]!);
    return { uses: [...uses.values()], spent };
  }
}

function isHelping({ supply, yields }: Entry, taken: readonly Taken[]): boolean {
  for (const { helper } of taken) {
    if (helper === supply.id) return yields.some(({ claim }) => claim !== 0);
  }
  return false;
}

function restrictionOn(way: Yield, position: number): Restriction | null {
  return position < (way.additions[0]?.length ?? 0) ? way.restriction : null;
}

function lowestBit(mask: number): number {
  return mask & -mask;
}
