import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_BLOCK, bestBlocks } from '../../src/rules/combat/block-search.ts';

const attacker = fc.record({
  least: fc.constantFrom(1, 1, 2, 3),
  most: fc.constantFrom(Infinity, Infinity, 1, 2),
  requirements: fc.constantFrom(0, 0, 1, 2),
  blockers: fc.constant(0),
});
const blocker = fc.record({
  reach: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  requirements: fc.constantFrom(0, 0, 0, 1),
});

/** Every whole declaration that obeys the restrictions and the most requirements. */
function legalDeclarations(attackers, blockers) {
  let all = [[]];
  for (const { reach } of blockers) {
    const picks = [NO_BLOCK, ...attackers.keys()].filter(
      (pick) => pick === NO_BLOCK || reach[pick],
    );
    all = all.flatMap((begun) => picks.map((pick) => [...begun, pick]));
  }
  const countOn = (declaration, index) => declaration.filter((pick) => pick === index).length;
  const allowed = all.filter((declaration) =>
    attackers.every(({ least, most }, index) => {
      const count = countOn(declaration, index);
      return count === 0 || (count >= least && count <= most);
    }),
  );
  const obeyed = (declaration) => {
    const blocked = attackers.filter((_, index) => countOn(declaration, index) > 0);
    const blocking = blockers.filter((_, index) => declaration[index] !== NO_BLOCK);
    return [...blocked, ...blocking].reduce((sum, { requirements }) => sum + requirements, 0);
  };
  const most = Math.max(...allowed.map(obeyed));
  return allowed.filter((declaration) => obeyed(declaration) === most);
}

/** Every declaration that can be reached by taking the picks on offer, one blocker at a time. */
function reachable(attackers, blockers) {
  if (blockers.length === 0) return [[]];
  const limits = blockers.map((one) => ({ ...one, canBlock: (index) => one.reach[index] }));
  return bestBlocks(attackers, limits).flatMap((pick) => {
    const after = attackers.map((one, index) => ({
      ...one,
      blockers: one.blockers + Number(index === pick),
    }));
    return reachable(after, blockers.slice(1)).map((rest) => [pick, ...rest]);
  });
}

test('509.1c: the picks on offer lead to exactly the legal declarations', () => {
  const attackers = fc.array(attacker, { minLength: 1, maxLength: 4 });
  const blockers = fc.array(blocker, { minLength: 1, maxLength: 5 });
  const agrees = (attacking, blocking) => {
    expect(reachable(attacking, blocking)).toEqual(legalDeclarations(attacking, blocking));
  };
  fc.assert(fc.property(attackers, blockers, agrees), { seed: 509, numRuns: 600 });
});
