/** These run in this process, so that the bot can be swapped for one that throws. */
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { run } from '../../src/cli/run.ts';
import { sum } from '../sim/fixtures.ts';

vi.mock('../../src/bots/random.ts', async () => {
  const { makeFlakyBot } = await import('../sim/flaky-bot.ts');
  return { randomBot: makeFlakyBot };
});

// A thread would load the real bot.
vi.mock('../../src/sim/runners/threads.ts', async () => {
  const { default: run, filmText: film } = await import('../../src/sim/worker.ts');
  const startThreads = () => ({ run, film, close: () => Promise.resolve() });
  return { startThreads, withSpareThread: (work) => work() };
});

vi.mock('../../src/cli/commands/coverage.ts', () => ({
  coverage: () => Promise.reject(new TypeError('Surprise')),
}));

vi.mock('../../src/proof/index.ts', () => ({
  proveText: () => [{ name: 'x', status: 'failed', message: 'm', fault: new RangeError('Deep') }],
  report: () => '',
}));

const folder = mkdtempSync(join(tmpdir(), 'apnap-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

const deck = join(folder, 'deck.txt');
writeFileSync(deck, '40 Mountain');
const SIM = ['sim', deck, deck, '--games', '40', '--bots', 'random'];

async function apnap(...args) {
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  const status = await run(args);
  const [stdout, stderr] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(''));
  for (const spy of spies) spy.mockRestore();
  return { status, stdout, stderr };
}

test('games that throw give status 3, and their replays give the same error', async () => {
  const errors = join(folder, 'errors');
  const { status, stdout } = await apnap(...SIM, '--errors', errors, '--json');
  const report = JSON.parse(stdout);
  expect(status).toBe(3);
  expect(report.draws).toBe(0);
  expect(sum(report.wins) + report.errors).toBe(40);
  expect(readdirSync(errors)).toHaveLength(5);

  const again = await apnap('replay', report.failures[0].replay);
  expect(again.status).toBe(3);
  expect(again.stdout).toContain('Turn 1: ');
  expect(again.stdout).toContain('with the recorded error:\nError: Out of ideas');
});

test('the results are printed even if the replays cannot be saved', async () => {
  const { status, stdout, stderr } = await apnap(...SIM, '--errors', deck);
  expect(status).toBe(3);
  expect(stdout).toMatch(/\d+ games failed.*\n {2}game \d+: Error: Out of ideas/);
  expect(stderr).toContain('Give another folder with --errors');
});

test('any other fault of ours gives status 3 and a trace', async () => {
  const { status, stdout, stderr } = await apnap('cards', 'coverage');
  expect({ status, stdout }).toEqual({ status: 3, stdout: '' });
  expect(stderr).toMatch(/bug in apnap.*\nTypeError: Surprise\n +at /);
});

test('a scenario in which the engine throws gives status 3 and a trace', async () => {
  const { status, stdout } = await apnap('prove', deck, '--json');
  expect(status).toBe(3);
  expect(JSON.parse(stdout).results[0].fault).toMatch(/^RangeError: Deep\n +at /);
});
