/** Decides where a match is played, and in what portions. */
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { QUICK_BOTS } from '../../bots/index.ts';
import { unlessAborted } from '../abort.ts';
import { GAMES_A_POD } from '../limited/pods.ts';
import { FEWEST_GAMES_A_WORKER } from '../limits.ts';
import { loadDealer } from '../load-dealer.ts';
import type { Match } from '../match.ts';
import type { Runner } from './runner.ts';
import type { Threads } from './threads.ts';

export interface RunnerChoice {
  /** The most threads to play on. The default is the number of available cores. */
  readonly workers?: number;
  /** Threads to play on that outlive the run, so that several runs warm them up only once. */
  readonly threads?: Threads;
  /** The URL of a Redis server, whose workers then play in place of threads. */
  readonly redis?: string;
  /** Hears of what holds a run up, such as that no worker is connected. */
  readonly onNotice?: (message: string) => void;
  /** Ends the run with the games so far. They are played on other threads, so it is heard at once. */
  readonly signal?: AbortSignal;
}

const BATCHES_A_WORKER = 20;
/** Multiples of the games of a pod, so that no two batches draft the same one. */
const LARGEST_BATCH = 12 * GAMES_A_POD;
const REDIS_BATCH = 6 * GAMES_A_POD;
const SLOW_BATCH = 2;

/** For a run that was aborted before it had anywhere to play. */
const NOBODY: Runner = {
  capacity: 0,
  workers: 0,
  play: () => Promise.reject(new Error('The run was aborted')),
  close: () => Promise.resolve(),
};

function isQuick({ bots }: Match): boolean {
  return bots.every((bot) => typeof bot === 'string' && QUICK_BOTS.includes(bot));
}

/** Small enough that the workers finish together and that progress is smooth. */
export function batchSizeFor(
  match: Match,
  games: number,
  runner: Runner,
  at: RunnerChoice,
): number {
  if (!isQuick(match)) return SLOW_BATCH;
  // A resumed run must ask for the same batches, whatever its workers.
  if (at.redis !== undefined) return REDIS_BATCH;
  const step = match.design.kind === 'limited' ? GAMES_A_POD : 1;
  const even = games / (runner.workers * BATCHES_A_WORKER);
  return Math.min(LARGEST_BATCH, step * Math.ceil(even / step));
}

export async function startRunner(match: Match, games: number, at: RunnerChoice): Promise<Runner> {
  if (at.redis !== undefined) {
    const { startCoordinator } = await import('../redis/coordinator.ts');
    const connected = startCoordinator(match, at.redis, at.onNotice);
    return (await unlessAborted(connected, at.signal)) ?? NOBODY;
  }
  // Even the shortest stage of a longer piece of work is worth all of its threads, which are warm.
  const useful =
    at.threads?.count ?? Math.floor(games / (isQuick(match) ? FEWEST_GAMES_A_WORKER : SLOW_BATCH));
  const workers = Math.max(1, Math.min(at.workers ?? availableParallelism(), useful));
  // A function cannot be sent to another thread.
  const holdsFunction = match.bots.some((bot) => typeof bot !== 'string' && 'make' in bot);
  if (!holdsFunction && (workers > 1 || at.signal !== undefined)) {
    const { startPool } = await import('./pool.ts');
    return startPool(match, workers, at.signal, at.threads);
  }
  const dealer = await loadDealer(match);
  return {
    capacity: 1,
    workers: 1,
    // The event loop gets a turn between batches.
    play: (range) => setImmediate().then(() => dealer.playBatch(range)),
    close: () => Promise.resolve(),
  };
}
