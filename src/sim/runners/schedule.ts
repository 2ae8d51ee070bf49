import { unlessAborted } from '../abort.ts';
import type { Batch, GameRange } from '../batch.ts';
import type { Runner } from './runner.ts';

/**
 * Yields the batches in game order, and holds no more of them than the runner's capacity. It ends
 * at once when the signal is aborted, with the games that the batch now due has finished.
 */
export async function* batchesInOrder(
  runner: Runner,
  games: number,
  size: number,
  signal?: AbortSignal,
): AsyncGenerator<Batch> {
  const underWay: { range: GameRange; batch: Promise<Batch> }[] = [];
  let start = 0;
  while (!signal?.aborted) {
    for (; start < games && underWay.length < runner.capacity; start += size) {
      const range = { start, end: Math.min(games, start + size) };
      const batch = runner.play(range);
      // A batch that fails early must not count as unhandled before its turn comes.
      batch.catch(() => undefined);
      underWay.push({ range, batch });
    }
    const next = underWay.shift();
    if (next === undefined) return;
    const batch = (await unlessAborted(next.batch, signal)) ?? runner.finishedOf?.(next.range);
    if (batch !== undefined) yield batch;
  }
}
