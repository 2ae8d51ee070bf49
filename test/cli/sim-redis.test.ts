import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withoutSpeed } from '../sim/fixtures.ts';
import { describeRedis, listen, startRedis } from '../support/redis.ts';
import { buildPackage } from './package.ts';

const { apnap, write, folder, command } = await buildPackage();
const PATIENCE = { timeout: 90_000, interval: 50 };

function start(args, { cli = command, env = {} } = {}) {
  const options = { cwd: folder, env: { ...process.env, ...env } };
  const child = spawn(process.execPath, [cli, ...args, '--json'], options);
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  return {
    kill: (signal) => child.kill(signal),
    says: (text) => vi.waitFor(() => expect(output.stderr).toContain(text), PATIENCE),
    done: once(child, 'close').then(([status]) => ({ status, ...output })),
  };
}

async function startWorker(url, args = [], options = {}) {
  const worker = start(['worker', '--redis', url, '--workers', '1', ...args], options);
  await worker.says('is taking jobs');
  return worker;
}

async function figuresOf({ done }, status = 0) {
  const ended = await done;
  expect(ended).toMatchObject({ status });
  return withoutSpeed(JSON.parse(ended.stdout));
}

const local = (args) => withoutSpeed(JSON.parse(apnap([...args, '--json']).stdout));

/** The server that .ci/run starts, or else one of the test's own. */
const anyRedis = async () => process.env.APNAP_TEST_REDIS ?? (await startRedis()).url;

