/** Runs the scenarios of a file, and says what came of each. */
import type { CardPool } from '../cards/index.ts';
import type { Rules } from '../rules/rules.ts';
import type { BoardReport } from './board.ts';
import { findCards } from './cards.ts';
import { parseDocuments, type ScenarioDocument } from './format/documents.ts';
import { parseScenario } from './format/schema.ts';
import { checkNames } from './naming/vocabulary.ts';
import { Problem, invalid } from './problems.ts';
import { setUpTable } from './setup.ts';
import { Run } from './steps/run.ts';

export interface ProofOptions {
  /** The name that messages give the text. */
  file?: string;
  cards: CardPool;
  /**
   * Is given each scenario's game before its first step. An observer that is attached here also
   * sees the forks, but neither the setup nor an action that is only tried.
   */
  onStart?: (game: Rules, scenario: string) => void;
}

export interface ProofResult {
  name: string;
  status: 'proved' | 'failed' | 'unsupported' | 'invalid';
  /** Empty when proved. */
  message: string;
  line?: number;
  /** The position after each titled group: the main line's, and then the forks'. */
  boards?: BoardReport[];
  /** What the engine threw. The scenario has then failed through no fault of its own. */
  fault?: unknown;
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
    return { name, prove: () => prove(document, name, options) };
  });
}

function prove(document: ScenarioDocument, name: string, options: ProofOptions): ProofResult {
  const run = new Run();
  let result: ProofResult = { name, status: 'proved', message: '' };
  try {
    const scenario = parseScenario(document.read());
    if (scenario.steps === undefined) throw invalid('"steps" is missing, so nothing is proved');
    const cards = findCards(scenario, options.cards);
    checkNames(scenario, cards);
    const table = setUpTable(scenario, cards);
    options.onStart?.(table.game, name);
    table.settle();
    run.mainLine(table, scenario.steps);
  } catch (error) {
    const problem = error instanceof Problem ? error : undefined;
    const line = document.lineOf(problem?.path ?? run.open.at(-1)?.path ?? []);
    const place = options.file === undefined ? `Line ${line}` : `${options.file}, line ${line}`;
    const parts = [place, run.open.map(({ title }) => title).join(', ')].filter(Boolean);
    const cause = problem?.message ?? `the engine threw ${String(error)}`;
    const message = `${parts.join(', ')}: ${cause}.`;
    result = { name, status: problem?.status ?? 'failed', message, line };
    if (problem === undefined) result.fault = error;
  }
  const { boards } = run;
  return boards.length === 0 ? result : { ...result, boards };
}
