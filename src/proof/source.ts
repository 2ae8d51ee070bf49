/** Takes a scenario from wherever it is written to its starting position. */
import type { CardPool } from '../cards/index.ts';
import { loadRules } from '../engine/rulesets/load.ts';
import type { RulesModule } from '../model/modules.ts';
import type { Ruleset } from '../model/ruleset.ts';
import type { Journal } from './by-hand/hands.ts';
import { findCards } from './cards.ts';
import type { Scenario, StandIn } from './format/scenario.ts';
import { checkNames, type StepChecker } from './naming/vocabulary.ts';
import type { Path } from './problems.ts';
import type { Assumption } from './results.ts';
import { resumeTable } from './saved/resume.ts';
import { setUpTable } from './setup.ts';
import type { ScenarioGame } from './scenario-game.ts';

/** A scenario as it was written: in YAML, in a puzzle file or with the builder. */
export interface Source {
  /** Whatever the rest of it is like. */
  readonly name: string | undefined;
  /** What had to be assumed to read it at all. */
  readonly assumptions?: readonly Assumption[];
  /** The scenario as JSON. It may throw a `Problem`. */
  read(): unknown;
  lineOf(path: Path): number;
}

/** What scenarios are played with. One that holds a save has the save's ruleset. */
export interface Supplies {
  cards: CardPool;
  ruleset?: Ruleset | string;
  modules?: readonly RulesModule[];
}

export function placeIn(file: string | undefined, line: number): string {
  return file === undefined ? `Line ${line}` : `${file}, line ${line}`;
}

export class Assumptions implements Journal {
  readonly list: Assumption[];
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
    this.list = [...(source.assumptions ?? [])];
  }

  assume(text: string, path: Path): void {
    this.list.push({ text, line: this.#source.lineOf(path) });
  }
}

function describeStandIn({ name, types, cost, pt, keywords, effects }: StandIn): string {
  const parts = [cost, types, pt, ...keywords, ...effects.map((effect) => `"${effect}"`)];
  return `${name} is a stand-in: ${parts.filter(Boolean).join(', ')}`;
}

/** The position before state-based actions are first checked, and the cards that it may use. */
export function layOut(
  scenario: Scenario,
  { cards: pool, ruleset, modules }: Supplies,
  journal: Journal,
): { table: ScenarioGame; cards: CardPool; checkSteps: StepChecker } {
  const cards = findCards(scenario, pool);
  scenario.standIns.forEach((standIn, index) => {
    journal.assume(describeStandIn(standIn), ['standIns', index]);
  });
  if (scenario.setup.save !== undefined)
    return { ...resumeTable(scenario, cards, modules), cards: cards.pool };
  const checkSteps = checkNames(scenario, cards, modules);
  const hasCommander = cards.lots.some(({ zone, entry }) => zone === 'command' || entry.commander);
  const rules = loadRules(ruleset ?? (hasCommander ? 'commander' : undefined), modules);
  const table = setUpTable(scenario, cards, rules, journal);
  return { table, cards: cards.pool, checkSteps };
}
