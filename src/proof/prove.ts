/** Runs the scenarios of a file, and says what came of each. */
import type { CardPool } from '../cards/index.ts';
import { loadRules } from '../engine/rulesets/load.ts';
import type { Rules } from '../rules/rules.ts';
import { Explainer } from './explain/explainer.ts';
import { checkLayersName } from './explain/layers.ts';
import { checkFigures } from './figures.ts';
import { parseDocuments } from './format/documents.ts';
import { parseScenario } from './format/schema.ts';
import { DEFAULT_SECONDS } from './limits.ts';
import { Problem, invalid } from './problems.ts';
import type { ProofResult } from './results.ts';
import type { ScenarioGame } from './scenario-game.ts';
import { checkCompleteness } from './solver/complete.ts';
import { Assumptions, layOut, placeIn, type Source, type Supplies } from './source.ts';
import { ScenarioRun } from './steps/run.ts';
import { Trails } from './trail.ts';

export interface ProofOptions extends Supplies {
  /** The name that messages give the text. */
  file?: string;
  /** In place of the scenario's own `show`. */
  show?: readonly string[];
  /** Also search for a defence that the proof does not answer, for at most `seconds`. */
  complete?: boolean;
  seconds?: number;
  /** Also tell what happens and why. */
  explain?: boolean;
  /** The names whose layers are shown whenever they change. They imply `explain`. */
  layers?: readonly string[];
  /**
   * Is given each scenario's game before its first step. An observer that is attached here also
   * sees the forks, but neither the setup nor an action that is only tried.
   */
  onStart?: (game: Rules, scenario: string) => void;
}

/** A scenario that has not been run yet. */
export interface Proof {
  readonly name: string;
  prove(): ProofResult;
}

/** Throws an `InputError` for a text that is not YAML, or holds no scenario. */
export function proveText(text: string, options: ProofOptions): ProofResult[] {
  return parseProofs(text, options).map((proof) => proof.prove());
}

/** Like `proveText`, for a caller that runs the scenarios one at a time. */
export function parseProofs(text: string, options: ProofOptions): Proof[] {
  return parseDocuments(text, options.file ?? 'The scenario text').map((document, index) => {
    const name = document.name ?? `Scenario ${index + 1}`;
    return { name, prove: () => proveSource(document, name, options) };
  });
}

export function proveSource(source: Source, name: string, options: ProofOptions): ProofResult {
  // A ruleset that cannot be used is no fault of the scenario's, so that error is thrown.
  loadRules(options.ruleset, options.modules);
  const assumptions = new Assumptions(source);
  const result: ProofResult = { name, status: 'proved', message: '' };
  let run: ScenarioRun | undefined;
  let explainer: Explainer | undefined;
  try {
    const scenario = parseScenario(source.read());
    if (scenario.steps === undefined) throw invalid('"steps" is missing, so nothing is proved');
    const { table, cards } = layOut(scenario, options, assumptions);
    const figures = options.show ?? scenario.show;
    checkFigures(table, figures ?? []);
    options.onStart?.(table.game, name);
    table.trails = options.complete ? new Trails() : undefined;
    explainer = table.explainer = explainerFor(table, cards, options);
    explainer?.begin(table.game, 'At the start');
    table.open();
    explainer?.end(table.game);
    run = new ScenarioRun(cards, assumptions, figures);
    run.mainLine(table, scenario.steps);
    if (table.trails !== undefined) {
      const gap = checkCompleteness(
        table.game.ruleset,
        table.trails,
        options.seconds ?? DEFAULT_SECONDS,
      );
      result.complete = gap?.complete ?? 'yes';
      if (gap !== undefined) throw gap.problem;
    }
  } catch (error) {
    Object.assign(result, describeError(error, source, run, options.file));
  }
  if (explainer) result.explanation = explainer.steps;
  if (run?.boards.length) result.boards = run.boards;
  if (assumptions.list.length > 0) result.assumptions = assumptions.list;
  return result;
}

function explainerFor(
  table: ScenarioGame,
  cards: CardPool,
  { explain, layers = [] }: ProofOptions,
): Explainer | undefined {
  if (!explain && layers.length === 0) return undefined;
  for (const name of layers) checkLayersName(table, cards, name);
  const { game, names } = table;
  const explainer = new Explainer(game.observer, names.glossary, layers);
  game.observer = explainer;
  return explainer;
}

function describeError(
  error: unknown,
  source: Source,
  run: ScenarioRun | undefined,
  file: string | undefined,
): Partial<ProofResult> {
  const problem = error instanceof Problem ? error : undefined;
  const open = run?.open ?? [];
  const line = source.lineOf(problem?.path ?? open.at(-1)?.path ?? []);
  const step = open.map(({ title }) => title);
  const cause = problem?.message ?? `the engine threw ${String(error)}`;
  const message = `${[placeIn(file, line), ...step].join(', ')}: ${cause}.`;
  if (problem === undefined) return { status: 'failed', message, line, fault: error };
  const { status, finding = { expected: 'that the step can be taken', found: cause } } = problem;
  return { status, message, line, ...(status === 'failed' && { failure: { step, ...finding } }) };
}
