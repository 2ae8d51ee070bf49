/** The entry point `apnap/proof`. */
import { bundledCards, type CardPool } from '../cards/index.ts';
import type { Game } from '../engine/game.ts';
import type { OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';
import type { Ruleset } from '../model/ruleset.ts';
import { callSiteOf, type CallSite } from './builder/call-site.ts';
import { ENTRIES, Steps, type Entry } from './builder/steps.ts';
import type { Position } from './builder/written.ts';
import { printScenario } from './format/printing.ts';
import { gamesOf } from './games.ts';
import { DEFAULT_SECONDS, MOST_SECONDS } from './limits.ts';
import type { Path } from './problems.ts';
import { proveSource, proveText } from './prove.ts';
import type { ProofResult, SolveResult } from './results.ts';
import { solveSource, solveText, type SearchOptions } from './solve.ts';
import type { Source } from './source.ts';

export interface SolveOptions extends SearchOptions {
  /** Cards to add to the bundled ones, with Scryfall's field names; or a pool to use instead. */
  readonly cards?: readonly OracleCard[] | CardPool;
  /** As for `Game.start`. A scenario that holds a save has the save's ruleset. */
  readonly ruleset?: Ruleset | string;
  readonly modules?: readonly RulesModule[];
  /** The name that messages give the text. */
  readonly file?: string;
  /** How long one search may take: 60 unless given. */
  readonly seconds?: number;
}

export interface ProveOptions extends Omit<SolveOptions, keyof SearchOptions> {
  /** Figures to report in place of the board, such as `B.life`. */
  readonly show?: readonly string[];
  /** Also search for a defence that the proof does not answer. */
  readonly complete?: boolean;
  /** Also tell what happens and why, with the rules' numbers. */
  readonly explain?: boolean;
  /** The cards whose layers the explanation shows, whenever they change. */
  readonly layers?: readonly string[];
}

function filledIn<Options extends SolveOptions>(
  options: Options,
): Omit<Options, 'cards'> & { cards: CardPool } {
  const { cards = [], seconds = DEFAULT_SECONDS } = options as SolveOptions;
  if (!(seconds > 0 && seconds <= MOST_SECONDS)) {
    throw new InputError(
      `"seconds" must be above 0 and at most ${MOST_SECONDS}, but it is ${seconds}.`,
    );
  }
  if ('near' in cards) return { ...options, cards };
  return { ...options, cards: cards.length === 0 ? bundledCards() : bundledCards().with(cards) };
}

/** Runs each scenario of a YAML or JSON text. Throws an `InputError` if it is neither. */
export function prove(text: string, options: ProveOptions = {}): ProofResult[] {
  return proveText(text, filledIn(options));
}

/** Solves each scenario of a text, or one of Forge's puzzles. */
export function solve(text: string, options: SolveOptions = {}): SolveResult[] {
  return solveText(text, filledIn(options));
}

/** A game at the setup of each scenario of a text, or of one of Forge's puzzles. */
export function setUp(
  text: string,
  options: Omit<SolveOptions, 'seconds' | keyof SearchOptions> = {},
): Game[] {
  return gamesOf(text, filledIn(options));
}

function stepsOf(entries: readonly Entry[]): object[] {
  return entries.map(({ step, inner }) => (inner ? { ...step, do: stepsOf(inner) } : step));
}

class Proof extends Steps {
  readonly #position: Position;
  readonly #site: CallSite;

  /** @internal */
  constructor(position: Position, site: CallSite) {
    super();
    this.#position = position;
    this.#site = site;
  }

  /** Messages give the lines of the program that built the proof. */
  prove(options: ProveOptions = {}): ProofResult {
    return proveSource(
      this.#source,
      this.#position.name,
      filledIn({ file: this.#site.file, ...options }),
    );
  }

  /** Searches from the setup. The steps play no part. */
  solve(options: SolveOptions = {}): SolveResult {
    return solveSource(
      this.#source,
      this.#position.name,
      filledIn({ file: this.#site.file, ...options }),
    );
  }

  /** The same proof as a scenario, for `apnap prove`. */
  toYaml(): string {
    return printScenario(this.#source.read() as object);
  }

  get #source(): Source {
    const entries = ENTRIES.get(this)!;
    const lineOf = (path: Path): number => {
      let [site, level] = [this.#site, path[0] === 'steps' ? entries : undefined] as [
        CallSite,
        readonly Entry[] | undefined,
      ];
      for (let depth = 1; level !== undefined && depth < path.length; depth += 2) {
        const entry: Entry | undefined = level[path[depth] as number];
        site = entry?.site ?? site;
        level = path[depth + 1] === 'do' ? entry?.inner : undefined;
      }
      return site.line;
    };
    const read = (): object => ({ ...this.#position, steps: stepsOf(entries) });
    return { name: this.#position.name, read, lineOf };
  }
}

/** Begins a proof from a position. */
export function proof(position: Position): Proof {
  return new Proof(position, callSiteOf(proof));
}

export type { Proof, Steps };
export { makeScenario } from './saved/export.ts';
export type { Answer, Check, Move, Position, Setup } from './builder/written.ts';
export type { SearchOptions, SearchProgress } from './solve.ts';
export { report } from './report.ts';
export type { ProofResult, SolveResult } from './results.ts';
