/** Plays one world out from a decision. */
import type { Bot, Situation, World } from '../../engine/bot.ts';
import { decide } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';

export interface Trial {
  readonly end: World;
  /** The decisions that were made, times the permanents that each had to look at. */
  readonly work: number;
}

/** Answers for the searching seat, or leaves the question to the heuristic. */
export type Steering = (asked: Situation, memory: Memory, isFirst: boolean) => number | undefined;

/** Heuristic bots play, each from its own view, until that many more turns have begun. */
export function playTrial(
  situation: Situation,
  world: World,
  before: Memory,
  turns: number,
  steer: Steering,
): Trial {
  const { players, battlefield, viewer } = situation.view();
  let decisions = 0;
  const bots = players.map((_, seat): Bot => {
    const memory = seat === viewer ? before.fork() : new Memory({ mayRehearse: false });
    return {
      decide: (asked) => {
        const isFirst = decisions++ === 0;
        return (
          (seat === viewer ? steer(asked, memory, isFirst) : undefined) ?? decide(asked, memory)
        );
      },
    };
  });
  const end = world.fork();
  end.play(bots, turns);
  const width = Math.max(battlefield.length, end.view(viewer).battlefield.length);
  return { end, work: decisions * (10 + width) };
}
