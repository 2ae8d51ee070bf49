/** What a list of effects is worth to the bot, with the best choices made along the way. */
import type {
  Cost,
  Effect,
  EffectOf,
  Instructions,
  Target,
} from '../../../model/definition/index.ts';
import type { ObjectView } from '../../../model/view.ts';
import type { EffectEntry } from '../effects/entry.ts';
import { entryOf, lastingShare } from '../effects/table.ts';
import { asObject, isObject, type Thing } from '../reading/board.ts';
import { shortlist } from '../reading/crowd.ts';
import { manaAtHand, priceOf } from '../reading/mana.ts';
import { profileOf } from '../reading/profile.ts';
import type { ValueScope } from '../reading/scope.ts';

import { WIN } from './worth.ts';

/** Bounds the work on a crowded board. */
const MOST_CANDIDATES = 24;
const MOST_TARGETS = 4;
/** The value of what cannot be done at all. */
export const IMPOSSIBLE = -1000;

/** A list of effects with each one's entry looked up. */
type Compiled = readonly {
  readonly effect: Effect;
  readonly value: EffectEntry<Effect>['value'] | null;
  readonly share: number;
}[];

const compiled = new WeakMap<readonly Effect[], Compiled>();

function compile(effects: readonly Effect[]): Compiled {
  const steps = effects.map((effect) => ({
    effect,
    value: effect.effect === 'may' ? null : entryOf(effect).value,
    share: lastingShare(effect, effects),
  }));
  compiled.set(effects, steps);
  return steps;
}

export function appraise(scope: ValueScope, effects: readonly Effect[], from = 0): number {
  const steps = compiled.get(effects) ?? compile(effects);
  let total = 0;
  for (let index = from; index < steps.length; index++) {
    const { effect, value, share } = steps[index]!;
    if (value === null) {
      const yes = answerValue(scope, effects, index, true);
      const no = answerValue(scope, effects, index, false);
      const isMine = scope.players((effect as EffectOf<'may'>).player)[0] === scope.board.me;
      return total + (isMine ? Math.max(yes, no) : Math.min(yes, no));
    }
    total += share * value(scope, effect);
  }
  return total;
}

/** The `may` at this index, answered so, and all that follows it. */
export function answerValue(
  scope: ValueScope,
  effects: readonly Effect[],
  index: number,
  yes: boolean,
): number {
  const may = effects[index] as EffectOf<'may'>;
  const own = yes ? appraise(scope, may.effects) : 0;
  if (may.as !== undefined) scope.declined[may.as] = !yes;
  return own + appraise(scope, effects, index + 1);
}

export function modeValue(scope: ValueScope, modal: EffectOf<'modes'>, mode: number): number {
  const targets = scope.targets.filter((target) => target.mode === mode);
  const mana = priceOf(modal.costs?.[mode]?.mana).total;
  if (mana > 0 && scope.unpaid + mana > manaAtHand(scope.board)) return IMPOSSIBLE;
  return aim(scope, targets, modal.modes[mode]!) - 0.3 * mana;
}

export function instructionsValue(
  scope: ValueScope,
  { targets = [], effects }: Instructions,
): number {
  const outer = scope.targets;
  scope.targets = targets;
  const value = aim(
    scope,
    targets.filter(({ mode }) => mode === undefined),
    effects,
  );
  scope.targets = outer;
  return value;
}

/** A trigger without a legal target just does nothing (CR 603.3d). */
export function triggerValue(scope: ValueScope, trigger: Instructions): number {
  const value = instructionsValue(scope, trigger);
  return value <= IMPOSSIBLE ? 0 : value;
}

/** The value with the best targets. Each is improved in turn, the last first. */
export function aim(
  scope: ValueScope,
  targets: readonly Target[],
  effects: readonly Effect[],
): number {
  if (targets.length === 0) return appraise(scope, effects);
  const pools: Thing[][] = [];
  for (const { ref, filter, min } of targets) {
    const legal = scope.everything(filter).filter((thing) => scope.canTarget(thing));
    if (legal.length < scope.amount(min)) return IMPOSSIBLE;
    const pool = shortlist(legal, asObject);
    if (targets.length > 1) pool.sort((first, second) => sizeOf(second) - sizeOf(first));
    pools.push(pool.slice(0, MOST_CANDIDATES));
    scope.bound[ref] = pool.slice(0, 1);
  }
  let value = 0;
  for (let slot = targets.length - 1; slot >= 0; slot--) {
    value = fill(scope, targets[slot]!, pools[slot]!, effects);
  }
  return value;
}

function sizeOf(thing: Thing): number {
  return isObject(thing) ? thing.power + 0.5 * thing.toughness : 0;
}

function fill(
  scope: ValueScope,
  target: Target,
  pool: readonly Thing[],
  effects: readonly Effect[],
): number {
  const least = Math.min(scope.amount(target.min), MOST_TARGETS);
  const most = Math.min(scope.amount(target.max ?? Infinity), MOST_TARGETS);
  const { board } = scope;
  // Only the targets that are picked say whether the moment matters.
  const { timing } = board;
  const tryOut = (things: readonly Thing[]): number => {
    scope.bound[target.ref] = things;
    scope.pumped = undefined;
    board.timing = timing;
    let toll = 0;
    for (const thing of things) if (isObject(thing)) toll += wardToll(scope, thing);
    return appraise(scope, effects) - toll;
  };
  let picked: readonly Thing[] = [];
  let value = least === 0 ? tryOut(picked) : IMPOSSIBLE;
  let bestTiming = board.timing;
  while (picked.length < most) {
    const before = picked;
    if (picked.length < least) value = -Infinity;
    for (const thing of pool) {
      if (before.includes(thing)) continue;
      const trial = [...before, thing];
      const tried = tryOut(trial);
      if (tried <= value) continue;
      value = tried;
      picked = trial;
      bestTiming = board.timing;
    }
    if (picked === before) break;
  }
  board.timing = bestTiming;
  scope.bound[target.ref] = picked;
  return Math.max(value, IMPOSSIBLE);
}

/** CR 702.21: a spell whose ward cost cannot be paid is lost. */
export function wardToll(scope: ValueScope, object: ObjectView): number {
  const { ward } = profileOf(object);
  if (ward === undefined || object.controller === scope.you) return 0;
  const mana = priceOf(ward.mana).total;
  if (mana === 0) return 1;
  return mana > manaAtHand(scope.board) - scope.unpaid ? WIN : 0.3 * mana;
}

/** All of a cost but its mana and {T}. */
export function costValue(scope: ValueScope, cost: Cost): number {
  return (cost.actions ? appraise(scope, cost.actions) : 0) + 0.5 * (cost.loyalty ?? 0);
}
