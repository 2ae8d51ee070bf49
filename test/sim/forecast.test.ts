import { expect, test } from 'vitest';
import { forecastOf, isEvidence } from '../../src/sim/figures/forecast.ts';

const CALIBRATION = { slope: 0.2, spread: 0.1, error: 0.05 };

test('a long run keeps the calibrated part of its edge, and the whole of the error', () => {
  const { rate, interval } = forecastOf(7e8, 3e8, CALIBRATION);
  expect(rate).toBeCloseTo(0.54, 5);
  expect(interval[1] - rate).toBeCloseTo(1.28155 * 0.05, 5);
});

test('an edge is half believed when luck would spread results as widely as matchups do', () => {
  // The standard error of 25 games is 0.1.
  expect(forecastOf(20, 5, CALIBRATION).rate).toBeCloseTo(0.53);
});

test('with no games the forecast is even, and as wide as real matchups are spread', () => {
  const { rate, interval } = forecastOf(0, 0, CALIBRATION);
  expect(rate).toBe(0.5);
  expect(interval[1] - rate).toBeCloseTo(1.28155 * Math.hypot(0.05, 0.02), 5);
});

test("the two decks' forecasts add up to one", () => {
  expect(forecastOf(70, 30).rate + forecastOf(30, 70).rate).toBeCloseTo(1);
});

test('games of unlike bots, or of random ones, say nothing of the decks', () => {
  expect(isEvidence('practised', 'practised')).toBe(true);
  expect(isEvidence('search', 'heuristic')).toBe(false);
  expect(isEvidence('random', 'random')).toBe(false);
});

test('the interval of a rout reaches to the result of the bots, and that of a short run does not', () => {
  expect(forecastOf(0, 30).interval[0]).toBe(0);
  expect(forecastOf(950, 50).interval[1]).toBeCloseTo(0.95);
  expect(forecastOf(0, 4).interval[0]).toBeGreaterThan(0.35);
});
