import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Game as RunningGame } from '../../src/engine/index.ts';
import { Game, MAGIC, parseDeck } from '../../src/index.ts';
import { makeScenario, prove, solve } from '../../src/proof/library.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { randomPiles } from '../support/piles.ts';
import { expectProved, expectStatus } from './support.ts';

/** A random game at every so many choices, at a few forced passes, and at its end. */
function* positions(seed, every) {
  const game = RunningGame.begin(randomPiles(seed));
  const random = new Random(seedRandom(seed, 5));
  for (let count = 0, choices = 0; game.pending; count++) {
    const { player, options, kind } = game.pending;
    if (options.length > 1 ? choices++ % every === 0 : count % (10 * every) === 0) yield game;
    game.apply(player, options[kind === 'mulligan' ? 0 : random.below(options.length)]);
  }
  yield game;
}

test('positions of random games are exported, and can be played on', () => {
  for (const game of [9, 10, 11, 12].flatMap((seed) =>
    Array.from(positions(seed, 29), (one) => one.fork()),
  )) {
    const scenario = parse(makeScenario(game));
    const steps = [...scenario.steps, { goto: { turn: game.view(0).turn + 1, step: 'upkeep' } }];
    expectProved(prove(JSON.stringify({ ...scenario, steps, strict: false }))[0]);
  }
});

test('a plain export that leaves out only the past has the same cards in each zone', () => {
  let whole = 0;
  for (const game of [1, 2, 3, 4].flatMap((seed) =>
    Array.from(positions(seed, 17), (one) => one.fork()),
  )) {
    const plain = parse(makeScenario(game, { plain: true }));
    const isWhole = [
      undefined,
      'This leaves out what has happened this turn and the last.',
    ].includes(plain.why);
    const steps = isWhole ? parse(makeScenario(game)).steps : [];
    expectProved(prove(stringify({ ...plain, steps }))[0]);
    whole += steps.length;
  }
  expect(whole).toBeGreaterThan(10);
});

/** Both players play a land when they can, and A attacks with Goblins. */
function goblinsUntil(isReached, life = 20) {
  const decks = [parseDeck('20 Mountain\n20 Raging Goblin'), parseDeck('40 Forest')];
  const game = Game.start({ decks, seed: 1, ruleset: { ...MAGIC, startingLife: life } });
  while (!isReached(game)) {
    const { player, options, kind } = game.pending;
    game.apply(player, kind === 'mulligan' ? options[0] : options.at(-1));
  }
  return game;
}

const isAttack = (game) => game.pending.kind === 'attack';

test('a declaration that was under way is made by the steps', () => {
  const scenario = parse(makeScenario(goblinsUntil(isAttack)));
  const steps = [{ attack: ['Raging Goblin'] }, { goto: 'end' }, { expect: { B: { life: 19 } } }];
  expectProved(prove(stringify({ ...scenario, steps }))[0]);
});

test('an exported position can be solved', () => {
  expect(solve(makeScenario(goblinsUntil(isAttack, 1)))[0].verdict).toBe('win');
  expect(solve(makeScenario(goblinsUntil(isAttack, 2)))[0].verdict).toBe('no-win');
});

test('a save that is cut off, or has zones beside it, is invalid', () => {
  const save = goblinsUntil(isAttack).save();
  const check = (setup) => prove(stringify({ name: 'Test', setup, steps: [] }))[0];
  expectStatus(check({ save: save.slice(0, -9) }), 'invalid', /cut off/);
  expectStatus(check({ save, A: { life: 3 } }), 'invalid', /only other key/);
});
