import type { Side } from './sides.ts';

export function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)]!;
}

type Reading = () => number | Promise<number>;

export interface Ratio {
  readonly ratio: number;
  /** The medians of the two sides' readings. */
  readonly one: number;
  readonly other: number;
}

/** A shared machine changes speed within seconds, so only neighbouring readings are compared. */
export async function medianRatio(pairs: number, one: Reading, other: Reading): Promise<Ratio> {
  const readings: [number, number][] = [];
  while (readings.length < pairs) readings.push([await one(), await other()]);
  return {
    ratio: median(readings.map(([first, second]) => first / second)),
    one: median(readings.map(([first]) => first)),
    other: median(readings.map(([, second]) => second)),
  };
}

export const WARM_UP = { milliseconds: 6000 };
const SLICE = { milliseconds: 400 };
const SLICES = 15;

/** How many times as many units a second the one makes as the other. It stops both. */
export async function compareSides(one: Side, other: Side): Promise<Ratio> {
  await Promise.all([one.play(WARM_UP), other.play(WARM_UP)]);
  const rate = (side: Side) => async () => (await side.play(SLICE)).unitsPerSecond;
  const ratio = await medianRatio(SLICES, rate(one), rate(other));
  one.stop();
  other.stop();
  return ratio;
}
