import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { makeScenario, prove as proveYaml, setUp, solve } from '../../src/proof/library.ts';
import { creature, expectProved, expectStatus, prove, RESOLVE, sorcery } from './support.ts';

const instant = (name, text) => ({ ...sorcery(name, text), type_line: 'Instant' });
const cards = [
  instant('Nope', 'Counter target spell.'),
  instant(
    'Zap',
    'Kicker {4}\nZap deals 1 damage to any target. If this spell was kicked, you gain 3 life.',
  ),
  sorcery('Flare', 'Flare deals X damage to any target.\nFlashback {X}{R}', '{X}{R}'),
  sorcery('Hail', 'You gain 1 life.\nStorm'),
  creature('Pinger', '{T}: This creature deals 1 damage to any target.'),
  creature('Biter', 'Whenever this creature deals damage, you gain that much life.'),
  creature('Watcher', 'Whenever a player casts a spell, you gain 5 life.'),
  creature('Shy Giant', 'Morph {0}', 5, 5),
  creature('Sly Giant', 'Disguise {0}', 5, 5),
  creature('Captain', 'Battle cry\nWhenever this creature attacks, you gain 1 life.'),
  creature('Sniper', 'When this creature enters, destroy target creature an opponent controls.'),
  { ...creature('Queen', ''), type_line: 'Legendary Creature — Bear' },
];
const run = (setup, steps) => prove(setup, steps, { cards });

describe('a stack in the setup', () => {
  test('405.5 is written from the top, and nothing triggers for it', () => {
    const stack = [
      { card: 'Nope', by: 'B', targets: ['Shock'] },
      { card: 'Shock', targets: ['B'] },
      { card: 'Pinger', ability: true, targets: ['B'] },
      { card: 'Zap', using: ['kicker'], targets: ['B'] },
      { card: 'Flare', using: ['flashback'], x: 4, targets: ['B'] },
    ];
    expectProved(
      run({ stack, A: { battlefield: ['Pinger', 'Watcher'] } }, [
        { expect: { stack: ['Nope', 'Shock', 'Pinger', 'Zap', 'Flare'] } },
        RESOLVE,
        { expect: { A: { life: 23, exile: ['Flare'] }, B: { life: 14, graveyard: ['Nope'] } } },
      ]),
    );
  });

  test('702.40a its spells were cast this turn', () => {
    const setup = { stack: ['Grizzly Bears'], A: { hand: ['Hail'] } };
    expectProved(run(setup, [RESOLVE, { cast: 'Hail' }, RESOLVE, { expect: { A: { life: 22 } } }]));
  });

  test('117.3c whoever cast the top spell has priority, unless the setup says otherwise', () => {
    const stack = [{ card: 'Shock', by: 'B', targets: ['A'] }];
    const first = (setup) => setUp(JSON.stringify({ name: 'x', setup }))[0].pending.player;
    expect([first({ stack }), first({ stack, priority: 'A' })]).toEqual([1, 0]);
  });

  test('the solver answers what is on it', () => {
    const setup = {
      stack: [{ card: 'Shock', by: 'B', targets: ['A'] }],
      A: { life: 1, hand: ['Shock'], battlefield: ['Mountain'] },
      B: { life: 2 },
    };
    expect(solve(JSON.stringify({ name: 'x', setup }))[0].verdict).toBe('win');
  });

  test.each([
    ['Shock', /no answer|targets/],
    [{ card: 'Shock', targets: ['Forest'] }, /Forest is not a legal target/],
    [{ card: 'Shock', using: ['kicker'], targets: ['B'] }, /Shock has no kicker cost/],
    ['Forest', /never cast/],
    ['2 Grizzly Bears', /an entry of its own/],
    [{ card: 'Biter', ability: 'Whenever' }, /refers to what triggered it/],
    [{ card: 'Captain', ability: true }, /several abilities/],
  ])('%j is invalid', (entry, message) => {
    const setup = { stack: [entry], A: { battlefield: ['Forest', 'Biter', 'Captain'] } };
    expectStatus(run(setup, []), 'invalid', message);
  });
});

