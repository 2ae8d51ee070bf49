import { execFileSync } from 'node:child_process';

/** What the calibration loop took beside the peers' published figures. */
export const REFERENCE_MS = 880;

/**
 * The peers' figures were taken beside this loop at the top level of `node -e`. Inside a function
 * it runs a fifth faster, so it must be run the same way.
 */
const CALIBRATION = `
  const started = process.hrtime.bigint();
  let x = 1, counts = new Int32Array(4096);
  for (let round = 0; round < 3e8; round++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    counts[x & 4095]++;
  }
  console.log(Number(process.hrtime.bigint() - started) / 1e6);
`;

/** The time of a fixed piece of integer work, by which different machines are compared. */
function calibrationMs(): number {
  return Number(execFileSync(process.execPath, ['-e', CALIBRATION], { encoding: 'utf8' }));
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}

/** Does one piece of work, such as a game, and returns how many units that was, such as turns. */
export type Work = (index: number) => number;

export interface Rate {
  readonly callsPerSecond: number;
  readonly unitsPerSecond: number;
}

/** Goes on with some work for so many milliseconds. */
export type Meter = (duration: number) => Rate;

const WARM_UP_MS = 10_000;

export function warmedUp(work: Work): Meter {
  let index = 0;
  const meter: Meter = (duration) => {
    const started = performance.now();
    let calls = 0;
    let units = 0;
    for (; performance.now() - started < duration; calls++) units += work(index++);
    const seconds = (performance.now() - started) / 1000;
    return { callsPerSecond: calls / seconds, unitsPerSecond: units / seconds };
  };
  meter(WARM_UP_MS);
  return meter;
}

type Reading = () => number | Promise<number>;

/** A shared machine changes speed within seconds, so only neighbouring readings are compared. */
export async function medianRatio(pairs: number, one: Reading, other: Reading): Promise<number> {
  const ratios: number[] = [];
  while (ratios.length < pairs) ratios.push((await one()) / (await other()));
  return median(ratios);
}

const SLICES = 41;
const SLICE_MS = 200;

/** How many times as many units a second the one makes as the other. */
export function compareRates(
  one: (duration: number) => Rate | Promise<Rate>,
  other: typeof one,
): Promise<number> {
  return medianRatio(
    SLICES,
    async () => (await one(SLICE_MS)).unitsPerSecond,
    async () => (await other(SLICE_MS)).unitsPerSecond,
  );
}

export interface Scaled extends Rate {
  /** The calibration loop's time beside the rounds. */
  readonly loopMs: number;
}

/** The median of some rounds, each as the reference machine would show it. */
export function scaled(rounds: number, round: () => Rate): Scaled {
  const loops = [calibrationMs()];
  const rates: Rate[] = [];
  while (rates.length < rounds) {
    const { callsPerSecond, unitsPerSecond } = round();
    loops.push(calibrationMs());
    const factor = (loops.at(-2)! + loops.at(-1)!) / 2 / REFERENCE_MS;
    rates.push({
      callsPerSecond: callsPerSecond * factor,
      unitsPerSecond: unitsPerSecond * factor,
    });
  }
  return {
    callsPerSecond: median(rates.map((rate) => rate.callsPerSecond)),
    unitsPerSecond: median(rates.map((rate) => rate.unitsPerSecond)),
    loopMs: median(loops),
  };
}
