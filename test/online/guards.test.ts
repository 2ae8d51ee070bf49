/** What `apnap host` refuses, and what it says then. */
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Database from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { Gate } from '../../src/online/gate.ts';
import { LIMITS } from '../../src/online/limits.ts';
import { migrate, MIGRATIONS } from '../../src/online/store/migrations.ts';
import { buildHost } from './built.ts';
import { connect, HostProcess, newAddress, newId } from './client.ts';

const ORIGIN = 'https://cards.example.org';
const built = await buildHost();
const data = join(built.folder, 'tables');
const host = await new HostProcess(built.command, data, [
  '--behind-proxy',
  '--origin',
  ORIGIN,
]).start();
afterAll(() => host.kill());

async function fetchFrom(path, options = {}) {
  const [response] = await once(request(host.url, { path, ...options }).end(), 'response');
  return [response.statusCode, await text(response)];
}

async function atTable(options) {
  const player = await connect(host.url, options);
  await player.enter(await player.create({}));
  return player;
}

test('it listens on loopback, and says what opening it means', async () => {
  expect(new URL(host.url).hostname).toBe('127.0.0.1');
  expect(await fetchFrom('/')).toEqual([200, '<html data-online>']);
  expect(host.output).toContain('Anyone who can reach this server can make tables');
});

test("only the table's own page connects, and only by the server's own names", async () => {
  await connect(host.url, { origin: ORIGIN });
  for (const origin of ['https://other.test', 'http://127.0.0.1:1', 'null', '']) {
    await expect(connect(host.url, { origin })).rejects.toThrow('websocket error');
  }
  expect((await fetchFrom('/', { headers: { host: 'cards.example.org' } }))[0]).toBe(200);
  expect((await fetchFrom('/', { headers: { host: 'other.test' } }))[0]).toBe(403);
  const rebound = { headers: { host: 'other.test', origin: 'http://other.test' } };
  expect(new Gate({ origins: [], isBehindProxy: false }).isFromTheTable(rebound)).toBe(false);
  await expect(connect(host.url, { token: 'short' })).rejects.toThrow('64 hexadecimal');
});

test('a claimed address counts only behind a proxy, and only the one that the proxy added', () => {
  const asked = {
    headers: { 'x-forwarded-for': '192.0.2.1, 192.0.2.2' },
    socket: { remoteAddress: '::ffff:192.0.2.3' },
  };
  const addresses = [true, false].map((isBehindProxy) =>
    new Gate({ origins: [], isBehindProxy }).addressOf(asked),
  );
  expect(addresses).toEqual(['192.0.2.2', '192.0.2.3']);
});

test('a client names no file, no module and no rules', async () => {
  const player = await atTable();
  const bot = built.write('bot.js', 'console.log("It was loaded.");');
  await expect(player.create({ bot: join(built.folder, bot) })).rejects.toThrow('The bots are');
  const cube = join(built.folder, built.write('cube.txt', '400 Forest'));
  await expect(player.create({ kind: 'draft', cards: cube })).rejects.toThrow(/set/);
  await expect(player.sit('Ann', cube)).rejects.toThrow('Unknown');
  await player.enter(await player.create({ format: cube, modules: [bot] }));
  expect(player.room.format).toBe('magic');
  expect((await fetchFrom('/../../tables/host.sqlite'))[0]).toBe(404);
  expect((await fetchFrom('/cards/sync', { method: 'POST', headers: { origin: ORIGIN } }))[0]).toBe(
    405,
  );
  expect(host.output).not.toContain('It was loaded');
});

