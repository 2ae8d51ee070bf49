export type Interval = readonly [low: number, high: number];

/** The standard normal distribution's 97.5th percentile. */
export const Z = 1.959963984540054;

/** Wilson's 95% score interval for a proportion. With no trials it is all of 0 to 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + Z ** 2 / 2;
  const spread = Z * Math.sqrt((successes * Math.max(0, trials - successes)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  // Rounding would leave the ends a little off.
  const low = successes === 0 ? 0 : (centre - spread) / scale;
  const high = successes >= trials ? 1 : (centre + spread) / scale;
  return [low, high];
}

/** Pairs of trials, of which only those with one success and one failure tell the two apart. */
export interface Pairs {
  pairs: number;
  /** The second succeeded and the first did not. */
  gained: number;
  lost: number;
}

/**
 * A 95% interval for the second rate less the first. It is the Wald interval with one pair added
 * to each of the two telling counts, which keeps its coverage when those are few.
 */
export function pairedInterval({ pairs, gained, lost }: Pairs): Interval {
  const total = pairs + 2;
  const difference = (gained - lost) / total;
  const spread = Z * Math.sqrt(((gained + lost + 2) / total - difference ** 2) / total);
  return [Math.max(-1, difference - spread), Math.min(1, difference + spread)];
}

export function halfWidth([low, high]: Interval): number {
  return (high - low) / 2;
}

/** How to add up the results against each opponent of a field. */
export interface Weighing {
  /** For each opponent. They add up to 1 over those that were met. */
  weights: number[];
  /** How many trials with opponents drawn at random would be as precise (Kish's effective size). */
  trials: number;
  /** The share of the field that has not been met. */
  unmet: number;
}

export function weigh(opponents: readonly { share: number; games: number }[]): Weighing {
  const total = (shares: readonly number[]): number => shares.reduce((sum, one) => sum + one, 0);
  const met = opponents.map(({ share, games }) => (games > 0 ? share : 0));
  if (total(met) === 0) return { weights: met, trials: 0, unmet: 1 };
  const weights = met.map((share) => share / total(met));
  const variance = total(weights.map((weight, at) => weight && weight ** 2 / opponents[at]!.games));
  const unmet = 1 - total(met) / total(opponents.map(({ share }) => share));
  return { weights, trials: 1 / variance, unmet };
}

/** Against a share of the field that was never met, the truth could be anywhere in `range`. */
export function widened([low, high]: Interval, unmet: number, range: Interval): Interval {
  return [(1 - unmet) * low + unmet * range[0], (1 - unmet) * high + unmet * range[1]];
}

/** Trials that come in groups, within which they may be alike. Groups must come in order. */
export class GroupedTrials {
  games = 0;
  wins = 0;
  private groups = 0;
  private group = -1;
  private gamesInGroup = 0;
  private winsInGroup = 0;
  /** Sums over the groups, of the squares and of the product of their games and wins. */
  private gamesSquared = 0;
  private winsSquared = 0;
  private product = 0;

  add(group: number, hasWon: boolean): void {
    if (group !== this.group) {
      this.group = group;
      this.groups++;
      this.gamesInGroup = this.winsInGroup = 0;
    }
    const won = Number(hasWon);
    this.gamesSquared += 2 * this.gamesInGroup + 1;
    this.winsSquared += won * (2 * this.winsInGroup + 1);
    this.product += this.winsInGroup + won * (this.gamesInGroup + 1);
    this.gamesInGroup++;
    this.winsInGroup += won;
    this.games++;
    this.wins += won;
  }

  /**
   * Wilson's interval, for as many independent trials as would have the variance that is seen
   * between the groups. It is never narrower than for independent trials.
   */
  get interval(): Interval {
    const { games, wins, groups } = this;
    if (games === 0) return [0, 1];
    const rate = wins / games;
    const spread = this.winsSquared - 2 * rate * this.product + rate ** 2 * this.gamesSquared;
    const independent = games * rate * (1 - rate);
    const isMeasured = groups > 1 && independent > 0;
    const inflation = isMeasured ? (spread * groups) / (groups - 1) / independent : games / groups;
    const trials = games / Math.max(1, inflation);
    return wilsonInterval(rate * trials, trials);
  }
}
