/** Building a position, and asking about a replay, in Chromium. */
import { expect, test } from 'vitest';
import { prove, setUp } from '../../src/proof/library.ts';
import { makeReplay, ReplayRecorder } from '../../src/sim/replay/index.ts';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { button, drag, fileOf, lifeOf, openTab, savedBy, settle } from './player.ts';

const built = await buildTable();

async function place(page, words) {
  await page.getByLabel('Find a card to place').fill(words);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('.placer input').value === '');
}

describeChromium('positions', () => {
  const { visit } = useBrowser(built);

  test('one is built, solved, shared and played', async () => {
    const page = await visit();
    await openTab(page, 'Position');
    for (const words of ['mountain', 'shock', '2 1/1 red goblin token', 'grizzly b'])
      await place(page, words);
    await drag(page.locator('[data-name="Grizzly Bears"]'), page.locator('.far .field'));
    await page.locator('.far [data-name="Grizzly Bears"]').waitFor();
    await page.locator('[data-spot=player-1]').click();
    await page.getByLabel('Life', { exact: true }).fill('4');
    await button(page, 'Close').click();
    await page.locator('[data-name="Grizzly Bears"]').click();
    await page.getByLabel('Tapped').check();
    await button(page, 'Done').click();
    await button(page, 'Solve').click();
    await button(page, 'Show how').waitFor();

    await button(page, 'Share').click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const check = '[{expect: {A: {battlefield: 3, hand: [Shock]}, B: {life: 4, battlefield: 1}}}]';
    const scenario = await savedBy(button(page, 'Save scenario'));
    expect(prove(scenario.replace('steps: []', `steps: ${check}`))[0].status).toBe('proved');

    const friend = await visit({ url: link });
    await button(friend, 'Play from here').click();
    await friend.locator('.hand .lit[data-name="Shock"]').waitFor();
    await settle(friend);
    expect(await lifeOf(friend, 'Opponent')).toBe(4);
  });

  test('a moment of a replay is asked about for the player whose turn it is', async () => {
    const setup = {
      active: 'B',
      A: { life: 2 },
      B: { battlefield: ['Mountain'], hand: ['Shock'] },
    };
    const [game] = setUp(JSON.stringify({ name: 'Missed', setup }));
    const replay = makeReplay(ReplayRecorder.start(game, ['Ann', 'Bob']).replay());
    const page = await visit();
    await openTab(page, 'Replays');
    await page.getByLabel('Open a replay file').setInputFiles(fileOf('game.json', replay));
    await button(page, 'Was there a win?').click();
    await button(page, 'Show how').click();
    await page.getByRole('heading', { name: 'A win for Bob' }).waitFor();
    await button(page, 'Edit this position').click();
    await page.locator('.table:has(.placer) .hand [data-name="Shock"]').waitFor();
  });
});
