/** A puzzle that has been set up: the task for a search, and what the search found, in writing. */
import type { CardPool } from '../../cards/index.ts';
import { slotOf } from '../../model/ids.ts';
import { printScenario } from '../format/printing.ts';
import { playerAt } from '../format/scenario.ts';
import { parseScenario } from '../format/schema.ts';
import type { StepChecker } from '../naming/vocabulary.ts';
import { proveText } from '../prove.ts';
import type { SolveResult } from '../results.ts';
import type { ScenarioGame } from '../scenario-game.ts';
import { layOut, type Assumptions, type Supplies } from '../source.ts';
import { ScenarioRun } from '../steps/run.ts';
import { withinTime } from '../time-limit.ts';
import type { Budget } from './budget.ts';
import { Arena } from './game/arena.ts';
import { hear } from './lines/heard.ts';
import { retrace, type Route } from './lines/route.ts';
import { Writer, type StepRunner } from './lines/writer.ts';
import { writeSolution } from './prose/solution.ts';
import type { SearchReport, SearchTask } from './solutions.ts';
import { whyUnknown } from './solver.ts';

/** A win that is found at the last moment still needs its proof. */
const MILLISECONDS_TO_WRITE_A_PROOF = 10_000;

/** What a search has found, and what it has spent on that. */
export interface Findings extends Pick<Budget, 'seconds' | 'positions' | 'wasStopped'> {
  readonly report: SearchReport;
}

export class PosedPuzzle {
  readonly task: SearchTask;
  readonly #written: object;
  readonly #supplies: Supplies;
  readonly #assumptions: Assumptions;
  readonly #table: ScenarioGame;
  readonly #cards: CardPool;
  readonly #checkSteps: StepChecker;

  /** The scenario's steps are ignored. Throws a `Problem` if it cannot be set up. */
  constructor(written: unknown, supplies: Supplies, assumptions: Assumptions, wantsAll: boolean) {
    const scenario = { ...parseScenario(written), steps: undefined };
    const { table, cards, checkSteps } = layOut(scenario, supplies, assumptions);
    table.open();
    const { state, ruleset } = table.game;
    const goal = { winner: playerAt('A'), lastTurn: Math.max(1, state.turn) + scenario.turns - 1 };
    this.task = { ruleset, state, goal, wantsAll };
    this.#written = written as object;
    this.#supplies = supplies;
    this.#assumptions = assumptions;
    this.#table = table;
    this.#cards = cards;
    this.#checkSteps = checkSteps;
  }

  writeUp(findings: Findings): Partial<SolveResult> {
    const { report, positions } = findings;
    const { status, isExhaustive: exhaustive, spare } = report;
    const { state, wantsAll } = this.task;
    const unfinished = (why: string): Partial<SolveResult> => ({
      message: `No verdict: ${why}.`,
      positions,
    });
    if (status === 'lost')
      return { verdict: 'no-win', positions, ...(wantsAll && { solutions: [], exhaustive }) };
    if (status !== 'won') return unfinished(whyUnknown(status, findings));
    const solutions = [];
    for (const { route } of report.solutions) {
      const solution = withinTime(MILLISECONDS_TO_WRITE_A_PROOF, () => this.#write(route));
      if (solution === undefined)
        return unfinished('a win was found, but its proof is too long to write');
      solutions.push(solution);
    }
    const unneeded = spare.map((id) => state.objects[slotOf(id)]!.base.name);
    return {
      verdict: 'win',
      ...solutions[0],
      ...(wantsAll && { solutions, exhaustive, unneeded }),
      positions,
    };
  }

  #write(route: Route): { solution: string; proof: string } {
    const { ruleset, state, goal } = this.task;
    const arena = new Arena(ruleset, [state], goal);
    const run: StepRunner = (table, steps) => {
      this.#checkSteps(steps);
      new ScenarioRun(this.#cards, this.#assumptions, undefined).mainLine(table, steps);
    };
    const steps = new Writer(arena, state, run).write(
      retrace(arena, state, route, hear),
      this.#table,
    );
    const proof = printScenario({ ...this.#written, steps });
    const [check] = proveText(proof, this.#supplies);
    if (check!.status !== 'proved')
      throw new Error(`The solver's proof does not hold. ${check!.message}`);
    return { solution: writeSolution(arena, state, route), proof };
  }
}
