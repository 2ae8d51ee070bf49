/** The learned policy: how much a line of play is likely to gain over the heuristic's own. */
import { Random, seedRandom } from '../../state/random.ts';
import { GENERAL_POLICY } from './general-policy.ts';

/** From the traits of a line, what trying it is expected to add to the chance of winning. */
export type Policy = (traits: readonly string[]) => number;

/** A line that a search has tried. */
export interface Lesson {
  readonly traits: readonly string[];
  readonly gain: number;
}

/** By trait: hundredths of the logarithm of the factor by which it multiplies a line's promise. */
export type PolicyWeights = Readonly<Record<string, number>>;

const UNIT = 100;
/** The promise of a line of which nothing is known. */
const USUAL_GAIN = 0.003;
/** One lucky line must not teach more than this. */
const MOST_GAIN = 0.15;
const FEWEST_LESSONS = 40;
const EPOCHS = 5;
const RATE = 0.08;

export function policyOf(weights: ReadonlyMap<string, number>): Policy {
  return (traits) => {
    let total = 0;
    for (const trait of traits) total += weights.get(trait) ?? 0;
    return USUAL_GAIN * Math.exp(total / UNIT);
  };
}

let general: Policy | undefined;

export function generalPolicy(): Policy {
  return (general ??= policyOf(new Map(Object.entries(GENERAL_POLICY))));
}

/** Poisson regression by Adagrad, over the traits that occur often enough. */
export function fitPolicy(lessons: readonly Lesson[]): PolicyWeights {
  const counts = new Map<string, number>();
  for (const { traits } of lessons)
    for (const trait of traits) counts.set(trait, (counts.get(trait) ?? 0) + 1);
  const common = [...counts.keys()].filter((trait) => counts.get(trait)! >= FEWEST_LESSONS).sort();
  const weights = new Map(common.map((trait) => [trait, 0]));
  const squares = new Map(common.map((trait) => [trait, 100]));
  const policy = policyOf(weights);
  const random = new Random(seedRandom(0));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { traits, gain } of random.shuffled(lessons)) {
      const error = (Math.min(gain, MOST_GAIN) - Math.min(policy(traits), MOST_GAIN)) / USUAL_GAIN;
      for (const trait of traits.filter((one) => weights.has(one))) {
        squares.set(trait, squares.get(trait)! + error * error);
        weights.set(
          trait,
          weights.get(trait)! + (UNIT * RATE * error) / Math.sqrt(squares.get(trait)!),
        );
      }
    }
  }
  return Object.fromEntries([...weights].map(([trait, weight]) => [trait, Math.round(weight) + 0]));
}
