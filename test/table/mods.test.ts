/** Mods that are dropped on the table, whose scripts then run in the browser's sandbox. */
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { begin, button, card, click, fileOf, logOf, press, settle } from './player.ts';

const built = await buildTable();

async function dropFolder(page, folder) {
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [resolve(folder)], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devTools.send('Input.dispatchDragEvent', { type, x: 400, y: 350, data });
}

function openZip(page, files) {
  const zip = fileOf('mod.zip', zipSync(files));
  return page.locator('label:has-text("Open a mod") input').setInputFiles(zip);
}

describeChromium('a mod', () => {
  const { visit } = useBrowser(built);

  test('Momir is dropped as a folder, played, and resumed after the mod is put away', async () => {
    const page = await visit();
    const fetched = [];
    page.context().on('request', (request) => fetched.push(request.url()));
    await page.getByText('Open a mod').waitFor();
    expect(fetched.filter((url) => url.endsWith('.wasm'))).toEqual([]);
    await dropFolder(page, 'examples/momir');
    await button(page, 'Put away the mod momir').waitFor();
    await begin(page);
    await press(page, /^Keep/);
    await click(page.locator('.hand .lit').first());
    await press(page, 'Summon 1');
    await click(page.locator('.hand .target').last());
    expect(await logOf(page)).toMatch(/You create/);
    await page.evaluate(() => (location.hash = 'play'));
    await button(page, 'Put away the mod momir').click();
    await page.getByText('Open a mod').waitFor();
    await page.getByRole('link', { name: 'Resume game' }).click();
    await settle(page);
    expect(await logOf(page)).toMatch(/You create/);
  });

  test('the caravan game is opened as a zip, after one that does not load', async () => {
    const page = await visit();
    await openZip(page, { 'bad.js': Buffer.from('export default {') });
    await page.getByText('bad.js: the script could not be loaded').waitFor();
    const names = readdirSync('examples/caravan');
    await openZip(
      page,
      Object.fromEntries(names.map((name) => [name, readFileSync(`examples/caravan/${name}`)])),
    );
    await button(page, 'Put away the mod mod').waitFor();
    await begin(page);
    const goods = button(page, /^(Silk Bolt|Star Chart|Royal Gift),.*playable/);
    while ((await goods.count()) === 0) await click(card(page, 'Salt Sack', 'playable'));
    await goods.first().click();
    await press(page, /^Buy: /);
    expect(await logOf(page)).toMatch(/market/);
  });
});
