import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Game, InputError, parseDeck, ReplayRecorder } from '../../src/index.ts';
import { findDifference, makeReplay, parseReplay } from '../../src/index.ts';
import { retry } from '../../src/sim/replay/rerun.ts';
import { parseRows } from '../../src/sim/replay/rows.ts';

const decks = readdirSync('data/decks')
  .filter((name) => name.endsWith('.txt'))
  .slice(0, 2)
  .map((name) => parseDeck(readFileSync(`data/decks/${name}`, 'utf8')));

function play(recorder, most = Infinity, seen = []) {
  for (let count = 0; count < most && recorder.game.pending; count++) {
    const { player, options, kind } = recorder.game.pending;
    recorder.apply(player, kind === 'mulligan' ? options[0] : options.at(-1));
    seen.push(JSON.stringify(recorder.game.view(1)));
  }
  return recorder;
}

const start = (options) => ReplayRecorder.start(Game.start({ decks, seed: 3, ...options }));
const seen = [];
const text = makeReplay(play(start(), 1000, seen).replay());
const replay = parseReplay(text);

test('a replay has every view, in a small part of the room that they take', () => {
  expect(replay.frames.slice(1).map(({ views }) => JSON.stringify(views[1]))).toEqual(seen);
  expect(replay.frames.at(-1).views[0].result).not.toBeNull();
  expect(text.length).toBeLessThan(seen.join().length / 10);
  expect(findDifference(replay)).toBeNull();
});

test('the first frame that differs is reported, with the place and both values', () => {
  const frames = JSON.parse(JSON.stringify(replay.frames.slice(0, 30)));
  frames[9].views[0].players[1].life = 99;
  frames[20].views[0].turn = 99;
  const path = 'views.0.players.1.life';
  const now = replay.frames[9].views[0].players[1].life;
  expect(findDifference({ ...replay, frames })).toEqual({ frame: 9, path, recorded: 99, now });
  frames[1].move.action = { type: 'pass' };
  expect(findDifference({ ...replay, frames })).toMatchObject({ frame: 1, path: 'move' });
});

test('undoing, an illegal action, a reload and a concession leave a replay that runs', () => {
  const recorder = play(start(), 20);
  const earlier = recorder.fork();
  play(recorder, 20);
  expect(() => earlier.apply(0, { type: 'keep' })).toThrow();
  const stored = parseReplay(makeReplay(earlier.replay()));
  const resumed = play(ReplayRecorder.resume(Game.load(earlier.game.save()), stored), 5);
  resumed.apply(0, { type: 'concede' });
  expect(resumed.replay().frames).toHaveLength(1 + 20 + 1 + 5 + 1);
  expect(resumed.replay().error).toBeNull();
  expect(findDifference(resumed.replay())).toBeNull();
});

test('a move that throws is kept, and throws again', () => {
  const onEvent = () => JSON.parse('{');
  const modules = [{ name: 'broken', hears: ['cast'], onEvent }];
  const recorder = start({ modules });
  expect(() => play(recorder)).toThrow('broken');
  const failed = parseReplay(makeReplay(recorder.replay()));
  expect(retry(failed, modules).reproduced).toBe(true);
});

test('rows that double and double, or refer ahead, are refused', () => {
  const doubling = [1, ...Array.from({ length: 60 }, (_, row) => [-1, row, row])];
  expect(() => parseRows(doubling)).toThrow(InputError);
  expect(() => parseRows([[-1, 0]])).toThrow(InputError);
});
