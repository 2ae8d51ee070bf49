/** A total cost (CR 601.2f), and the choices that settle what exactly it is. */

import { YOU } from '../../model/definition/shorthand.ts';
import { NO_OBJECT, type ObjectId, type PlayerId } from '../../model/ids.ts';
import {
  ALL_COLORS,
  ALL_MANA,
  coloredSymbols,
  type FlexibleSymbol,
  type ManaCost,
} from '../../model/mana.ts';
import { Keyword } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { appended, countBits, joined, NONE, without } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { creaturesOf } from '../combat/combat.ts';
import { symbolsOf } from '../mana/production.ts';
import type { Purchase } from '../mana/restrictions.ts';
import { match } from '../matching.ts';
import { sacrifice } from '../pipeline/commands.ts';
import { makeOption, wordOption, type Option } from '../question.ts';
import { isForbidden } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { maySacrifice } from './bans.ts';
import type { ColorDemand } from './colors.ts';
import { loadCost, type LoadedCost } from './costs.ts';

/** The keywords that let something other than mana pay for a spell. */
export const AIDS = Keyword.Convoke | Keyword.Improvise | Keyword.Delve;

/** Marks a pip that is generic mana which only some type may pay. */
export const WAS_GENERIC = 1 << 7;

export interface Bill {
  readonly player: PlayerId;
  readonly frame: Frame;
  generic: number;
  pips: readonly number[];
  /** The symbols for which it is still open how they are paid. */
  flexible: readonly FlexibleSymbol[];
  /** A reduction that found no generic mana, and that such a symbol may yet use. */
  discount: number;
  /** The colours of reductions that take off only coloured mana. They apply once no symbol is open. */
  colorDiscount: readonly number[];
  /** Their mana is already counted above. */
  readonly costs: readonly LoadedCost[];
  readonly purchase: Purchase | null;
  /** Those of `AIDS` that apply, and how much of the generic mana is waterbent. */
  aids: number;
  waterbend: number;
  /** The creature that is tapped for harmonize, or sacrificed for emerge; `null` while that is open. */
  harmonizer: ObjectId | null;
  /** The pips as convoke sees them, whatever mana may be spent on them (CR 609.4b). */
  convokable: readonly number[] | null;
  /** Whether only aids can pay. */
  barsMana: boolean;
  colorDemands: readonly ColorDemand[];
  /** The least mana that it comes to once all else is settled. */
  least: number;
  /** The life that pays for Phyrexian symbols. */
  life: number;
  hasX: boolean;
  label: string | undefined;
  /** The player has said which pips they pay with life, where an effect lets them. */
  hasChosenLife: boolean;
}

export function makeBill(
  player: PlayerId,
  frame: Frame,
  mana: ManaCost | null,
  costs: readonly LoadedCost[],
  purchase: Purchase | null,
): Bill {
  const bill: Bill = {
    player,
    frame,
    generic: 0,
    pips: NONE,
    flexible: NONE,
    discount: 0,
    colorDiscount: NONE,
    costs,
    purchase,
    aids: 0,
    waterbend: 0,
    harmonizer: NO_OBJECT,
    convokable: null,
    barsMana: false,
    colorDemands: NONE,
    least: 0,
    life: 0,
    hasX: false,
    label: undefined,
    hasChosenLife: false,
  };
  addMana(bill, mana);
  for (const cost of costs) {
    addMana(bill, cost.mana);
    if (cost.xIn !== 0) restrictX(bill, cost.xIn);
    if (cost.waterbend !== null) addWaterbending(bill, cost.waterbend);
    if (cost.harmonize || cost.emerge) bill.harmonizer = null;
  }
  return bill;
}

/** A spread would give bills several hidden classes, and slow down every payment. */
export function revisedBill(bill: Bill, changes: Partial<Bill>): Bill {
  const copy = makeBill(bill.player, bill.frame, null, NONE, bill.purchase);
  return Object.assign(copy, bill, changes);
}

