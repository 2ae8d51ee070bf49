import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { report } from '../../src/proof/index.ts';
import { describeShared, sharedPath } from '../support/shared.ts';
import { creature, expectProved, expectStatus, prove, RESOLVE, sorcery } from './support.ts';

const enchantment = (name, oracle_text) => ({ name, type_line: 'Enchantment', oracle_text });
const cards = [
  sorcery('Zap', 'Zap deals 1 damage to any target.'),
  sorcery('Doom', 'Destroy target creature.'),
  { ...sorcery('Trick', 'Return target creature to its owner’s hand.'), type_line: 'Instant' },
  sorcery('Frogs', 'Target creature has base power and toughness 1/1 until end of turn.'),
  enchantment(
    'Bellows',
    'If a source would deal damage to a permanent or player, it deals double that damage to that permanent or player instead.',
  ),
  enchantment('Banner', 'Creatures you control get +1/+1.'),
  enchantment('Gloom', "Players can't gain life."),
  creature('Mourner', 'When this creature dies, you gain 2 life.'),
  creature('Statue', 'Indestructible'),
  creature('Sniper', 'When this creature enters, destroy target creature an opponent controls.'),
  creature('Bully', 'When this creature enters, if you control an artifact, draw a card.'),
];

function explained(setup, steps, options = {}) {
  const result = prove(setup, steps, { cards }, { explain: true, ...options });
  expectProved(result);
  return result;
}

const eventsOf = (result) => result.explanation.flatMap(({ events }) => events);
const rulesOf = (result) => eventsOf(result).map(({ rule }) => rule);
const under = (result, rule) => eventsOf(result).find((one) => one.rule === rule);

describe('an explanation', () => {
  test('tells replacements, events, state-based actions and triggers in order', () => {
    const result = explained(
      { A: { battlefield: ['Bellows'], hand: ['Zap'] }, B: { battlefield: ['Mourner'] } },
      [{ cast: 'Zap', targets: ['Mourner'] }, RESOLVE],
    );
    expect(eventsOf(result).map(({ kind, rule }) => `${kind} ${rule}`)).toEqual([
      'event 601.2a',
      'event 601.2i',
      'event 608.1',
      'replacement 614.6',
      'event 120.2b',
      'event 608.2n',
      'stateBasedAction 704.5g',
      'trigger 603.2',
      'trigger 603.3',
      'event 608.1',
      'event 119.3',
    ]);
    expect(under(result, '614.6').text).toMatch(/^Zap would deal 1 damage to Mourner, .* Bellows/);
    expect(under(result, '120.2b').text).toBe('Zap deals 2 damage to Mourner');
    expect(report(result)).toMatch(/CR 704\.5g +State-based action: Mourner has 2 damage/);
  });

  test('tells why something did not happen', () => {
    const result = explained(
      {
        A: { battlefield: ['Gloom', 'Mourner', 'Statue'], hand: ['2 Doom', 'Sniper', 'Bully'] },
      },
      [
        { cast: 'Doom', targets: ['Statue'] },
        { illegal: { cast: 'Bully' } },
        RESOLVE,
        ...[{ cast: 'Doom', targets: ['Mourner'] }, { cast: 'Sniper' }, { cast: 'Bully' }].flatMap(
          (step) => [step, RESOLVE],
        ),
      ],
    );
    const reasons = ['117.1a', '702.12b', '614.17', '603.3d', '603.4'];
    expect(rulesOf(result).filter((rule) => reasons.includes(rule))).toEqual(reasons);
  });

  test('608.2b tells a fork apart from the main line', () => {
    const result = explained(
      { A: { hand: ['Sniper'] }, B: { battlefield: ['Mourner'], hand: ['Trick'] } },
      [
        { cast: 'Sniper' },
        { resolve: 'top' },
        { fork: 'Saved', do: [{ by: 'B', cast: 'Trick', targets: ['Mourner'] }, RESOLVE] },
        RESOLVE,
      ],
    );
    const forksWith = (rule) =>
      result.explanation
        .filter(({ events }) => events.some((one) => one.rule === rule))
        .map(({ forks }) => forks);
    expect(forksWith('608.2b')).toEqual([['Saved']]);
    expect(forksWith('701.8a')).toEqual([undefined]);
  });

  const LAYERED = { A: { battlefield: ['Banner', 'Statue'], hand: ['Frogs'] } };
  const SHRINK = [{ cast: 'Frogs', targets: ['Statue'] }, RESOLVE];

  test('613.4 shows the layers of a card that a check asks about', () => {
    const result = explained(LAYERED, [
      ...SHRINK,
      { expect: { cards: { Statue: { pt: '2/2' } } } },
    ]);
    expect(under(result, '613.4').text).toBe('Statue changes power and toughness from 3/3 to 2/2');
    const [statue] = result.explanation.at(-1).layers;
    expect(statue.layers.map(({ rule }) => rule)).toEqual(['613.4b', '613.4c']);
    expect(statue.layers[0].text).toMatch(/Frogs changes power and toughness from 2\/2 to 1\/1/);
  });

  test('shows the layers of a named card whenever they change, and refuses a misspelt one', () => {
    const { explanation } = explained(LAYERED, SHRINK, { explain: false, layers: ['Statue'] });
    const shown = explanation.filter(({ layers }) => layers.length > 0);
    expect(shown.map(({ title }) => title)).toEqual(['At the start', 'resolve all']);
    expectStatus(prove(LAYERED, [], { cards }, { layers: ['Statu'] }), 'invalid', /"Statue"/);
  });

  test('goes as far as a failed proof did, and is absent unless asked for', () => {
    const steps = [...SHRINK, { expect: { B: { life: 1 } } }];
    const failed = prove(LAYERED, steps, { cards }, { explain: true });
    expect([failed.status, rulesOf(failed).at(-1)]).toEqual(['failed', '608.2n']);
    expect(prove(LAYERED, steps, { cards }).explanation).toBeUndefined();
  });
});

describeShared('the rule numbers of explanations', () => {
  test('are all in the Comprehensive Rules', () => {
    const [file] = readdirSync(sharedPath('data/rules'));
    const rules = readFileSync(sharedPath('data/rules', file), 'utf8');
    const known = new Set(rules.match(/^\d{3}(\.\d+[a-z]*)?/gm));
    const folder = new URL('../../src/proof/explain/', import.meta.url);
    const code = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
    const cited = code.join().match(/(?<=')\d{3}(\.\d+[a-z]*)?(?=')/g);
    expect(cited.length).toBeGreaterThan(100);
    expect(cited.filter((rule) => !known.has(rule))).toEqual([]);
  });
});

test('903.9: a commander returns by a state-based action, or by a replacement effect', () => {
  const A = { battlefield: [{ card: 'Mourner', commander: true }], hand: ['Doom', 'Trick'] };
  const told = (cast) => {
    const steps = [
      { cast, targets: ['Mourner'] },
      { ...RESOLVE, answers: [true] },
    ];
    return report(prove({ A }, steps, { cards }, { explain: true }));
  };
  expect(told('Doom')).toMatch(/CR 903\.9a +State-based action: Mourner: A chooses/);
  expect(told('Trick')).toMatch(/CR 903\.9b +Replacement: Mourner: A chooses/);
});
