import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findBulkFile } from '../../src/cards/node/scryfall-api.ts';
import { buildPackage } from './package.ts';

const { command, folder, write } = await buildPackage();

const rite = (name, oracle_text, more = {}) => ({
  ...{ object: 'card', name, type_line: 'Sorcery', mana_cost: '{R}', oracle_text },
  ...more,
});
const lines = (...cards) => cards.map((card) => `${JSON.stringify(card)}\n`).join('');
const PLAIN = rite('Plain Rite', 'Draw a card.', { legalities: { pauper: 'legal' } });
const ODD = rite('Odd Rite', 'Juggle three eggs.');
const FIRST = write('first.jsonl', lines(PLAIN, ODD));

let handle;
const requests = [];
const server = createServer((request, response) => {
  requests.push(request);
  handle(request, response);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close());
const API = `http://127.0.0.1:${server.address().port}`;

let cache;
beforeEach(() => {
  cache = mkdtempSync(join(folder, 'cache-'));
  requests.length = 0;
});
const storePath = () => join(cache, 'cards.jsonl');

/** The server is in this process, so the command must not block it. */
function apnap(...args) {
  const env = { ...process.env, APNAP_CACHE: cache, APNAP_SCRYFALL_API: API };
  const options = { cwd: folder, env, maxBuffer: Infinity };
  return new Promise((resolve) => {
    execFile(process.execPath, [command, ...args], options, (error, stdout, stderr) => {
      resolve({ status: error?.code ?? 0, stdout, stderr });
    });
  });
}
const json = async (...args) => JSON.parse((await apnap(...args, '--json')).stdout);

describe('cards import', () => {
  test('imported cards are found by the other commands', async () => {
    expect(await json('cards', 'import', FIRST)).toMatchObject({ imported: 2, supported: 1 });
    const deck = write('rites.txt', '20 Mountain\n20 Plain Rite\n');
    expect(await json('deck', 'check', deck)).toMatchObject({ playable: true });
    expect(await json('sim', deck, deck, '--games', '1', '--practice', '0')).toMatchObject({
      games: 1,
      errors: 0,
    });
    expect((await apnap('card', 'Plain Rit')).stderr).toContain('Did you mean "Plain Rite"');
    expect(await json('cards', 'coverage', '--imported')).toMatchObject({ total: 2 });
    expect(await json('cards', 'coverage', '--format', 'pauper')).toMatchObject({ total: 1 });
  });

  test("a deck may use the name of a card's English printing, and not a translation", async () => {
    const printings = lines(
      PLAIN,
      { ...PLAIN, lang: 'en', printed_name: 'Online Rite' },
      { ...PLAIN, lang: 'fr', printed_name: 'Rite simple' },
      rite('Lightning Bolt', 'Lightning Bolt deals 3 damage to any target.', {
        type_line: 'Instant',
        flavor_name: 'Cinema Zap',
      }),
    );
    await apnap('cards', 'import', write('printings.jsonl', printings));
    await apnap('cards', 'import', FIRST);
    const deck = write('online.txt', '20 Mountain\n20 online rite\n');
    expect(await json('deck', 'check', deck)).toMatchObject({ playable: true });
    expect((await apnap('card', 'Cinema Zap')).stdout).toContain('3 damage');
    expect((await apnap('card', 'Rite simple')).stderr).toContain('Unknown card');
  });

  test('an import adds to the earlier ones, unless it replaces them', async () => {
    await apnap('cards', 'import', FIRST);
    const second = write('second.jsonl', lines(rite('Odd Rite', 'Draw two cards.')));
    expect(await json('cards', 'import', second)).toMatchObject({ supported: 1, total: 2 });
    expect(await json('cards', 'import', second, '--replace')).toMatchObject({ total: 1 });
  });

  test('a custom card or an erratum replaces the bundled card, and --cards replaces that', async () => {
    const real = { legalities: { modern: 'legal' }, type_line: 'Instant' };
    const custom = write(
      'bolt.yaml',
      'name: Lightning Bolt\ncost: R\ntype: Sorcery\ntext: Draw a card.',
    );
    const official = lines(
      rite('Shock', 'Shock deals 5 damage to any target.', real),
      rite('Giant Growth', 'Juggle three eggs.', real),
      rite('Grizzly Bears', 'Draw a card.', { promo_types: ['playtest'] }),
    );
    expect(await json('cards', 'import', custom, write('errata.jsonl', official))).toMatchObject({
      replaced: ['Lightning Bolt', 'Shock'],
      ignored: ['Giant Growth'],
    });
    expect((await apnap('card', 'Lightning Bolt')).stdout).toMatch(/draw a/i);
    expect((await apnap('card', 'Shock')).stdout).toContain('5 damage');
    expect((await apnap('card', 'Grizzly Bears')).stdout).toContain('2/2');
    const own = write('own.jsonl', lines(rite('Shock', 'You gain 2 life.')));
    expect((await apnap('card', 'Shock', '--cards', own)).stdout).toContain('2 life');
  });

  test('a playtest card does not displace a real one, in one file or in a later one', async () => {
    const playtest = rite('Plain Rite', 'You gain 9 life.', { promo_types: ['playtest'] });
    await apnap('cards', 'import', write('both.jsonl', lines(playtest, PLAIN)));
    await apnap('cards', 'import', write('playtest.jsonl', lines(playtest, ODD)));
    expect((await apnap('card', 'Plain Rite')).stdout).toMatch(/draw a/i);
  });

  test('imports at once all stand, and one that was killed holds up none', async () => {
    const gone = spawnSync(process.execPath, ['-e', '']).pid;
    writeFileSync(`${storePath()}.lock`, `${gone} ${hostname()}`);
    await apnap('cards', 'import', FIRST);
    const files = [1, 2, 3, 4].map((n) => write(`${n}.jsonl`, lines(rite(`Rite ${n}`, ''), ODD)));
    await Promise.all(files.map((file) => apnap('cards', 'import', file)));
    expect(await json('cards', 'coverage', '--imported')).toMatchObject({ total: 6 });
    expect(readdirSync(cache)).toEqual(['cards.jsonl']);
  });

  test('a version 1 store opens, and its cards are compiled by this version', async () => {
    writeFileSync(storePath(), readFileSync(new URL('../frozen/1/store.jsonl', import.meta.url)));
    expect((await apnap('card', 'Stored Rite')).stdout).toMatch(/draw two cards/i);
    expect((await json('card', 'Stored Moth')).name).toBe('Stored Grub // Stored Moth');
    expect(await json('cards', 'coverage', '--set', 'one')).toMatchObject({ supported: 2 });
  });

  test("--cards warns of a broken record of Scryfall's, and reads the rest", async () => {
    const file = write('flawed.jsonl', lines(rite('Typeless', '', { type_line: '' }), PLAIN));
    const stderr = expect.stringContaining('Left out: flawed.jsonl, line 1 ("Typeless")');
    expect(await apnap('card', 'Plain Rite', '--cards', file)).toMatchObject({ status: 0, stderr });
  });

  test('a bad file leaves the store whole', async () => {
    await apnap('cards', 'import', FIRST);
    const before = readFileSync(storePath());
    const cut = write('cut.jsonl', lines(ODD, PLAIN).slice(0, -20));
    expect((await apnap('cards', 'import', cut, '--replace')).stderr).toContain('line 2');
    expect(readFileSync(storePath())).toEqual(before);
  });

  test.each([
    ['cut-off', (text) => text.slice(0, -9), 'are damaged'],
    ['newer', (text) => text.replace('"version":1', '"version":2'), 'a newer apnap'],
  ])('a %s store stops only the commands that need it', async (_title, change, message) => {
    await apnap('cards', 'import', FIRST);
    writeFileSync(storePath(), change(readFileSync(storePath(), 'utf8')));
    const stderr = expect.stringContaining(message);
    expect(await apnap('card', 'Plain Rite')).toMatchObject({ status: 2, stderr });
    expect(await apnap('card', 'Mountain')).toMatchObject({ status: 0 });
    expect(await json('cards', 'import', FIRST, '--replace')).toMatchObject({ total: 2 });
  });

  test('threads give the outcomes in the order of the file', async () => {
    const cards = Array.from({ length: 5200 }, (_, n) => ({
      ...[PLAIN, ODD][n % 2],
      name: `R${n}`,
    }));
    const report = await json('cards', 'coverage', '--cards', write('many.jsonl', lines(...cards)));
    expect(report.cards.map(({ name, supported }) => [name, supported])).toEqual(
      cards.map(({ name }, n) => [name, n % 2 === 0]),
    );
  });
});

describe('cards sync', () => {
  afterEach(() => vi.unstubAllGlobals());

  const NEW = rite('New Rite', 'Draw three cards.');
  const FILE = gzipSync(lines(NEW, rite('Typeless', '', { type_line: '' }), PLAIN));

  const serving =
    (sendFile, kind = 'default-cards') =>
    (request, response) => {
      if (request.url !== `/bulk-data/${kind}`) return sendFile(response);
      const bulk = { updated_at: '2026-01-02T03:04:05Z', jsonl_download_uri: `${API}/o.jsonl.gz` };
      response.end(JSON.stringify({ object: 'bulk_data', ...bulk }));
    };

  test('downloads every printing with the headers that Scryfall requires, once', async () => {
    handle = serving((response) => response.end(FILE));
    expect(await json('cards', 'sync')).toMatchObject({
      imported: 2,
      supported: 2,
      skipped: [expect.stringContaining('Typeless')],
    });
    expect(await apnap('card', 'New Rite')).toMatchObject({ status: 0 });
    expect(await json('cards', 'sync')).toMatchObject({ changed: false, total: 2 });
    expect(requests.map(({ url }) => url)).toEqual([
      '/bulk-data/default-cards',
      '/o.jsonl.gz',
      '/bulk-data/default-cards',
    ]);
    for (const { headers } of requests) {
      expect(headers['user-agent']).toMatch(/^apnap\/\d/);
      expect(headers.accept).toContain('application/json');
    }
  });

  test('one sync teaches the names that cards bear online', async () => {
    const online = { ...NEW, set: 'om1', lang: 'en', printed_name: 'Rite of the Omenpaths' };
    handle = serving((response) => response.end(lines(NEW, online)));
    await apnap('cards', 'sync');
    expect((await json('card', 'Rite of the Omenpaths')).name).toBe('New Rite');
  });

  test('a mirror that has only the Oracle file is used', async () => {
    const mirror = serving((response) => response.end(FILE), 'oracle-cards');
    handle = (request, response) =>
      request.url.endsWith('default-cards')
        ? response.writeHead(404).end()
        : mirror(request, response);
    expect(await json('cards', 'sync')).toMatchObject({ imported: 2 });
  });

  function cutOff(response) {
    response.writeHead(200).write(lines(NEW, PLAIN), () => response.destroy());
  }

  test.each([
    [
      'a 429',
      (_, response) => response.writeHead(429).end(),
      /429.*in 30 seconds.*cards import/,
      1,
    ],
    [
      'a 429 with a time',
      serving((r) => r.writeHead(429, { 'Retry-After': 7 }).end()),
      /in 7 sec/,
      2,
    ],
    ['a 503', (_, response) => response.writeHead(503).end(), /HTTP 503/, 1],
    ['a sign-in page', (_, response) => response.end('<html>'), /does not say where/, 1],
    ['a dropped connection', (request) => request.destroy(), /not be reached.*cards import/, 1],
    ['a connection cut between two cards', serving(cutOff), /connection was cut/, 2],
    ['half a gzip file', serving((response) => response.end(FILE.subarray(0, -9))), /cut off/, 2],
  ])('%s is not retried, and leaves the store whole', async (_title, handler, message, count) => {
    await apnap('cards', 'import', FIRST);
    const before = readFileSync(storePath());
    handle = handler;
    const stderr = expect.stringMatching(message);
    expect(await apnap('cards', 'sync', '--replace')).toEqual({ status: 2, stdout: '', stderr });
    expect(requests).toHaveLength(count);
    expect(readFileSync(storePath())).toEqual(before);
    expect(readdirSync(cache)).toEqual(['cards.jsonl']);
  });

  test('offline, the message points to import', async () => {
    const offline = new TypeError('fetch failed', { cause: { code: 'ENOTFOUND' } });
    vi.stubGlobal('fetch', () => Promise.reject(offline));
    await expect(findBulkFile(API)).rejects.toThrow(/ENOTFOUND.*"apnap cards import FILE"/);
  });
});
