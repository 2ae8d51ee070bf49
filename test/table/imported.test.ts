/** "Get all cards" and Scryfall's images, against mocks of its API and of its image host. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { begin, button, paste, seat, sitAt } from './player.ts';

const built = await buildTable();
const IMAGES = 'https://cards.scryfall.io';
const WORDS = 'Draw a card. (Take the top one.)';

function record(kind, modern = 'legal') {
  const image_uris = { normal: `${IMAGES}/normal/${kind}`, art_crop: `${IMAGES}/art_crop/${kind}` };
  const card = { object: 'card', name: `${kind} Rite`, type_line: 'Sorcery', mana_cost: '{R}' };
  return { ...card, oracle_text: WORDS, artist: 'A. Painter', image_uris, legalities: { modern } };
}

const CARDS = [record('Plain'), record('Slow'), record('Refused'), record('Missing', 'banned')];
const ODD = { ...record('Odd', 'not_legal'), oracle_text: 'Draw a card.\nJuggle three eggs.' };
const FILE = [...CARDS, ODD].map((card) => `${JSON.stringify(card)}\n`).join('');

const requests = [];
let finishDownload;
const server = createServer((request, response) => {
  requests.push(request.url);
  if (requests.length === 1) response.writeHead(503).end();
  else if (request.url === '/cards.jsonl') {
    response.writeHead(200, { 'Content-Length': FILE.length }).write(FILE.slice(0, 100));
    finishDownload = () => response.end(FILE.slice(100));
  } else response.end(JSON.stringify({ jsonl_download_uri: `${api}/cards.jsonl` }));
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => server.close());
const api = `http://127.0.0.1:${server.address().port}`;

describeChromium('imported cards', () => {
  const { visit, start } = useBrowser(built);
  let url;

  test('"Get all cards" shows a failure or its progress, and takes effect at once', async () => {
    const env = { APNAP_CACHE: join(built.folder, 'cache'), APNAP_SCRYFALL_API: api };
    ({ url } = await start(['play'], env));
    const page = await visit({ url });
    await paste(seat(page, 1), '6 Plain Rite\n2 Missing Rite');
    await button(seat(page, 1), 'Get all cards').click();
    await page.locator('.sync.failed').getByText('503').waitFor();
    await button(seat(page, 1), 'Get all cards').click();
    await page.getByText(/^Downloading .* of .* MB$/).waitFor();
    finishDownload();
    await page.getByText('Imported cards: 5.').waitFor();
    await seat(page, 1).getByLabel('Problems').waitFor({ state: 'detached' });

    await paste(seat(page, 2), '9 Odd Rite');
    await seat(page, 2).getByText('Not supported: "Juggle three eggs."').waitFor();
    await button(page, 'Use stand-ins').click();
    await seat(page, 2).getByLabel('Stand-ins').getByText('Odd Rite').waitFor();
    await begin(page);
    await page.goBack();

    await button(seat(page, 1), 'Build').click();
    await page.getByLabel('Format').selectOption('modern');
    await button(page, 'Cut to 4: Plain Rite').click();
    await page.getByText('It is banned in modern.').waitFor();
    await button(page, 'Remove: Missing Rite').click();
    await page.getByText('4 cards', { exact: true }).waitFor();
    await expect.poll(() => page.getByLabel('Card search').locator('.face').count()).toBe(3);
  });

  test('images come from the imported addresses, with their credit, and may be slow or fail', async () => {
    const page = await visit({ url, allowed: IMAGES, expected: /Failed to load resource/ });
    const asked = [];
    let sendSlow;
    const slow = new Promise((resolve) => (sendSlow = resolve));
    await page.context().route(`${IMAGES}/**`, async (route) => {
      const path = new URL(route.request().url()).pathname;
      asked.push(path);
      if (path.endsWith('Slow')) await slow;
      const body = '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>';
      if (path.endsWith('Refused')) await route.fulfill({ status: 429, json: { object: 'error' } });
      else if (path.endsWith('Missing')) await route.fulfill({ status: 404, body: 'Not found' });
      else await route.fulfill({ contentType: 'image/svg+xml', body });
    });
    await sitAt(page, { setup: { A: { hand: CARDS.map(({ name }) => name) } } });
    const piece = (kind) => page.locator(`.hand [data-name="${kind} Rite"]`);
    await piece('Plain').hover();
    await page.locator('.zoom').getByText(WORDS).waitFor();
    await button(page, 'Menu').click();
    expect(asked).toEqual([]);
    await page.getByLabel('Show card images').check();
    await button(page, 'Close').click();

    expect(await piece('Plain').locator('img').getAttribute('src')).toBe(
      `${IMAGES}/art_crop/Plain`,
    );
    expect(await piece('Plain').innerText()).toContain(
      'Illus. A. Painter · © Wizards of the Coast',
    );
    expect(await page.locator('.hand img').count()).toBe(1);
    sendSlow();
    await piece('Slow').locator('img').waitFor();
    await piece('Refused').hover();
    await page.locator('.zoom').getByText(WORDS).waitFor();
    await piece('Plain').hover();
    await page.locator(`.zoom img[src="${IMAGES}/normal/Plain"]`).waitFor();
    expect(await page.locator('.hand img').count()).toBe(2);
    expect(asked.filter((path) => path === '/art_crop/Refused')).toHaveLength(1);
    expect(requests).toHaveLength(3);
  });
});
