import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BlockSearch, NO_BLOCK } from '../../src/rules/combat/block-search.ts';
import { NO_ROUTE } from '../../src/rules/combat/transport.ts';

const attacker = fc.record({
  least: fc.constantFrom(1, 1, 2, 3),
  most: fc.constantFrom(Infinity, Infinity, 1, 2),
  requirements: fc.constantFrom(0, 0, 1, 2),
});
const blocker = fc.record({
  reach: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  obeys: fc.array(fc.constantFrom(0, 0, 0, 1, 2), { minLength: 4, maxLength: 4 }),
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
    const met = blockers.map(({ obeys }, index) => obeys[declaration[index]] ?? 0);
    return [...blocked.map(({ requirements }) => requirements), ...met].reduce(
      (sum, one) => sum + one,
    );
  };
  const most = Math.max(...allowed.map(obeyed));
  return allowed.filter((declaration) => obeyed(declaration) === most);
}

/** Every declaration that can be reached by taking the picks on offer, one blocker at a time. */
function reachable(attackers, blockers) {
  const obeyed = blockers.map(({ reach, obeys }) =>
    attackers.map((_, index) => (reach[index] ? obeys[index] : NO_ROUTE)),
  );
  const search = new BlockSearch(attackers, obeyed);
  const from = (blocker, counts) => {
    if (blocker === blockers.length) return [[]];
    return search.picksFor(blocker, counts, { blockNodes: 0 }).flatMap((pick) => {
      const after = counts.map((count, index) => count + Number(index === pick));
      return from(blocker + 1, after).map((rest) => [pick, ...rest]);
    });
  };
  return from(
    0,
    attackers.map(() => 0),
  );
}

test('509.1c: the picks on offer lead to exactly the legal declarations', () => {
  // Creatures that are alike are counted together, so some must be.
  const twins = (one, most) =>
    fc
      .array(one, { minLength: 1, maxLength: most })
      .chain((kinds) => fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: most }));
  const attackers = twins(attacker, 4);
  const blockers = twins(blocker, 5);
  const agrees = (attacking, blocking) => {
    expect(reachable(attacking, blocking)).toEqual(legalDeclarations(attacking, blocking));
  };
  fc.assert(fc.property(attackers, blockers, agrees), { seed: 509, numRuns: 1500 });
});
