/** Finds a routine that pays for itself and gains something, by trying it in a copy of the game. */
import type { Bot, Situation, World } from '../../../engine/bot.ts';
import { Memory } from '../play/memory.ts';
import { BotBoard } from '../reading/board.ts';
import { plansFor } from './candidates.ts';
import { Routine, type RoutinePlan } from './routine.ts';

/** Answers any decision as the heuristic does. */
export type Decide = (situation: Situation, memory: Memory) => number;

const PASS = 0;
const ROUNDS = 3;
/** The hidden cards play no part, since nobody else does anything. So any deal will do. */
const SEED = 0;

export function findRoutine(
  situation: Situation,
  board: BotBoard,
  memory: Memory,
  decide: Decide,
): Routine | undefined {
  if (!memory.mayRehearse) return undefined;
  const { options } = situation.decision();
  const plans = plansFor(board, options).filter((plan) => memory.isNewPlan(plan, board));
  if (plans.length === 0) return undefined;
  const world = situation.sample(SEED);
  const plan = plans.find((one) => rehearse(world, one, board, decide));
  return plan && new Routine(plan);
}

function rehearse(
  world: World,
  plan: RoutinePlan,
  { me, view }: BotBoard,
  decide: Decide,
): boolean {
  const routine = new Routine(plan);
  let isOver = false;
  let works = false;
  const playRound = (situation: Situation): number => {
    if (isOver || situation.stackSize > 0) return PASS;
    const board = new BotBoard(situation.queries());
    const finished = routine.rounds;
    const position = routine.nextRound(board, situation.decision().options);
    works = position >= 0 && finished === ROUNDS;
    isOver = position < 0 || finished === ROUNDS;
    return isOver ? PASS : position;
  };
  const bots = view.players.map((_, seat): Bot => {
    const memory = new Memory();
    memory.turnTo(view.turn);
    if (seat === me) memory.routine = routine;
    return {
      decide: (situation) => {
        if (situation.kind === 'priority') return seat === me ? playRound(situation) : PASS;
        return situation.kind === 'attack' ? PASS : decide(situation, memory);
      },
    };
  });
  const end = world.playOn(bots, 1);
  return end.result ? end.result.winner === me : works;
}
