/** Puts a question to the solver in workers of their own, one for each core, which can be stopped. */
import { proxy } from 'comlink';
import type { Riddle } from '../../src/table/puzzles/advice.ts';
import { startHelper, type Helper } from '../app/host.ts';

/** Most questions are answered sooner than a second worker would be of use. */
const MILLISECONDS_ALONE = 2000;
/** Each worker holds the cards, and a search of its own. */
const MOST_WORKERS = 8;

export interface Consultation<Answer> {
  /** It never settles once the consultation has been stopped. */
  answer: Promise<Answer>;
  stop: () => void;
}

type Ask<Answer> = (
  solver: Helper['host'],
  riddle: Riddle,
  watcher: (positions: number) => void,
) => Promise<Answer>;

/** `onProgress` is given a line to show. The first worker that has an answer ends the others. */
export function consult<Answer>(
  pose: () => Promise<Riddle>,
  ask: Ask<Answer>,
  onProgress: (words: string) => void,
): Consultation<Answer> {
  const helpers: Helper[] = [];
  const counts: number[] = [];
  const began = performance.now();
  const riddle = pose();
  let timer: number | undefined;
  let isStopped = false;
  const stop = (): void => {
    isStopped = true;
    clearTimeout(timer);
    for (const helper of helpers) helper.stop();
  };
  const report = (lane: number, positions: number): void => {
    counts[lane] = positions;
    const total = counts.reduce((sum, count) => sum + count, 0).toLocaleString('en');
    const seconds = Math.floor((performance.now() - began) / 1000);
    if (!isStopped) onProgress(`${seconds} s, ${total} positions`);
  };
  const search = async (): Promise<Answer> => {
    const helper = startHelper();
    const lane = helpers.push(helper) - 1;
    const [posed] = await Promise.all([riddle, helper.ready]);
    const watcher = proxy((positions: number) => report(lane, positions));
    return ask(helper.host, { ...posed, lane }, watcher);
  };
  const others = new Promise<Answer>((resolve) => {
    const workers = Math.min(navigator.hardwareConcurrency, MOST_WORKERS);
    timer = window.setTimeout(() => {
      // The first worker goes on by itself if another cannot start.
      while (helpers.length < workers) search().then(resolve, () => undefined);
    }, MILLISECONDS_ALONE);
  });
  return { answer: Promise.race([search(), others]).finally(stop), stop };
}
