import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { InputError } from '../../src/model/errors.ts';
import { proveText } from '../../src/proof/index.ts';
import { Zone } from '../../src/state/zones.ts';
import { RESOLVE, expectProved, expectStatus, prove, sorcery } from './support.ts';

const run = (text) => proveText(text, { file: 'x.yaml', cards: bundledCards() });

const SHOCK = `name: Shock
setup:
  A: { battlefield: [Mountain], hand: [Shock] }
steps:
  - step: Burn
    do:
      - { cast: Shock, targets: [B] }
      - resolve: all
      - expect:
          turn: 1
          B: { life: 18 }
`;

describe('files', () => {
  test('text that is not YAML is an input error with its line', () => {
    const broken = () => run('name: One\nsetup: [\nsteps: }\n');
    expect(broken).toThrow(InputError);
    expect(broken).toThrow(/x\.yaml, line 3: this is not valid YAML/);
  });

  test('a fault of pasted text is named', () => {
    expect(() => run('```yaml\n' + SHOCK + '```\n')).toThrow(/Remove the lines/);
    expect(() => run(SHOCK.replace('name: ', 'name:\u00a0'))).toThrow(/no-break spaces/);
  });

  test('a file without a scenario is an input error', () => {
    expect(() => run('# Nothing\n---\n')).toThrow(/no scenarios/);
  });

  test('a byte order mark, Windows line ends and empty documents change nothing', () => {
    expect(run(`\ufeff---\n${SHOCK}---\n`.replaceAll('\n', '\r\n'))).toEqual(run(SHOCK));
  });

  test('a bad scenario leaves the others to run', () => {
    const results = run(`${SHOCK}---\nname: Bad\nsetup: 3\n---\n${SHOCK}`);
    expect(results.map(({ status }) => status)).toEqual(['proved', 'invalid', 'proved']);
    expect(results[1]).toMatchObject({ name: 'Bad', line: 14 });
  });

  test('a JSON list holds several scenarios', () => {
    const scenario = (life) => ({ name: 'J', setup: {}, steps: [{ expect: { A: { life } } }] });
    const results = run(JSON.stringify([scenario(20), scenario(19)]));
    expect(results.map(({ status }) => status)).toEqual(['proved', 'failed']);
  });

  test('a repeated key is invalid, so that neither value is lost', () => {
    const [result] = run(SHOCK.replace('turn: 1', 'B: { life: 3 }'));
    expectStatus(result, 'invalid', /"B" is given a second time on line 11/);
  });

  test('a loyalty cost needs no quotes', () => {
    const [result] = run(`name: Jace
setup: { A: { battlefield: [Jace Beleren] } }
steps:
  - { activate: Jace Beleren, ability: +2 }
  - expect: { cards: { Jace Beleren: { counters: { loyalty: 5 } } } }`);
    expectProved(result);
  });
});

describe('reports', () => {
  test('a failure names the step, the line, what was expected and what was found', () => {
    const [result] = run(SHOCK.replace('18', '17'));
    expect(result).toMatchObject({ status: 'failed', line: 11 });
    expect(result.message).toBe(
      'x.yaml, line 11, step "Burn", expect: B life: expected 17, found 18 (CR 119.3).',
    );
  });

  test('a refused action gives the reason and the rule', () => {
    const [result] = run(SHOCK.replace('Mountain', 'Island'));
    expectStatus(result, 'failed', /line 7, .*cast Shock: refused.*cannot be paid \(CR 601\.2h\)/);
  });

  test('boards follow titled groups, with forks after the main line', () => {
    const { boards } = prove({ A: { battlefield: ['2 Mountain'], hand: ['Shock'] } }, [
      { fork: 'Wait', do: [{ goto: 'end' }] },
      { step: 'Burn', do: [{ cast: 'Shock', targets: ['B'] }, RESOLVE] },
    ]);
    expect(boards.map(({ title }) => title)).toEqual(['Burn', 'Wait']);
    expect(boards[0].text).toContain('B: 18 life');
    expect(boards[1].text).toContain('battlefield: 2 Mountain');
  });

  test('an observer sees each action once, in forks too, and nothing that is only tried', () => {
    const casts = [];
    const see = (_, { detail }) => detail === 'cast' && casts.push(detail);
    const onStart = (game) => (game.observer = { hears: ~0, see, react() {} });
    const shock = { cast: 'Shock', targets: ['B'] };
    const steps = [{ illegal: { ...shock, x: 2 } }, { fork: 'Now', do: [shock] }, shock];
    expectProved(
      prove({ A: { hand: ['Shock'], battlefield: ['Mountain'] } }, steps, {}, { onStart }),
    );
    expect(casts).toHaveLength(2);
  });

  test.each([
    [{ cast: 'Shock', targets: ['B'] }],
    [{ illegal: { cast: 'Shock', targets: ['B'] } }],
  ])('an exception from the engine fails %j as a fault', (step) => {
    // A card with only its layout printed on it makes the rules throw when it changes zones.
    const onStart = (game) => {
      game.edit(game.zone(Zone.Hand, 0)[0], 0).printing = { layout: 'normal' };
    };
    const result = prove(
      { A: { battlefield: ['Mountain'], hand: ['Shock'] } },
      [step],
      {},
      { onStart },
    );
    expect(result.message).toMatch(/cast Shock: the engine threw/);
    expect(result.status).toBe('failed');
    expect(result.fault).toBeInstanceOf(TypeError);
  });
});

