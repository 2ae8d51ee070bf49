import type { Random } from '../../../state/random.ts';

const GRAINS = 1 << 24;

/** Between 0 and 1. */
export function chance(random: Random): number {
  return (random.below(GRAINS) + 0.5) / GRAINS;
}

export function pickOne<Item>(random: Random, items: readonly Item[]): Item {
  return items[random.below(items.length)]!;
}

/** The place of one weight, each as likely as it is large. */
export function pickByWeight(random: Random, weights: readonly number[]): number {
  let rest = chance(random) * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (rest -= weight) < 0);
  return index < 0 ? weights.length - 1 : index;
}