export function addMana(bill: Bill, mana: ManaCost | null): void {
  if (mana === null) return;
  bill.generic += mana.generic + mana.xs * bill.frame.x;
  if (mana.xs > 0) bill.hasX = true;
  bill.pips = bill.pips.length === 0 ? mana.pips : [...bill.pips, ...mana.pips];
  if (mana.flexible.length > 0) bill.flexible = [...bill.flexible, ...mana.flexible];
}

function restrictX(bill: Bill, type: number): void {
  bill.generic -= bill.frame.x;
  bill.pips = [...bill.pips, ...Array<number>(bill.frame.x).fill(type | WAS_GENERIC)];
}

/** CR 601.2f: the total cost is what is restricted, so this follows increases and reductions. */
export function restrictGeneric(bill: Bill, type: number): void {
  bill.pips = [...bill.pips, ...Array<number>(bill.generic).fill(type | WAS_GENERIC)];
  bill.generic = 0;
}

/** CR 601.2f: an effect that sets the least total applies last. */
export function raiseToLeast(bill: Bill): Bill {
  if (isSettled(bill)) bill.generic = Math.max(bill.generic, bill.least - bill.pips.length);
  return bill;
}

export function addWaterbending(bill: Bill, mana: ManaCost): void {
  addMana(bill, mana);
  bill.waterbend += mana.generic + mana.xs * bill.frame.x;
}

export function isAided({ aids, waterbend }: Bill): boolean {
  return aids !== 0 || waterbend > 0;
}

/** CR 609.4b. */
export function acceptAnyMana(bill: Bill, onlyForColors: boolean): void {
  bill.convokable ??= bill.pips;
  const opened = onlyForColors ? ALL_COLORS : ALL_MANA;
  bill.pips = bill.pips.map((pip) => (pip & opened ? ALL_MANA | (pip & WAS_GENERIC) : pip));
  bill.flexible = bill.flexible.map(({ or }) => ({ types: ALL_MANA, or }));
}

/** CR 609.4b: mana of this type can be spent as though it were of any colour. */
export function acceptAsAnyColor(bill: Bill, type: number): void {
  bill.convokable ??= bill.pips;
  bill.pips = bill.pips.map((pip) => (pip & ALL_COLORS ? pip | type : pip));
  bill.flexible = bill.flexible.map(({ types, or }) => ({ types: types | type, or }));
}

/** So much generic mana, or the symbols so many times. A negative number is a reduction. */
export interface PriceChange {
  readonly symbols: ManaCost | null;
  readonly times: number;
  readonly onlyColored?: boolean;
}

/** CR 601.2f, 118.7: increases first, then reductions, and what finds no pip takes generic mana. */
export function reprice(bill: Bill, changes: readonly PriceChange[]): void {
  for (const { symbols, times } of changes) {
    if (symbols === null) bill.generic += times;
    else for (let time = 0; time < times; time++) addMana(bill, symbols);
  }
  for (const { symbols, times, onlyColored } of changes) {
    for (let time = 0; onlyColored && time < -times; time++)
      bill.colorDiscount = [...bill.colorDiscount, ...coloredSymbols(symbols!)];
  }
  // These go first, since the other reductions can take generic mana instead.
  if (bill.colorDiscount.length > 0 && bill.flexible.length === 0) takeOffColors(bill);
  for (const { symbols, times, onlyColored } of changes) {
    for (let time = 0; symbols !== null && !onlyColored && time < -times; time++)
      takeOff(bill, symbols);
  }
  bill.discount = Math.max(0, -bill.generic);
  bill.generic = Math.max(0, bill.generic);
}

function takeOff(bill: Bill, symbols: ManaCost): void {
  bill.generic -= symbols.generic;
  for (const type of coloredSymbols(symbols)) {
    const pip = bill.pips.find((one) => one === type) ?? bill.pips.find((one) => one & type);
    if (pip === undefined) bill.generic--;
    else bill.pips = without(bill.pips, pip);
  }
}

