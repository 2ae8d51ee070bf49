/** The mana that a cost asks for, and which sets of mana can all be spent on it. */
import { ALL_COLORS, ALL_MANA, SNOW } from '../../model/mana.ts';
import { NONE } from '../../state/lists.ts';
import { WAS_GENERIC, type Bill } from './bill.ts';

// What pays is a mask: of its types of mana, with `SNOW`, or of these for what pays in place of mana.
/** The colours of a creature that convokes lie this far up. */
export const CONVOKE_SHIFT = 8;
export const AID_GENERIC = 1 << 13;
/** The generic mana of a waterbend cost. */
export const WATERBENT = 1 << 14;
/** The types of mana that cannot pay generic costs lie this far up. */
export const NOT_GENERIC_SHIFT = 16;
const GENERIC = ALL_MANA | AID_GENERIC;

/** So many mana, each of which anything in the mask pays. */
export interface Demand {
  readonly mask: number;
  readonly count: number;
}

export class Demands {
  /** Each has a different mask. */
  readonly kinds: readonly Demand[];
  readonly total: number;
  /** For each set of kinds, as bits: what pays one of them, and how much the other kinds ask for. */
  readonly masks: number[] = [0];
  readonly others: number[];

  constructor(demands: readonly Demand[]) {
    const counts = new Map<number, number>();
    for (const { mask, count } of demands)
      if (count > 0) counts.set(mask, count + (counts.get(mask) ?? 0));
    this.kinds = Array.from(counts, ([mask, count]) => ({ mask, count }));
    this.total = this.kinds.reduce((total, { count }) => total + count, 0);
    this.others = [this.total];
    for (const { mask, count } of this.kinds) {
      this.masks.push(...this.masks.map((earlier) => earlier | mask));
      this.others.push(...this.others.map((earlier) => earlier - count));
    }
  }
}

export const NO_DEMANDS = new Demands(NONE);

/** The demands of the costs with certain pips, by their generic mana, and the same for each further pip. */
interface KnownDemands {
  readonly byGeneric: (Demands | undefined)[];
  readonly byNextPip: (KnownDemands | undefined)[];
}

const KNOWN: KnownDemands = { byGeneric: [], byNextPip: [] };
/** Costs are smaller than this, but for X and what can be paid many times. */
const MOST_KEPT = 20;

export function demandsOf(bill: Bill): Demands {
  const { generic, pips, waterbend, convokable } = bill;
  if (generic + pips.length >= MOST_KEPT || waterbend > 0 || convokable !== null || bill.barsMana)
    return makeDemands(bill);
  let known = KNOWN;
  for (const pip of pips) known = known.byNextPip[pip] ??= { byGeneric: [], byNextPip: [] };
  return (known.byGeneric[generic] ??= makeDemands(bill));
}

function makeDemands({ pips, convokable, generic, waterbend, barsMana }: Bill): Demands {
  const waterbent = Math.min(waterbend, generic);
  const colored = pips.map((pip, index) => {
    const colors = (convokable?.[index] ?? pip) & ALL_COLORS;
    const types = pip & WAS_GENERIC ? 0 : pip & ALL_MANA;
    return {
      mask: (pip & ~WAS_GENERIC) | (colors << CONVOKE_SHIFT) | (types << NOT_GENERIC_SHIFT),
      count: 1,
    };
  });
  const demands = [
    ...colored,
    { mask: GENERIC, count: generic - waterbent },
    { mask: GENERIC | WATERBENT, count: waterbent },
  ];
  const barred = barsMana ? ALL_MANA | SNOW | (ALL_MANA << NOT_GENERIC_SHIFT) : 0;
  return new Demands(demands.map(({ mask, count }) => ({ mask: mask & ~barred, count })));
}

/**
 * A set of mana that can all be spent on one cost. By Hall's theorem it can, if for each set of kinds
 * the mana that pays none of them is no more than the other kinds ask for. Such sets form a matroid:
 * taking whatever fits, in any order, pays the whole cost if anything does.
 */
export class Allotment {
  private readonly masks: readonly number[];
  private readonly room: number[];

  constructor({ masks, others }: Record<'masks' | 'others', readonly number[]>) {
    this.masks = masks;
    this.room = others.slice();
  }

  get missing(): number {
    return this.room[0]!;
  }

  copy(): Allotment {
    return new Allotment({ masks: this.masks, others: this.room });
  }

  fits(unit: number): boolean {
    const { masks, room } = this;
    for (let set = 0; set < masks.length; set++)
      if (room[set] === 0 && !(unit & masks[set]!)) return false;
    return true;
  }

  /** Takes the mana if it fits, and says whether it did. */
  take(unit: number): boolean {
    if (!this.fits(unit)) return false;
    this.count(unit, -1);
    return true;
  }

  release(unit: number): void {
    this.count(unit, 1);
  }

  /** Settles which type a mana that was taken is spent as. */
  narrow(unit: number): number {
    const shift = unit >> NOT_GENERIC_SHIFT === 0 ? 0 : NOT_GENERIC_SHIFT;
    let types = (unit >> shift) & ALL_MANA;
    if ((types & (types - 1)) === 0) return types;
    this.release(unit);
    while (!this.take(((types & -types) << shift) | (unit & SNOW))) types &= types - 1;
    return types & -types;
  }

  private count(unit: number, change: number): void {
    const { masks, room } = this;
    for (let set = 0; set < masks.length; set++) if (!(unit & masks[set]!)) room[set]! += change;
  }
}
