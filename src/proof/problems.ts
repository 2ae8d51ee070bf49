/** The ways in which a scenario falls short. Any other exception is a fault of the engine. */

/** The keys and positions that lead to a part of a scenario. */
export type Path = readonly (string | number)[];

/** What a step wanted, what there was instead, and the number of the rule that decides. */
export interface Finding {
  readonly expected: string;
  readonly found: string;
  readonly rule: string;
}

export class Problem extends Error {
  readonly status: 'failed' | 'unsupported' | 'invalid';
  /** The running step's, when whoever throws leaves it out. */
  path: Path | undefined;
  /** For a failure. */
  finding: Finding | undefined;

  constructor(status: Problem['status'], message: string, path?: Path) {
    super(message);
    this.status = status;
    this.path = path;
  }
}

/** The rules do not allow the action. This alone satisfies `illegal`. */
export class RefusedStep extends Problem {
  constructor(reason: string, rule: string) {
    super('failed', `${reason} (CR ${rule})`);
    this.finding = { expected: 'a legal action', found: reason, rule };
  }
}

export function failure(message: string, path?: Path): Problem {
  return new Problem('failed', message, path);
}

export function mismatch(finding: Finding, message?: string, path?: Path): Problem {
  const { expected, found, rule } = finding;
  const problem = failure(message ?? `expected ${expected}, found ${found} (CR ${rule})`, path);
  problem.finding = finding;
  return problem;
}

export function invalid(message: string, path?: Path): Problem {
  return new Problem('invalid', message, path);
}

export function suggest(near: readonly string[]): string {
  return near.length === 0 ? '' : `. The nearest: ${near.map((name) => `"${name}"`).join(', ')}`;
}
