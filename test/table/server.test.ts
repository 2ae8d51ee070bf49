/** What the table's server gives, and what it does not. */
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from '../../src/cli/site-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'apnap-site-'));
const root = join(folder, 'site');
mkdirSync(root);
writeFileSync(join(root, 'index.html'), 'page');
writeFileSync(join(folder, 'beside.txt'), 'not of the site');
const tasks = new Map([['/task', async (report) => report({ step: 'One' })]]);
const site = await serveSite(root, new Map([['/data/given.json', () => '{}']]), 0, tasks);
afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function ask(path, options = {}) {
  const [response] = await once(request(site.url, { path, ...options }).end(), 'response');
  return [response.statusCode, await text(response)];
}

test('it serves the site and its data on loopback', async () => {
  expect(new URL(site.url).hostname).toBe('127.0.0.1');
  expect(await ask('/')).toEqual([200, 'page']);
  expect(await ask('/data/given.json')).toEqual([200, '{}']);
});

test.each(['/../beside.txt', '/%2e%2e/beside.txt', '/%'])('%s is not served', async (path) => {
  expect(await ask(path)).toEqual([404, 'There is no such file.']);
});

test('it refuses a write, and a request that is addressed to another name', async () => {
  expect((await ask('/', { method: 'POST' }))[0]).toBe(405);
  expect((await ask('/', { headers: { host: 'other.test' } }))[0]).toBe(403);
});

test("only the table's own page starts a task", async () => {
  const post = (headers) => ask('/task', { method: 'POST', headers });
  expect(await post({ origin: new URL(site.url).origin })).toEqual([200, '{"step":"One"}\n']);
  expect((await post({ origin: 'https://other.test' }))[0]).toBe(403);
  expect((await post({}))[0]).toBe(403);
});

test('a port that is in use is named', async () => {
  const port = Number(new URL(site.url).port);
  await expect(serveSite(root, new Map(), port)).rejects.toThrow(`Port ${port} is in use.`);
});
