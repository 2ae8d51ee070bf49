/** A worker thread's entry point. It needs the kernel and the bots, but no cards or compiler. */
import type { MessagePort } from 'node:worker_threads';
import type { Career } from '../bots/learned/fit.ts';
import type { Batch, Dealer, GameRange } from './batch.ts';
import { importModules } from './code-files.ts';
import { loadDealer } from './load-dealer.ts';
import { parseMatchText, type Match } from './match.ts';
import type { Transcript } from './replay/transcript.ts';

export interface Task {
  /** From `makeMatchText`. */
  readonly match: string;
  readonly bots: Match['bots'];
  readonly modules?: Match['modules'];
  readonly range: GameRange;
  /** Is sent the finished games in pieces, in case the batch is cut short. Each is a `Batch`. */
  readonly progress?: MessagePort;
}

export interface FilmTask {
  readonly transcript: Transcript;
  readonly modules?: Match['modules'];
}

/** A message after each quick game would slow a run down. */
const MILLISECONDS_BETWEEN_PIECES = 20;

// The kernel remembers its work by definition object, so a match's batches share one copy.
let last: { match: string; bots: string; dealer: Dealer } | undefined;

async function dealerFor(task: Task): Promise<Dealer> {
  const { match } = task;
  const bots = JSON.stringify([task.bots, task.modules]);
  if (last?.match !== match || last.bots !== bots) {
    last = {
      match,
      bots,
      dealer: await loadDealer(parseMatchText(match, task.bots, task.modules)),
    };
  }
  return last.dealer;
}

export default async function play(task: Task): Promise<Batch> {
  const dealer = await dealerFor(task);
  return dealer.playBatch(task.range, task.progress && senderTo(task.progress, task));
}

export async function practise(task: Task): Promise<Career[]> {
  return (await dealerFor(task)).practise(task.range);
}

function senderTo(port: MessagePort, { bots, modules = [] }: Task): (soFar: Batch) => void {
  // Any game with a user's code may be the one that never ends.
  const isOurs = modules.length === 0 && bots.every((bot) => typeof bot === 'string');
  const pause = isOurs ? MILLISECONDS_BETWEEN_PIECES : 0;
  let sent = { outcomes: 0, failures: 0, time: performance.now() };
  return ({ outcomes, failures }) => {
    const time = performance.now();
    if (outcomes.length === sent.outcomes || time - sent.time < pause) return;
    const piece: Batch = {
      outcomes: outcomes.slice(sent.outcomes),
      failures: failures.slice(sent.failures),
    };
    port.postMessage(piece);
    sent = { outcomes: outcomes.length, failures: failures.length, time };
  };
}

/** The text of a game's replay. */
export async function filmText({ transcript, modules }: FilmTask): Promise<string> {
  const [{ film }, { makeReplay }] = await Promise.all([
    import('./replay/film.ts'),
    import('./replay/format.ts'),
  ]);
  return makeReplay(film(transcript, await importModules(modules)));
}
