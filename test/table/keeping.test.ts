/** Nothing of the user's is lost: not to another tab, a reload, a click or an update. */
import { expect, test } from 'vitest';
import { readFrozen } from '../frozen/support.ts';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { begin, button, card, concede, fileOf, openTab, paste, press } from './player.ts';
import { savedBy, seat, settle } from './player.ts';

const built = await buildTable();
const RED = '20 Mountain\n20 Shock';
const GREEN = '20 Forest\n20 Grizzly Bears';

describeChromium('keeping', () => {
  const { visit } = useBrowser(built);
  const decksOn = (scope) =>
    scope.getByRole('combobox', { name: 'Deck' }).locator('option').allInnerTexts();

  test('two tabs keep each other’s decks, cards and moves', async () => {
    const one = await visit();
    const other = await one.context().newPage();
    await other.goto(`${one.url()}#workshop`);
    await paste(seat(one, 1), RED);
    await other.getByLabel('Name').fill('Ash Fox');
    await one.reload();
    await seat(one, 1).getByText('40 cards').waitFor();
    expect(await decksOn(seat(one, 1))).toContain('New deck');

    await begin(one);
    await other.getByRole('link', { name: 'Resume game' }).click();
    await press(one, 'Mulligan');
    await other.getByText('Mulligans so far: 1.').first().waitFor();
    await press(other, 'Mulligan');
    await one.getByText('Mulligans so far: 2.').first().waitFor();
    await one.goto(one.url().replace('#table', '#workshop'));
    expect(await one.getByLabel('Name').inputValue()).toBe('Ash Fox');
  });

  test('“Play again” keeps new cards, and the saved file and Sealed take unfinished ones', async () => {
    const page = await visit();
    await openTab(page, 'Workshop');
    await press(page, 'Put it on the table');
    await page.goBack();
    for (const [name, text] of [
      ['Evolving Wilds', 'Juggle.'],
      ['Ember Fox', 'Draw a card.'],
    ]) {
      await button(page, '+ New card').click();
      await page.getByLabel('Name').fill(name);
      await page.getByLabel('Rules').fill(text);
    }
    await page.getByRole('link', { name: 'Resume game' }).click();
    await concede(page);
    await press(page, 'Play again');
    await page.evaluate(() => (location.hash = 'workshop'));
    const names = await page.getByLabel('Your cards').locator('[aria-pressed]').allInnerTexts();
    expect(names).toEqual(['Ember Fox', 'Evolving Wilds', 'Ember Fox']);

    const text = await savedBy(button(page, 'Save as YAML'));
    expect(text).toContain('#   text: Juggle.');
    const shown = built.apnap(['card', 'Ember Fox', '--cards', built.write('mine.yaml', text)]);
    expect([shown.status, shown.stdout]).toEqual([0, expect.stringContaining('Draw a card.')]);

    await button(page, 'Dismiss').click();
    await openTab(page, 'Sealed');
    await button(page, 'Open a new pool').click();
    await page.getByText('0 of 40 cards').waitFor();
  });

  test('pasted lists are kept apart under their names, whatever is clicked or dragged', async () => {
    const page = await visit();
    await paste(seat(page, 1), RED);
    await seat(page, 1).getByLabel('Deck name').fill('Burn');
    await paste(seat(page, 2), GREEN);
    const list = seat(page, 1).getByLabel('Deck list');
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new globalThis.DataTransfer();
      transfer.setData('text/plain', '20 Shock');
      return transfer;
    });
    for (const event of ['dragstart', 'drop', 'dragend'])
      await list.dispatchEvent(event, { dataTransfer });
    await button(page, /^Commander/).click();
    await button(page, /^Play a bot/).click();
    expect(await list.inputValue()).toBe(RED);
    expect(await seat(page, 2).getByLabel('Deck list').inputValue()).toBe(GREEN);

    await openTab(page, 'Simulate');
    await page.getByLabel('First deck').getByRole('combobox').selectOption('Burn');
    await page.getByLabel('Second deck').getByRole('combobox').selectOption('New deck');
    await page.getByLabel('Games').selectOption('100');
    await button(page, 'Simulate').click();
    await openTab(page, 'Puzzles');
    await openTab(page, 'Simulate');
    const results = page.locator('[aria-label=Results][aria-busy=false]');
    await results.locator('svg rect').first().waitFor();
    const score = await results.getByText(/ in 100 games/).innerText();
    await page.reload();
    await results.getByText(score).waitFor();
    await button(page.getByLabel('Second deck'), 'Edit list').click();
    await page.getByLabel('Deck name').fill('Bears');
    await results.getByText(/^Burn wins .* against Bears$/).waitFor();
  });

  test('a sealed pool, its build and an opened puzzle outlast a reload and a cancelled game', async () => {
    const page = await visit();
    await begin(page);
    await page.evaluate(() => (location.hash = 'sealed'));
    await button(page, 'Open a new pool').click();
    await page.getByText('0 of 40 cards').waitFor();
    const namesIn = (label) => page.getByLabel(label, { exact: true }).textContent();
    const pool = await namesIn('Pool');
    await page.reload();
    expect(await namesIn('Pool')).toBe(pool);

    await button(page, /^Add /).first().click();
    await button(page, 'More: Forest').click();
    await page.getByText('2 of 40 cards').waitFor();
    expect(await button(page, /^Play round 1/).isDisabled()).toBe(true);
    await button(page, 'Build for me').click();
    await button(page, 'Discard').click();
    await page.getByText('40 of 40 cards').waitFor();
    const build = await namesIn('Deck');
    await button(page, /^Play round 1/).click();
    await button(page, 'Keep it').click();
    await page.reload();
    expect(await namesIn('Deck')).toBe(build);

    await openTab(page, 'Puzzles');
    const file = fileOf('mine.yaml', 'name: Mine\nsetup: { A: { hand: [Shock] } }');
    await page.getByLabel('Open a scenario').setInputFiles(file);
    await button(page, 'Play Mine').waitFor();
    await page.reload();
    await button(page, 'Play Mine').waitFor();
  });

  test('all that the first release stored opens', async () => {
    const { stored, pool } = JSON.parse(readFrozen('1/table-store.json'));
    const page = await visit({ stored });
    await seat(page, 1).getByRole('heading', { name: 'Your list 2' }).waitFor();
    expect((await decksOn(seat(page, 2))).slice(-2)).toEqual(['Your list', 'Your list 2']);
    expect(await seat(page, 1).getByLabel('Name').inputValue()).toBe('Ann');
    expect(await button(page, /^Play a friend/).getAttribute('aria-pressed')).toBe('true');
    await openTab(page, 'Workshop');
    expect(await page.getByLabel('Name').inputValue()).toBe('Old Owl');
    await openTab(page, 'Sealed');
    await page.getByRole('link', { name: 'Go on' }).click();
    await page.getByText('3 of 40 cards').waitFor();
    const names = await page
      .getByLabel('Pool', { exact: true })
      .locator('.face-title b')
      .allTextContents();
    expect(names.sort()).toEqual(pool.map((name) => name.split(' // ')[0]).sort());

    const [{ stored: game }] = JSON.parse(readFrozen('1/table-games.json.br'));
    await page.evaluate(async (value) => {
      const opening = globalThis.indexedDB.open('keyval-store');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const writing = opening.result.transaction('keyval', 'readwrite');
      writing.objectStore('keyval').put(value, 'game');
      await new Promise((resolve) => (writing.oncomplete = resolve));
    }, game);
    await page.reload();
    await page.getByRole('link', { name: 'Resume game' }).click();
    await settle(page);
    await card(page, '.*').waitFor();
    expect(
      await page.evaluate(() =>
        Object.keys(localStorage).filter((key) => key.startsWith('apnap-')),
      ),
    ).toEqual([]);
  });
});
