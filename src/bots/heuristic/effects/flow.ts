/** Effects that arrange other effects, or leave something behind. */
import type { EffectOf } from '../../../model/definition/index.ts';
import { sum, type Found, type ValueScope } from '../reading/scope.ts';
import { appraise, instructionsValue, modeValue, triggerValue } from '../value/effects.ts';
import { spanOf, staticValue } from '../value/statics.ts';
import { arrivalWorth } from '../value/worth.ts';
import { type EffectEntry, type Entries, NEUTRAL, SMALL, overObjects, sizeOf } from './entry.ts';
import { yieldOf } from './table.ts';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- its keys are its type
export function flowEntries() {
  const inOrder: EffectEntry<EffectOf<'repeat' | 'together' | 'keywordAction'>> = {
    role: null,
    typical: ({ effects }) => yieldOf(effects),
    value: (scope, { effects }) => appraise(scope, effects),
  };
  return {
    // `appraise` answers it, since the answer bears on the effects that follow.
    may: { ...NEUTRAL, typical: ({ effects }) => yieldOf(effects) },
    if: {
      role: null,
      typical: ({ then, otherwise = [] }) => 0.6 * (yieldOf(then) + yieldOf(otherwise)),
      value: (scope, { condition, then, otherwise }) => {
        const effects = scope.holds(condition) ? then : otherwise;
        return effects ? appraise(scope, effects) : 0;
      },
    },
    oneOf: {
      role: null,
      typical: SMALL,
      value: (scope, { options, player }) => {
        const values = options.map((option) => appraise(scope, option));
        const isMine = scope.players(player)[0] === scope.board.me;
        return isMine ? Math.max(...values) : Math.min(...values);
      },
    },
    forEach: { role: null, typical: ({ effects }) => yieldOf(effects), value: loopValue },
    repeat: inOrder,
    together: inOrder,
    keywordAction: inOrder,
    again: NEUTRAL,
    severalTimes: {
      role: null,
      typical: ({ count, effects }) => sizeOf(count) * yieldOf(effects),
      value: (scope, { count, effects }) => scope.amount(count) * appraise(scope, effects),
    },
    forEachColor: {
      role: null,
      typical: ({ effects }) => yieldOf(effects),
      value: (scope, { among, effects }) =>
        new Set(scope.objects(among).flatMap(({ colors }) => colors)).size *
        appraise(scope, effects),
    },
    modes: {
      role: null,
      typical: ({ modes }) => Math.max(...modes.map(yieldOf)),
      value: modesValue,
    },
    defineX: {
      ...NEUTRAL,
      value: (scope, { amount }) => {
        scope.x = scope.amount(amount);
        return 0;
      },
    },
    delay: {
      role: null,
      typical: SMALL,
      value: (scope, { trigger, until }) =>
        0.9 * Math.max(-10, instructionsValue(scope, trigger)) + (until ? 0.3 : 0),
    },
    reflexive: { role: null, typical: ({ effects }) => yieldOf(effects), value: triggerValue },
    apply: {
      role: ({ statics }) => (statics[0]?.static === 'permit' ? 'cards' : 'growth'),
      typical: ({ until }) => (until === 'forever' ? 2 : 0.9),
      value: (scope, { statics, until }) =>
        sum(statics.map((rule) => staticValue(scope, rule, spanOf(until)))),
    },
    enter: {
      role: null,
      typical: SMALL,
      value: (scope, { copyOf, as }) =>
        copyOf ? overObjects(scope, copyOf, as, (model) => arrivalWorth(scope.board, model)) : 0,
    },
  } satisfies Partial<Entries>;
}

/** What follows a loop refers to the results of all of its turns together. */
function loopValue(scope: ValueScope, { of, ref, effects }: EffectOf<'forEach'>): number {
  const results: Found[][] = [];
  let value = 0;
  for (const found of scope.select(of)) {
    scope.bound[ref] = [found];
    value += appraise(scope, effects);
    for (const { as } of effects) {
      if (as !== undefined) (results[as] ??= []).push(...(scope.bound[as] ?? []));
    }
  }
  results.forEach((result, as) => {
    scope.bound[as] = result;
  });
  return value;
}

/** Only the modes that are picked say whether the moment matters. */
function modesValue(scope: ValueScope, effect: EffectOf<'modes'>): number {
  const { board } = scope;
  const { instead } = effect;
  const { min, max } = instead && scope.holds(instead.condition) ? instead : effect;
  const before = board.timing;
  const modes = effect.modes.map((_, mode) => {
    board.timing = before;
    return { value: modeValue(scope, effect, mode), timing: board.timing };
  });
  modes.sort((first, second) => second.value - first.value);
  // Modes with costs of their own are judged one at a time, since each takes the mana.
  const picked = modes
    .slice(0, effect.costs ? min : max)
    .filter(({ value }, rank) => rank < min || value > 0);
  board.timing = picked.reduce((all, { timing }) => all | timing, before);
  return sum(picked.map(({ value }) => value));
}
