/** What a frame costs must not grow with the zones. Work is counted, not timed. */
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Game } from '../../src/engine/game.ts';
import { InputError } from '../../src/model/errors.ts';
import { Rules } from '../../src/rules/rules.ts';
import { Camera } from '../../src/sim/replay/camera.ts';
import { findDifference, makeReplay, parseReplay } from '../../src/sim/replay/index.ts';
import { ReplayRecorder } from '../../src/sim/replay/index.ts';
import { LIST, parseRows, PATCH } from '../../src/sim/replay/rows.ts';
import { makeRows } from '../../src/sim/replay/values.ts';
import { Narrator } from '../../src/table/draw/log.ts';
import { Film } from '../../src/table/watch/film.ts';
import { randomMoves } from '../frozen/support.ts';
import { BUNDLED, card, randomPiles } from '../support/piles.ts';

function askedAtEveryPriority(game) {
  return game.view(0).players.reduce((one, _, seat) => Game.attended(one, seat, false), game);
}

/** The first player plays a Forest each turn, and the second discards one. */
function forestGame(cards, beforeMove = () => undefined) {
  const decks = [0, 1].map(() => Array(cards).fill(card('Forest')));
  const recorder = ReplayRecorder.start(askedAtEveryPriority(Game.begin({ decks, seed: 1 })));
  while (recorder.game.pending) {
    beforeMove(recorder.game);
    const { player, options } = recorder.game.pending;
    const land = options.find(({ type }) => player === 0 && type === 'play');
    recorder.apply(player, land ?? options[0]);
  }
  return recorder.replay();
}

/** Every distinct list and record. */
function partsOf(value, parts = new Set()) {
  if (typeof value !== 'object' || value === null || parts.has(value)) return parts;
  parts.add(value);
  for (const part of Object.values(value)) partsOf(part, parts);
  return parts;
}

describe('a game with zones five times as large', () => {
  const [small, large] = [forestGame(22), forestGame(82)];
  const growthOf = (measure) =>
    measure(large) / large.frames.length / (measure(small) / small.frames.length);

  test('is what is measured', () => {
    const { battlefield, players } = large.frames.at(-1).views[0];
    expect(battlefield.length).toBeGreaterThan(70);
    expect(players[1].graveyard.length).toBeGreaterThan(70);
  });

  test('makes no more values for a frame', () => {
    expect(growthOf((replay) => partsOf(replay).size)).toBeLessThan(1.05);
  });

  test('stores no more numbers for a frame', () => {
    expect(growthOf((replay) => makeRows(replay).flat().length)).toBeLessThan(1.05);
    expect(makeReplay(large).length / large.frames.length).toBeLessThan(250);
  });

  test.each([
    ['saved', makeReplay],
    ['run again', findDifference],
  ])('has no more records read for a frame when it is %s', (_, use) => {
    function recordsRead(replay) {
      const keys = vi.spyOn(Object, 'keys');
      use(replay);
      const count = keys.mock.calls.length;
      keys.mockRestore();
      return count;
    }
    expect(growthOf(recordsRead)).toBeLessThan(1.05);
  });

  test('is told once, however many of its moments are watched', () => {
    const tell = vi.spyOn(Narrator.prototype, 'tell');
    const film = new Film(small, () => undefined);
    const stills = film.reel.turns.map((_, moment) => film.still(moment, null));
    expect(tell).toHaveBeenCalledTimes(small.frames.length);
    expect(stills.flatMap(({ news }) => news)).toEqual(stills.at(-1).log.map(({ text }) => text));
  });
});

test('the frame after a bare pass looks at no permanent and no card in a graveyard', () => {
  const camera = new Camera();
  const looks = [];
  forestGame(30, (game) => {
    const traits = vi.spyOn(Rules.prototype, 'traits');
    void game.pending;
    traits.mockClear();
    camera.frameOf(game, null);
    looks.push(traits.mock.calls.length);
    traits.mockRestore();
  });
  expect(looks.filter((count) => count === 0).length).toBeGreaterThan(0.8 * looks.length);
  expect(Math.max(...looks)).toBeGreaterThan(80);
});

test('frames show what fresh views show, in random games and after going back', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const camera = new Camera();
    const expectFresh = (game) => {
      const { views } = camera.frameOf(game, null);
      const fresh = views.map((_, seat) => game.view(seat));
      if (JSON.stringify(views) !== JSON.stringify(fresh)) expect(views).toEqual(fresh);
    };
    const start = Game.begin(randomPiles(seed, BUNDLED));
    const game = seed % 3 === 0 ? askedAtEveryPriority(start) : start;
    let earlier = game.fork();
    let moves = 0;
    for (const _ of randomMoves(game, seed)) {
      expectFresh(game);
      if (++moves % 50 > 0) continue;
      expectFresh(earlier);
      earlier = game.fork();
      if (moves === 250) break;
    }
  }
});

describe('patches', () => {
  test('give back any sequence of lists and records', () => {
    const list = fc.array(fc.nat(6), { maxLength: 20, size: 'max' });
    const record = fc.dictionary(fc.constantFrom(...'abcdef'), fc.oneof(fc.nat(1), list));
    const property = fc.property(fc.array(fc.oneof(list, record, fc.nat(3))), (value) => {
      expect(parseRows(makeRows(value))).toEqual(value);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  test('are short when an item leaves the middle of a list', () => {
    const items = [...Array(100).keys()];
    const rows = makeRows([items, items.filter((item) => item !== 40)]);
    expect(rows.at(-2)).toEqual([PATCH, 100, -40, 1, -59, 42]);
  });

  const list = [LIST, ...Array(5000).fill(0)];
  test.each([
    ['of a later row', [PATCH, 2, 0]],
    ['of a plain value', [PATCH, 0, 0]],
    ['that run past the end', [PATCH, 1, -5000, 2]],
    ['that are cut off', [PATCH, 1, -3]],
    ['that copy far more than a game needs', [PATCH, 1, ...Array(4001).fill([-5000, 1]).flat()]],
  ])('%s are refused', (_, patch) => {
    expect(() => parseRows([7, list, patch])).toThrow(InputError);
  });

  test('a long replay may stand for more values than one frame may', () => {
    const frame = [0, [LIST, ...Array(1000).fill(0)], [LIST, ...Array(1000).fill(1)]];
    const frames = [LIST, ...Array(2000).fill(2)];
    expect(parseRows([...frame, frames, [LIST, 3]])[0]).toHaveLength(2000);
  });
});

test('a replay is read back as it was recorded', () => {
  const replay = forestGame(12);
  expect(parseReplay(makeReplay(replay))).toEqual(replay);
});
