import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildPackage } from './package.ts';

const { apnap, write } = await buildPackage();
const DECKS = [
  write('bears.txt', '24 Forest\n36 Grizzly Bears\n'),
  write('giants.txt', '24 Mountain\n36 Hill Giant\n'),
];
const CACHE = join(process.env.APNAP_CACHE, 'practice');

function sim(...flags) {
  const { stdout, stderr } = apnap(['sim', ...DECKS, '--games', '4', '--json', ...flags]);
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('practice is cached, and gives the same games on any number of workers', () => {
  rmSync(CACHE, { recursive: true, force: true });
  const first = sim('--practice', '30', '--workers', '1');
  expect(first.bots).toEqual(['practised', 'practised']);
  const [path] = readdirSync(CACHE).map((file) => join(CACHE, file));
  const written = statSync(path).mtimeMs;

  const { matchups } = sim('--practice', '30', '--seed', '1', '--workers', '1');
  expect([readdirSync(CACHE).length, statSync(path).mtimeMs]).toEqual([1, written]);
  const { rate, interval } = matchups[0][1].forecast;
  expect(interval[0]).toBeLessThan(rate);
  expect(rate + matchups[1][0].forecast.rate).toBeCloseTo(1);

  writeFileSync(path, '{"cards": [');
  expect(sim('--practice', '30', '--workers', '2').digest).toBe(first.digest);
});

test('a quick look does not wait for practice', () => {
  rmSync(CACHE, { recursive: true, force: true });
  expect(sim().digest).toBe(sim('--practice', '0').digest);
  expect(existsSync(CACHE)).toBe(false);
});
