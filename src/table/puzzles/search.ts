/** Puts the solver to a game at the table, and walks its lines on that game. */
import { Game } from '../../engine/game.ts';
import type { Action } from '../../model/decisions.ts';
import type { PlayerId } from '../../model/ids.ts';
import { Budget, type Watcher } from '../../proof/solver/budget.ts';
import { Arena } from '../../proof/solver/game/arena.ts';
import { hear, type Heard } from '../../proof/solver/lines/heard.ts';
import { retrace, type Line } from '../../proof/solver/lines/route.ts';
import { writeSolution } from '../../proof/solver/prose/solution.ts';
import type { ProofStatus } from '../../proof/solver/search/proof-numbers.ts';
import { SolutionSearch } from '../../proof/solver/solutions.ts';
import { Solver, whyUnknown } from '../../proof/solver/solver.ts';
import { optionKey } from '../../rules/question.ts';
import type { Move } from '../../sim/replay/index.ts';
import { isExtraMana } from '../prompts/payment.ts';
import { gameAt } from './position.ts';

export const SOLVER = 0 as PlayerId;

export type Finding =
  | { verdict: 'win'; line: Line; start: Game; solution: string }
  | { verdict: 'no-win' }
  | { verdict: 'unknown'; why: string };

/** How one of several searches for the same answer goes about it. */
export interface Lane {
  /** Searches with different numbers try different things first. */
  readonly number?: number;
  readonly watcher?: Watcher;
}

export function solverFor(game: Game, lastTurn: number, seconds: number, lane: Lane = {}): Solver {
  const { ruleset, start } = Game.inside(game);
  const arena = new Arena(ruleset, [start.state], { winner: SOLVER, lastTurn });
  return new Solver(arena, new Budget(seconds, lane.watcher), lane.number);
}

/** Whether choices have been made in the cast or the resolution that is under way. */
export function isMidSegment(game: Game): boolean {
  return Game.inside(game).answers.length > 0;
}

export interface Verdict {
  status: ProofStatus;
  /** The action by which the player who is asked gets their way, if one does. */
  action?: Action;
}

export function statusAfter(solver: Solver, before: Game, action: Action): ProofStatus {
  if (solver.budget.isSpent()) return 'open';
  const game = before.fork();
  game.apply(game.pending!.player, action);
  if (game.pending === null) return game.result!.winner === SOLVER ? 'won' : 'lost';
  if (isMidSegment(game)) return decideByOptions(solver, game).status;
  return solver.decide(solver.arena.open(Game.inside(game).start.state));
}

/** The solver starts only between two segments, so each way to finish this one is tried. */
export function decideByOptions(solver: Solver, game: Game): Verdict {
  const { player, options } = game.pending!;
  const [wanted, unwanted] =
    player === SOLVER ? (['won', 'lost'] as const) : (['lost', 'won'] as const);
  let worst: ProofStatus = unwanted;
  for (const action of options.filter((option) => !isExtraMana(option))) {
    const status = statusAfter(solver, game, action);
    if (status === wanted) return { status, action };
    if (status !== unwanted) worst = status;
  }
  return { status: worst };
}

/** For a game that is not `isMidSegment`. */
export function searchFrom(
  game: Game,
  lastTurn: number,
  seconds: number,
  winner = SOLVER,
  lane: Lane = {},
): Finding {
  const { ruleset, start } = Game.inside(game);
  const { state } = start;
  const goal = { winner, lastTurn };
  const budget = new Budget(seconds, lane.watcher);
  const task = { ruleset, state, goal, wantsAll: false };
  const { status, solutions } = new SolutionSearch(task, budget, lane.number).run();
  if (status === 'lost') return { verdict: 'no-win' };
  if (status !== 'won') return { verdict: 'unknown', why: whyUnknown(status, budget) };
  const { route } = solutions[0]!;
  const arena = new Arena(ruleset, [state], goal);
  return {
    verdict: 'win',
    line: retrace(arena, state, route, hear),
    // The solver's players pay by hand.
    start: gameAt(state, ruleset, true),
    solution: writeSolution(arena, state, route),
  };
}

/** The solver's choice, as a move of a game that has come the same way. */
export function moveOf(game: Game, { option }: Heard): Move {
  const { player, options } = Game.inside(game).question!;
  const index = options.findIndex((one) => optionKey(one) === optionKey(option));
  if (index < 0) throw new Error(`The solver chose ${optionKey(option)}, which is not on offer.`);
  return { player, action: game.pending!.options[index]! };
}

/** What a game asks. A payment that is forced but for extra mana is among it. */
export function choicesOf({ heard }: Line): Heard[] {
  return heard.filter(
    ({ isForced, question }) =>
      !isForced || (question.kind === 'payment' && question.options.length > 1),
  );
}
