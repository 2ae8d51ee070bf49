import { describe, expect, test } from 'vitest';
import { bundledCards } from '../../src/cards/index.ts';
import { Game } from '../../src/engine/index.ts';
import { restore, snapshotOf } from '../../src/engine/position.ts';
import { makeSave } from '../../src/engine/saves/save.ts';
import { InputError } from '../../src/model/errors.ts';
import { parseScenario } from '../../src/proof/format/schema.ts';
import { layOut } from '../../src/proof/source.ts';
import { ScenarioRun } from '../../src/proof/steps/run.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { creature } from '../proof/support.ts';
import { randomPiles } from '../support/piles.ts';

const BEARS = 'Grizzly Bears';
const RESOLVE = { resolve: 'all' };

/** A game at the end of a scenario's steps, where A has priority even with nothing to do. */
function gameAfter(setup, steps = [], cards = []) {
  const journal = { assume() {} };
  const scenario = parseScenario({ name: 'Test', strict: false, setup, steps, cards });
  const { table, cards: pool } = layOut(scenario, { cards: bundledCards() }, journal);
  table.settle();
  new ScenarioRun(pool, journal, undefined).mainLine(table, scenario.steps);
  const { state, ruleset } = table.game;
  state.players[0] = { ...state.players[0], fullControl: true };
  const environment = { ruleset };
  return Game.load(makeSave(environment, restore(environment, snapshotOf(state), [], null)));
}

function objectsOf(view) {
  const found = [];
  JSON.stringify(
    view,
    (_, part) => (part?.id !== undefined && part.types && found.push(part), part),
  );
  return found;
}

function handle(game, name, viewer = 0) {
  return objectsOf(game.view(viewer)).find((object) => object.name === name).id;
}

function passUntil(game, kind) {
  while (game.pending.kind !== kind) game.apply(game.pending.player, game.pending.options[0]);
  return game;
}

function layersOf(game, name, viewer = 0) {
  return game
    .explain(handle(game, name, viewer), viewer)
    .layers.map(({ layer, cause, source, changes }) => [
      layer,
      source?.name ?? cause,
      changes.map(({ to }) => to).join('; '),
    ]);
}

describe('explain', () => {
  test('613.1: effects are listed by layer, and then by timestamp', () => {
    const game = gameAfter(
      {
        A: {
          battlefield: ['Glorious Anthem', '3 Mountain', 'Forest'],
          hand: ['Act of Treason', 'Giant Growth'],
        },
        B: {
          battlefield: ['Humility', { card: 'Serra Angel', counters: { '+1/+1': 2, reach: 1 } }],
        },
      },
      [
        { cast: 'Giant Growth', targets: ['Serra Angel'] },
        RESOLVE,
        { cast: 'Act of Treason', targets: ['Serra Angel'] },
        RESOLVE,
      ],
    );
    expect(layersOf(game, 'Serra Angel')).toEqual([
      ['2', 'Act of Treason', 'player 0'],
      ['6', 'Humility', ''],
      ['6', 'counters', 'reach'],
      ['6', 'Act of Treason', 'reach, haste'],
      ['7b', 'Humility', '1/1'],
      ['7c', 'Glorious Anthem', '2/2'],
      ['7c', 'Giant Growth', '5/5'],
      ['7c', 'counters', '7/7'],
    ]);
    expect(game.explain(handle(game, 'Serra Angel')).layers[6].text).toBe(
      'Layer 7c (CR 613.4c): An effect from Giant Growth changes power and toughness from 2/2 to 5/5.',
    );
  });

  test('613.8a: an effect whose ability is removed first does not apply', () => {
    const game = gameAfter({
      A: { battlefield: ['Urborg, Tomb of Yawgmoth', 'Blood Moon', 'Forest'] },
    });
    expect(layersOf(game, 'Forest')).toEqual([]);
    expect(layersOf(game, 'Urborg, Tomb of Yawgmoth').map(([, source]) => source)).toEqual([
      'Blood Moon',
    ]);
  });

  test('613.8b: an effect that waited for a newer one says so', () => {
    const cards = [
      creature('Forge', 'Artifacts you control are enchantments in addition to their other types.'),
      creature('Smith', 'Lands you control are artifacts in addition to their other types.'),
    ];
    const game = gameAfter({ A: { battlefield: ['Forge', 'Smith', 'Forest'] } }, [], cards);
    expect(game.explain(handle(game, 'Forest')).layers).toMatchObject([
      { source: { name: 'Smith' }, waited: false },
      { source: { name: 'Forge' }, waited: true },
    ]);
  });

  test('604.3: a card in a hand is explained to its owner alone', () => {
    const text = "Hoard's power and toughness are each equal to the number of lands you control.";
    const game = gameAfter(
      { A: { battlefield: ['2 Forest'], hand: ['Hoard'] } },
      [],
      [creature('Hoard', text, '*', '*')],
    );
    expect(layersOf(game, 'Hoard')).toEqual([['7a', 'Hoard', '2/2']]);
    expect(() => game.explain(handle(game, 'Hoard'), 1)).toThrow(InputError);
    expect(() => game.explain(handle(game, 'Hoard'))).toThrow(InputError);
  });

  test('708.2: a face-down creature is explained without its face', () => {
    const steps = [{ cast: 'Lurker', using: ['morph'] }, RESOLVE];
    const game = gameAfter({ A: { battlefield: ['3 Forest'], hand: ['Lurker'] } }, steps, [
      creature('Lurker', 'Morph {5}', 7, 7),
    ]);
    const explanation = game.explain(handle(game, '', 1), 1);
    expect(explanation).toMatchObject({ layers: [{ layer: '1b' }], result: { pt: '2/2' } });
    expect(JSON.stringify(explanation)).not.toMatch(/Lurker|7\/7/);
  });
});

