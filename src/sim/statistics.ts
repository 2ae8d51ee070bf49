export type Interval = readonly [low: number, high: number];

/** The standard normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

/** Wilson's 95% score interval for a proportion. With no trials it is all of 0 to 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  // Rounding would leave the ends a little off.
  const low = successes === 0 ? 0 : (centre - spread) / scale;
  const high = successes === trials ? 1 : (centre + spread) / scale;
  return [low, high];
}
