import { expect, test, vi } from 'vitest';
import { solve } from '../../src/proof/library.ts';
import { Strategy } from '../../src/proof/solver/lines/strategy.ts';
import { ProofSearch } from '../../src/proof/solver/search/proof-numbers.ts';

const PUZZLE = `
name: A bolt for the win
setup:
  A: { battlefield: [Mountain], hand: [Lightning Bolt] }
  B: { life: 3 }
`;

function spin() {
  for (;;);
}

test.each([
  ['a step of the search', ProofSearch.prototype, 'solve'],
  ['the writing of a proof', Strategy.prototype, 'routeFrom'],
])('%s that never ends is a time-out, and spoils no later search', (_, owner, method) => {
  expect(solve(PUZZLE)[0].verdict).toBe('win');
  const stuck = vi.spyOn(owner, method).mockImplementation(spin);
  expect(solve(PUZZLE, { seconds: 0.01 })[0]).toMatchObject({
    verdict: 'unknown',
    proof: null,
    message: 'No verdict: the search did not finish in 0.01 s.',
  });
  stuck.mockRestore();
  expect(solve(PUZZLE)[0].verdict).toBe('win');
});
