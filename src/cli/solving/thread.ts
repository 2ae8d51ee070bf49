/** What a thread runs for `solve`: one lane of the search for one puzzle. */
import { loadRules } from '../../engine/rulesets/load.ts';
import { parseStoredState, type StoredState } from '../../engine/saves/stored-state.ts';
import { InputError } from '../../model/errors.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import { Budget } from '../../proof/solver/budget.ts';
import type { Goal } from '../../proof/solver/game/arena.ts';
import { SolutionSearch, type SearchReport } from '../../proof/solver/solutions.ts';
import { MILLISECONDS_TO_END_A_STEP, withinTime } from '../../proof/time-limit.ts';
import { importModules, type CodeFile } from '../../sim/code-files.ts';
import type { GameState } from '../../state/state.ts';

/** A module that is only ever imported on demand is built into a file of its own. */
export const filename = import.meta.url;

export interface LaneTask {
  /** The JSON of a `StoredState`. */
  readonly state: string;
  readonly moduleData: GameState['modules'];
  readonly ruleset: Ruleset;
  readonly modules: readonly CodeFile[];
  readonly goal: Goal;
  readonly wantsAll: boolean;
  readonly lane: number;
  readonly seconds: number;
  /** Shared between the threads. The first is set to stop them, and the second is this lane's count. */
  readonly stop: Int32Array;
  readonly positions: Float64Array;
}

/** An error loses its class on its way out of a thread, so bad input is told apart here. */
export type LaneResult = SearchReport | { readonly refusal: string };

export default async function searchLane(task: LaneTask): Promise<LaneResult> {
  const { goal, wantsAll, lane, stop, positions } = task;
  const budget = new Budget(task.seconds, (count) => {
    positions[lane] = count;
    return Atomics.load(stop, 0) === 0;
  });
  try {
    const ruleset = loadRules(task.ruleset, await importModules(task.modules));
    const state = parseStoredState(JSON.parse(task.state) as StoredState);
    state.modules = task.moduleData;
    const search = new SolutionSearch({ ruleset, state, goal, wantsAll }, budget, lane);
    withinTime(budget.millisecondsLeft + MILLISECONDS_TO_END_A_STEP, () => search.run());
    positions[lane] = budget.positions;
    return search.report;
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
