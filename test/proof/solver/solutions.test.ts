import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { prove, report, solve } from '../../../src/proof/library.ts';
import { creature, sorcery } from '../support.ts';

function solved(setup, options = {}, rest = {}) {
  const [result] = solve(stringify({ name: 'Test', setup, ...rest }), options);
  if (result.fault) throw result.fault;
  return result;
}

describe('a solution in words', () => {
  test('names plays and targets, and leaves out what makes no difference', () => {
    const A = { battlefield: ['4 Swamp', 'Forest', 'Hill Giant'], hand: ['Murder', 'Swamp'] };
    const result = solved({ A, B: { life: 3, battlefield: ['Serra Angel'] } });
    expect(result.solution).toBe(
      '1. Cast Murder on Serra Angel.\n2. Attack with Hill Giant.\nYou win.',
    );
    expect(report(result)).not.toContain('steps:');
  });

  test('names the lands where others would lose', () => {
    const cards = [sorcery('Jab', 'Jab deals 1 damage to each opponent. Draw a card.', '{1}')];
    const A = { battlefield: ['Mountain', 'Forest'], hand: ['Jab'], library: ['Shock'] };
    const { solution } = solved({ A, B: { life: 3 } }, {}, { cards });
    expect(solution).toContain('1. Cast Jab, paying with Forest.');
  });

  test('answers each block that calls for another play', () => {
    const A = {
      battlefield: ['Forest', 'Grizzly Bears', 'Savannah Lions'],
      hand: ['Giant Growth'],
    };
    const { solution } = solved({ A, B: { life: 5, battlefield: ['Wall of Stone'] } });
    for (const [blocked, free] of [
      ['Grizzly Bears', 'Savannah Lions'],
      ['Savannah Lions', 'Grizzly Bears'],
    ]) {
      expect(solution).toContain(`they block ${blocked} with Wall of Stone`);
      expect(solution).toContain(`Once blockers are declared, cast Giant Growth on ${free}.`);
    }
  });

  test('answers each block of twins that a reader can tell apart', () => {
    const grown = { card: 'Grizzly Bears', counters: { '+1/+1': 1 } };
    const A = { battlefield: ['Forest', 'Grizzly Bears', grown], hand: ['Giant Growth'] };
    const { solution } = solved({ A, B: { life: 5, battlefield: ['Wall of Stone'] } });
    for (const size of ['2/2', '3/3'])
      expect(solution).toContain(`cast Giant Growth on the ${size} Grizzly Bears.`);
  });

  test('tells an alternative cost, a division, and turning face up', () => {
    const text = [
      "You may exile a red card from your hand rather than pay this spell's mana cost.",
      'Spray deals 4 damage divided as you choose among any number of targets.',
    ].join('\n');
    const cards = [sorcery('Spray', text, '{9}'), creature('Mimic', 'Morph {0}', 5, 5)];
    const A = { battlefield: [{ card: 'Mimic', faceDown: true }], hand: ['Spray', 'Shock'] };
    const { solution } = solved(
      { A, B: { life: 8, battlefield: ['Savannah Lions'] } },
      {},
      { cards },
    );
    expect(solution).toMatch(/Cast Spray \(alternative cost\) on .*, exiling Shock/);
    expect(solution).toContain('3 to the opponent');
    expect(solution).toContain('1 to Savannah Lions');
    expect(solution).toMatch(/turn Mimic face up/i);
  });

  test('tells a loop once, with a count', () => {
    const cards = [creature('Leech', 'Pay 1 life: Each opponent loses 1 life.')];
    const A = { battlefield: [{ card: 'Leech', tapped: true }] };
    expect(solved({ A, B: { life: 6 } }, {}, { cards }).solution).toBe(
      '1. Activate Leech.\n2. Repeat step 1, 5 more times.\nYou win.',
    );
  });

  test("calls a defender's targets you and themselves", () => {
    const heal = { ...sorcery('Heal', 'Target player gains 2 life.'), type_line: 'Instant' };
    const A = { battlefield: ['2 Mountain'], hand: ['2 Shock'] };
    const { solution } = solved({ A, B: { life: 2, hand: ['Heal'] } }, {}, { cards: [heal] });
    expect(solution).toContain('they cast Heal on themselves');
    expect(solution).not.toMatch(/they cast Heal on (yourself|the opponent)/);
  });

  test('gives a mode by its text, and X by its name', () => {
    const text = 'Choose one —\n• You gain X life.\n• Flare deals X damage to each opponent.';
    const A = { battlefield: ['3 Mountain'], hand: ['Flare'] };
    const { solution } = solved(
      { A, B: { life: 2 } },
      {},
      { cards: [sorcery('Flare', text, '{X}{R}')] },
    );
    expect(solution).toContain('choosing "Flare deals X damage to each opponent"');
    expect(solution).toContain('with X = 2');
  });
});

describe('all solutions', () => {
  const all = (setup, rest) => solved(setup, { all: true }, rest);

  test('differ in their plays, and each has a proof', () => {
    const A = { battlefield: ['2 Mountain'], hand: ['Shock', 'Lightning Bolt', 'Giant Growth'] };
    const { solutions, exhaustive, unneeded } = all({ A, B: { life: 2 } });
    expect(solutions.map(({ solution }) => solution).sort()).toEqual([
      '1. Cast Lightning Bolt on the opponent.\nYou win.',
      '1. Cast Shock on the opponent.\nYou win.',
    ]);
    for (const { proof } of solutions) expect(prove(proof)[0].status).toBe('proved');
    expect([exhaustive, unneeded.sort()]).toEqual([true, ['Giant Growth', 'Mountain']]);
  });

  test('count two orders of the same plays as one', () => {
    const A = { battlefield: ['2 Mountain'], hand: ['Shock', 'Lightning Bolt'] };
    expect(all({ A, B: { life: 5 } })).toMatchObject({
      solutions: [{}],
      exhaustive: true,
      unneeded: [],
    });
  });

  test('need a card that is only discarded, and one that only has a static ability', () => {
    const cards = [
      sorcery(
        'Hurl',
        'As an additional cost to cast this spell, discard a card.\nHurl deals 2 damage to each opponent.',
        '{R}',
      ),
      { name: 'Banner', type_line: 'Enchantment', oracle_text: 'Creatures you control get +1/+0.' },
    ];
    const A = {
      battlefield: ['Mountain', 'Banner', 'Grizzly Bears', 'Wall of Stone'],
      hand: ['Hurl', 'Murder'],
    };
    expect(all({ A, B: { life: 5 } }, { cards }).unneeded).toEqual(['Wall of Stone']);
  });

  test('are none where there is no win', () => {
    expect(all({ A: { hand: ['Shock'] } })).toMatchObject({
      verdict: 'no-win',
      solutions: [],
      exhaustive: true,
    });
  });
});
