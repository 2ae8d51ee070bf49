/** The deck builder, matches, drafts and positions, in Chromium. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prove, setUp } from '../../src/proof/library.ts';
import { makeReplay, ReplayRecorder } from '../../src/sim/replay/index.ts';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { begin, button, concede, fileOf, lifeOf, openTab, paste, press } from './player.ts';
import { drag, savedBy, seat, settle } from './player.ts';

const built = await buildTable();

async function place(page, words) {
  await page.getByLabel('Find a card to place').fill(words);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => document.querySelector('.placer input').value === '');
}

describeChromium('building', () => {
  const { visit, start } = useBrowser(built);

  test('a deck is searched for, fixed, sampled, exported and sent to the lab', async () => {
    const page = await visit({ stored: { 'apnap/simulation/games': 20 } });
    await openTab(page, 'Decks');
    const list = '// Mine\n24 Mountain\n4 Lightening Bolt\n3 Nonsuch\n';
    await page.getByLabel('Open a file').setInputFiles(fileOf('Burn.txt', list));
    const deck = page.getByRole('region', { name: 'Deck', exact: true });
    await deck.getByText('7 cards cannot be played').waitFor();
    await button(deck, 'Get all cards').waitFor();
    await button(deck, 'Use Lightning Bolt: Lightening Bolt').click();
    await button(deck, 'Remove: Nonsuch').click();
    await page.getByLabel('Search all cards').fill('goblin haste');
    await page.getByLabel('Mana value', { exact: true }).selectOption('1');
    await button(page, /^Add Raging Goblin/).dblclick();
    await deck.getByText('30 cards').waitFor();
    await deck.getByLabel('Spells by mana value, from 0: 0, 6, 0, 0, 0, 0, 0').waitFor();
    expect(await deck.getByLabel('Colours').innerText()).toContain('6 in costs, 24 lands');
    await deck.getByLabel('Format').selectOption('limited');
    await deck.getByText('It needs at least 40.').waitFor();
    await button(deck, 'Text').click();
    const text = '// Mine\n24 Mountain\n4 Lightning Bolt\n2 Raging Goblin\n';
    expect(await deck.getByLabel('Deck list').inputValue()).toBe(text);
    expect(await savedBy(button(deck, 'Export'))).toMatch(/^4 Lightning Bolt/m);

    await button(deck, 'Sample hand').click();
    await button(page, 'Draw a card').click();
    expect(await page.locator('dialog .face').count()).toBe(8);
    await button(page, 'Close').click();
    await button(deck, 'Mana report').click();
    await page.getByRole('row', { name: /^Every land drop made, on the play 100% 100%/ }).waitFor();
    await button(page, 'Close').click();

    await button(deck, 'Against a field').click();
    const results = page.locator('[aria-label=Results][aria-busy=false]');
    await results.getByText(/^Burn wins .* against the field$/).waitFor();
    expect(await results.getByRole('row', { name: /50% 10 / }).count()).toBe(2);
  });

  test('a match is played with sideboarding, and the loser chooses who starts', async () => {
    const page = await visit();
    await button(page, /^Best of three/).click();
    await paste(seat(page, 1), 'Deck\n7 Shock\n\nSideboard\n1 Murder');
    await begin(page);
    await concede(page);
    await page.getByRole('link', { name: 'Sideboard for game 2' }).click();
    await page.getByText('A bot does not sideboard.').waitFor();
    await button(page, /^Take out Shock/).click();
    await page.getByText('The deck needs at least 7 cards.').waitFor();
    await button(page, /^Bring in Murder/).click();
    await button(page, /^Take out Murder/).waitFor();
    await page.reload();
    await press(page, 'Draw first');
    await page.locator('.tray').getByText('You do not play first.').waitFor();
    expect(await page.locator('.tray [data-name=Murder]').count()).toBe(1);
    await concede(page);
    await page.getByText('Bot wins the match: You 0–2 Bot.').waitFor();
  });

  test('a cube is drafted and its pod is played, by the rules of --rules', async () => {
    built.write('house.toml', 'name = "house"\nextends = "magic"\nstartingLife = 7\n');
    const site = await start(['play', '--rules', 'house.toml']);
    const page = await visit({
      url: site.url,
      stored: { 'apnap/simulation/games': 30 },
      expected: /ERR_CONNECTION_REFUSED/,
    });
    await page.getByRole('link', { name: /^Draft a pod/ }).click();
    const cube = ['black-green-elves', 'blue-red-elementals'].map((name) => {
      return readFileSync(`data/decks/${name}.txt`, 'utf8')
        .match(/^\d.*$/gm)
        .join('\n');
    });
    await page.getByLabel('Open a cube list').setInputFiles(fileOf('Tribes.txt', cube.join('\n')));
    await page.getByLabel('Cube list', { exact: true }).waitFor();
    await button(page, 'Start the draft').click();
    await button(page, /^Pick /)
      .first()
      .click();
    await page.getByText('Your picks: 1').waitFor();
    await page.reload();
    await page.getByText('Pack 1, pick 2').waitFor();
    await page.evaluate(async () => {
      for (let left = 44; left > 0; left--) {
        const first = document.querySelector('.pack button');
        first.click();
        while (first.isConnected) await new Promise((resolve) => setTimeout(resolve, 2));
      }
    });
    await button(page, 'Build for me').click();
    await press(page, 'Play round 1 against Bot 4');
    expect(await lifeOf(page, 'You')).toBe(7);
    await concede(page);
    await page.getByRole('link', { name: 'Sideboard for game 2' }).click();
    await button(page, 'Play first').click();
    await settle(page);
    await concede(page);
    await page.getByRole('link', { name: 'Back to the pod' }).click();
    await page.getByRole('row', { name: 'You 0–1 0–2' }).waitFor();
    expect(await page.getByRole('row', { name: /^Bot \d 1–0/ }).count()).toBe(4);
    await button(page, 'Close').click();
    await button(page, /^Play round 2/).waitFor();

    await openTab(page, 'Simulate');
    await button(page, 'Simulate').click();
    const results = page.locator('[aria-label=Results][aria-busy=false]');
    const decks = ['data/decks/black-green-elves.txt', 'data/decks/blue-red-elementals.txt'];
    const flags = ['--rules=house.toml', '--games=30', '--bots=heuristic', '--workers=1', '--json'];
    const { wins } = JSON.parse(built.apnap(['sim', ...decks, ...flags]).stdout);
    expect(await results.innerText()).toContain(`${wins[0]} to ${wins[1]} in 30 games`);

    await site.stop();
    await button(page, 'Simulate').click();
    await page.getByRole('alert').getByText("The table's server does not answer.").waitFor();
    await button(page, 'Simulate').waitFor();
  });

  test('a position is built, solved, shared and played', async () => {
    const page = await visit();
    await openTab(page, 'Position');
    const cut = fileOf('cut.pzl', '[state]\np0life=1\np1life=1\np0battlefield=Forest\n');
    await page.getByLabel('Find a card to place').fill('black lotus');
    await button(page, 'Get all cards').waitFor();
    await page.getByLabel('Open a file').setInputFiles(cut);
    await page.getByText('cut.pzl may be cut off').waitFor();
    await button(page, 'Cancel').click();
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
