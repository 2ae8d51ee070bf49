import type { Bot } from '../engine/bot.ts';

/** At a mulligan this keeps the hand, and with priority it passes. */
const FIRST = 0;

/** With a free ability, random picks add to the stack faster than it resolves, and would never stop. */
const TALL_STACK = 50;

/** Keeps its opening hand, passes for a turn in which the stack grows tall, and otherwise picks uniformly. */
export function randomBot(): Bot {
  let idleTurn: number | undefined;
  return {
    decide(situation) {
      const { kind, count, stackSize, random } = situation;
      if (stackSize >= TALL_STACK) idleTurn ??= situation.view().turn;
      else if (idleTurn !== undefined && situation.view().turn !== idleTurn) idleTurn = undefined;
      const takesFirst = kind === 'mulligan' || (idleTurn !== undefined && kind === 'priority');
      return takesFirst || count === 1 ? FIRST : random.below(count);
    },
  };
}
