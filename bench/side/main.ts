/** One side of a comparison: a process that plays a workload for as long as each line of its input says. */
import { createInterface } from 'node:readline';
import { prepareWork, type Workload } from './workloads.ts';

/** So many milliseconds, or so many games with the time of each. */
export type Order = { readonly milliseconds: number } | { readonly games: number };

export interface Report {
  readonly unitsPerSecond: number;
  readonly gamesPerSecond: number;
  readonly times: readonly number[];
}

const work = await prepareWork(JSON.parse(process.argv[2]!) as Workload);
let index = 0;

for await (const line of createInterface(process.stdin)) {
  const order = JSON.parse(line) as Order;
  const started = performance.now();
  const times: number[] = [];
  let [units, games, now] = [0, 0, started];
  while ('games' in order ? games < order.games : now - started < order.milliseconds) {
    const before = now;
    units += work(index++);
    games++;
    now = performance.now();
    if ('games' in order) times.push(now - before);
  }
  const seconds = (now - started) / 1000;
  const report: Report = {
    unitsPerSecond: units / seconds,
    gamesPerSecond: games / seconds,
    times,
  };
  console.log(JSON.stringify(report));
}
