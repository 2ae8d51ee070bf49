import { expect, test } from 'vitest';
import { FEATURES } from '../../src/bots/learned/features.ts';
import { fit } from '../../src/bots/learned/fit.ts';
import { Network, chanceOf } from '../../src/bots/learned/network.ts';
import { fitPolicy, policyOf } from '../../src/bots/learned/policy.ts';
import { winChance } from '../../src/bots/learned/value.ts';
import { tableAt } from './position.ts';

test('a fit finds how often a position was won', () => {
  const network = new Network([...FEATURES, 'good', 'bad'], {});
  const at = (row) => ({ rows: Int32Array.of(FEATURES.length + row), amounts: Float32Array.of(1) });
  const careers = Array.from({ length: 400 }, (_, game) => ({
    positions: [at(game % 2)],
    outcome: Number(game % 10 < 8 === (game % 2 === 0)),
  }));
  Array.from(fit(network, careers, { epochs: 10, rate: 0.2, lambda: 0.6 }));
  expect(chanceOf(network.judge(at(0)))).toBeCloseTo(0.8, 1);
  expect(chanceOf(network.judge(at(1)))).toBeCloseTo(0.2, 1);
});

test('the policy expects of a line what its like have gained', () => {
  const lessons = Array.from({ length: 4000 }, (_, line) => ({
    traits: ['any', line % 2 === 0 ? 'sound' : 'idle'],
    gain: line % 10 === 0 ? 0.05 : 0,
  }));
  const policy = policyOf(new Map(Object.entries(fitPolicy(lessons))));
  expect(policy(['any', 'sound'])).toBeCloseTo(0.01, 2);
  expect(policy(['any', 'idle'])).toBeLessThan(0.001);
});

test('the shipped value prefers more life, lands, creatures and cards', () => {
  const valueOf = ({ life = 12, more = '', hand = '' }) => {
    const table = tableAt(
      `A: { life: ${life}, battlefield: [${more} 3 Forest, Grizzly Bears], hand: [${hand} Hill Giant], library: [30 Forest] }
B: { life: 12, battlefield: [3 Forest, Grizzly Bears], hand: [Hill Giant], library: [30 Forest] }`,
      [],
    );
    return winChance({ queries: (seat) => table.queriesOf(seat) }, 0);
  };
  const gains = [
    { life: 18 },
    { more: 'Forest,' },
    { more: 'Craw Wurm,' },
    { hand: 'Grizzly Bears,' },
  ];
  for (const gain of gains) expect(valueOf(gain)).toBeGreaterThan(valueOf({}));
});
