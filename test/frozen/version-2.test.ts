/** Files in the second version of their format. If one stops opening, mend the reader. */
import { expect, test } from 'vitest';
import { parseReplay } from '../../src/index.ts';
import { readFrozen } from './support.ts';

test('a replay with patches holds the same game as the one without', () => {
  const [first, second] = [1, 2].map((version) => readFrozen(`${version}/replay.json`));
  expect([first, second].map((text) => JSON.parse(text).version)).toEqual([1, 2]);
  expect(parseReplay(second)).toEqual(parseReplay(first));
});
