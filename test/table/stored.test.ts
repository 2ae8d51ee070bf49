/** Games that the first release's table stored, with the log and the prompt that it showed. */
import { expect, test } from 'vitest';
import { Game } from '../../src/engine/game.ts';
import { findDifference, parseReplay } from '../../src/sim/index.ts';
import { restoreCourse } from '../../src/table/play/stored.ts';
import { readFrozen } from '../frozen/support.ts';
import { openHost } from './hosting.ts';

const GAMES = JSON.parse(readFrozen('1/table-games.json.br'));
const EVERY_STEP = { own: { main1: 'always', main2: 'always' }, other: { end: 'always' } };

/** The log now also tells of mana abilities that do more than tap. */
const told = (log) => log.map(({ text }) => text).filter((text) => !/ activates? /.test(text));
const undosOf = ({ entries }) => entries.filter((entry) => 'mark' in entry).length;
const permanentsOf = ({ battlefield }) => battlefield.map(({ id, tapped }) => [id, tapped]);

async function resume(game) {
  const store = { game };
  const { fullControl } = game.entries.findLast((entry) => 'fullControl' in entry);
  const host = await openHost(store, { stops: EVERY_STEP, fullControl });
  return { host, store, scene: await host.table.resume() };
}

test.each(GAMES)('a game opens with its log and undos: $title', async ({ stored, log, kind }) => {
  const { host, store, scene } = await resume(stored);
  expect(scene.prompt.kind).toBe(kind);
  expect(told(scene.log)).toEqual(told(log));
  expect(permanentsOf(scene.board)).toEqual(permanentsOf(Game.load(stored.save).view(0)));
  expect(findDifference(parseReplay(await host.table.record(), 'game.json'))).toBeNull();

  // It is stored anew with one more undo, and opens again.
  const conceded = await host.table.concede();
  // To leave a card in the opening hand is no longer a decision of its own.
  const declined = stored.entries.filter(({ action }) => action?.type === 'no').length;
  expect(undosOf(store.game)).toBeGreaterThanOrEqual(undosOf(stored) - declined + 1);
  const again = await resume(structuredClone(store.game));
  expect(again.scene.log).toEqual(conceded.log);
  let undone = again.scene;
  while (undone.canUndo) undone = await again.host.table.undo();
  expect(undone.prompt.kind).toBe('mulligan');
});

test('a game in which automatic payment tapped other lands keeps its log and undos', () => {
  const { stored, log } = JSON.parse(readFrozen('1/table-game-other-lands.json.br'));
  const course = restoreCourse(stored);
  expect(told(course.logs[0])).toEqual(told(log));
  expect(course.marks).toHaveLength(undosOf(stored));
});

test.each(JSON.parse(readFrozen('1/table-games-paid-otherwise.json.br')))(
  'a game with $title keeps its undos',
  ({ stored }) => {
    expect(restoreCourse(stored).marks).toHaveLength(undosOf(stored));
  },
);

test('a move that can no longer be made leaves a gap in the log, and no undo across it', async () => {
  const [{ stored, log }] = GAMES;
  const place = stored.entries.findLastIndex(({ action }) => action?.type === 'play');
  const entries = stored.entries.with(place, { player: 0, action: { type: 'number', value: 9 } });
  const { scene } = await resume({ ...stored, entries });
  const lines = told(scene.log);
  expect(lines.pop()).toMatch('some moves are missing');
  expect(lines.length).toBeGreaterThan(told(log).length / 2);
  expect(lines).toEqual(told(log).slice(0, lines.length));
  expect(scene.canUndo).toBe(false);
  expect(permanentsOf(scene.board)).toEqual(permanentsOf(Game.load(stored.save).view(0)));
});

test('a game of a later version is refused', async () => {
  await expect(resume({ ...GAMES[0].stored, version: 3 })).rejects.toThrow('A newer apnap');
});
