import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { unlessAborted } from '../abort.ts';
import type { Batch, GameRange } from '../batch.ts';
import { makeMatchText, type Match } from '../match.ts';
import type { Runner } from './runner.ts';
import { startThreads, type Threads } from './threads.ts';

/** Results are taken in order, so a slow batch would idle the threads without a queue. */
const BATCHES_A_THREAD = 4;

/** Starts worker threads for a match whose bots are built in or in files. */
export async function startPool(
  match: Match,
  workers: number,
  signal?: AbortSignal,
  lent?: Threads,
): Promise<Runner> {
  const threads = lent ?? startThreads(workers);
  const close = (): Promise<void> => (lent ? Promise.resolve() : threads.close());
  const task = { match: makeMatchText(match), bots: match.bots, modules: match.modules };
  /** By the first game of each batch under way. Messages wait there, unread unless it is cut short. */
  const ports = new Map<number, MessagePort>();

  async function play(range: GameRange): Promise<Batch> {
    const { port1, port2 } = new MessageChannel();
    ports.set(range.start, port1);
    try {
      return await threads.run({ ...task, range, progress: port2 });
    } finally {
      ports.delete(range.start);
      port1.close();
    }
  }

  try {
    // Loading the threads' code is not playing time.
    const noGames = { ...task, range: { start: 0, end: 0 } };
    const loaded = Promise.all(Array.from({ length: workers }, () => threads.run(noGames)));
    await unlessAborted(loaded, signal);
  } catch (error) {
    await close();
    throw error;
  }
  return {
    capacity: workers * BATCHES_A_THREAD,
    workers,
    play,
    finishedOf: ({ start }) => joinPieces(ports.get(start)),
    close,
  };
}

function joinPieces(port: MessagePort | undefined): Batch | undefined {
  if (port === undefined) return undefined;
  const pieces: Batch[] = [];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    pieces.push(next.message as Batch);
  }
  return {
    outcomes: pieces.flatMap(({ outcomes }) => outcomes),
    failures: pieces.flatMap(({ failures }) => failures),
  };
}
