/** Hands the work with cards to other threads, so that a long list holds up no game. */
import { Tinypool } from 'tinypool';
import { InputError } from '../../model/errors.ts';
import type { GameRows } from '../games/messages.ts';
import { TIMES } from '../limits.ts';
import { valueOf, type Attempted } from '../refusals.ts';
import type { HostCards, Jobs } from './jobs.ts';

/** The replay of a game with more moves than this takes seconds, and has a thread of its own. */
const LONG_GAME = 3000;

function makePool(cards: HostCards, minThreads: number, maxThreads: number): Tinypool {
  return new Tinypool({
    filename: new URL('./host-desk.js', import.meta.url).href,
    minThreads,
    maxThreads,
    idleTimeout: TIMES.unvisited,
    workerData: cards,
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 },
  });
}

async function runOn<Value>(pool: Tinypool, task: unknown[], timeLimit: number): Promise<Value> {
  const signal = AbortSignal.timeout(timeLimit);
  const done: unknown = await pool.run(task, { signal }).catch((error) => {
    throw signal.aborted ? new InputError('That took the server too long. Try again.') : error;
  });
  return valueOf(done as Attempted<Value>);
}

export class Desk {
  readonly #pool: Tinypool;
  readonly #forLongGames: Tinypool;

  constructor(cards: HostCards) {
    this.#pool = makePool(cards, 1, 2);
    this.#forLongGames = makePool(cards, 0, 1);
  }

  run<Job extends keyof Jobs>(
    job: Job,
    ...values: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return runOn(this.#pool, [job, ...values], TIMES.longestJob);
  }

  replay(rows: GameRows): Promise<string> {
    const moves = rows.entries.length;
    const pool = moves > LONG_GAME ? this.#forLongGames : this.#pool;
    return runOn(pool, ['replay', rows], TIMES.longestJob + moves * TIMES.replayOfAMove);
  }

  async stop(): Promise<void> {
    await Promise.all([this.#pool.destroy(), this.#forLongGames.destroy()]);
  }
}
