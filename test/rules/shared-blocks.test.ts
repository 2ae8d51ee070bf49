/** The search for blocks of several attackers, against a list of every declaration. */
import { expect, test } from 'vitest';
import { bestScore } from '../../src/rules/combat/shared-blocks.ts';
import { NO_ROUTE } from '../../src/rules/combat/transport.ts';
import { Dice } from '../support/dice.ts';

const ATTACKERS = [0, 1, 2];
const SETS = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

function scoreOf({ attackers, blockers, mostBlockers }, sets) {
  const blocking = blockers.filter((_, index) => sets[index].length > 0);
  const isAlone = blocking.length === 1 && blocking[0].needsCompany;
  if (blocking.length > mostBlockers || isAlone) return -Infinity;
  let score = 0;
  for (const [index, { most, lured, duties }] of blockers.entries()) {
    const set = sets[index];
    if (set.length > most || set.some((one) => lured[one] === NO_ROUTE)) return -Infinity;
    for (const one of set) score += lured[one];
    score += [1, 2].filter((duty) => set.some((one) => duties[one] & duty)).length;
  }
  for (const [index, { least, most, requirements }] of attackers.entries()) {
    const count = sets.filter((set) => set.includes(index)).length;
    if (count > 0 && (count < least || count > most)) return -Infinity;
    if (count > 0) score += requirements;
  }
  return score;
}

test('509.1c the best score is that of the best legal declaration', () => {
  const dice = new Dice(1);
  const scores = new Set();
  for (let round = 0; round < 400; round++) {
    const terms = {
      attackers: ATTACKERS.map(() => ({
        least: dice.pick([1, 1, 2, 3]),
        most: dice.pick([1, Infinity, Infinity]),
        requirements: dice.pick([0, 0, 0, 1]),
      })),
      blockers: ATTACKERS.map(() => ({
        most: dice.pick([1, 2, Infinity]),
        needsCompany: dice.below(6) === 0,
        lured: ATTACKERS.map(() => dice.pick([NO_ROUTE, 0, 0, 0, 0, 0, 0, round % 2])),
        duties: ATTACKERS.map(() => dice.pick([0, 0, 1, 3]) * (round % 2)),
      })),
      mostBlockers: dice.pick([1, 2, Infinity, Infinity]),
    };
    const own = dice
      .pick(SETS.slice(0, 4))
      .filter((one) => terms.blockers[0].lured[one] !== NO_ROUTE);
    const made = [own, [], []].map((attackers) => ({ attackers, isOpen: true }));
    const firsts = SETS.filter((set) => own.every((one) => set.includes(one)));
    const all = firsts.flatMap((first) =>
      SETS.flatMap((next) => SETS.map((last) => [first, next, last])),
    );
    const expected = Math.max(...all.map((sets) => scoreOf(terms, sets)));
    expect(bestScore(terms, made, { blockNodes: 0 })).toBe(expected);
    scores.add(expected);
  }
  expect(scores.size).toBeGreaterThan(5);
});
