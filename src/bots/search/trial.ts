/** Plays one world out from a decision. */
import type { Advisor, Bot, Situation, World } from '../../engine/bot.ts';
import { makeAdvisor } from '../advisor.ts';

export interface Trial {
  readonly end: World;
  /** The decisions that were made, times the permanents that each had to look at. */
  readonly work: number;
}

/** Answers for the searching seat, or leaves the question to its advisor. */
export type Steering = (asked: Situation, advisor: Advisor, isFirst: boolean) => number | undefined;

/** Each other seat gets a fork of this, which has nothing in mind. */
const UNUSED = makeAdvisor();

/** Heuristic bots play, each from its own view, until that many more turns have begun. */
export function playTrial(
  situation: Situation,
  world: World,
  own: Advisor,
  turns: number,
  steer: Steering,
): Trial {
  const { players, battlefield, viewer } = situation.view();
  let decisions = 0;
  const bots = players.map((_, seat): Bot => {
    const advisor = (seat === viewer ? own : UNUSED).fork();
    return {
      decide: (asked) => {
        const isFirst = decisions++ === 0;
        return (
          (seat === viewer ? steer(asked, advisor, isFirst) : undefined) ?? advisor.decide(asked)
        );
      },
    };
  });
  const end = world.fork();
  end.play(bots, turns);
  const width = Math.max(battlefield.length, end.view(viewer).battlefield.length);
  return { end, work: decisions * (10 + width) };
}
