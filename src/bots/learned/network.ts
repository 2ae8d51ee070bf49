/** The learned value: a linear term and one small hidden layer, over sparse inputs. */
import { FEATURES, type Inputs } from './features.ts';
import { GENERAL_VALUE } from './general-value.ts';

export const HIDDEN = 16;
/** A row has a weight for each hidden unit, and then its linear one. */
export const STRIDE = HIDDEN + 1;
/** Weights are stored as whole numbers of this part of one. */
const UNIT = 4096;
/** The name under which the hidden units' own weights are stored. */
export const OUTPUT = 'output';

/** By the name of a row. It is JSON. */
export type StoredWeights = Readonly<Record<string, readonly number[]>>;

export class Network {
  readonly names: readonly string[];
  readonly weights: Float64Array;
  readonly output: Float64Array;
  /** The sums of the last inputs, laid out as a row is. */
  readonly sums = new Float64Array(STRIDE);

  /** A row that is not stored starts at zero. */
  constructor(names: readonly string[], stored: StoredWeights) {
    const scaled = (name: string): number[] => (stored[name] ?? []).map((one) => one / UNIT);
    this.names = names;
    this.weights = new Float64Array(names.length * STRIDE);
    names.forEach((name, row) => this.weights.set(scaled(name), row * STRIDE));
    this.output = new Float64Array(HIDDEN);
    this.output.set(scaled(OUTPUT));
  }

  /** The log odds of winning. */
  judge({ rows, amounts }: Inputs): number {
    const { weights, sums, output } = this;
    sums.fill(0);
    for (let input = 0; input < rows.length; input++) {
      const start = rows[input]! * STRIDE;
      const amount = amounts[input]!;
      for (let unit = 0; unit < STRIDE; unit++) sums[unit]! += amount * weights[start + unit]!;
    }
    let logOdds = sums[HIDDEN]!;
    for (let unit = 0; unit < HIDDEN; unit++) logOdds += output[unit]! * Math.max(0, sums[unit]!);
    return logOdds;
  }

  store(): StoredWeights {
    const whole = (weights: Float64Array): number[] =>
      Array.from(weights, (one) => Math.round(one * UNIT) + 0);
    const stored: Record<string, number[]> = { [OUTPUT]: whole(this.output) };
    this.names.forEach((name, row) => {
      const weights = whole(this.weights.subarray(row * STRIDE, (row + 1) * STRIDE));
      if (weights.some((one) => one !== 0)) stored[name] = weights;
    });
    return stored;
  }
}

let general: Network | undefined;

export function generalNetwork(): Network {
  return (general ??= new Network(FEATURES, GENERAL_VALUE));
}

export function chanceOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
