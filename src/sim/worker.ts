/** A worker thread's entry point. It needs the kernel and the bots, but no cards or compiler. */
import { Tinypool } from 'tinypool';
import { playBatch, type Batch, type GameRange } from './batch.ts';
import type { Match } from './match.ts';

// The kernel remembers its work by definition object, so all batches share this one copy.
const match = Tinypool.workerData as Match;

export default function play(range: GameRange): Batch {
  return playBatch(match, range);
}
