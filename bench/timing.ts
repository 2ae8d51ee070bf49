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
export function calibrationMs(): number {
  return Number(execFileSync(process.execPath, ['-e', CALIBRATION], { encoding: 'utf8' }));
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}

export interface Rate {
  readonly callsPerSecond: number;
  readonly unitsPerSecond: number;
}

const WARM_UP_MS = 5000;
const ROUND_MS = 1000;

/** The median of three rounds, after a warm-up. `work` returns how many units it did. */
export function measure(work: (index: number) => number): Rate {
  let index = 0;
  const round = (duration: number): Rate => {
    const started = performance.now();
    let calls = 0;
    let units = 0;
    for (; performance.now() - started < duration; calls++) units += work(index++);
    const seconds = (performance.now() - started) / 1000;
    return { callsPerSecond: calls / seconds, unitsPerSecond: units / seconds };
  };
  round(WARM_UP_MS);
  const rounds = [round(ROUND_MS), round(ROUND_MS), round(ROUND_MS)];
  return {
    callsPerSecond: median(rounds.map((one) => one.callsPerSecond)),
    unitsPerSecond: median(rounds.map((one) => one.unitsPerSecond)),
  };
}
