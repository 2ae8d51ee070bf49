/** A click, a drag or a key does what was meant, and the table says only what is true. */
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { begin, button, click, doubleClick, drag, fileOf, goOn, lifeOf } from './player.ts';
import { concede, logOf, press, settle, sitAt } from './player.ts';
import { CROWDED, SWARM } from './positions.ts';

const built = await buildTable();

describeChromium('clicks', () => {
  const { visit } = useBrowser(built);
  let page;
  beforeAll(async () => {
    page = await visit({ isKept: true });
  });
  const question = () => page.locator('.prompt h2').innerText();
  const step = () => page.locator('[aria-current=step]').innerText();
  const piece = (name, within = '.table') => page.locator(`${within} [data-name="${name}"]`).last();

  test('103.5 a mulligan asks whether to keep before it asks for the bottom card', async () => {
    await begin(page);
    await press(page, 'Mulligan');
    expect(await question()).toBe('Keep this hand?');
    await press(page, 'Keep');
    expect(await question()).toBe('Choose a card to put on the bottom');
    await click(page.locator('.hand .target').first());
    expect(await question()).not.toMatch(/Keep|bottom/);
  });

  test('conceding is confirmed', async () => {
    await sitAt(page, { setup: {} });
    await button(page, 'Menu').click();
    await button(page, 'Concede').click();
    await press(page, 'Play on');
    expect(await question()).toBe('Your turn');
  });

  test('a double click plays one card, and answers one question', async () => {
    const A = { hand: ['Forest', '2 Ornithopter'], battlefield: ['Hill Giant'] };
    await sitAt(page, { setup: { A } });
    await doubleClick(piece('Forest'));
    expect(await logOf(page)).toBe('You play Forest.');
    await doubleClick(button(page, 'To combat'));
    expect(await question()).toBe('Choose attackers');

    const guard = { life: 3, hand: ['Giant Growth'], battlefield: ['Ornithopter', 'Forest'] };
    await sitAt(page, {
      turns: 2,
      setup: { active: 'B', A: guard, B: { battlefield: ['Hill Giant'] } },
    });
    await doubleClick(button(page, 'Pass'));
    expect(await question()).toBe('Choose blockers');
  });

  test('601.2c removal whose only target is your own creature shows that first', async () => {
    await sitAt(page, {
      setup: { A: { hand: ['Murder'], battlefield: ['3 Swamp', 'Hill Giant'] } },
    });
    await click(piece('Murder'));
    await page.locator('.prompt').getByText('It can only target your own Hill Giant.').waitFor();
    await press(page, 'Cancel');
    expect(await logOf(page)).toBe('');
    await click(piece('Murder'));
    await press(page, 'Confirm');
    expect(await logOf(page)).toContain('Murder targets Hill Giant.');
  });

  test('passing in your upkeep stops in your main phase', async () => {
    await press(page, 'Stop at Upkeep in your turn: never');
    await sitAt(page, { turns: 3, setup: { turn: 3, step: 'upkeep' } });
    expect(await step()).toBe('Upkeep');
    await press(page, 'Pass until something happens');
    expect([await question(), await step()]).toEqual(['Your turn', 'Main 1']);
    await page.locator('.steps').getByText('Turn 3').waitFor();
    await press(page, 'Stop at Upkeep in your turn: always');
    await press(page, 'Stop at Upkeep in your turn: if you can act');
  });

  test('510.4 the game stops after first-strike damage', async () => {
    const A = { hand: ['Giant Growth'], battlefield: ['Fencing Ace', 'Forest'] };
    await sitAt(page, { setup: { A } });
    await goOn(page);
    await press(page, 'All attack');
    await goOn(page);
    await goOn(page);
    expect([await step(), await lifeOf(page, 'Opponent')]).toEqual(['First strike', 19]);
  });

  test('a graveyard card that costs too much shows its cost beside your mana', async () => {
    await sitAt(page, {
      setup: { A: { graveyard: ['Faithless Looting'], battlefield: ['Mountain'] } },
    });
    await button(page, /^Your graveyard/).click();
    await piece('Faithless Looting', 'dialog').click();
    const reason = page.getByText('It cannot be cast (flashback)');
    expect(await reason.locator('.ms').count()).toBe(3);
    expect(await reason.innerText()).toMatch(/costs .* at most/);
    await page.keyboard.press('Escape');
  });

  test('a hint in the middle of a spell goes by the choices that were made', async () => {
    const A = {
      battlefield: ['Guttersnipe', '3 Mountain'],
      hand: ['Fireblast', 'Faithless Looting', 'Fiery Temper', 'Lava Dart'],
    };
    await sitAt(page, { setup: { A, B: { life: 19 } } });
    await click(piece('Faithless Looting'));
    await click(piece('Fireblast'));
    await button(page, 'Hint').click();
    await page.getByText('There is no win after the choices that you have made').waitFor();
  });

  test('a solution is shown in words, and a long search shows its progress and is stopped', async () => {
    const A = { battlefield: ['Mountain'], hand: ['Shock'] };
    await sitAt(page, { setup: { A, B: { life: 2 } } });
    await button(page, 'Solution').click();
    await page.getByText('1. Cast Shock on the opponent.').waitFor();

    const bodies = ['Grizzly Bears', 'Hill Giant', 'Craw Wurm', 'Serra Angel', 'Savannah Lions'];
    const side = {
      battlefield: [...bodies, '4 Mountain', '4 Forest'],
      hand: ['Shock', 'Lightning Bolt', 'Giant Growth', 'Lava Dart'],
    };
    await sitAt(page, { setup: { A: side, B: { ...side, life: 60 } } });
    await button(page, 'Hint').click();
    await page.getByText(/\d positions/).waitFor();
    await button(page, 'Stop').click();
    await page.getByText('The search was stopped.').waitFor();
  });

  test('a Forge puzzle shows its description, and one that was cut off says so', async () => {
    const text = readFileSync('examples/puzzles/last-breath.pzl', 'utf8').replace('Last', 'Cut');
    await page.evaluate(() => (location.hash = 'puzzles'));
    const entry = page.getByRole('region', { name: 'Cut breath' });
    const open = (end) =>
      page
        .getByLabel('Open a scenario')
        .setInputFiles(fileOf('cut.pzl', text.slice(0, text.indexOf(end))));
    await open('ailife');
    await entry.getByText('cut.pzl seems to be cut off').waitFor();
    await open(';Serra Angel');
    await entry.getByText('cut.pzl may be cut off').waitFor();
    expect(await entry.getByRole('button').allInnerTexts()).toEqual(['Open it as it is']);
    await button(entry, 'Open it as it is').click();
    await button(entry, 'Play Cut breath').waitFor();
    await page
      .getByRole('region', { name: 'Last breath' })
      .getByText('Any card that you could draw')
      .waitFor();
  });

  test('→ steps through a proof, and keeps to its line', async () => {
    const A = { hand: ['Giant Growth'], battlefield: ['2 Savannah Lions', 'Forest'] };
    await sitAt(page, { setup: { A, B: { life: 4, battlefield: ['Grizzly Bears'] } } });
    await button(page, 'Proof').click();
    await page.getByLabel('Line').press('ArrowRight');
    await page.getByText(/^2 \/ \d+$/).waitFor();
    expect(await page.getByLabel('Line').inputValue()).toBe('0');
  });

  test('cards are dragged to be played, to attack and to block', async () => {
    const A = { hand: ['Mountain', 'Shock'], battlefield: ['Raging Goblin'] };
    await sitAt(page, { setup: { A, B: { battlefield: ['Savannah Lions'] } } });
    await drag(piece('Mountain'), piece('Shock'));
    expect(await logOf(page)).toBe('');
    await drag(piece('Mountain'), page.locator('.near .field'));
    await piece('Mountain', '.near').waitFor();
    await settle(page);
    await drag(piece('Shock'), piece('Savannah Lions'));
    await page.getByRole('log').getByText('Shock deals 2 damage to Savannah Lions.').waitFor();
    await settle(page);
    await goOn(page);
    await drag(piece('Raging Goblin'), page.locator('.far .field'));
    await button(page, 'Attack with 1').waitFor();

    const B = { battlefield: [{ card: 'Craw Wurm', attacking: true }] };
    const setup = {
      active: 'B',
      step: 'declareAttackers',
      A: { battlefield: ['Wall of Stone'] },
      B,
    };
    await sitAt(page, { setup });
    await page.locator('.near').getByText('6 incoming').waitFor();
    await drag(piece('Wall of Stone'), piece('Craw Wurm'));
    await page.locator('.near').getByText('0 incoming').waitFor();
    await button(page, 'Block with 1').waitFor();
  });

  test('732.2a a loop is repeated, and a trigger is always answered yes', async () => {
    const cards = [
      { name: 'Pump', type_line: 'Artifact', oracle_text: '{0}: You gain 1 life.' },
      {
        name: 'Sting',
        type_line: 'Enchantment',
        oracle_text: 'Whenever you gain life, you may have each opponent lose 1 life.',
      },
    ];
    await sitAt(page, { cards, setup: { A: { battlefield: ['Pump', 'Sting'] } } });
    await piece('Pump').click();
    await click(page.locator('dialog .primary'));
    await press(page, 'Always yes');
    await button(page, 'Repeat…').click();
    await page.getByLabel('More times').fill('12');
    await press(page, 'Repeat');
    expect([await lifeOf(page, 'You'), await lifeOf(page, 'Opponent')]).toEqual([33, 7]);
    await button(page, 'Repeat…').click();
    await page.getByLabel('More times').fill('2');
    await press(page, 'Repeat');
    expect(await lifeOf(page, 'You')).toBe(35);
    await press(page, 'Undo');
    await press(page, 'Undo');
    expect(await lifeOf(page, 'You')).toBe(21);
    await button(page, 'Menu').click();
    await button(page, 'Ask me again').click();
    await press(page, 'Close');
    await piece('Pump').click();
    await click(page.locator('dialog .primary'));
    await button(page, 'Always yes').waitFor();
  });

  test.each([
    ['no-preference', ['passing dying', 'passing hit']],
    ['reduce', []],
  ])('with %s for motion, damage and death show as %j', async (reducedMotion, expected) => {
    await page.emulateMedia({ reducedMotion });
    await sitAt(page, {
      setup: { A: { hand: ['Shock'], mana: '{R}' }, B: { battlefield: ['Grizzly Bears'] } },
    });
    const seen = await page.evaluateHandle(() => {
      const classes = [];
      const note = (changes) =>
        classes.push(
          ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((one) => one.className)),
        );
      new globalThis.MutationObserver(note).observe(document.body, { childList: true });
      return classes;
    });
    await click(piece('Shock'));
    await piece('Shock', '.stack').locator('.face').waitFor();
    await click(piece('Grizzly Bears'));
    expect(await seen.jsonValue()).toEqual(expected);
  });

  test('at 1280×720 the whole text of each card in the hand is in sight', async () => {
    const hand = [
      'Ajani, Outland Chaperone',
      'Spiral into Solitude',
      'Kinscaer Sentry',
      '7 Eclipsed Elf',
    ];
    await sitAt(page, { setup: { ...CROWDED.setup, A: { ...CROWDED.setup.A, hand } } });
    const cutOff = await page
      .locator('.hand .face-text')
      .evaluateAll(
        (all) =>
          all.filter(
            (text) =>
              text.scrollHeight > text.clientHeight || text.getBoundingClientRect().bottom > 720,
          ).length,
      );
    expect(cutOff).toBe(0);
    const [first, second] = await Promise.all(
      [0, 1].map((place) => page.locator('.hand .piece').nth(place).boundingBox()),
    );
    expect(first.x + first.width).toBeLessThanOrEqual(second.x);
  });

  test('at a table of four, ten attackers stay large, tokens stack and the damage is totalled', async () => {
    await sitAt(page, SWARM);
    await page.locator('.near').getByText('47 incoming').waitFor();
    const piles = page.locator('.enlarged .front .pile');
    const heights = await piles.evaluateAll((all) => all.map((pile) => pile.clientHeight));
    expect(heights).toHaveLength(10);
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(75);
    await piles.getByText('×8').waitFor();
    expect(await page.locator('.arrows g').count()).toBe(0);

    // The last to lose keeps their cards, and so the room for them.
    const A = { battlefield: ['Hill Giant'] };
    await sitAt(page, { setup: { A, B: {}, C: { life: 0 }, D: { life: 0 } } });
    await concede(page);
    expect((await piece('Hill Giant').boundingBox()).height).toBeGreaterThanOrEqual(75);
  });
});
