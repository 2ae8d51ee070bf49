import { expect, test, vi } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { makeView } from '../../src/engine/view.ts';
import { parseProofs } from '../../src/proof/index.ts';
import { Rules } from '../../src/rules/rules.ts';

/** The cards in B's hand that A knows once a scenario has been played. */
function knownAfter(scenario) {
  const spy = vi.spyOn(Rules.prototype, 'changed');
  const [proof] = parseProofs(scenario, { file: 'knowledge', cards: bundledCards() });
  expect(proof.prove().status).toBe('proved');
  const game = spy.mock.contexts.at(-1);
  spy.mockRestore();
  return makeView(game, 0, undefined).players[1].hand.map(({ name }) => name);
}

test('a search that reveals nothing hides a card whose place was known (CR 701.23e)', () => {
  const known = knownAfter(`
name: A search
strict: false
setup:
  A: { battlefield: [4 Island, Mornsong Aria], hand: [Swat Away] }
  B: { battlefield: [Hill Giant], library: [10 Forest, Shock] }
steps:
  - { cast: Swat Away, targets: [Hill Giant] }
  - answer: { B: [{ option: bottom }, Hill Giant] }
  - resolve: all
  - goto: { turn: 2, step: main1 }
  - expect: { B: { hand: { Hill Giant: 1 } } }
`);
  expect(known).toEqual([]);
});

test('a revealed card cannot be told from a known card of its name (CR 402.3)', () => {
  const known = knownAfter(`
name: Two alike
strict: false
setup:
  turn: 2
  active: B
  A: { battlefield: [Island], hand: [Unsummon] }
  B:
    battlefield: [{ card: Timid Shieldbearer, as: old }, Plains]
    hand: [{ card: Timid Shieldbearer, as: secret }, Kinsbaile Aspirant]
steps:
  - { by: A, cast: Unsummon, targets: [old] }
  - resolve: all
  - { cast: Kinsbaile Aspirant, using: [behold], answers: [secret] }
  - resolve: all
`);
  expect(known).toEqual(['Timid Shieldbearer']);
});
