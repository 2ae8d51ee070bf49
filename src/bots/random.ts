import type { Bot } from '../engine/bot.ts';

/** At a mulligan, this keeps the hand. */
const FIRST = 0;

/** Keeps its opening hand, and otherwise picks uniformly among the options. */
export function randomBot(): Bot {
  return {
    decide: ({ kind, count, random }) =>
      kind === 'mulligan' || count === 1 ? FIRST : random.below(count),
  };
}
