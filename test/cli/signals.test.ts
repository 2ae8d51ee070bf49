/** Each command here is stuck for ever when the signal comes, so to end at all is to end promptly. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../support/redis.ts';
import { buildPackage } from './package.ts';

const { apnap, write, folder, command } = await buildPackage();
const file = (name, contents) => join(folder, write(name, contents));

const PRELUDE = `import { writeFileSync } from 'node:fs';
  import { isMainThread } from 'node:worker_threads';
  let count = 0;
  function spin() { writeFileSync('stuck', ''); for (;;); }`;
const code = (name, body) => file(`${name}.mjs`, `${PRELUDE}\n${body}`);
const moduleWith = (name, hooks) => code(name, `export default { name: '${name}', ${hooks} };`);

const FOURTH_GAME = moduleWith('fourth', 'onStart: () => (++count === 4 ? spin() : [])');
const ANY_STEP = moduleWith('steps', "hears: ['step'], onEvent: spin");
const BOT = code('bot', 'export default () => ({ decide: spin });');
const DECK = file('deck.txt', '20 Mountain\n20 Raging Goblin');
const SIM = ['sim', DECK, DECK, '--bots', 'random'];

/** Runs a command in an empty folder, and sends the signal once `isReady` or once it is stuck. */
async function interrupt(signal, args, { input = '', isReady, times = 1 } = {}) {
  const cwd = mkdtempSync(join(folder, 'run-'));
  const child = spawn(process.execPath, [command, ...args, '--json'], { cwd });
  onTestFinished(() => child.kill('SIGKILL'));
  child.stdin.write(input);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  isReady ??= () => existsSync(join(cwd, 'stuck'));
  await vi.waitUntil(isReady, { timeout: 60_000, interval: 10 });
  for (let sent = 0; sent < times; sent++) child.kill(signal);
  const [stdout, stderr, [exitCode, cause]] = await ended;
  return {
    // As a shell reports it.
    status: exitCode ?? 128 + constants.signals[cause],
    stdout,
    stderr,
    files: readdirSync(cwd, { recursive: true }).filter((name) => name !== 'stuck'),
    read: (name) => readFileSync(join(cwd, name), 'utf8'),
  };
}

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s, even twice, gives the games that ended before the stuck one', async (signal, status) => {
  const outputs = ['--csv', 'figures.csv', '--games-csv', 'games.csv'];
  const args = [...SIM, '--module', FOURTH_GAME, '--workers', '1', ...outputs];
  const run = await interrupt(signal, args, { times: 2 });
  const { digest } = JSON.parse(apnap([...SIM, '--games', '3', '--json']).stdout);
  expect(run).toMatchObject({ status, files: ['figures.csv', 'games.csv'] });
  expect(JSON.parse(run.stdout)).toMatchObject({ games: 3, stopped: 'interrupt', digest });
  expect(run.read('games.csv')).toMatch(/^.*\r?\n0,.*\r?\n1,.*\r?\n2,.*\r?\n$/);
});

test.each([
  ['sim', ['sim', '--games', '1', '--module', ANY_STEP, '--unused']],
  ['compare', ['compare', DECK, DECK, '--against', DECK, '--bots', BOT, '--workers', '2']],
  ['limited', ['limited', 'ecl', '--module', ANY_STEP, '--workers', '2']],
])('%s reports no games if the first is stuck', async (_, args) => {
  const run = await interrupt('SIGTERM', [...args, '--report', 'page.html']);
  expect(run).toMatchObject({ status: 143, stderr: '', files: ['page.html'] });
  expect(JSON.parse(run.stdout)).toMatchObject({ games: 0, stopped: 'interrupt' });
  expect(run.read('page.html')).toMatch(/<\/html>\s*$/);
  expect(run.read('page.html')).not.toContain('NaN');
});

test('a run ends while its threads load a bot', async () => {
  const bot = code('load', 'if (!isMainThread) spin(); export default () => ({ decide: spin });');
  const run = await interrupt('SIGINT', ['sim', '--bots', bot]);
  expect(run.status).toBe(130);
  expect(JSON.parse(run.stdout).games).toBe(0);
});

test('a run ends though a thread waits in a call to the system', async () => {
  const bot = code(
    'waits',
    `import { execFileSync } from 'node:child_process';
    const untilInputEnds = "fs.writeFileSync('stuck', ''); fs.readFileSync(0)";
    const decide = () => execFileSync(process.execPath, ['-e', untilInputEnds], { stdio: [0] });
    export default () => ({ decide });`,
  );
  const run = await interrupt('SIGTERM', ['sim', '--bots', bot, '--games', '1']);
  expect(run.status).toBe(143);
  expect(JSON.parse(run.stdout).games).toBe(0);
});

test('a run whose failed game is stuck while it is recorded still gives its results', async () => {
  // The first thread plays the game, and the second records it.
  const broken = code(
    'broken',
    `import { existsSync } from 'node:fs';
    if (!isMainThread && existsSync('../played')) spin();
    if (!isMainThread) writeFileSync('../played', '');
    export default { name: 'broken', onStart() { throw Error('Oops'); } };`,
  );
  const run = await interrupt('SIGINT', [...SIM, '--games', '1', '--module', broken]);
  expect(run).toMatchObject({ status: 130, files: [] });
  expect(JSON.parse(run.stdout)).toMatchObject({ errors: 1, failures: [{ replay: null }] });
  expect(run.stderr).toContain('--replay N --save FILE');
});

test.each(['sim', 'worker'])('%s ends while a Redis server does not answer', async (name) => {
  let isConnected = false;
  const { server, port } = await listen((socket) => {
    isConnected = true;
    socket.on('error', () => undefined).resume();
  });
  onTestFinished(() => server.close());
  const args = [name, '--redis', `redis://127.0.0.1:${port}`];
  const run = await interrupt('SIGTERM', args, { isReady: () => isConnected });
  expect(run).toMatchObject({ status: 143, stderr: '' });
  expect(JSON.parse(run.stdout).games).toBe(0);
});

const SCENARIO = file('turn.yaml', 'name: A turn\nsetup: {}\nsteps: [{ goto: end }]');
const request = (method, params) =>
  `${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`;
const BOT_MOVE =
  request('new', { decks: ['40 Forest', '40 Forest'], first: 0 }) +
  request('bot', { game: 1, player: 0, revision: 1, bot: BOT });

test.each([
  ['sim --replay', [...SIM, '--replay', '0', '--save', 'game.json', '--module', ANY_STEP]],
  ['prove', ['prove', SCENARIO, '--module', ANY_STEP]],
  ['serve', ['serve', '--bots', BOT], BOT_MOVE],
])('%s has nothing to give, and just ends', async (_, args, input) => {
  expect(await interrupt('SIGINT', args, { input })).toMatchObject({ status: 130, files: [] });
});
