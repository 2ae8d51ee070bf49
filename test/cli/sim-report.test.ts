import { expect, test } from 'vitest';
import { describeRun } from '../../src/cli/lab/run-text.ts';
import { describeDecks } from '../../src/cli/lab/sim-text.ts';
import { figuresOf } from '../sim/fixtures.ts';

function reportOf(outcomes) {
  const run = { decks: ['A', 'B'], bots: ['x', 'y'], seed: 0, workers: 1, cautions: [] };
  const figures = { ...figuresOf(outcomes), ...run, seconds: 1, gamesPerSecond: 12345 };
  return [...describeDecks(figures, true), ...describeRun(figures, {}, true)];
}

function outcome(winner, reason, first) {
  return { winner, reason, first, turns: 10, decisions: 30, course: 0 };
}

test('rates leave out errors, and an exhausted budget is shown apart from the draws', () => {
  const lines = reportOf([
    outcome(0, 'life', 0),
    outcome(0, 'life', 1),
    outcome(null, 'loop', 0),
    outcome(null, 'limit', 0),
    null,
  ]);
  expect(lines[1].split(/ +/)).toEqual(['A', 'x', '2', '50.0%', '15.0%-85.0%', '33.3%', '100.0%']);
  expect(lines).toContain('Games   5, with 1 draw');
  expect(lines).toContain('Limit   1 game ran out of the work budget, with no winner');
  expect(lines).toContain('Play    whoever went first won 25.0%');
  expect(lines).toContain('Speed   12,345 games/s: 1.00 s on 1 thread');
});

test('a rate of no games is left blank', () => {
  const lines = reportOf([null]);
  expect(lines[1].split(/ +/)).toEqual(['A', 'x', '0', '-', '0.0%-100.0%', '-', '-']);
  expect(lines.join('\n')).not.toContain('NaN');
});
