/**
 * The solver as a payment under way asks it. A paused game replays its segment for every answer, and
 * these searches are not run again then. So they must be called in the same order by every replay, which
 * rules out anything that an index might have kept.
 */
import { NONE } from '../../state/lists.ts';
import type { Rules } from '../rules.ts';
import type { Debt, SourceUse } from './debt.ts';
import { findPlan, findPlanAfter, type PlannedMove } from './solver.ts';
import type { TrialAnswers } from './trials.ts';

/** What `search` gives must not refer to the game, which each replay makes anew. */
export function searchOnce<Verdict>({ asker }: Rules, search: () => Verdict): Verdict {
  return asker.recalled === undefined ? search() : asker.recalled(search);
}

/** The activations that come first, or `undefined` if the debt cannot be paid. */
export function movesToPay(game: Rules, debt: Debt): readonly PlannedMove[] | undefined {
  return searchOnce(game, () => findPlan(game, debt)?.activations);
}

/** The same after one move, with these answers to its questions. The move is made in `before`. */
export function movesToPayAfter(
  game: Rules,
  debt: Debt,
  move: SourceUse,
  before: Rules = game,
  given: TrialAnswers = NONE,
): readonly PlannedMove[] | undefined {
  return searchOnce(game, () => findPlanAfter(before, debt, move, given)?.activations);
}
