/** Whole games in Chromium, and what surrounds them. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { button, card, click, fileOf, lifeOf, logOf, playEagerly } from './player.ts';
import { begin, concede, paste, press, savedBy, seat, settle, sitAt } from './player.ts';
import { CROWDED } from './positions.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
// In a deck list, what stands between angle brackets is a tag.
const ROCK = 'Rock <img src=x onerror=f';
const BURN = '8 Mountain\n32 Scorch';

const built = await buildTable();
built.write(
  'cards.yaml',
  `- { name: Scorch, cost: R, type: Sorcery, text: ~ deals 10 damage to target opponent. }
- { name: "${ROCK}", cost: '0', type: Artifact }`,
);

test('the site holds only the fonts that it uses', () => {
  const assets = readdirSync(join(built.folder, 'dist/table/assets'));
  expect(assets.filter((name) => !/\.(js|wasm|css|woff2)$/.test(name))).toEqual([]);
});

describeChromium('games', () => {
  const { visit, start } = useBrowser(built, ['play', '--cards', 'cards.yaml']);
  const resultOf = (page) => page.getByLabel('Result').getByRole('heading').innerText();

  test('a game against a bot, with a mulligan, undo, a reload and its replay', async () => {
    const page = await visit();
    await begin(page, '3');
    await press(page, 'Mulligan');
    await playEagerly(page, 8);
    // Undo takes back a whole cast, so the point to return to must lie between two.
    while ((await page.locator('[data-kind=priority]').count()) === 0) await playEagerly(page, 1);
    const table = () => page.locator('.table').ariaSnapshot();
    const before = await table();
    await page.reload();
    await settle(page);
    expect(await table()).toBe(before);
    await playEagerly(page, 1);
    expect(await table()).not.toBe(before);
    await press(page, 'Undo');
    expect(await table()).toBe(before);

    expect(await playEagerly(page)).toEqual(expect.arrayContaining(['priority', 'attack']));
    const result = await resultOf(page);
    const lives = [await lifeOf(page, 'You'), await lifeOf(page, 'Bot')];
    expect(lives.map((life) => life > 0)).toEqual([result === 'You win', result === 'Bot wins']);

    const file = built.write('game.json', await savedBy(button(page, 'Save replay')));
    const rerun = JSON.parse(built.apnap(['replay', file, '--json']).stdout);
    expect(rerun).toMatchObject({ reproduced: true, difference: null });

    const viewer = await visit({ url: (await start(['replay', file])).url });
    await viewer.getByLabel('Moment').press('End');
    await viewer.getByRole('status').filter({ hasText: result }).waitFor();
    expect([await lifeOf(viewer, 'You'), await lifeOf(viewer, 'Bot')]).toEqual(lives);
    await viewer.getByLabel('Moment').press('Home');
    await button(viewer, 'Next turn').click();
    await viewer.getByRole('log').getByText('Turn 1 ·').waitFor();
    expect(await card(viewer, '.*', 'in the hand of Bot').count()).toBe(1);
    await viewer.getByLabel('Cards').selectOption('Seen by You');
    await card(viewer, '.*', 'in the hand of Bot').waitFor({ state: 'detached' });

    // Neither a key that steps nor a reload changes whose cards are seen.
    const place = () => viewer.getByLabel('Moment').inputValue();
    const moment = Number(await place());
    await viewer.getByLabel('Cards').press('ArrowRight');
    await expect.poll(place).toBe(String(moment + 1));
    await viewer.reload();
    expect(await place()).toBe(String(moment + 1));
    expect(await viewer.getByLabel('Cards').inputValue()).toBe('0');
    expect(await card(viewer, '.*', 'in the hand of Bot').count()).toBe(0);
  }, 400_000);

  test('two friends share the screen, and names stay text', async () => {
    const page = await visit();
    await button(page, /^Play a friend/).click();
    await seat(page, 1).getByLabel('Name').fill(MARKUP);
    await paste(seat(page, 1), `${BURN}\n20 ${ROCK}`);
    await paste(seat(page, 2), BURN);
    await begin(page);
    expect(await page.locator('.face').count()).toBe(0);
    await press(page, 'Show my cards');
    await page.keyboard.press(' ');
    await button(page, 'Show my cards').waitFor();
    // Later than a double tap, so that only the choice of keys protects the hand.
    await page.waitForTimeout(350);
    await page.keyboard.press(' ');
    expect(await page.locator('.face').count()).toBe(0);
    await page.keyboard.press('s');
    await button(page, 'Keep').waitFor();
    expect(await playEagerly(page)).toContain('handover');
    expect(await logOf(page)).toContain(`${MARKUP} casts ${ROCK}.`);
    expect(await resultOf(page)).toMatch(/ wins$/);
    expect(await page.locator('img').count()).toBe(0);
    expect(await button(page, 'Undo').count()).toBe(0);
  });

  test('two bots are watched to the end', async () => {
    const page = await visit();
    await button(page, /^Watch two bots/).click();
    await paste(seat(page, 1), BURN);
    await begin(page);
    expect(await resultOf(page)).toBe('Bot 1 wins');
  });

  test('four players lay out for Commander', async () => {
    const page = await visit();
    await button(page, /^Commander/).click();
    await begin(page);
    expect(await page.getByRole('region', { name: /^(Side of|Your side)/ }).count()).toBe(4);
    expect(await lifeOf(page, 'Bot 3')).toBe(40);
    await card(page, 'Tatyova', 'in the command zone').waitFor();
    await press(page, 'Keep');
    await page.locator('.near .command .piece').click();
    expect(await page.getByText('It cannot be cast').innerText()).toMatch(
      /costs .* no mana can be made/,
    );
    await page.keyboard.press('Escape');
    await playEagerly(page, 4);
    expect(await logOf(page)).toMatch(/Turn \d+ · Bot 3/);
    await concede(page);
    await page.getByRole('heading', { name: 'You are out of the game' }).waitFor();
    await button(page, 'Play again').click();
    await button(page, 'Mulligan').waitFor();
  });

  test('a bad deck is refused by line and loses nothing, and a dropped file is read', async () => {
    const page = await visit();
    const list = '20 Mountain\n20 Lightening Bolt';
    await paste(seat(page, 1), list);
    expect(await seat(page, 1).getByLabel('Problems').innerText()).toMatch(
      /line 2.*Lightning Bolt/is,
    );
    await button(page, 'Start game').click();
    await page.locator('.notice').getByText('Lightening Bolt').waitFor();
    await button(page.locator('.notice'), 'Get all cards').waitFor();
    expect(await page.getByLabel('Deck list').inputValue()).toBe(list);

    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(new File(['\uFEFFCount,Name\r\n33,Mountain\r\n'], 'red.csv'));
      return transfer;
    });
    await seat(page, 1).dispatchEvent('drop', { dataTransfer });
    await seat(page, 1).getByText('33 cards').waitFor();
  });

  test('a puzzle is solved by keyboard, with a hint, and its proof is stepped through', async () => {
    const page = await visit();
    const type = async (...keys) => {
      for (const key of keys) {
        await page.keyboard.press(key);
        await settle(page);
      }
    };
    const use = async (label) => {
      const focused = () => page.locator(':focus').evaluateAll((all) => all[0]?.ariaLabel ?? '');
      for (let tries = 0; !(await focused()).startsWith(label); tries++) {
        expect(tries, `arrow keys reach ${label}`).toBeLessThan(10);
        await type('ArrowRight');
      }
      await type('Enter');
    };
    await page.getByRole('link', { name: 'Puzzles' }).press('Enter');
    await button(page, 'Play Borrowed wings').press('Enter');
    await settle(page);
    await type('h');
    await page.getByText('Think about Act of Treason.').waitFor();
    await type('h');
    await page.getByText('Cast Act of Treason, and target Serra Angel.').waitFor();
    for (const label of ['Act of Treason', 'Serra Angel', 'Murder', 'Zulaport']) await use(label);
    await type(' ');
    await use('Serra Angel');
    await type(' ');
    expect(await resultOf(page)).toBe('Solved');

    await button(page, 'Proof').press('Enter');
    await page.getByRole('status').getByText('This is the starting position.').waitFor();
    await page.keyboard.press('ArrowRight');
    await page.getByRole('status').getByText('You cast Act of Treason.').waitFor();
    await page.keyboard.press('PageDown');
    await page.getByRole('status').getByText('You win').waitFor();
  });

  test('the workshop marks what it cannot read, and puts a card on the table', async () => {
    const page = await visit();
    await page.getByRole('link', { name: 'Workshop' }).click();
    await page.getByLabel('Rules').fill('When ~ enters, you gain 7 lief.');
    expect(await page.locator('mark').innerText()).toMatch(/lief/);
    expect(await button(page, 'Put it on the table').isDisabled()).toBe(true);
    await page.getByLabel('Rules').fill('When ~ enters, you gain 7 life.');
    await press(page, 'Put it on the table');
    await click(card(page, 'Ember Fox', 'playable'));
    expect(await logOf(page)).toContain('You gain 7 life.');
  });

  test('a game in progress and a card are lost only once the user agrees', async () => {
    const page = await visit();
    await begin(page);
    await page.reload();
    await page.evaluate(() => (location.hash = 'workshop'));
    await button(page, 'Put it on the table').click();
    await button(page, 'Keep it').click();
    await button(page, '+ New card').click();
    await button(page, 'Delete this card').click();
    await button(page, 'Keep it').click();
    expect(await button(page, 'New card 2').count()).toBe(1);
    await button(page, 'Delete this card').click();
    await button(page, 'Delete').click();
    await button(page, 'New card 2').waitFor({ state: 'detached' });
    await page.getByRole('link', { name: 'Resume game' }).click();
    await page.getByText('Keep this hand? You', { exact: false }).first().waitFor();
    await page.evaluate(() => (location.hash = 'workshop'));
    await button(page, 'Put it on the table').click();
    await press(page, 'Replace the game');
    await card(page, 'Ember Fox', 'playable').waitFor();
  });

  test('a deep stack draws only the arrows that are asked for', async () => {
    const page = await visit();
    const victims = ['Grizzly Bears', 'Hill Giant', 'Wind Drake', 'Ornithopter'];
    const A = { hand: ['4 Shock'], battlefield: ['4 Mountain'] };
    await sitAt(page, { setup: { A, B: { battlefield: victims } } });
    await press(page, 'Full control');
    for (const victim of victims) {
      await click(card(page, 'Shock', 'playable'));
      await click(card(page, victim, 'can be chosen'));
      const land = card(page, 'Mountain', 'can be chosen');
      if ((await land.count()) > 0) await click(land);
      if (await button(page, 'Pay').isVisible()) await press(page, 'Pay');
    }
    const arrows = () => page.locator('.arrows g').count();
    await page.mouse.move(0, 0);
    await expect.poll(arrows).toBe(1);
    await card(page, 'Hill Giant').hover();
    await expect.poll(arrows).toBe(2);
  });

  test('undo shows no change of life', async () => {
    const page = await visit();
    await sitAt(page, { setup: { A: { hand: ['Shock'], battlefield: ['Mountain'] } } });
    await click(card(page, 'Shock', 'playable'));
    await press(page, /^Opponent, 20 life/);
    expect(await page.locator('.life-change').textContent()).toBe('−2');
    await press(page, 'Undo');
    expect(await lifeOf(page, 'Opponent')).toBe(20);
    expect(await page.locator('.life-change').count()).toBe(0);
  });

  test('a file that is no replay is refused', async () => {
    const page = await visit();
    await page.getByRole('link', { name: 'Replays' }).click();
    await page.getByLabel('Open a replay file').setInputFiles(fileOf('deck.txt', BURN));
    expect(await page.getByRole('alert').innerText()).toMatch(/^deck\.txt: .*replay/);
  });

  test('a crowded board fits a laptop and a tablet, and everything on it has a name', async () => {
    const page = await visit({ hasTouch: true });
    await sitAt(page, CROWDED);
    const strays = () =>
      page.locator('.permanent, .player, .zone, .prompt button, .stop').evaluateAll((all) => {
        const { innerWidth, innerHeight } = globalThis;
        return all.filter((one) => {
          const { left, top, right, bottom } = one.getBoundingClientRect();
          return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).length;
      });
    for (const size of ['1280x720', '1024x768', '768x1024']) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await expect.poll(strays, { timeout: 60_000, message: size }).toBe(0);
    }
    expect(await page.locator('.table').ariaSnapshot()).not.toMatch(/- button(:|$)/m);
    // A finger cannot hover, so a tap shows a spell before it is cast.
    await card(page, 'Shock', 'playable').tap();
    await button(page, 'Cast Shock').tap();
    await page.getByRole('heading', { name: 'Choose any target' }).waitFor();
  });
});
