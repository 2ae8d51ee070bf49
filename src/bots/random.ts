import type { Bot } from '../engine/bot.ts';

const KEEP = 0;

/** Keeps its opening hand, and otherwise picks uniformly among the options. */
export function randomBot(): Bot {
  return {
    decide: ({ kind, count, random }) => (kind === 'mulligan' ? KEEP : random.below(count)),
  };
}
