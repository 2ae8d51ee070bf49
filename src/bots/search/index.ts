/** A bot that tries its options out to the end of the turn, and judges them by the learned value. */
import type { Bot } from '../../engine/bot.ts';
import { decide } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';
import { generalValue, type PositionValue } from '../learned/value.ts';
import { followLine, linesAt } from './lines.ts';
import { race } from './race.ts';

/** The work after which the rest of a turn is left to the heuristic, as in a loop. */
const WORK_A_TURN = 150_000;

export function searchBot(value: PositionValue = generalValue()): Bot {
  const memory = new Memory();
  const effort = { turn: -1, work: 0 };
  let isPrepared = false;
  return {
    decide: (situation) => {
      if (situation.count === 1) return decide(situation, memory);
      // The first call has the game keep what later ones need.
      isPrepared ||= situation.lookAhead(0) !== undefined;
      const before = memory.fork();
      memory.weigh = undefined;
      const usual = decide(situation, memory);
      if (memory.routine || memory.watch?.isAlert) return usual;
      const lines = linesAt(situation, usual, before, memory);
      if (lines.length < 2) return usual;
      const { turn } = situation.view();
      if (turn !== effort.turn) Object.assign(effort, { turn, work: 0 });
      if (effort.work > WORK_A_TURN) return usual;
      const { line, work } = race(situation, lines, before, value, WORK_A_TURN - effort.work);
      effort.work += work;
      if (line === lines[0]) return usual;
      memory.adopt(before);
      return followLine(line, situation, memory);
    },
  };
}
