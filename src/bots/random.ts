import type { Bot } from '../engine/bot.ts';

/** At a mulligan this keeps the hand, and with priority it passes. */
const FIRST = 0;

/** With a free ability, random picks add to the stack faster than it resolves, and would never stop. */
const TALL_STACK = 50;

/** A loop can also feed itself on a low stack. So the turn is looked up once in so many decisions. */
const LONG_TURN = 500;

/** Keeps its opening hand, passes for a turn that grows long or whose stack grows tall, and otherwise picks uniformly. */
export function randomBot(): Bot {
  let idleTurn: number | undefined;
  let lastTurn: number | undefined;
  let decisions = 0;
  return {
    decide(situation) {
      const { kind, count, stackSize, random } = situation;
      if (++decisions % LONG_TURN === 0) {
        const { turn } = situation.view();
        if (turn === lastTurn) idleTurn = turn;
        lastTurn = turn;
      }
      if (stackSize >= TALL_STACK) idleTurn ??= situation.view().turn;
      else if (idleTurn !== undefined && situation.view().turn !== idleTurn) idleTurn = undefined;
      const takesFirst = kind === 'mulligan' || (idleTurn !== undefined && kind === 'priority');
      return takesFirst || count === 1 ? FIRST : random.below(count);
    },
  };
}
