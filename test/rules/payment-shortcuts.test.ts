/** The shortcuts of paying a cost, each against the plain computation. */
import { expect, test } from 'vitest';
import { abilitiesOf } from '../../src/rules/abilities/ability-set.ts';
import { makeBill } from '../../src/rules/casting/bill.ts';
import { canPay, canPayFixed } from '../../src/rules/casting/billing.ts';
import { Claim } from '../../src/rules/effects/behaviour.ts';
import { canPayMana, makeProblem } from '../../src/rules/mana/payment.ts';
import { findPlan, hasPlan } from '../../src/rules/mana/planner.ts';
import { paySimply } from '../../src/rules/mana/simple-payment.ts';
import { sourcesOf } from '../../src/rules/mana/sources.ts';
import { Rules } from '../../src/rules/rules.ts';
import { Keyword } from '../../src/state/characteristics.ts';
import { makeFrame } from '../../src/state/frame.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { copyState } from '../../src/state/state.ts';
import { Zone } from '../../src/state/zones.ts';
import { priorities } from '../support/priorities.ts';

function* billsInHand(games) {
  let moments = 0;
  for (const [game, { player }] of priorities(games)) {
    if (++moments % 7 !== 0) continue;
    for (const id of game.zone(Zone.Hand, player)) {
      const { cost } = game.object(id).base;
      if (cost === null) continue;
      const bill = makeBill(player, makeFrame(id, player), cost, [], null);
      bill.convokable = bill.pips;
      yield [game, bill];
    }
  }
}

test('matching by types agrees with the planner, with convoke and with chosen sources', () => {
  const random = new Random(seedRandom(4));
  const verdicts = { true: 0, false: 0 };
  for (const [game, bill] of billsInHand(30)) {
    if (random.below(2) === 0) bill.aids = Keyword.Convoke;
    const problem = makeProblem(game, bill, []);
    const expected = findPlan(game, problem) !== null;
    verdicts[expected]++;
    expect(canPayMana(game, bill, [])).toBe(expected);

    const entries = problem.entries.map((entry) => ({ ...entry, chosen: random.below(4) === 0 }));
    const narrowed = { ...problem, entries };
    expect(hasPlan(game, narrowed)).toBe(findPlan(game, narrowed) !== null);
  }
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(500);
});

test('a simple payment taps one source for each mana, and pays each symbol with its type', () => {
  let paid = 0;
  for (const [original, bill] of billsInHand(30)) {
    const game = new Rules(copyState(original.state), original.ruleset, original.asker);
    const before = sourcesOf(game, bill.player);
    const isSimple = !before.intricate && game.player(bill.player).pool.length === 0;
    if (!isSimple || !canPayMana(game, bill, [])) continue;

    const spent = paySimply(game, bill, before);
    const left = sourcesOf(game, bill.player).ids;
    const used = before.types.filter((_, index) => !left.includes(before.ids[index]));
    expect(used).toHaveLength(bill.pips.length + bill.generic);
    expect(spent).toHaveLength(used.length);
    expect(bill.pips.every((pip, index) => pip & spent[index])).toBe(true);
    expect(spent.every((type) => used.some((types) => types & type))).toBe(true);
    paid++;
  }
  expect(paid).toBeGreaterThan(500);
});

/** Tries every pick for every need. */
function hasPicks(game, bill, picks, reserved) {
  if (picks.length === 0) return canPayMana(game, bill, reserved);
  const [{ candidates, claim, pick }, ...later] = picks;
  const clashes = (id) =>
    reserved.some((one) => one.id === id && (one.pick === pick || one.claim & claim & ~Claim.Keep));
  return candidates.some(
    (id) => !clashes(id) && hasPicks(game, bill, later, [...reserved, { id, claim, pick }]),
  );
}

function isPlainlyPayable(game, bill, cost) {
  const { frame } = bill;
  const picks = cost.needs.flatMap((need, pick) => {
    const one = { candidates: need.candidates(game, frame), claim: need.claim, pick };
    return Array(need.count(game, frame)).fill(one);
  });
  const reserved = cost.tap ? [{ id: frame.source, claim: Claim.Tap }] : [];
  return canPayFixed(game, frame, cost) && hasPicks(game, bill, picks, reserved);
}

test('a cost that takes objects can be paid exactly when some picks pay it', () => {
  const verdicts = { true: 0, false: 0 };
  let moments = 0;
  for (const [game] of priorities(60)) {
    for (const id of ++moments % 3 === 0 ? game.battlefield : []) {
      const source = game.object(id);
      for (const { ability } of abilitiesOf(game.traits(source)).activated) {
        const { cost } = ability;
        if (cost.needs.length === 0 || cost.choose || cost.needs.some(({ weigh }) => weigh))
          continue;
        const bill = makeBill(source.controller, game.frameOf(source), null, [cost], null);
        const expected = isPlainlyPayable(game, bill, cost);
        verdicts[expected]++;
        if (canPay(game, bill) !== expected) expect.fail(`${source.base.name} at ${moments}`);
      }
    }
  }
  expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(300);
});
