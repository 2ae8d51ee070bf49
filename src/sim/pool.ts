import { Tinypool } from 'tinypool';
import type { Batch, GameRange, Runner } from './batch.ts';
import type { Match } from './match.ts';

/** Results are taken in order, so a slow batch would idle the threads without a queue. */
const BATCHES_A_THREAD = 4;

const NO_GAMES: GameRange = { start: 0, end: 0 };

/** Starts worker threads for a match whose bots are all built in. */
export async function startPool(match: Match, threads: number): Promise<Runner> {
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: match,
    // Nearly all that a game allocates dies with it, so a larger nursery is collected less often.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  const runner: Runner = {
    capacity: threads * BATCHES_A_THREAD,
    play: (range) => pool.run(range) as Promise<Batch>,
    close: () => pool.destroy(),
  };
  try {
    // Loading the threads' code is not playing time.
    await Promise.all(Array.from({ length: threads }, () => runner.play(NO_GAMES)));
    return runner;
  } catch (error) {
    await runner.close();
    throw error;
  }
}
