/** What the calibration loop took beside the peers' published figures. */
export const REFERENCE_MS = 880;

/** A fixed piece of integer work, by whose time figures from different machines are compared. */
export function calibrationMs(): number {
  const started = performance.now();
  const counts = new Int32Array(4096);
  let x = 1;
  for (let round = 0; round < 3e8; round++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    counts[x & 4095]!++;
  }
  return performance.now() - started;
}

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}

export interface Rate {
  readonly callsPerSecond: number;
  readonly unitsPerSecond: number;
}

const WARM_UP_MS = 2500;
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
