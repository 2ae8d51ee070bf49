/** Searches a puzzle in several threads at once. Each tries other things first, and any may settle it. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Tinypool } from 'tinypool';
import { makeStoredState } from '../../engine/saves/stored-state.ts';
import { InputError } from '../../model/errors.ts';
import type { Findings } from '../../proof/solver/posed.ts';
import { mergeReports, type SearchReport, type SearchTask } from '../../proof/solver/solutions.ts';
import type { CodeFile } from '../../sim/code-files.ts';
import type { LaneResult, LaneTask } from './thread.ts';

/** Most puzzles are settled sooner than a second thread would be of use. */
const MILLISECONDS_ALONE = 700;
const MILLISECONDS_BETWEEN_LOOKS = 50;
/** A thread that has been told to stop is ended after so long. */
const MILLISECONDS_TO_STOP = 300;

export interface LaneOptions {
  readonly threads: number;
  readonly seconds: number;
  readonly modules: readonly CodeFile[];
}

export class Lanes {
  readonly #pool: Tinypool;
  readonly #options: LaneOptions;

  private constructor(filename: string, options: LaneOptions) {
    this.#options = options;
    this.#pool = new Tinypool({
      filename,
      minThreads: 1,
      maxThreads: options.threads,
      // A thread that has warmed up is kept for the next puzzle.
      idleTimeout: 60_000,
      // Nearly all that a search allocates dies young, so a larger nursery is collected less often.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
  }

  static async start(options: LaneOptions): Promise<Lanes> {
    const { filename } = await import('./thread.ts');
    return new Lanes(filename, options);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async search(
    task: SearchTask,
    signal: AbortSignal,
    onProgress: (positions: number, seconds: number) => void,
  ): Promise<Findings> {
    const { threads, seconds, modules } = this.#options;
    const race = new Race(this.#pool, task, threads, modules);
    const began = performance.now();
    const elapsed = (): number => (performance.now() - began) / 1000;
    if (!signal.aborted) race.startLane(seconds);
    while (race.isOn && !signal.aborted) {
      await race.waitAtMost(MILLISECONDS_BETWEEN_LOOKS);
      onProgress(race.positions, elapsed());
      const wantsMore = elapsed() * 1000 > MILLISECONDS_ALONE && elapsed() < seconds;
      while (wantsMore && race.isOn && race.lanes < threads) race.startLane(seconds - elapsed());
    }
    const report = await race.finish();
    return { report, seconds, positions: race.positions, wasStopped: signal.aborted };
  }
}

/** The lanes of one puzzle. */
class Race {
  lanes = 0;
  readonly #pool: Tinypool;
  readonly #shared: Omit<LaneTask, 'lane' | 'seconds'>;
  readonly #running = new Map<Promise<void>, AbortController>();
  readonly #reports: SearchReport[] = [];
  readonly #errors: unknown[] = [];

  constructor(pool: Tinypool, task: SearchTask, threads: number, modules: readonly CodeFile[]) {
    const { ruleset, state, goal, wantsAll } = task;
    this.#pool = pool;
    this.#shared = {
      state: makeStoredState(state),
      moduleData: state.modules,
      ruleset: ruleset.definition,
      modules,
      goal,
      wantsAll,
      stop: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
      positions: new Float64Array(new SharedArrayBuffer(threads * Float64Array.BYTES_PER_ELEMENT)),
    };
  }

  get positions(): number {
    return this.#shared.positions.reduce((sum, count) => sum + count, 0);
  }

  get isOn(): boolean {
    return this.#running.size > 0 && this.#errors.length === 0 && !this.#isSettled;
  }

  get #isSettled(): boolean {
    return this.#reports.some(({ status, isExhaustive }) =>
      status === 'won' && this.#shared.wantsAll ? isExhaustive : status !== 'open',
    );
  }

  startLane(seconds: number): void {
    const task: LaneTask = { ...this.#shared, lane: this.lanes++, seconds };
    const ending = new AbortController();
    const lane: Promise<void> = this.#pool
      .run(task, { signal: ending.signal })
      .then((result: LaneResult) => {
        if ('refusal' in result) throw new InputError(result.refusal);
        this.#reports.push(result);
      })
      .catch((error: unknown) => void (ending.signal.aborted || this.#errors.push(error)))
      .finally(() => this.#running.delete(lane));
    this.#running.set(lane, ending);
  }

  async waitAtMost(milliseconds: number): Promise<void> {
    await Promise.race([...this.#running.keys(), sleep(milliseconds, undefined, { ref: false })]);
  }

  async finish(): Promise<SearchReport> {
    Atomics.store(this.#shared.stop, 0, 1);
    const grace = sleep(MILLISECONDS_TO_STOP, undefined, { ref: false });
    await Promise.race([Promise.all(this.#running.keys()), grace]);
    for (const ending of this.#running.values()) ending.abort();
    if (this.#errors.length > 0) throw this.#errors[0];
    return mergeReports(this.#reports, this.#shared.wantsAll);
  }
}
