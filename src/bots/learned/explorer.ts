/** The bot of training games. */
import type { Bot } from '../../engine/bot.ts';
import { decide, follow } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';

/** One choice in so many is random, so that the value also sees where other plays lead. */
const ONE_IN = 25;
/** On a wider board, one random play can make thousands of tokens. */
const MOST_PERMANENTS = 60;
const EXPLORED = ['priority', 'target', 'choose', 'confirm', 'mode', 'attack', 'block'];

export function explorerBot(): Bot {
  const memory = new Memory();
  return {
    decide: (situation) => {
      const { random, count, kind } = situation;
      const explores =
        count > 1 &&
        EXPLORED.includes(kind) &&
        random.below(ONE_IN) === 0 &&
        situation.view().battlefield.length <= MOST_PERMANENTS;
      return explores ? follow(random.below(count), situation, memory) : decide(situation, memory);
    },
  };
}