test('what is too large or malformed is refused, with the limit', async () => {
  const player = await atTable();
  const chat = (said) => player.change({ type: 'chat', name: 'Ann', text: said });
  const refused = [
    [player.ask('{'), 'must be JSON'],
    [player.ask({ type: 'constructor' }), 'does not understand'],
    [player.ask('x'.repeat(LIMITS.message + 1)), 'at most 150000 characters'],
    [player.sit('x'.repeat(31), '40 Forest'), 'at most 30 characters'],
    [player.sit('\u200b \u202e', '40 Forest'), 'cannot be empty'],
    [player.sit('You', '40 Forest'), 'is taken'],
    [player.sit('Ann', '301 Forest'), 'may have 300 cards'],
    [player.sit('Ann', '1 Forest\n'.repeat(12_000)), 'at most 100000 characters'],
    [chat('x'.repeat(401)), 'at most 400 characters'],
    [player.create({ kind: 'commander', seats: 7 }), '2, 3, 4, 5 or 6 seats'],
    [player.create({ minutes: 0 }), '1 to 180 minutes'],
  ];
  await Promise.all(refused.map(([asked, words]) => expect(asked).rejects.toThrow(words)));
  await chat('one\u202e\ntwo');
  expect(player.chat.at(-1).text).toBe('one  two');
  void player.ask('x'.repeat(5 * LIMITS.message)).catch(() => undefined);
  await once(player.socket, 'disconnect');
});

test('a table and a chat line that are sent twice are made once', async () => {
  const player = await atTable();
  const create = {
    type: 'create',
    id: newId(),
    settings: { kind: 'duel', seats: 2, minutes: null, bot: 'random' },
  };
  expect(await player.ask(create)).toBe(await player.ask(create));
  for (const _ of [1, 2]) await player.change({ type: 'chat', name: 'Ann', text: 'Hello' }, 'same');
  expect(player.chat).toHaveLength(1);
});

test('chat, requests, tables and connections have their limits, and others are not held by them', async () => {
  const refusalsOf = async (count, ask) => {
    const settled = await Promise.allSettled(Array.from({ length: count }, ask));
    return settled.flatMap(({ reason }) => reason?.message ?? []);
  };
  const player = await atTable();
  expect(
    await refusalsOf(11, () => player.change({ type: 'chat', name: 'Ann', text: 'Hi' })),
  ).toEqual([expect.stringMatching(/^Too many chat lines: the limit is 10 in 10 s/)]);
  expect(await refusalsOf(20, () => player.create({}))).toEqual([
    expect.stringMatching(/has made 20 tables/),
  ]);
  const hasty = await atTable();
  expect(await refusalsOf(200, () => hasty.catchUp())).toContainEqual(
    expect.stringMatching(/^Too many requests/),
  );
  for (let sent = 0; sent < 1000; sent++) hasty.socket.emit('noise');
  await once(hasty.socket, 'disconnect');

  const address = newAddress();
  expect(await refusalsOf(41, () => connect(host.url, { address }))).toEqual([
    expect.stringMatching(/^Your address has 40 connections/),
  ]);
  expect(await refusalsOf(5, () => connect(host.url, { token: player.token }))).toEqual([
    expect.stringMatching(/^This browser has 5 connections/),
  ]);
  expect(await refusalsOf(51, async () => (await connect(host.url)).enter(player.room.id))).toEqual(
    [expect.stringMatching(/has 50 spectators/)],
  );
  expect(host.output).not.toContain('fault');
});

test('a second server does not share the store', () => {
  const { status, stderr } = built.apnap(['host', '--port', '0', '--data', data]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('another "apnap host" is using it'),
  ]);
});

test('a store is migrated whole or not at all, and one of a later release is left alone', () => {
  const store = new Database(':memory:');
  migrate(store);
  store.exec("INSERT INTO rooms VALUES ('id', 'maker', '{}')");
  const later = [...MIGRATIONS, 'ALTER TABLE rooms ADD COLUMN more INTEGER DEFAULT 7'];
  expect(() => migrate(store, [...later, 'broken'])).toThrow('syntax error');
  expect(store.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  migrate(store, later);
  expect(store.prepare('SELECT id, more FROM rooms').all()).toEqual([{ id: 'id', more: 7 }]);
  expect(() => migrate(store)).toThrow('written by a newer apnap');
});

test('without the native module, only this command fails, and it says why', () => {
  const run = (...words) =>
    spawnSync(process.execPath, ['--no-addons', built.command, ...words], { encoding: 'utf8' });
  const { status, stderr } = run('host', '--port', '0', '--data', join(built.folder, 'other'));
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('needs the package better-sqlite3'),
  ]);
  expect(run('rules', 'magic').status).toBe(0);
});