describe('face-down cards in the setup', () => {
  const down = (card, faceDown = true) => ({ card, faceDown });

  test('708.2a are 2/2, and are turned up by their own morph or as manifested creatures', () => {
    const battlefield = [
      down('Shy Giant'),
      down('Sly Giant'),
      down('Pinger', 'manifested'),
      down('Biter'),
    ];
    const hidden = { pt: '2/2', faceDown: true };
    expectProved(
      run({ A: { battlefield } }, [
        {
          expect: {
            cards: {
              'Shy Giant': { ...hidden, lacks: ['ward'] },
              'Sly Giant': { ...hidden, has: ['ward'] },
            },
          },
        },
        { special: 'Shy Giant' },
        { special: 'Pinger' },
        { illegal: { special: 'Biter' } },
        { expect: { cards: { 'Shy Giant': { pt: '5/5' }, Pinger: { faceDown: false } } } },
      ]),
    );
  });

  test('708.5 are hidden from the other player', () => {
    const setup = { A: { battlefield: [down('Serra Angel')], exile: [down('Shock')] } };
    const [game] = setUp(JSON.stringify({ name: 'x', setup }));
    expect(JSON.stringify(game.view(1))).not.toMatch(/Serra|Shock/);
    expect(JSON.stringify(game.view(0))).toMatch(/Serra/);
    expect(parse(makeScenario(game, { plain: true })).setup.A).toMatchObject(setup.A);
  });

  test('lie only on the battlefield or in exile', () => {
    expectStatus(run({ A: { hand: [down('Shock')] } }, []), 'invalid', /"faceDown" is for/);
  });
});

test('903.8 a setup with a commander is played by the rules of Commander', () => {
  expectProved(
    run({ A: { command: ['Queen'], sideboard: ['Shock'] } }, [
      { expect: { A: { life: 40, command: ['Queen'], sideboard: ['Shock'] } } },
      { cast: 'Queen' },
      RESOLVE,
      { expect: { A: { battlefield: ['Queen'], command: 0 } } },
    ]),
  );
});

describe('whatever a message lists as on offer is an answer', () => {
  const offered = ({ message }) => parse(`[${/On offer: (.*)\.$/.exec(message)[1]}]`);

  test('for the order of triggers', () => {
    const setup = { A: { battlefield: ['Captain'] } };
    const labels = offered(run(setup, [{ attack: ['Captain'] }]));
    expect(labels[0]).toBe('Captain: battle cry');
    labels.forEach((label, index) => {
      // What goes on the stack first resolves last.
      const after = [{ resolve: 'top' }, { expect: { A: { life: index === 0 ? 21 : 20 } } }];
      for (const answer of [label, { order: [label] }])
        expectProved(run(setup, [{ attack: ['Captain'], answers: [answer] }, ...after]));
    });
  });

  test('without quotes too', () => {
    const text = `{name: x, cards: ${JSON.stringify(cards)}, setup: {A: {battlefield: [Captain]}},
      steps: [{attack: [Captain], answers: [Captain: battle cry]}]}`;
    expectProved(proveYaml(text)[0]);
  });

  test('for namesakes and what is face down', () => {
    const battlefield = [
      'Pinger',
      { card: 'Pinger', tapped: true },
      { card: 'Biter', faceDown: true },
    ];
    const setup = { A: { hand: ['Sniper'] }, B: { battlefield } };
    expect(offered(run(setup, [{ cast: 'Sniper' }, RESOLVE]))).toEqual([
      'Pinger',
      'Pinger #2',
      'Biter',
    ]);
    expectProved(
      run(setup, [
        { cast: 'Sniper', answers: ['Pinger #2'] },
        RESOLVE,
        { expect: { cards: { Pinger: { tapped: false } }, B: { graveyard: ['Pinger'] } } },
      ]),
    );
  });
});
