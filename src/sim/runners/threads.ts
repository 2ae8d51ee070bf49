import { Tinypool } from 'tinypool';
import type { Career } from '../../bots/learned/fit.ts';
import type { Batch } from '../batch.ts';
import type { FilmTask, Task } from '../worker.ts';

export interface Threads {
  readonly count: number;
  run(task: Task): Promise<Batch>;
  practise(task: Task): Promise<Career[]>;
  /** The text of a game's replay. */
  film(task: FilmTask): Promise<string>;
  close(): Promise<void>;
}

let spare: Threads | undefined;

/** Starts a thread now, for `work` to get from `startThreads` once it knows what to play. */
export async function withSpareThread<Result>(work: () => Promise<Result>): Promise<Result> {
  spare = startThreads(1);
  try {
    return await work();
  } finally {
    await takeSpare()?.close();
  }
}

function takeSpare(): Threads | undefined {
  const taken = spare;
  spare = undefined;
  return taken;
}

export function startThreads(threads: number): Threads {
  if (threads === 1 && spare !== undefined) return takeSpare()!;
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // Nearly all that a game allocates dies with it, so a larger nursery is collected less often.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  return {
    count: threads,
    run: (task) =>
      pool.run(task, { transferList: task.progress && [task.progress] }) as Promise<Batch>,
    practise: (task) => pool.run(task, { name: 'practise' }) as Promise<Career[]>,
    film: (task) => pool.run(task, { name: 'filmText' }) as Promise<string>,
    close: () => pool.destroy(),
  };
}