describe('invalid and unsupported scenarios', () => {
  const setup = { A: { battlefield: ['Grizzly Bears'], hand: ['Shock'] } };

  test.each([
    [{ kast: 'Shock' }, /one of the keys play, cast/],
    [{ cast: 'Shock', target: ['B'] }, /"target" is not a key here/],
    [{ cast: 'Shock', resolve: 'all' }, /"resolve" is not a key here/],
    [{ goto: 'main3' }, /must be one of untap, upkeep/],
    [{ cast: 'Shock', by: 'C' }, /no player C/],
    [{ expect: { A: { lives: 20 } } }, /"lives" is not a key/],
    [{ expect: { A: { hand: { Shok: 0 } } } }, /"Shok" is not a label.*"Shock"/],
    [{ expect: { A: { battlefield: { 'Sprit Token': 0 } } } }, /Sprit Token/],
    [{ expect: { cards: { 'Grizzly Bears': { lacks: ['flyng'] } } } }, /not a supported keyword/],
    [{ expect: { cards: { 'Grizzly Bears': { isNot: ['Elff'] } } } }, /not a type/],
    [{ answer: { A: ['Grizly Bears'] } }, /"Grizzly Bears"/],
    [{ illegal: { cast: 'Shok' } }, /"Shock"/],
    [{ illegal: { cast: 'Lightning Bolt' } }, /not in the setup/],
    [{ illegal: { cast: 'Shock', targets: ['Hil Giant'] } }, /"Hill Giant"/],
    [{ illegal: { cast: 'Shock', using: ['kiker'] } }, /not the keyword or the verb/],
    [{ illegal: { expect: { turn: 2 } } }, /one of the keys play/],
  ])('%j is invalid', (step, message) => {
    expectStatus(prove(setup, [step]), 'invalid', message);
  });

  test.each([
    [{ hand: ['Grizly Bears'] }, /no card named "Grizly Bears".*"Grizzly Bears"/],
    [{ hand: [{ card: 'Forest', tapped: true }] }, /only for a permanent/],
    [{ battlefield: ['Shock'] }, /cannot be put onto the battlefield/],
    [{ battlefield: [{ card: 'Forest', transformed: true }] }, /no back face/],
    [{ battlefield: ['999999 Forest'] }, /limited to 2000 cards/],
    [{ mana: 'red' }, /mana symbols/],
  ])('the setup %j is invalid', (A, message) => {
    expectStatus(prove({ A }, []), 'invalid', message);
  });

  test('a puzzle without steps proves nothing', () => {
    expectStatus(prove(setup, undefined, { goal: 'win' }), 'invalid', /"steps" is missing/);
  });

  test('a custom card needs a type line', () => {
    expectStatus(prove(setup, [], { cards: [{ name: 'Odd' }] }), 'invalid', /type_line/);
  });

  test('a card that cannot be read is unsupported, under illegal too', () => {
    const cards = [sorcery('Odd', 'Juggle target teapot.')];
    const result = prove({ A: { hand: ['Odd'] } }, [{ illegal: { cast: 'Odd' } }], { cards });
    expectStatus(result, 'unsupported', /"Odd" is not supported.*teapot/);
  });
});

test('a scenario in a list may use an anchor of an earlier one', () => {
  const text = [
    '- { name: One, setup: &low { B: { life: 3 } }, steps: &check [expect: { B: { life: 3 } }] }',
    '- { name: Two, setup: *low, steps: *check }',
  ].join('\n');
  const results = proveText(text, { cards: bundledCards() });
  expect(results.map(({ status }) => status)).toEqual(['proved', 'proved']);
});
