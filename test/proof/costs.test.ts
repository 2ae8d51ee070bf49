import { describe, expect, test } from 'vitest';
import { LAX, RESOLVE, creature, expectFailed, expectProved } from './support.ts';
import { expectStatus, prove, sorcery } from './support.ts';

const INSTEAD = "rather than pay this spell's mana cost.\nYou gain 5 life.";
const cards = [
  sorcery('Pitch', `You may pay 1 life and exile a red card from your hand ${INSTEAD}`, '{5}'),
  sorcery('Gift', `If you control a Forest, you may pay {0} ${INSTEAD}`, '{1}'),
  sorcery('Echoes', 'Multikicker {1}\nYou gain 1 life for each time this spell was kicked.'),
  sorcery('Spray', 'Spray deals 4 damage divided as you choose among any number of targets.'),
  creature('Mimic', 'Morph {3}'),
];

function run(A, steps, rest = {}) {
  return prove({ A, B: { battlefield: ['Wall of Stone'] } }, steps, { cards, ...rest });
}

describe('using', () => {
  const hand = ['Pitch', 'Shock'];

  test.each([[['exile']], [['life']], [['pay']], [['pay 1 life', 'exile a red card']]])(
    '%j names an alternative cost of two parts',
    (using) => {
      const paid = { expect: { A: { life: 19, exile: ['Shock'], hand: 0 } } };
      expectProved(run({ hand, battlefield: ['5 Forest'] }, [{ cast: 'Pitch', using }, paid]));
    },
  );

  test('`free` names a cost of {0}, and no other', () => {
    const A = { hand: ['Gift', ...hand], battlefield: ['Forest'] };
    const untapped = { expect: { stack: 1, cards: { Forest: { tapped: false } } } };
    const refused = { illegal: { cast: 'Pitch', using: ['free'] } };
    expectProved(run(A, [refused, { cast: 'Gift', using: ['free'] }, untapped]));
  });

  test('`multikicker` pays once for each time that it is listed', () => {
    const steps = [{ cast: 'Echoes', using: ['multikicker', 'multikicker'] }, RESOLVE];
    const A = { hand: ['Echoes'], battlefield: ['3 Forest'] };
    expectProved(run(A, [...steps, { expect: { A: { life: 22 } } }]));
  });

  test('a refusal lists the words on offer', () => {
    const cast = (name, word) => [{ cast: name, using: [word] }];
    expectFailed(run({ hand }, cast('Pitch', 'kicker')), /only using pay life or exile/);
    expectStatus(run({ hand }, cast('Pitch', 'toss')), 'invalid', /Pitch has: pay life, exile/);
    const A = { hand: ['Echoes'], battlefield: ['Forest'] };
    expectFailed(run(A, cast('Echoes', 'exile')), /On offer: normal, kicker/);
  });

  test('a spell on the stack of a setup takes the same words', () => {
    const stack = (using) => prove({ stack: [{ card: 'Pitch', using }] }, [RESOLVE], { cards });
    expectProved(stack(['exile', 'life']));
    expectStatus(stack(['kicker']), 'invalid', /On offer: pay life, exile/);
  });

  test('a special action that is refused without it gives the reason', () => {
    const A = { battlefield: [{ card: 'Mimic', faceDown: true }, 'Forest'] };
    expectFailed(run(A, [{ special: 'Mimic' }]), /\(morph\) costs \{3\}/);
    expectFailed(run(A, [{ special: 'Forest' }]), /Forest has no special action/);
  });
});

describe('601.2d: a division among targets', () => {
  const A = { hand: ['Spray'] };
  const spray = (divide) => ({
    cast: 'Spray',
    targets: Object.keys(divide),
    answers: [{ divide }],
  });

  test.each([[{ B: 3, A: 1 }], [{ B: 4 }], [{ A: 2, 'Wall of Stone': 1, B: 1 }]])(
    '%j is dealt as written',
    (divide) => {
      const lives = { A: { life: 20 - (divide.A ?? 0) }, B: { life: 20 - divide.B } };
      expectProved(run(A, [spray(divide), RESOLVE, { expect: lives }]));
    },
  );

  test.each([
    [{ B: 2, A: 1 }, /too few/],
    [{ B: 4, A: 1 }, /1 too many/],
    [{ B: 4, A: 0 }, /at least one/],
  ])('%j is refused, even when not strict', (divide, message) => {
    expectFailed(run(A, [spray(divide)], LAX), message);
    expectProved(run(A, [{ illegal: spray(divide) }]));
  });

  test('one target must get all of it', () => {
    expectProved(run(A, [{ illegal: spray({ B: 3 }) }]));
    expect(run(A, [{ illegal: spray({ B: 4 }) }]).status).toBe('failed');
  });

  test('a pick for each further point is an answer too', () => {
    const cast = { cast: 'Spray', targets: ['A', 'B'], answers: ['B', 'B'] };
    expectProved(run(A, [cast, RESOLVE, { expect: { B: { life: 17 } } }]));
  });
});