/** CR 601.2b: a hybrid symbol is paid in the colour that lets the most be taken off. */
function takeOffColors(bill: Bill): void {
  const { colorDiscount: colors } = bill;
  let taken: readonly number[] = NONE;
  for (const pip of bill.pips.toSorted((one, other) => countBits(one) - countBits(other))) {
    const wanted = appended(taken, pip);
    const fits = (color: number, place: number): boolean => (colors[color]! & wanted[place]!) !== 0;
    if (match(wanted.length, colors.length, fits) === null) continue;
    taken = wanted;
    bill.pips = bill.pips.toSpliced(bill.pips.indexOf(pip), 1);
  }
  bill.colorDiscount = NONE;
}

export function isSettled({ flexible, harmonizer }: Bill): boolean {
  return flexible.length === 0 && harmonizer !== null;
}

/** CR 601.2b: the ways to settle the first thing that is open, the one that asks least first. */
export function settlements(game: Rules, bill: Bill): Option<Bill>[] {
  const options =
    bill.harmonizer !== null
      ? symbolChoices(bill)
      : (emerges(bill) ? hosts : harmonizers)(game, bill);
  for (const { payload } of options) raiseToLeast(payload);
  return options;
}

export function emerges({ costs }: Bill): boolean {
  return costs.some(({ emerge }) => emerge);
}

/** CR 702.119a, 702.119b, 702.48a. */
function hosts(game: Rules, bill: Bill): Option<Bill>[] {
  const { host, definition } = bill.costs.find(({ emerge }) => emerge)!;
  const kind =
    host === null
      ? creaturesOf(game, bill.player)
      : host(game, bill.frame).map((id) => game.object(id as ObjectId));
  const able = kind.filter(
    (one) => !isForbidden(game, sacrifice(one)) && maySacrifice(game, bill.player, one.id),
  );
  return able.map((permanent) => {
    const { cost, manaValue } = game.traits(permanent);
    const reduced = revisedBill(bill, { harmonizer: permanent.id });
    if (!definition.offering) reduced.generic -= manaValue;
    else if (cost !== null) takeOff(reduced, cost);
    reduced.generic = Math.max(0, reduced.generic);
    return makeOption('object', permanent.id, 0, reduced);
  });
}

/** CR 702.180a. */
function harmonizers(game: Rules, bill: Bill): Option<Bill>[] {
  const untapped = creaturesOf(game, bill.player).filter((one) => !hasFlag(one, Flag.Tapped));
  const tapping = untapped.map((creature) => {
    const generic = Math.max(0, bill.generic - Math.max(0, game.traits(creature).power));
    return makeOption(
      'object',
      creature.id,
      0,
      revisedBill(bill, { generic, harmonizer: creature.id }),
    );
  });
  return [
    makeOption('done', NO_OBJECT, 0, revisedBill(bill, { harmonizer: NO_OBJECT })),
    ...tapping,
  ];
}

const LIFE_PAYMENTS: LoadedCost[] = [];

export function lifePayment(amount: number): LoadedCost {
  return (LIFE_PAYMENTS[amount] ??= loadCost({
    actions: [{ effect: 'payLife', player: YOU, amount }],
  }));
}

/** CR 107.4e, 107.4f. */
function symbolChoices(bill: Bill): Option<Bill>[] {
  const options = new Map<string, Option<Bill>>();
  const { flexible } = bill;
  for (let others = 0; others < 2 ** flexible.length; others++) {
    const pips = flexible.filter((_, index) => !(others & (1 << index))).map(({ types }) => types);
    const replaced = flexible.filter((_, index) => others & (1 << index));
    const life = 2 * replaced.filter(({ or }) => or === 'life').length;
    const generic = 2 * replaced.length - life;
    const mana = (generic > 0 ? `{${generic}}` : '') + symbolsOf(pips);
    const words = [mana, life > 0 && `${life} life`].filter(Boolean).join(' and ');
    const settled = revisedBill(bill, {
      generic: bill.generic + Math.max(0, generic - bill.discount),
      pips: joined(bill.pips, pips),
      convokable: bill.convokable && [...bill.convokable, ...pips],
      life,
      flexible: NONE,
      costs: life > 0 ? appended(bill.costs, lifePayment(life)) : bill.costs,
    });
    if (settled.colorDiscount.length > 0) takeOffColors(settled);
    if (!options.has(words)) options.set(words, wordOption(words, settled));
  }
  return [...options.values()];
}
