/** Solves the puzzles of a file. */
import { loadRules } from '../engine/rulesets/load.ts';
import { isForgePuzzle, parseForgePuzzle } from './forge/puzzle.ts';
import { parseDocuments } from './format/documents.ts';
import { printScenario } from './format/printing.ts';
import { playerAt, type Scenario } from './format/scenario.ts';
import { parseScenario } from './format/schema.ts';
import { DEFAULT_SECONDS } from './limits.ts';
import { Problem } from './problems.ts';
import { proveText } from './prove.ts';
import type { SolveResult } from './results.ts';
import { Arena } from './solver/game/arena.ts';
import { Strategy } from './solver/lines/strategy.ts';
import { Writer } from './solver/lines/writer.ts';
import { Solver, whyUnknown } from './solver/solver.ts';
import { Assumptions, layOut, placeIn, type Source, type Supplies } from './source.ts';
import { ScenarioRun } from './steps/run.ts';
import { MILLISECONDS_TO_END_A_STEP, withinTime } from './time-limit.ts';

/** A win that is found at the last moment still needs its proof. */
const MILLISECONDS_TO_WRITE_A_PROOF = 1000;

export interface SolveOptions extends Supplies {
  /** The name that messages give the text. */
  file?: string;
  /** The budget of each puzzle. */
  seconds?: number;
}

/** A puzzle that has not been solved yet. */
export interface Puzzle {
  readonly name: string;
  solve(): SolveResult;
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
    return { name, solve: () => solveSource(source, name, options) };
  });
}

export function solveSource(source: Source, name: string, options: SolveOptions): SolveResult {
  // A ruleset that cannot be used is no fault of the puzzle's, so that error is thrown.
  loadRules(options.ruleset, options.modules);
  const began = performance.now();
  const assumptions = new Assumptions(source);
  const result: SolveResult = {
    name,
    verdict: 'unknown',
    proof: null,
    message: '',
    positions: 0,
    seconds: 0,
  };
  try {
    const written = source.read();
    const scenario = { ...parseScenario(written), steps: undefined };
    Object.assign(result, solveScenario(scenario, written as object, assumptions, options));
  } catch (error) {
    const problem = error instanceof Problem ? error : undefined;
    const place = placeIn(options.file, source.lineOf(problem?.path ?? []));
    result.message = `${place}: ${problem?.message ?? `the engine threw ${String(error)}`}.`;
    if (problem === undefined) result.fault = error;
    else result.verdict = problem.status === 'unsupported' ? 'unsupported' : 'invalid';
  }
  if (assumptions.list.length > 0) result.assumptions = assumptions.list;
  return { ...result, seconds: Math.round(performance.now() - began) / 1000 };
}

function solveScenario(
  scenario: Scenario,
  written: object,
  assumptions: Assumptions,
  { seconds = DEFAULT_SECONDS, ...supplies }: SolveOptions,
): Partial<SolveResult> {
  const { table, cards } = layOut(scenario, supplies, assumptions);
  const deadline = performance.now() + seconds * 1000;
  const within = <Result>(extra: number, work: () => Result): Result | undefined =>
    withinTime(deadline + extra - performance.now(), work);

  let solver: Solver | undefined;
  const status = within(MILLISECONDS_TO_END_A_STEP, () => {
    table.open();
    const { state, ruleset } = table.game;
    const goal = { winner: playerAt('A'), lastTurn: Math.max(1, state.turn) + scenario.turns - 1 };
    solver = new Solver(new Arena(ruleset, [state], goal), seconds);
    return solver.decide(solver.arena.open(state));
  });
  const positions = solver?.search.work ?? 0;
  if (status === 'lost') return { verdict: 'no-win', positions };
  if (status !== 'won') return noVerdict(whyUnknown(status ?? 'open', seconds), positions);

  const proof = within(MILLISECONDS_TO_WRITE_A_PROOF, () => {
    const { arena } = solver!;
    const { state } = table.game;
    const line = new Strategy(solver!).lines((listener) => arena.open(state, listener));
    const writer = new Writer(arena, state, () => new ScenarioRun(cards, assumptions, undefined));
    return checked(printScenario({ ...written, steps: writer.write(line, table) }), supplies);
  });
  if (proof === undefined) return noVerdict(whyUnknown('open', seconds), positions);
  return { verdict: 'win', proof, positions };
}

function noVerdict(why: string, positions: number): Partial<SolveResult> {
  return { message: `No verdict: ${why}.`, positions };
}

function checked(proof: string, supplies: Supplies): string {
  const [check] = proveText(proof, supplies);
  if (check!.status !== 'proved')
    throw new Error(`The solver's proof does not hold. ${check!.message}`);
  return proof;
}
