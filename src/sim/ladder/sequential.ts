/**
 * A sequential probability ratio test of one bot's lead over another, on the points of paired
 * games, by the normal approximation.
 */
import { scoreAt } from './elo.ts';
import type { PairingRecord } from './standings.ts';

/** Leads in Elo: one that is too small to matter, and one that must not be missed. */
export type Hypotheses = readonly [low: number, high: number];

export interface SequentialTest {
  readonly hypotheses: Hypotheses;
  /** The log of how much likelier the games are with the high lead than with the low one. */
  readonly logLikelihoodRatio: number;
  readonly bounds: readonly [number, number];
  readonly accepted: 'low' | 'high' | null;
}

/** The chance of accepting one hypothesis when the other is true. */
const ERROR = 0.05;
const BOUND = Math.log((1 - ERROR) / ERROR);

export function testSequentially({ deals }: PairingRecord, hypotheses: Hypotheses): SequentialTest {
  const mean = (counts: readonly number[], of: (score: number) => number): number =>
    counts.reduce((total, count, halves) => total + count * of(halves / 4), 0) /
    counts.reduce((total, count) => total + count, 0);
  const count = deals.reduce((total, one) => total + one, 0);
  const score = count === 0 ? 0.5 : mean(deals, (one) => one);
  // One more deal of each extreme keeps a few like results from seeming certain.
  const padded = deals.with(0, deals[0]! + 1).with(4, deals[4]! + 1);
  const variance = mean(padded, (one) => (one - score) ** 2);
  const [low, high] = [scoreAt(hypotheses[0]), scoreAt(hypotheses[1])];
  const ratio = (count * (high - low) * (2 * score - low - high)) / (2 * variance);
  const leaning = ratio > 0 ? 'high' : 'low';
  const accepted = Math.abs(ratio) >= BOUND ? leaning : null;
  return { hypotheses, logLikelihoodRatio: ratio, bounds: [-BOUND, BOUND], accepted };
}
