/** The time that a search has, and the count of what it has done. Several solvers may share one. */

/** Hears how many positions have been reached so far. It returns `false` to stop the search. */
export type Watcher = (positions: number) => boolean | void;

const MILLISECONDS_BETWEEN_REPORTS = 100;

export class Budget {
  readonly seconds: number;
  positions = 0;
  wasStopped = false;
  readonly #deadline: number;
  readonly #watcher: Watcher | undefined;
  #nextReport: number;

  constructor(seconds: number, watcher?: Watcher) {
    this.seconds = seconds;
    this.#deadline = performance.now() + seconds * 1000;
    this.#watcher = watcher;
    this.#nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
  }

  get millisecondsLeft(): number {
    return this.#deadline - performance.now();
  }

  /** Asking is also what keeps the watcher informed. */
  isSpent(): boolean {
    const now = performance.now();
    if (now >= this.#nextReport) {
      this.#nextReport = now + MILLISECONDS_BETWEEN_REPORTS;
      if (this.#watcher?.(this.positions) === false) this.wasStopped = true;
    }
    return this.wasStopped || now >= this.#deadline;
  }
}
