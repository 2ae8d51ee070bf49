import type { Batch, Runner } from './batch.ts';

const LARGEST_BATCH = 200;
const BATCHES_A_WORKER = 20;

/** Small enough that the workers finish together and that progress is smooth. */
export function batchSizeFor(games: number, workers: number): number {
  return Math.min(LARGEST_BATCH, Math.ceil(games / (workers * BATCHES_A_WORKER)));
}

/** Yields the batches in game order, and holds no more of them than the runner's capacity. */
export async function* batchesInOrder(
  runner: Runner,
  games: number,
  size: number,
): AsyncGenerator<Batch> {
  const underWay: Promise<Batch>[] = [];
  for (let start = 0; start < games; start += size) {
    const batch = runner.play({ start, end: Math.min(games, start + size) });
    // A batch that fails early must not count as unhandled before its turn comes.
    batch.catch(() => undefined);
    underWay.push(batch);
    if (underWay.length >= runner.capacity) yield await underWay.shift()!;
  }
  for (const batch of underWay) yield await batch;
}
