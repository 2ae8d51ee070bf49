/** From the bots' result in a matchup to what people would make of it. See docs/realism.md. */
import { nameOfBot, type BotChoice } from '../players.ts';
import type { Interval } from './statistics.ts';

export interface Forecast {
  /** The share of decided games that the deck would win. */
  rate: number;
  /** It holds 80% of real matchups. */
  interval: Interval;
}

/** The only figures that are fitted to real results, by `npm run bots:forecast`. */
export interface Calibration {
  /** The part of a simulated edge that is found between people. */
  readonly slope: number;
  /** The standard deviation of simulated matchups, without the noise of a finite run. */
  readonly spread: number;
  /** The standard deviation of real matchups around the forecast of an endless run. */
  readonly error: number;
}

export const CALIBRATION: Calibration = { slope: 0.1, spread: 0.126, error: 0.065 };

/** The standard normal distribution's 90th percentile. */
const Z = 1.2815515655446004;
/** Nearly all of the matchups that the forecast was fitted to lie within so many spreads of 50%. */
const FITTED_SPREADS = 2.5;
const FORECASTING_BOTS = ['heuristic', 'practised', 'search'];

export function forecastOf(
  wins: number,
  losses: number,
  { slope, spread, error } = CALIBRATION,
): Forecast {
  const games = wins + losses;
  // A short run is mostly luck, so its edge is believed less.
  const signal = games * spread ** 2;
  const belief = signal / (signal + 0.25);
  const edge = games === 0 ? 0 : wins / games - 0.5;
  const rate = 0.5 + slope * belief * edge;
  const reach = Z * Math.sqrt(error ** 2 + (1 - belief) * (slope * spread) ** 2);
  // Tournament decks are seldom this far apart, so the bots' own result may well be the true one.
  const isLopsided = Math.abs(edge) - Z * Math.sqrt(0.25 / games) > FITTED_SPREADS * spread;
  const far = isLopsided ? 0.5 + edge : rate;
  return { rate, interval: [Math.min(far, rate - reach), Math.max(far, rate + reach)] };
}

/** Games say something of the decks only if one sound bot played both. */
export function isEvidence(one: BotChoice, other: BotChoice): boolean {
  return one === other && FORECASTING_BOTS.includes(nameOfBot(one));
}