describe('whyNot', () => {
  const cards = [
    creature('Warden', "Your opponents can't cast creature spells."),
    creature('Knight', 'Protection from green'),
    creature('Shade', 'Hexproof'),
    creature('Zealot', 'Zealot attacks each combat if able.'),
  ];
  const cast = (game, name, way = 'normal') => ({ type: 'cast', object: handle(game, name), way });
  const use = (game, name, ability = 0) => ({
    type: 'activate',
    object: handle(game, name),
    ability,
  });
  const attack = (game, name) => ({ type: 'attack', object: handle(game, name) });

  test.each([
    ['601.2h', /cost/, { A: { hand: ['Shock'] } }, cast, 'Shock'],
    ['601.2c', /targets/, { A: { mana: '{G}', hand: ['Giant Growth'] } }, cast, 'Giant Growth'],
    ['117.1a', /main phase/, { step: 'end', A: { mana: '{G}{G}', hand: [BEARS] } }, cast, BEARS],
    [
      '601.3',
      /because of Warden/,
      { A: { mana: '{G}{G}', hand: [BEARS] }, B: { battlefield: ['Warden'] } },
      cast,
      BEARS,
    ],
    ['601.3', /Nothing lets/, { A: { mana: '{R}', graveyard: ['Shock'] } }, cast, 'Shock'],
    ['305.9', /land/, { A: { hand: ['Forest'] } }, cast, 'Forest'],
    [
      '107.5',
      /tapped/,
      { A: { battlefield: [{ card: 'Llanowar Elves', tapped: true }] } },
      use,
      'Llanowar Elves',
    ],
    [
      '302.6',
      /haste/,
      { A: { battlefield: [{ card: 'Llanowar Elves', sick: true }] } },
      use,
      'Llanowar Elves',
    ],
    [
      '606.6',
      /only 3 loyalty/,
      { A: { battlefield: ['Jace Beleren'] } },
      (game, name) => use(game, name, 2),
      'Jace Beleren',
    ],
    ['302.6', /haste/, { A: { battlefield: [{ card: BEARS, sick: true }] } }, attack, BEARS],
    ['702.3b', /defender/, { A: { battlefield: ['Wall of Stone'] } }, attack, 'Wall of Stone'],
    ['508.1', /not being declared/, { A: { battlefield: [BEARS] } }, attack, BEARS],
  ])('%s: %s', (rule, reason, setup, attempt, name) => {
    const game = gameAfter(setup, [], cards);
    expect(game.whyNot(attempt(game, name))).toEqual({
      rule,
      reason: expect.stringMatching(reason),
    });
  });

  test('601.2h: a card that may be played from exile lacks only its mana', () => {
    const A = { mana: '{R}{R}', hand: ['Reckless Impulse'], library: ['Shock', 'Forest'] };
    const game = gameAfter({ A }, [{ cast: 'Reckless Impulse' }, RESOLVE]);
    expect(game.whyNot(cast(game, 'Shock')).rule).toBe('601.2h');
  });

  test.each([
    ['702.11b', 'Shade'],
    ['702.16b', 'Knight'],
    ['115.1', 'Forest'],
  ])('%s: %s as a target', (rule, name) => {
    const A = { mana: '{G}', battlefield: [`2 ${BEARS}`, 'Forest'], hand: ['Giant Growth'] };
    const game = gameAfter({ A, B: { battlefield: ['Shade', 'Knight'] } }, [], cards);
    game.apply(0, cast(game, 'Giant Growth'));
    expect(game.whyNot({ type: 'object', object: handle(game, name) }).rule).toBe(rule);
  });

  test('508.1d: a creature that must attack', () => {
    const setup = { A: { battlefield: ['Zealot'] }, B: { battlefield: ['Jace Beleren'] } };
    const game = passUntil(gameAfter(setup, [], cards), 'attack');
    expect(game.whyNot(attack(game, 'Zealot'))).toBeNull();
    expect(game.whyNot({ type: 'done' })).toEqual({
      rule: '508.1d',
      reason: 'Zealot must attack because of Zealot',
    });
  });

  test.each([
    ['702.9b', 'Wind Drake'],
    ['702.16f', 'Knight'],
    ['702.111b', 'Boggart Brute'],
    [undefined, 'Hill Giant'],
  ])('%s: blocking %s', (rule, name) => {
    const attackers = ['Wind Drake', 'Knight', 'Boggart Brute', 'Hill Giant'];
    const setup = { A: { battlefield: attackers }, B: { battlefield: [BEARS] } };
    const game = passUntil(gameAfter(setup, [{ attack: attackers }], cards), 'block');
    const [object, attacker] = [handle(game, BEARS), handle(game, name)];
    expect(game.whyNot({ type: 'object', object: attacker })?.rule).toBe(rule);
    expect(game.whyNot({ type: 'block', object, attacker })?.rule).toBe(rule);
  });
});

