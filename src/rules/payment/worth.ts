/** The most that a set of mana abilities could be worth, where each object can be tapped once and taken away once. */
import { slotOf, type ObjectId } from '../../model/ids.ts';
import { NONE } from '../../state/lists.ts';
import { Claim } from '../effects/behaviour.ts';
import type { Units } from '../mana/production.ts';
import type { Helpers } from '../mana/ways.ts';

/** Each mana is worth `base`, and one more if it pays something in the mask. */
export interface Scale {
  readonly base: number;
  readonly mask: number;
}

export const BY_COUNT: Scale = { base: 1, mask: 0 };

export function worthOf({ base, mask }: Scale, unit: number): number {
  if (unit === 0) return 0;
  return unit & mask ? base + 1 : base;
}

export function leastWorthOf({ base, mask }: Scale, demand: number): number {
  return (demand & ~mask) === 0 ? base + 1 : base;
}

/** A way to use a source, as far as the bound needs to know it. */
export interface Prospect {
  readonly id: ObjectId;
  /** `null` where it has no bound. */
  readonly yields: readonly Units[] | null;
  readonly price: Units;
  readonly times: number;
  readonly claim: number;
  readonly helpers: Helpers | undefined;
  /** Names the objects that it turns into one mana each, however many. Several such ways gain no more than one. */
  readonly stock?: string | undefined;
}

export function gainOf(scale: Scale, { yields, price }: Prospect): number {
  if (yields === null) return Infinity;
  let most = 0;
  for (const units of yields)
    most = Math.max(
      most,
      units.reduce((sum, unit) => sum + worthOf(scale, unit), 0),
    );
  return price.reduce((gain, demand) => gain - leastWorthOf(scale, demand), most);
}

/** An object can be tapped once and taken away once, so each of those earns only its best use. */
function useOf(id: ObjectId, claim: number): number {
  return 2 * slotOf(id) + (claim & Claim.Tap ? 0 : 1);
}

/** A part of the cost that keeps `count` of its candidates from mana abilities. */
export type Withheld = Helpers;

/** What the rest of the cost takes from the uses: all of those that are picked, and the dearest open part. */
function worthWithheld(withheld: readonly Withheld[], uses: Map<number, number>): number {
  const lostWith = (id: ObjectId, claim: number): number[] =>
    claim & Claim.Tap ? [useOf(id, Claim.Tap), useOf(id, Claim.Remove)] : [useOf(id, Claim.Remove)];
  const sumOf = (worths: number[]): number => worths.reduce((sum, worth) => sum + worth, 0);
  let picked = 0;
  for (const { candidates, count, claim } of withheld) {
    if (candidates.length > count) continue;
    for (const use of candidates.flatMap((id) => lostWith(id, claim))) {
      picked += uses.get(use) ?? 0;
      uses.delete(use);
    }
  }
  let open = 0;
  for (const { candidates, count, claim } of withheld) {
    const worths = candidates.map((id) =>
      sumOf(lostWith(id, claim).map((use) => uses.get(use) ?? 0)),
    );
    open = Math.max(open, sumOf(worths.sort((one, other) => one - other).slice(0, count)));
  }
  return picked + open;
}

export function mostWorth(
  scale: Scale,
  prospects: readonly Prospect[],
  withheld: readonly Withheld[] = NONE,
): number {
  const uses = new Map<number, number>();
  const raise = (use: number, worth: number): void => {
    if (worth > (uses.get(use) ?? 0)) uses.set(use, worth);
  };
  let total = 0;
  const shared: [Prospect, number][] = [];
  const stocked: [Prospect, number][] = [];
  for (const prospect of prospects) {
    const { id, claim, helpers, times } = prospect;
    const gain = gainOf(scale, prospect);
    if (gain <= 0 || times === 0) continue;
    if (gain === Infinity) return gain;
    if (prospect.stock !== undefined) stocked.push([prospect, gain]);
    else if (claim !== 0 && helpers !== undefined) shared.push([prospect, gain]);
    else if (claim !== 0) raise(useOf(id, claim), gain);
    else if (helpers === undefined || times === 1) total += gain * times;
    else
      for (const helper of helpers.candidates)
        raise(useOf(helper, helpers.claim), gain / helpers.count);
  }
  // What takes a helper as well as its source earns only what the cheapest helper would not.
  for (const [{ id, claim, helpers }, gain] of shared) {
    const own = useOf(id, claim);
    let least = Infinity;
    for (const helper of helpers!.candidates) {
      const use = useOf(helper, helpers!.claim);
      if (use !== own) least = Math.min(least, uses.get(use) ?? 0);
    }
    raise(own, gain - least * helpers!.count);
  }
  for (const worth of uses.values()) total += worth;
  // A stock's use could take the place of one that is withheld.
  if (stocked.length > 0) return total + worthOfStocks(stocked, uses);
  return withheld.length === 0 ? total : total - worthWithheld(withheld, uses);
}

/** Each stock earns its best use, less what that source would have earned otherwise. */
function worthOfStocks(
  stocked: readonly [Prospect, number][],
  uses: ReadonlyMap<number, number>,
): number {
  const best = new Map<string, number>();
  for (const [{ id, claim, stock }, gain] of stocked) {
    const net = gain - (uses.get(useOf(id, claim)) ?? 0);
    best.set(stock!, Math.max(net, best.get(stock!) ?? 0));
  }
  return [...best.values()].reduce((sum, worth) => sum + worth);
}
