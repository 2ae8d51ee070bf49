import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { bundledCards, InputError, parseRuleset } from '../../src/index.ts';
import { makeScenario, prove as proveText, solve } from '../../src/proof/library.ts';
import { begin, mainPhaseOf, until } from '../engine/support.ts';
import { expectProved, expectStatus, prove, RESOLVE } from './support.ts';

const rules = (text) => parseRuleset(`name = "house"\nextends = "magic"\n${text}`);
const BOLT = { A: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] } };
const CAST = [{ cast: 'Lightning Bolt', targets: ['B'] }, RESOLVE];
const PUZZLE = stringify({ name: 'Bolt', goal: 'win', setup: BOLT });

const tithe = {
  name: 'tithe',
  hears: ['cast'],
  onEvent: (_, { player }) => [{ command: 'loseLife', player, amount: 1 }],
};

test('a ruleset decides a proof and a puzzle', () => {
  const ruleset = rules('startingLife = 3');
  expectProved(prove(BOLT, [...CAST, { expect: { winner: 'A' } }], {}, { ruleset }));
  expect(solve(PUZZLE, { ruleset })[0].verdict).toBe('win');
  expect(solve(PUZZLE)[0].verdict).toBe('no-win');
});

test("a step goes by Magic's name, and one that the ruleset lacks is invalid", () => {
  const ruleset = rules('steps = [{ name = "work", phase = "day", like = "main1" }]');
  expectProved(prove(BOLT, [...CAST, { expect: { B: { life: 17 } } }], {}, { ruleset }));
  expectStatus(prove(BOLT, [{ goto: 'upkeep' }], {}, { ruleset }), 'invalid', /no upkeep step/);
});

test('modules hear the events of a proof', () => {
  const modules = [tithe];
  expectProved(prove(BOLT, [...CAST, { expect: { A: { life: 19 } } }], {}, { modules }));
  expect(() => proveText(PUZZLE, { ruleset: rules('modules = ["tithe"]') })).toThrow(InputError);
});

test('a game of sixteen players with a module is exported, and played on', () => {
  const modules = [tithe];
  const game = until(begin(Array(16).fill('20 Forest'), { modules }), mainPhaseOf(1));
  const scenario = parse(makeScenario(game, { modules }));
  const steps = [...scenario.steps, { play: 'Forest' }, { expect: { P: { life: 20, hand: 7 } } }];
  expectProved(proveText(stringify({ ...scenario, steps }), { modules })[0]);
});

test('the letter of a seat that the game lacks can be a label', () => {
  const setup = { A: { ...BOLT.A }, B: { battlefield: [{ card: 'Grizzly Bears', as: 'E' }] } };
  const steps = [{ cast: 'Lightning Bolt', targets: ['E'] }, RESOLVE];
  expectProved(prove(setup, [...steps, { expect: { B: { graveyard: ['Grizzly Bears'] } } }]));
});

test("a win through a module's own actions, words and cards has a proof", () => {
  const card = bundledCards().find('Shock').definition;
  const forge = {
    name: 'forge',
    actions: (context, player) =>
      context.objects('graveyard', player).map(({ id }) => ({ name: 'melt', object: id })),
    *onAction(_, player, { object }) {
      yield { command: 'move', object, to: 'exile' };
      const word = yield { command: 'ask', player, reason: 'into', options: ['Slag', 'Hot Iron'] };
      if (word === 'Hot Iron') yield { command: 'create', card, player, to: 'hand' };
    },
  };
  const setup = { A: { battlefield: ['Mountain'], graveyard: ['Murder'] }, B: { life: 2 } };
  const modules = [forge];
  const [{ verdict, proof }] = solve(stringify({ name: 'Forge', setup }), { modules });
  expect(verdict).toBe('win');
  expectProved(proveText(proof, { modules })[0]);
  const melt = { special: 'Murder', using: ['melt'], answers: [{ option: 'Hot Iron' }] };
  expectProved(prove(setup, [melt, { cast: 'Shock', targets: ['B'] }], {}, { modules }));
});