test('in random games both agree with the game, change nothing and depend on nothing hidden', () => {
  const answersOf = (game, player) =>
    objectsOf(game.view(player)).map(({ id: object }) => {
      const actions = [
        { type: 'cast', object, way: 'normal' },
        { type: 'activate', object, ability: 0 },
        { type: 'object', object },
      ];
      const refusals = actions.map((action) => game.whyNot(action));
      return {
        actions,
        refusals,
        attack: game.whyNot({ type: 'attack', object }),
        ...game.explain(object, player),
      };
    });
  for (const seed of [1, 2, 3, 10]) {
    const game = Game.begin(randomPiles(seed));
    const random = new Random(seedRandom(seed, 5));
    for (let count = 0, choices = 0; game.pending; count++) {
      const { player, options, kind } = game.pending;
      // Most decisions are passes over one position, so those are sampled more thinly.
      if (options.length > 1 ? choices++ % 11 === 0 : count % 101 === 0) {
        const before = game.save();
        const answers = answersOf(game, player);
        for (const { actions, refusals, start, layers, result } of answers) {
          const changes = layers.flatMap((layer) => layer.changes).map(({ of, to }) => [of, to]);
          expect({ ...start, ...Object.fromEntries(changes) }).toEqual(result);
          actions.forEach((action, index) => {
            const apply = () => game.fork().apply(player, action);
            if (refusals[index] === null) apply();
            else expect(apply).toThrow(refusals[index].reason);
          });
        }
        expect(answersOf(game.sample(player, count), player)).toEqual(answers);
        expect(game.save()).toBe(before);
      }
      game.apply(player, options[kind === 'mulligan' ? 0 : random.below(options.length)]);
    }
  }
});
