/** Hands the work with cards to other threads, so that a long list holds up no game. */
import { Tinypool } from 'tinypool';
import { InputError } from '../../model/errors.ts';
import { TIMES } from '../limits.ts';
import { valueOf, type Attempted } from '../refusals.ts';
import type { HostCards, Jobs } from './jobs.ts';

export class Desk {
  readonly #pool: Tinypool;

  constructor(cards: HostCards) {
    this.#pool = new Tinypool({
      filename: new URL('./host-desk.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: 2,
      idleTimeout: TIMES.unvisited,
      workerData: cards,
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 },
    });
  }

  async run<Job extends keyof Jobs>(
    job: Job,
    ...values: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    const signal = AbortSignal.timeout(TIMES.longestJob);
    const done: unknown = await this.#pool.run([job, ...values], { signal }).catch((error) => {
      throw signal.aborted ? new InputError('That took the server too long. Try again.') : error;
    });
    return valueOf(done as Attempted<Awaited<ReturnType<Jobs[Job]>>>);
  }

  stop(): Promise<void> {
    return this.#pool.destroy();
  }
}
