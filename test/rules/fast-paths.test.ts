/** Each shortcut against the plain computation that it stands for. */
import { expect, test } from 'vitest';
import { prepare } from '../../src/engine/setup.ts';
import { walk } from '../../src/model/definition/walk.ts';
import { loadEachTest, loadFilter } from '../../src/rules/references/filters.ts';
import { sortInPlace } from '../../src/state/lists.ts';
import { Random, seedRandom } from '../../src/state/random.ts';
import { checkListing } from '../support/invariants.ts';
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

test('a listing has just the uses that have no obstacle', { timeout: 100_000 }, () => {
  let possible = 0;
  for (const [game, question] of priorities(40)) possible += checkListing(game, question);
  expect(possible).toBeGreaterThan(4000);
});

test('a copy of a board has all that the board has', () => {
  const boards = new Set(Array.from(priorities(20), ([game]) => game.board));
  for (const board of boards) {
    const copy = board.copy(board.layers, board.permanents);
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
