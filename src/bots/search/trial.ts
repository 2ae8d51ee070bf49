/** Plays one line out in one world. */
import type { Bot, World } from '../../engine/bot.ts';
import type { View } from '../../model/view.ts';
import { decide } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';
import { follow, type Line } from './lines.ts';
import { chanceOf } from './odds.ts';

export interface Trial {
  readonly chance: number;
  /** The number of options for the line's first target. */
  readonly targets: number;
  /** The decisions that were made, times the permanents that each had to look at. */
  readonly work: number;
}

/** Heuristic bots play on after the line. */
export function tryOut(
  world: World,
  line: Line,
  { viewer: seat, players, turn, battlefield }: View,
  horizon: number,
): Trial {
  const memory = new Memory({ mayRehearse: false });
  let hasBegun = false;
  let isAnnouncing = true;
  let targets = 0;
  const self: Bot = {
    decide: (situation) => {
      if (!hasBegun) {
        hasBegun = true;
        return follow(line, situation, memory);
      }
      isAnnouncing &&= situation.kind !== 'priority' && memory.played !== undefined;
      if (isAnnouncing && situation.kind === 'target' && situation.count > 1)
        targets ||= situation.count;
      return decide(situation, memory);
    },
  };
  let decisions = 0;
  const bots = players.map((_, one): Bot => {
    const other = new Memory({ mayRehearse: false });
    return {
      decide: (situation) => {
        if (situation.count > 1) decisions++;
        return one === seat ? self.decide(situation) : decide(situation, other);
      },
    };
  });
  const end = world.playOn(bots, horizon);
  const work = decisions * Math.max(battlefield.length, end.battlefield.length);
  return { chance: chanceOf(end, end.turn - turn), targets, work };
}
