import { availableParallelism } from 'node:os';
import type { OracleCard } from '../../model/definition/index.ts';
import { bundledCards } from '../bundled.ts';
import { outcomesOf, type CompileOutcome } from '../coverage/outcome.ts';

/** With fewer cards, a thread costs more to start and warm up than it saves. */
const CARDS_A_THREAD = 2500;
/** Each thread holds every card, so more would take too much memory. */
const MOST_THREADS = 4;
const BATCH_SIZE = 500;

/** Compiles the named cards, in order, in a pool of `cards` and the bundled ones. */
export async function compileAll(
  cards: readonly OracleCard[],
  names: readonly string[],
): Promise<CompileOutcome[]> {
  const worthwhile = Math.floor(names.length / CARDS_A_THREAD);
  const threads = Math.min(worthwhile, availableParallelism(), MOST_THREADS);
  if (threads <= 1) return outcomesOf(names, bundledCards().with(cards));

  const { Tinypool } = await import('tinypool');
  const { filename } = await import('./compile-worker.ts');
  const pool = new Tinypool({
    filename,
    minThreads: threads,
    maxThreads: threads,
    workerData: cards,
  });
  const batches = Array.from({ length: Math.ceil(names.length / BATCH_SIZE) }, (_, index) =>
    names.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
  try {
    const results = batches.map((batch) => pool.run(batch) as Promise<CompileOutcome[]>);
    return (await Promise.all(results)).flat();
  } finally {
    await pool.destroy();
  }
}
