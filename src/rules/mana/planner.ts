/**
 * Finds a way to pay mana. Sources that do not interact are settled by matching. Only those that
 * do (filters, sources that tap another creature, several mana of one choice) are searched.
 */
import { NO_OBJECT, type ObjectId } from '../../model/ids.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Mana, Restriction } from '../../state/players.ts';
import { Claim } from '../effects/behaviour.ts';
import { match } from '../matching.ts';
import type { Rules } from '../rules.ts';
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

export function findPlan(game: Rules, problem: Problem): Plan | null {
  game.work.plannerSearches++;
  return new Search(game, problem).run();
}

/** Mana abilities come before the rest of a cost, so they must leave its objects in place. */
export function clashes(reserved: readonly Reservation[], id: ObjectId, claim: number): boolean {
  return reserved.some(
    (other) => other.id === id && (claim & Claim.Remove || (claim & other.claim & Claim.Tap) !== 0),
  );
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
  private readonly independent: Entry[];
  private readonly interacting: Entry[];

  constructor(game: Rules, problem: Problem) {
    this.game = game;
    this.problem = problem;
    this.independent = problem.entries.filter(isIndependent);
    this.interacting = problem.entries.filter((entry) => !this.independent.includes(entry));
  }

  run(): Plan | null {
    return this.visit(this.interacting, []);
  }

  private visit(open: readonly Entry[], taken: readonly Taken[]): Plan | null {
    if (!this.couldSuffice(open, taken)) return null;
    const plan = open.some(({ chosen }) => chosen) ? null : this.settle(taken);
    if (plan !== null) return plan;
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
    let types = pool.reduce((mask, { type }) => mask | type, 0);
    const count = (ways: readonly Yield[]): void => {
      for (const { units } of ways) for (const unit of units) types |= unit;
    };
    for (const { supply, yields } of [...this.independent, ...open]) {
      amount += supply.most;
      count(yields);
    }
    for (const { way } of taken) {
      amount += way.units.length - way.price.length;
      count([way]);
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

  private settle(taken: readonly Taken[]): Plan | null {
    const isHelper = ({ supply, yields }: Entry): boolean =>
      yields.some(({ claim }) => claim !== 0) && taken.some(({ helper }) => helper === supply.id);
    if (this.independent.some((entry) => entry.chosen && isHelper(entry))) return null;

    const { demands: costs, purchase, pool } = this.problem;
    const demands = costs.map((types): Demand => ({
      types,
      purchase,
      level: Infinity,
      owner: null,
    }));
    const active = taken.flatMap(({ entry, way }, index) => {
      const source: GameObject = this.game.object(entry.supply.id);
      const level = way.price.length === 0 ? 0 : index + 1;
      for (const types of way.price) {
        demands.push({ types, purchase: { spell: false, object: source }, level, owner: entry });
      }
      return unitsOf(entry, [way], level);
    });
    const idle = this.independent
      .filter((entry) => !isHelper(entry))
      .flatMap((entry) => unitsOf(entry, entry.yields, 0));
    const floating = pool.map((mana): Unit => ({
      entry: null,
      ways: [],
      position: 0,
      mana,
      level: 0,
    }));

    // What the player chose must be spent, unless it comes with other mana and may be left over.
    const all = [...active, ...idle];
    const required = all.filter(({ entry, ways }) => entry!.chosen && ways[0]!.units.length === 1);
    const certain = all.filter((unit) => unit.entry!.chosen && !required.includes(unit));
    const units = [
      ...required,
      ...floating,
      ...certain,
      ...all.filter((one) => !one.entry!.chosen),
    ];
    const fits = (unit: number, demand: number): boolean =>
      this.pays(units[unit]!, demands[demand]!) !== undefined;
    const served = match(demands.length, units.length, fits, required.length);
    if (served === null) return null;
    const payers = served.map((unit) => units[unit]!);
    return this.makePlan(taken, demands, payers);
  }

  /** The way in which a unit pays a demand; `null` if it does and is in the pool. */
  private pays(unit: Unit, demand: Demand): Yield | null | undefined {
    const usable = (types: number, restriction: Restriction | null): boolean =>
      (types & demand.types) !== 0 && allows(this.game, restriction, demand.purchase);
    if (unit.mana !== null) return usable(unit.mana.type, unit.mana.restriction) ? null : undefined;
    if (unit.level >= demand.level) return undefined;
    const { position } = unit;
    return unit.ways.find((way) => usable(way.units[position]!, restrictionOn(way, position)));
  }

  private makePlan(taken: readonly Taken[], demands: Demand[], payers: Unit[]): Plan {
    const uses = new Map<Entry, Use>();
    const use = (entry: Entry, way: Yield): Use => {
      const helper = taken.find((one) => one.entry === entry)?.helper ?? NO_OBJECT;
      const types = way.units.map(lowestBit);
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
        const type = lowestBit(way.units[unit.position]! & demand.types);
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

function unitsOf(entry: Entry, ways: readonly Yield[], level: number): Unit[] {
  return ways[0]!.units.map((_, position) => ({ entry, ways, position, mana: null, level }));
}

function restrictionOn(way: Yield, position: number): Restriction | null {
  return position < (way.additions[0]?.length ?? 0) ? way.restriction : null;
}

function lowestBit(mask: number): number {
  return mask & -mask;
}