describeRedis('with a Redis server', () => {
  test('workers give the figures of a local run, with cards that only the run was given', async () => {
    const url = await anyRedis();
    const imp = {
      name: 'Imp',
      type_line: 'Creature',
      mana_cost: '{R}',
      power: '3',
      toughness: '1',
    };
    const cards = write('imp.json', JSON.stringify([imp]));
    const imps = write('imps.txt', '16 Mountain\n24 Imp');
    const burn = write('burn.txt', '16 Mountain\n24 Lightning Bolt');
    await Promise.all([startWorker(url), startWorker(url)]);
    for (const run of [
      ['sim', imps, burn, imps, '--cards', cards, '--games', '250', '--bots', 'heuristic'],
      [
        'compare',
        imps,
        burn,
        '--against',
        burn,
        '--cards',
        cards,
        '--precision',
        '15%',
        '--bots',
        'heuristic',
      ],
      ['limited', 'ecl', '--games', '100', '--bots', 'heuristic'],
      [
        'sim',
        imps,
        '--against',
        `${burn}=3`,
        `${imps}=1`,
        '--cards',
        cards,
        '--best-of',
        '3',
        '--games',
        '20',
      ],
      [
        'deck',
        'tune',
        burn,
        '--candidates',
        imps,
        '--against',
        burn,
        '--cards',
        cards,
        '--games',
        '200',
      ],
    ]) {
      const args = [...run, '--bots', 'random'];
      expect(await figuresOf(start([...args, '--redis', url]))).toEqual(local(args));
    }
  });

  test('a killed worker, a killed coordinator and Ctrl-C lose no game and repeat none', async () => {
    const { url } = await startRedis();
    const bot = write(
      'hangs.mjs',
      `import { appendFileSync } from 'node:fs';
      let made = 0;
      export default ({ builtIn }) => {
        if (++made === Number(process.env.HANG_AT)) {
          appendFileSync('hanging', '');
          for (;;);
        }
        return builtIn('random');
      };`,
    );
    const args = ['sim', '--games', '40', '--bots', `${bot},random`];
    const remote = [...args, '--redis', url];

    // The first bot is made as the file is loaded. So five batches of two end, and the sixth hangs.
    const doomed = await startWorker(url, ['--bots', bot], { env: { HANG_AT: '13' } });
    const first = start(remote);
    await vi.waitFor(() => expect(existsSync(join(folder, 'hanging'))).toBe(true), PATIENCE);
    doomed.kill('SIGKILL');
    first.kill('SIGKILL');

    const second = start(remote);
    await second.says('Waiting for a worker');
    second.kill('SIGINT');
    const { digest } = local([...args, '--games', '10']);
    expect(await figuresOf(second, 130)).toMatchObject({ games: 10, digest });

    const heir = await startWorker(url, ['--bots', bot]);
    expect(await figuresOf(start([...remote, '--games-csv', 'games.csv']))).toEqual(local(args));
    const lines = readFileSync(join(folder, 'games.csv'), 'utf8').trim().split('\n').slice(1);
    expect(lines.map((line) => parseInt(line))).toEqual([...Array(40).keys()]);
    heir.kill('SIGTERM');
    expect(await figuresOf(heir, 143)).toMatchObject({ games: 30, refused: 0 });

    const redis = new Redis(url);
    expect(await redis.keys('bull:apnap:*-*-*')).toEqual([]);
    redis.disconnect();
  });

  test('a worker of another version refuses, and one of this version takes over', async () => {
    const { url } = await startRedis();
    cpSync(join(folder, 'dist'), join(folder, 'other'), { recursive: true });
    appendFileSync(join(folder, 'other/worker.js'), '// Another build.\n');
    const stranger = await startWorker(url, [], { cli: join(folder, 'other/cli.js') });
    const args = ['sim', '--games', '100', '--bots', 'random'];
    const { status, stdout, stderr } = await start([...args, '--redis', url]).done;
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/Refused: the worker on .* has version 0\.\S+, but the run has 0\./);

    await startWorker(url);
    expect(await figuresOf(start([...args, '--redis', url]))).toEqual(local(args));
    stranger.kill('SIGINT');
    expect(await figuresOf(stranger, 130)).toMatchObject({ games: 0 });
  });

  test('a server that forbids CLIENT serves a run, and the jobs of an abandoned one expire unplayed', async () => {
    const { url } = await startRedis();
    const redis = new Redis(url);
    onTestFinished(() => redis.disconnect());
    await redis.acl('SETUSER', 'default', '-client');
    const abandoned = start(['sim', '--games', '5000', '--redis', url]);
    await abandoned.says('Waiting for a worker');
    abandoned.kill('SIGINT');
    await abandoned.done;
    const jobs = await redis.keys('bull:apnap:*-*-*');
    expect(Math.min(...(await Promise.all(jobs.map((key) => redis.ttl(key)))))).toBeGreaterThan(0);

    const worker = await startWorker(url);
    const args = ['sim', '--games', '10', '--bots', 'random'];
    expect(await figuresOf(start([...args, '--redis', url]))).toEqual(local(args));
    await vi.waitFor(
      async () => expect(await redis.keys('bull:apnap:*-*-*')).toEqual([]),
      PATIENCE,
    );
    worker.kill('SIGTERM');
    expect(await figuresOf(worker, 143)).toMatchObject({ games: 10 });
  });

  test('a frozen server is named by the run and by its worker, and the run then ends', async () => {
    const { url, child } = await startRedis();
    const run = start([
      'sim',
      '--redis',
      url,
      '--bots',
      write('own.mjs', 'export default (kit) => kit.builtIn("random")'),
    ]);
    await run.says('Waiting for a worker');
    const worker = await startWorker(url);
    child.kill('SIGSTOP');
    await Promise.all([run.says('does not answer'), worker.says('does not answer')]);
    const { status, stderr } = await run.done;
    expect(status).toBe(2);
    expect(stderr).toContain('it has not answered for 10 seconds');
  });

  test('a server that goes away ends the run with a message', async () => {
    const { url, child } = await startRedis();
    const run = start(['sim', '--redis', url]);
    await run.says('Waiting for a worker');
    child.kill('SIGKILL');
    const { status, stderr } = await run.done;
    expect(status).toBe(2);
    expect(stderr).toMatch(/Redis at 127\.0\.0\.1:\d+ failed \(the connection was lost\)/);
  });
});

test.each([
  ['sim', 'closed', /ECONNREFUSED/],
  ['worker', 'closed', /ECONNREFUSED/],
  ['sim', 'silent', /does not answer/],
])('%s names a server that is %s, and not its password', async (name, state, cause) => {
  const { server, port } = await listen((socket) => socket.resume());
  onTestFinished(() => server.close());
  if (state === 'closed') await once(server.close(), 'close');
  const { status, stderr } = await start([name, '--redis', `redis://:secret@127.0.0.1:${port}`])
    .done;
  expect(status).toBe(2);
  expect(stderr).toContain(`Redis at 127.0.0.1:${port} cannot be used`);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/secret|^\s+at /m);
});
