/** A bot that tries its options out in sampled worlds, with the heuristic playing on for all. */
import type { Bot } from '../../engine/bot.ts';
import { decide } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';
import { follow, linesAt } from './lines.ts';
import { race, type Budget } from './race.ts';

const DEFAULT_BUDGET: Budget = { nodes: 1200, horizon: 3 };

export function searchBot(budget = DEFAULT_BUDGET): Bot {
  const memory = new Memory();
  /** The last turn in which a search was too costly to finish. The rest of it is not searched. */
  let givenUp = -1;
  return {
    decide: (situation) => {
      const lines = situation.count > 1 ? linesAt(situation, memory) : [];
      if (lines.length < 2 || situation.view().turn === givenUp) return decide(situation, memory);
      const line = race(situation, lines, budget);
      if (line) return follow(line, situation, memory);
      givenUp = situation.view().turn;
      return decide(situation, memory);
    },
  };
}
