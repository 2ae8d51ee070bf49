/** What the solver found, as lines for people. */
import type { SolveResult } from '../../results.ts';
import { listOf } from './nouns.ts';

export function showSolutions({
  solution,
  solutions,
  exhaustive,
  unneeded = [],
}: SolveResult): string[] {
  if (solution === null) return [];
  if (solutions === undefined) return [solution];
  const spare = solutions.length === 1 ? 'It does not need' : 'None of them needs';
  return [
    ...solutions.flatMap((one, index) => [`Solution ${index + 1}:`, one.solution, '']),
    exhaustive
      ? 'There is no other solution.'
      : 'There may be other solutions: the search for them did not finish.',
    unneeded.length > 0 ? `${spare}: ${listOf(unneeded)}.` : 'No card was found to be unneeded.',
  ];
}
