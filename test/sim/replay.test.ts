import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { botNamed } from '../../src/bots/index.ts';
import { InputError } from '../../src/model/errors.ts';
import { film, makeReplay, parseReplay, rerun } from '../../src/sim/index.ts';
import { saveReplay } from '../../src/sim/replay/save.ts';
import { BEARS, CUBS, FLAKY, simulate } from './fixtures.ts';

const RUN = { decks: [CUBS, BEARS], games: 40 };
const { replays } = await simulate({ ...RUN, bots: ['random', FLAKY] });
const [replay] = replays;

test("a fault that depends on a bot's memory and generator is reproduced from the text", () => {
  const reruns = replays.map((one) =>
    rerun(parseReplay(makeReplay(film(one))).transcript, { bots: [FLAKY] }),
  );
  expect(reruns.map(({ reproduced }) => reproduced)).toEqual(Array(5).fill(true));
  expect(reruns[0].error.message).toBe('Error: Out of ideas');
});

test.each([99, undefined])('a bot that answers %s is reproduced too', async (answer) => {
  const wild = { name: 'wild', make: () => ({ decide: () => answer }) };
  const run = await simulate({ ...RUN, bots: [wild], games: 1 });
  expect(rerun(run.replays[0], { bots: [wild] }).reproduced).toBe(true);
});

test('a rerun gives the events before the fault', () => {
  const { events } = rerun(replay, { bots: [FLAKY], hears: ['move'] });
  const hands = events.slice(0, 14).map(({ cause, owner }) => `${cause} ${owner}`);
  const [first, second] = [replay.first, 1 - replay.first];
  expect(hands).toEqual([...Array(7).fill(`draw ${first}`), ...Array(7).fill(`draw ${second}`)]);
});

test('once the fault is mended, the game is played to its end', () => {
  const again = rerun(replay, { bots: [{ name: 'flaky', make: botNamed('random') }] });
  expect(again).toMatchObject({ reproduced: false, error: null });
  expect([0, 1]).toContain(again.result.winner);
});

test('a missing bot and a choice that no longer fits are not taken for the fault', () => {
  expect(() => rerun(replay)).toThrow(/needs the bot "flaky".*Out of ideas/);
  expect(() => rerun({ ...replay, choices: [0, 0, 500] })).toThrow('Choice 3 of this replay');
});

test.each([
  ['cut off', (text) => text.slice(0, 200), 'cut off'],
  ['edited', (text) => text.replace('"power"', '"powder"'), 'was changed'],
  ['newer', (text) => text.replace('"version":2', '"version":3'), 'format version 3'],
  ['a save', (text) => text.replace('apnap-replay', 'apnap-save'), 'is a save, not a replay'],
  ['other JSON', () => 'null', 'not a replay'],
])('a file that is %s is refused', (_, damage, message) => {
  const read = () => parseReplay(damage(makeReplay(film(replay))), 'game.json');
  expect(read).toThrow(InputError);
  expect(read).toThrow(new RegExp(`^game.json: .*${message}`));
});

test('saving keeps the same game number of another run, and leaves no draft behind', async () => {
  const parent = mkdtempSync(join(tmpdir(), 'apnap-test-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  const folder = join(parent, 'errors');
  const save = (one) => saveReplay(makeReplay(film(one)), one.game, folder);
  const path = await save(replay);
  const other = await save({ ...replay, seed: 1 });
  expect(readdirSync(folder).sort()).toEqual([basename(path), basename(other)].sort());
  expect(parseReplay(readFileSync(path, 'utf8'), path).transcript).toEqual(replay);
});
