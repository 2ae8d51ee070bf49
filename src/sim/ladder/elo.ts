/**
 * Elo ratings by the Bradley-Terry model, with the last bot at 0. The games of a round share their
 * deal, so the intervals come from the spread between rounds (the sandwich estimator).
 */
import { Z, type Interval } from '../figures/statistics.ts';
import { pointsOf, type Standings } from './standings.ts';

export interface Rating {
  readonly elo: number;
  readonly interval: Interval;
}

const ELO_A_LOGIT = 400 / Math.LN10;
const NEWTON_STEPS = 60;

/** The share of the points that is expected with that lead. */
export function scoreAt(elo: number): number {
  return 1 / (1 + Math.exp(-elo / ELO_A_LOGIT));
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each pairing is given one more game, half won and half lost, so a clean sweep has a rating too. */
export function ratingsOf(standings: Standings): Rating[] {
  const { pairings, rounds, products, bots } = standings;
  const games = 2 * rounds + 1;
  const free = Array.from({ length: bots - 1 }, (_, bot) => bot);
  // How each pairing's lead changes with each rating that is free.
  const slopes = pairings.map(({ bots: [one, other] }) =>
    free.map((bot) => Number(bot === one) - Number(bot === other)),
  );
  const along = (pairing: number, vector: readonly number[]): number =>
    sum(slopes[pairing]!.map((slope, bot) => slope * vector[bot]!));
  const overPairings = (term: (pairing: number) => number): number =>
    sum(pairings.map((_, pairing) => term(pairing)));

  let logits = free.map(() => 0);
  const expected = (pairing: number): number => scoreAt(ELO_A_LOGIT * along(pairing, logits));
  const weight = (pairing: number): number => games * expected(pairing) * (1 - expected(pairing));
  const information = (): number[][] =>
    free.map((one) =>
      free.map((other) =>
        overPairings((at) => weight(at) * slopes[at]![one]! * slopes[at]![other]!),
      ),
    );
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const surplus = (at: number): number => pointsOf(pairings[at]!) + 0.5 - games * expected(at);
    const gradient = free.map((bot) => overPairings((at) => slopes[at]![bot]! * surplus(at)));
    const change = solve(information(), gradient);
    // A full step can overshoot where a bot hardly ever loses.
    const scale = Math.max(1, ...change.map(Math.abs));
    logits = logits.map((logit, bot) => logit + change[bot]! / scale);
  }

  /** Of two pairings' total points. The added game counts as one that could have gone either way. */
  const covariance = (one: number, other: number): number => {
    const centred =
      products[one]![other]! - (pointsOf(pairings[one]!) * pointsOf(pairings[other]!)) / rounds;
    const seen = rounds > 1 ? (centred * rounds) / (rounds - 1) : Number(one === other) * rounds;
    return seen + (one === other ? (expected(one) ** 2 + (1 - expected(one)) ** 2) / 2 : 0);
  };
  const ratings = free.map((bot): Rating => {
    const column = solve(
      information(),
      free.map((other) => Number(other === bot)),
    );
    const variance = overPairings((one) =>
      overPairings((other) => along(one, column) * along(other, column) * covariance(one, other)),
    );
    const [elo, reach] = [ELO_A_LOGIT * logits[bot]!, ELO_A_LOGIT * Z * Math.sqrt(variance)];
    return { elo, interval: [elo - reach, elo + reach] };
  });
  return [...ratings, { elo: 0, interval: [0, 0] }];
}

/** Gauss-Jordan elimination, for a matrix that is positive definite. */
function solve(matrix: readonly number[][], values: readonly number[]): number[] {
  let rows = matrix.map((row, index) => [...row, values[index]!]);
  for (let pivot = 0; pivot < rows.length; pivot++) {
    const unit = rows[pivot]!.map((cell, _, row) => cell / row[pivot]!);
    rows = rows.map((row, index) =>
      index === pivot ? unit : row.map((cell, column) => cell - row[pivot]! * unit[column]!),
    );
  }
  return rows.map((row) => row.at(-1)!);
}
