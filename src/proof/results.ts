/** What proving and solving come to. All of it is JSON, but for `fault`. */

/** The game after a titled step or at the end of a fork: all of it, or the chosen figures. */
export interface BoardReport {
  title: string;
  text: string;
  /** The titles of the forks that it is in, outermost first. Absent on the main line. */
  forks?: string[];
}

/** Something that the proof takes on trust: a stand-in, or a move made by hand. */
export interface Assumption {
  text: string;
  line: number;
}

/** One thing that happened, and the number in the Comprehensive Rules under which it did. */
export interface Happening {
  kind: 'event' | 'trigger' | 'replacement' | 'stateBasedAction' | 'effect' | 'choice' | 'refusal';
  text: string;
  rule: string;
}

/** How an object came by its characteristics (CR 613). */
export interface CardLayers {
  card: string;
  zone: string;
  /** Its characteristics before any effect, and after them all. */
  start: string;
  layers: { layer: string; rule: string; text: string }[];
  result: string;
}

export interface ExplainedStep {
  title: string;
  /** As for a board. */
  forks?: string[];
  /** In the order in which they happened. */
  events: Happening[];
  layers: CardLayers[];
  /** More happened than an explanation may hold. */
  isCut?: true;
}

export interface Failure {
  /** The titles of the step and of those around it, outermost first. */
  step: string[];
  expected: string;
  found: string;
  /** A number in the Comprehensive Rules. */
  rule?: string;
}

export interface ProofResult {
  name: string;
  status: 'proved' | 'failed' | 'unsupported' | 'invalid';
  /** Empty when proved. */
  message: string;
  line?: number;
  failure?: Failure;
  /** The main line's, and then the forks'. */
  boards?: BoardReport[];
  assumptions?: Assumption[];
  /** With the option `explain`: the main line's steps, and then the forks'. */
  explanation?: ExplainedStep[];
  /** With the option `complete`: whether the proof answers every defence. */
  complete?: 'yes' | 'no' | 'unknown';
  /** What the engine threw. The scenario has then failed through no fault of its own. */
  fault?: unknown;
}

export interface SolveResult {
  name: string;
  verdict: 'win' | 'no-win' | 'unknown' | 'unsupported' | 'invalid';
  /** For a win, how it goes in words, and a scenario that proves it. Otherwise `null`. */
  solution: string | null;
  proof: string | null;
  /** With the option `all`: the essentially different solutions, the shortest first. */
  solutions?: { solution: string; proof: string }[];
  /** With `all`: whether the search has shown that there is no other. */
  exhaustive?: boolean;
  /** With `all`: A's cards without any one of which each of those still wins. */
  unneeded?: string[];
  /** Why there is no verdict; empty for `win` and `no-win`. */
  message: string;
  /** What was assumed in reading the puzzle. */
  assumptions?: Assumption[];
  /** How many positions the search reached. */
  positions: number;
  seconds: number;
  /** What the engine threw. The verdict is then `unknown`. */
  fault?: unknown;
}
