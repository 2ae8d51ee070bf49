/** Each shortcut against the plain computation that it stands for. */
import { expect, test } from 'vitest';
import { prepare } from '../../src/engine/setup.ts';
import { walk } from '../../src/model/definition/walk.ts';
import { abilitiesOf } from '../../src/rules/abilities/ability-set.ts';
import { obstacleToActivating } from '../../src/rules/casting/activate.ts';
import { Obstacle, obstacleTo } from '../../src/rules/casting/cast.ts';
import { NORMAL, alternativeWays } from '../../src/rules/casting/ways.ts';
import { optionKey } from '../../src/rules/question.ts';
import { loadEachTest, loadFilter } from '../../src/rules/references/filters.ts';

import { hasSorceryTiming } from '../../src/rules/turn/actions.ts';

import { sortInPlace } from '../../src/state/lists.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { Zone } from '../../src/state/zones.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';
import { priorities } from '../support/priorities.ts';

test('a filter merged into masks agrees with its tests one by one', { timeout: 100_000 }, () => {
  const filters = new Map();
  walk(BUNDLED, ({ filter }) => filter && filters.set(JSON.stringify(filter), filter));
  const pairs = [...filters.values()].map((filter) => [loadFilter(filter), loadEachTest(filter)]);
  let [moments, passes, differences] = [0, 0, 0];
  for (const [game] of priorities(10)) {
    if (++moments % 100 !== 0 || game.battlefield.length === 0) continue;
    const frame = game.frameOf(game.object(game.battlefield.at(-1)));
    for (const object of game.state.objects.filter(Boolean)) {
      for (const [quick, plain] of pairs) {
        const expected = plain.object(game, frame, object);
        passes += Number(expected);
        differences += Number(quick.object(game, frame, object) !== expected);
      }
    }
  }
  expect(differences).toBe(0);
  expect(passes).toBeGreaterThan(1000);
});

/** Asks the full question of every card and permanent that the player has. */
function* plainlyPossible(game, player) {
  const slow = !hasSorceryTiming(game, player);
  const ids = [Zone.Hand, Zone.Graveyard, Zone.Battlefield].flatMap((zone) =>
    game.zone(zone, player),
  );
  for (const object of ids.map((id) => game.object(id))) {
    if (object.controller !== player) continue;
    const ways =
      object.zone === Zone.Battlefield ? [] : alternativeWays(game, player, object, null);
    for (const way of object.zone === Zone.Hand ? [NORMAL, ...ways] : ways) {
      if (obstacleTo(game, player, object, way, slow) !== Obstacle.None) continue;
      yield `cast:${object.id}:${way.name}`;
    }
    const { activated, mana } = abilitiesOf(game.traits(object));
    for (const { ability, index } of [...activated, ...mana]) {
      if (ability.plain || obstacleToActivating(game, object, ability, slow) !== Obstacle.None)
        continue;
      const { special, label } = ability.definition;
      yield special ? `special:${object.id}:${label}` : `activate:${object.id}:${index}`;
    }
  }
}

test('the quick checks of a listing hide nothing that can be done', { timeout: 100_000 }, () => {
  let possible = 0;
  for (const [game, { player, options }] of priorities(60)) {
    const listed = options.map(optionKey);
    const expected = [...plainlyPossible(game, player)];
    possible += expected.length;
    const hidden = expected.filter((key) => !listed.includes(key));
    if (hidden.length > 0) expect.fail(`${hidden.join()} is not offered`);
  }
  expect(possible).toBeGreaterThan(5000);
});

test('the quick checks of a listing offer no spell that is barred', { timeout: 100_000 }, () => {
  let offered = 0;
  for (const [game, { player, options }] of priorities(60)) {
    const slow = !hasSorceryTiming(game, player);
    for (const option of options.filter(({ type }) => type === 'cast')) {
      offered++;
      const obstacle = obstacleTo(game, player, game.object(option.entity), option.payload, slow);
      if (obstacle !== Obstacle.None) expect.fail(`${optionKey(option)}: ${Obstacle[obstacle]}`);
    }
  }
  expect(offered).toBeGreaterThan(3000);
});

test('a copy of a board has all that the board has', () => {
  const boards = new Set(Array.from(priorities(20), ([game]) => game.board));
  for (const board of boards) {
    const copy = board.copy();
    const differs = (field) =>
      Array.isArray(board[field])
        ? board[field].some((item, index) => item !== copy[field][index])
        : board[field] !== copy[field];
    expect(Object.keys(board).filter(differs)).toEqual([]);
  }
  expect(boards.size).toBeGreaterThan(500);
});

test('a game that shares its cards with earlier ones begins as a first one does', () => {
  const decks = [0, 1, 2].map((seed) => randomPiles(seed, BUNDLED).decks[0]);
  const random = new Random(seedRandom(8));
  for (let seed = 0; seed < 40; seed++) {
    const seated = [decks[random.below(3)], decks[random.below(3)]];
    if (seed % 5 === 0) seated[0].push(BUNDLED[seed]);
    if (seed % 7 === 0) seated[1][0] = BUNDLED[seed];
    const fresh = prepare({ decks: seated.map((deck) => [...deck]), seed });
    expect(prepare({ decks: seated, seed }).state).toEqual(fresh.state);
  }
});

test('the sort for short lists agrees with the built-in one, ties included', () => {
  const random = new Random(seedRandom(1, 1));
  const byKey = (one, other) => one.key - other.key;
  for (let length = 0; length < 40; length++) {
    const list = Array.from({ length }, (_, place) => ({ key: random.below(6), place }));
    expect(sortInPlace([...list], byKey)).toEqual(list.toSorted(byKey));
  }
});
