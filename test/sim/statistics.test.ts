import { expect, test } from 'vitest';
import { wilsonInterval } from '../../src/sim/statistics.ts';

test.each([
  [50, 100],
  [1, 29],
  [81, 263],
  [999_000, 1_000_000],
])('the ends for %i of %i are where the score test gives 1.96', (wins, games) => {
  const score = (rate) => (wins / games - rate) / Math.sqrt((rate * (1 - rate)) / games);
  const [low, high] = wilsonInterval(wins, games);
  expect(score(low)).toBeCloseTo(1.959964, 5);
  expect(score(high)).toBeCloseTo(-1.959964, 5);
});

test('no wins and all wins reach the ends, and keep a width', () => {
  expect(wilsonInterval(0, 20)).toEqual([0, expect.closeTo(3.8415 / 23.8415, 4)]);
  expect(wilsonInterval(20, 20)).toEqual([expect.closeTo(20 / 23.8415, 4), 1]);
});

test('no games say nothing', () => {
  expect(wilsonInterval(0, 0)).toEqual([0, 1]);
});
