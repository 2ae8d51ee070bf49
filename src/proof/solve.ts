/** Solves the puzzles of a file. */
import { loadRules } from '../engine/rulesets/load.ts';
import { isForgePuzzle, parseForgePuzzle } from './forge/puzzle.ts';
import { parseDocuments } from './format/documents.ts';
import { DEFAULT_SECONDS } from './limits.ts';
import { Problem } from './problems.ts';
import type { SolveResult } from './results.ts';
import { Budget } from './solver/budget.ts';
import { PosedPuzzle, type Findings } from './solver/posed.ts';
import { SolutionSearch, type SearchTask } from './solver/solutions.ts';
import { Assumptions, placeIn, type Source, type Supplies } from './source.ts';
import { MILLISECONDS_TO_END_A_STEP, withinTime } from './time-limit.ts';

export interface SearchProgress {
  readonly name: string;
  readonly positions: number;
  readonly seconds: number;
}

export interface SearchOptions {
  /** List the essentially different solutions, and the cards that none of them needs. */
  readonly all?: boolean;
  /** Is called about ten times a second during a search. It returns `false` to stop that search. */
  readonly onProgress?: (progress: SearchProgress) => boolean | void;
}

export interface SolveOptions extends Supplies, SearchOptions {
  /** The name that messages give the text. */
  file?: string;
  /** The budget of each puzzle. */
  seconds?: number;
}

/** A puzzle that has not been solved yet. */
export interface Puzzle {
  readonly name: string;
  solve(): SolveResult;
  /** The same, with a search that runs elsewhere. */
  solveBy(search: (task: SearchTask) => Promise<Findings>): Promise<SolveResult>;
}

/** Takes scenarios or one of Forge's puzzles. Throws an `InputError` for a text that is neither. */
export function solveText(text: string, options: SolveOptions): SolveResult[] {
  return parsePuzzles(text, options).map((puzzle) => puzzle.solve());
}

export function parsePuzzles(text: string, options: SolveOptions): Puzzle[] {
  const file = options.file ?? 'The puzzle text';
  const sources = isForgePuzzle(text, file)
    ? [parseForgePuzzle(text, file, options.cards)]
    : parseDocuments(text, file);
  return sources.map((source, index) => {
    const name = source.name ?? `Puzzle ${index + 1}`;
    return {
      name,
      solve: () => solveSource(source, name, options),
      solveBy: async (search) => {
        const solving = new Solving(source, name, options);
        try {
          const puzzle = solving.pose();
          return solving.conclude(puzzle.writeUp(await search(puzzle.task)));
        } catch (error) {
          return solving.fail(error);
        }
      },
    };
  });
}

export function solveSource(source: Source, name: string, options: SolveOptions): SolveResult {
  const solving = new Solving(source, name, options);
  const { seconds = DEFAULT_SECONDS, onProgress } = options;
  try {
    const puzzle = solving.pose();
    const budget = new Budget(seconds, (positions) =>
      onProgress?.({ name, positions, seconds: solving.seconds }),
    );
    const search = new SolutionSearch(puzzle.task, budget);
    withinTime(budget.millisecondsLeft + MILLISECONDS_TO_END_A_STEP, () => search.run());
    return solving.conclude(puzzle.writeUp({ ...budget, report: search.report }));
  } catch (error) {
    return solving.fail(error);
  }
}

/** One puzzle on its way to a result. */
class Solving {
  readonly #source: Source;
  readonly #name: string;
  readonly #options: SolveOptions;
  readonly #assumptions: Assumptions;
  readonly #began = performance.now();

  constructor(source: Source, name: string, options: SolveOptions) {
    // A ruleset that cannot be used is no fault of the puzzle's, so that error is thrown.
    loadRules(options.ruleset, options.modules);
    this.#source = source;
    this.#name = name;
    this.#options = options;
    this.#assumptions = new Assumptions(source);
  }

  get seconds(): number {
    return Math.round(performance.now() - this.#began) / 1000;
  }

  pose(): PosedPuzzle {
    const { cards, ruleset, modules, all = false } = this.#options;
    return new PosedPuzzle(
      this.#source.read(),
      { cards, ruleset, modules },
      this.#assumptions,
      all,
    );
  }

  conclude(found: Partial<SolveResult>): SolveResult {
    const { list } = this.#assumptions;
    return {
      name: this.#name,
      verdict: 'unknown',
      solution: null,
      proof: null,
      message: '',
      positions: 0,
      ...found,
      ...(list.length > 0 && { assumptions: list }),
      seconds: this.seconds,
    };
  }

  fail(error: unknown): SolveResult {
    const problem = error instanceof Problem ? error : undefined;
    const place = placeIn(this.#options.file, this.#source.lineOf(problem?.path ?? []));
    const message = `${place}: ${problem?.message ?? `the engine threw ${String(error)}`}.`;
    if (problem === undefined) return this.conclude({ message, fault: error });
    const verdict = problem.status === 'unsupported' ? 'unsupported' : 'invalid';
    return this.conclude({ verdict, message });
  }
}
