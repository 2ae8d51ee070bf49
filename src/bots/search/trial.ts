/** Plays one line out in one world. */
import type { Bot, Lookahead } from '../../engine/bot.ts';
import type { View } from '../../model/view.ts';
import { decide } from '../heuristic/index.ts';
import { Memory } from '../heuristic/play/memory.ts';
import type { PositionValue } from '../learned/value.ts';
import { followLine, type Line } from './lines.ts';
import { sum } from '../heuristic/reading/scope.ts';

export interface Trial {
  /** There is none if the world does not lead to the decision. */
  readonly chance: number | undefined;
  /** The decisions that were made, times the permanents that each had to look at. */
  readonly work: number;
}

/** Heuristic bots play on after the line, each from its own view, until the next turn begins. */
export function tryOut(
  world: Lookahead,
  line: Line,
  view: View,
  before: Memory,
  value: PositionValue,
): Trial {
  let decisions = 0;
  const bots = view.players.map((_, seat): Bot => {
    const memory = seat === view.viewer ? before.fork() : new Memory({ mayRehearse: false });
    return {
      decide: (situation) =>
        decisions++ === 0 ? followLine(line, situation, memory) : decide(situation, memory),
    };
  });
  const end = world.playOn(bots, 'orders' in line && isCloseRace(view) ? RACE_TURNS : 1);
  const width = Math.max(view.battlefield.length, end?.view().battlefield.length ?? 0);
  return { chance: end && value(end), work: decisions * (10 + width) };
}

/** An attack or a block in a close race is played on to the same player's next turn's end. */
const RACE_TURNS = 3;

/** Whether each of two players could be killed by two attacks. */
function isCloseRace({ players, battlefield }: View): boolean {
  const powerAgainst = (seat: number): number =>
    sum(battlefield.map(({ controller, power }) => (controller === seat ? 0 : power)));
  return players.length === 2 && players.every(({ life }, seat) => life <= 2 * powerAgainst(seat));
}
