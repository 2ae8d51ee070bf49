/** Fits a network to games by temporal differences. The same games give the same weights. */
import { Random, seedRandom } from '../../state/random.ts';
import { LEAST_SLOPES, type Inputs } from './features.ts';
import { HIDDEN, STRIDE, chanceOf, type Network } from './network.ts';

/** One seat's positions in one game, at the start of each turn. */
export interface Career {
  readonly positions: readonly Inputs[];
  /** 1 for a win and 0 for a loss. */
  readonly outcome: number;
}

export interface Schedule {
  readonly epochs: number;
  readonly rate: number;
  /** How much of a position's target is the target after it, and not the value after it. */
  readonly lambda: number;
}

/** Keeps the first steps of a rare row small. */
const FIRST_SQUARES = 1;

const CORRECTION = 0.0002;

/** Adagrad with one sum of squares for each row. It yields after each epoch. */
export function* fit(
  network: Network,
  careers: readonly Career[],
  schedule: Schedule,
): Generator<void> {
  const { weights, output, sums } = network;
  const { epochs, rate, lambda } = schedule;
  const random = new Random(seedRandom(0));
  const squares = new Float64Array(network.names.length + 1).fill(FIRST_SQUARES);
  const slopes = new Float64Array(STRIDE);
  /** A small step that makes the value rise with an asset, where it does not. */
  const correction = (row: number): number => {
    const least = LEAST_SLOPES[row] ?? 0;
    if (least === 0) return 0;
    let slope = 0;
    for (let unit = 0; unit < STRIDE; unit++)
      slope += weights[row * STRIDE + unit]! * slopes[unit]!;
    return slope / least < 1 ? Math.sign(least) * CORRECTION : 0;
  };
  const step = ({ rows, amounts }: Inputs, error: number): void => {
    const outputRate = rate / Math.sqrt((squares[squares.length - 1]! += error * error));
    for (let unit = 0; unit < HIDDEN; unit++) {
      slopes[unit] = sums[unit]! > 0 ? output[unit]! : 0;
      output[unit]! += outputRate * error * Math.max(0, sums[unit]!);
    }
    slopes[HIDDEN] = 1;
    for (let input = 0; input < rows.length; input++) {
      const row = rows[input]!;
      const push = error * amounts[input]!;
      const size = (rate * push) / Math.sqrt((squares[row]! += push * push)) + correction(row);
      for (let unit = 0; unit < STRIDE; unit++)
        weights[row * STRIDE + unit]! += size * slopes[unit]!;
    }
  };
  for (let epoch = 0; epoch < epochs; epoch++) {
    for (const { positions, outcome } of random.shuffled(careers)) {
      let target = outcome;
      for (let turn = positions.length - 1; turn >= 0; turn--) {
        const chance = chanceOf(network.judge(positions[turn]!));
        step(positions[turn]!, target - chance);
        target = lambda * target + (1 - lambda) * chance;
      }
    }
    yield;
  }
}

/** The mean of minus the logarithm of the chance that was given to what happened. */
export function lossOf(network: Network, careers: readonly Career[]): number {
  let loss = 0;
  let count = 0;
  for (const { positions, outcome } of careers) {
    for (const position of positions) {
      const chance = chanceOf(network.judge(position));
      loss -= outcome * Math.log(chance) + (1 - outcome) * Math.log(1 - chance);
      count++;
    }
  }
  return loss / count;
}
