import { expect, test } from 'vitest';
import { film, makeReplay } from '../../src/sim/index.ts';
import { BEARS, BROKEN, simulate, sum, withoutSpeed } from '../sim/fixtures.ts';
import { buildPackage } from './package.ts';

const { apnap, write, loadedBy } = await buildPackage();

const BURN = write('burn.txt', '20 Mountain\n20 Lightning Bolt\n');

function sim(...args) {
  const { status, stdout, stderr } = apnap(['sim', '--bots', 'random', '--json', ...args]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('with no decks, two bundled ones play', () => {
  const report = sim('--games', '20');
  const number = expect.any(Number);
  expect(report).toMatchObject({
    decks: ['Blue-red Elementals', 'Black-green Elves'],
    games: 20,
    wins: [number, number],
    errors: 0,
    unfinished: 0,
    interval: [number, number],
    meanTurns: number,
    decisions: number,
    digest: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  expect(sum(report.wins) + report.draws).toBe(20);
  expect(report.gamesPerSecond).toBeCloseTo(20 / report.seconds);
});

test('1, 2 and 3 workers give the same digest and figures', () => {
  const reports = ['1', '2', '3'].map((count) => sim('--games', '300', '--workers', count));
  expect(reports.map(({ workers }) => workers)).toEqual([1, 2, 3]);
  expect(reports.map(withoutSpeed)).toEqual(Array(3).fill(withoutSpeed(reports[0])));
});

test('the report for people has the figures of the JSON', () => {
  const args = [BURN, BURN, BURN, '--table', '--games', '10', '--seed', '-4'];
  const { wins, digest, meanTurns } = sim(...args);
  const { stdout } = apnap(['sim', ...args, '--bots', 'random, random, random']);
  const rows = stdout.split('\n').map((line) => line.split(/ {2,}/).slice(0, 4));
  expect(rows.slice(1, 4)).toEqual(
    wins.map((won) => ['burn', 'random', `${won}`, `${won * 10}.0%`]),
  );
  expect(stdout).toContain(`${meanTurns.toFixed(1)} turns`);
  expect(stdout).toContain(digest);
});

test("every deck's unknown and unsupported cards are listed before play", () => {
  const odd = { name: 'Odd Rock', type_line: 'Artifact', oracle_text: 'Juggle three eggs.' };
  const cards = write('odd.json', JSON.stringify([odd]));
  const decks = [write('a.txt', '20 Mountain\n20 Lightnin Bolt'), write('b.txt', '40 Odd Rock')];
  const { status, stdout, stderr } = apnap(['sim', ...decks, '--cards', cards]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/a\.txt.*\n.*line 2.*Did you mean "Lightning Bolt"/);
  expect(stderr).toMatch(/b\.txt.*\n.*line 1.*"Odd Rock" is not supported/);
});

test("a replay runs without its decks or card files, and shows the kernel's error", async () => {
  const { replays } = await simulate({ decks: [BROKEN, BEARS], bots: ['random'], games: 20 });
  const file = write('replay.json', makeReplay(film(replays[0])));
  const { message } = replays[0].error;

  const { status, stdout } = apnap(['replay', file]);
  expect(status).toBe(3);
  expect(stdout).toContain('random (1) draws Cub');
  expect(stdout).toContain(`failed again, with the recorded error:\n${message}`);
  const report = JSON.parse(apnap(['replay', file, '--json']).stdout);
  expect(report).toMatchObject({ reproduced: true, error: message, result: null });
});

test('a plain run does not load what only other runs use', () => {
  const loaded = [
    'src/cli/main.ts',
    'src/cli/commands/sim.ts',
    'src/cli/commands/limited.ts',
  ].flatMap(loadedBy);
  const optional =
    /^(yaml|tinypool|cli-progress|bullmq|ioredis|@observablehq.*|linkedom|csv-stringify.*|src\/proof\/(?!limits).*)$/;
  expect(loaded).toContain('src/sim/run.ts');
  expect(loaded.filter((path) => optional.test(path))).toEqual([]);
});
