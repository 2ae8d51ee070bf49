/** Plays the many short runs of a search under one progress bar, on threads that stay warm. */
import { availableParallelism } from 'node:os';
import { MILLISECONDS_TO_CLOSE, unlessAborted } from '../../sim/abort.ts';
import { runMatch, type GameOutcome, type Transcript } from '../../sim/index.ts';
import type { Threads } from '../../sim/runners/threads.ts';
import type { PlayGames } from '../../sim/tuning/search.ts';
import { printError } from '../output.ts';
import { startProgress } from '../progress.ts';
import type { LabOptions } from './flags.ts';

export class Stages {
  /** Those that the run itself should use too, if any were started. */
  threads: Threads | undefined;
  games = 0;
  errors = 0;
  readonly replays: Transcript[] = [];
  private readonly options: LabOptions;
  private readonly signal: AbortSignal | undefined;

  constructor(options: LabOptions, signal?: AbortSignal) {
    this.options = options;
    this.signal = signal;
  }

  async localThreads(): Promise<Threads> {
    const { startThreads } = await import('../../sim/runners/threads.ts');
    return (this.threads ??= startThreads(this.options.workers ?? availableParallelism()));
  }

  /** `budget` is the most games that `work` will ask for. */
  async search<Result>(
    budget: number,
    work: (play: PlayGames) => Promise<Result>,
  ): Promise<Result> {
    const { workers = availableParallelism(), redis } = this.options;
    if (redis === undefined) await this.localThreads();
    const { threads, signal } = this;
    const progress = await startProgress(budget, 'trial games');
    const play: PlayGames = async (match, games) => {
      const outcomes: (GameOutcome | null)[] = [];
      if (signal?.aborted) return outcomes;
      const { figures, replays } = await runMatch(match, {
        ...{ games, workers, redis, threads, signal },
        onGame: (_, outcome) => outcomes.push(outcome),
        onProgress: (played) => progress?.update(Math.min(budget, this.games + played)),
        onNotice: printError,
      });
      this.games += figures.games;
      this.errors += figures.errors;
      if (this.replays.length === 0) this.replays.push(...replays);
      return outcomes;
    };
    return work(play).finally(progress?.stop);
  }

  async close(): Promise<void> {
    if (this.threads) await unlessAborted(this.threads.close(), this.signal, MILLISECONDS_TO_CLOSE);
  }
}
