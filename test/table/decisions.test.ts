/** Each kind of decision, made by clicking in Chromium. */
import { beforeAll, expect, test } from 'vitest';
import { describeChromium } from '../support/chromium.ts';
import { buildTable, useBrowser } from './built.ts';
import { BURY, GUIDE } from './cards.ts';
import { button, card, click, goOn, lifeOf, logOf, press, settle, sitAt } from './player.ts';

const built = await buildTable();

function spell(text, cost = '{0}') {
  return { name: 'Trial', mana_cost: cost, type_line: 'Sorcery', oracle_text: text };
}

describeChromium('decisions', () => {
  const { visit } = useBrowser(built);
  let page;
  beforeAll(async () => {
    page = await visit({ isKept: true });
  });
  const hand = () => page.getByRole('region', { name: 'Hand', exact: true });
  const side = (name) =>
    page.getByRole('region', { name: name === 'You' ? 'Your side' : `Side of ${name}` });
  const tray = () => page.locator('.tray');
  const play = (name) => click(card(hand(), name));
  const labelOf = (scope, name) => card(scope, name).getAttribute('aria-label');

  async function cast(text, A = {}, B = {}, cost) {
    await sitAt(page, { cards: [spell(text, cost)], setup: { A: { hand: ['Trial'], ...A }, B } });
    await play('Trial');
  }

  async function namesIn(zone) {
    await button(page, new RegExp(`^Your ${zone.toLowerCase()}`)).click();
    const names = await page.locator('dialog .face-title b').allInnerTexts();
    await button(page, 'Close').click();
    return names;
  }

  test('payment is previewed, a cast can be cancelled, and a target is picked on the board', async () => {
    const A = { hand: ['Shock', 'Murder'], battlefield: ['Mountain', 'Forest'] };
    await sitAt(page, { setup: { A, B: { battlefield: ['Grizzly Bears'] } } });
    expect(await labelOf(hand(), 'Shock')).toMatch(/playable/);
    expect(await labelOf(hand(), 'Murder')).not.toMatch(/playable/);
    await card(hand(), 'Shock').hover();
    await card(page, 'Mountain', 'would pay').waitFor();
    expect(await labelOf(page, 'Forest')).not.toMatch(/would pay/);
    expect(await page.locator('.zoom').innerText()).toContain('2 damage to any target');
    await play('Shock');
    await press(page, 'Cancel');
    expect(await logOf(page)).toBe('');
    await play('Shock');
    await click(card(page, 'Grizzly Bears', 'can be chosen'));
    expect(await logOf(page)).toContain('Shock deals 2 damage to Grizzly Bears.');
    expect(await labelOf(page, 'Mountain')).toMatch(/tapped/);
  });

  test.each(['Forest', 'Island'])('payment by hand taps the %s that is clicked', async (land) => {
    const setup = { A: { hand: ['Trial'], battlefield: ['Forest', 'Island'] } };
    await sitAt(page, { cards: [spell('You gain 1 life.', '{1}')], setup });
    await card(hand(), 'Trial').click({ modifiers: ['Shift'] });
    await settle(page);
    await click(card(page, land, 'can be chosen'));
    expect(await button(page, /, tapped/).getAttribute('aria-label')).toMatch(land);
    expect(await lifeOf(page, 'You')).toBe(21);
  });

  test('a click on a card says why it cannot be played, or why it is as it is', async () => {
    const A = { hand: ['Murder'], battlefield: ['Grizzly Bears', 'Glorious Anthem'] };
    await sitAt(page, { setup: { A } });
    await card(page, 'Murder').click();
    expect(await page.getByText('It cannot be cast').innerText()).toMatch(/\(CR \d+/);
    await page.keyboard.press('Escape');
    await card(page, 'Grizzly Bears', '3/3, printed 2/2').click();
    await page.locator('dialog li', { hasText: 'Glorious Anthem' }).waitFor();
    await page.keyboard.press('Escape');
  });

  test('modes', async () => {
    await cast('Choose two —\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life.');
    await press(tray(), 'You gain 4 life.');
    await press(tray(), 'You gain 1 life.');
    expect(await lifeOf(page, 'You')).toBe(25);
  });

  test('X', async () => {
    await cast('You gain X life.', { battlefield: ['4 Forest'] }, {}, '{X}');
    await button(page, 'Less: number').click();
    await press(page, 'Choose 3');
    expect(await lifeOf(page, 'You')).toBe(23);
  });

  test('an optional cost, and a confirmation', async () => {
    const text = 'Kicker {1}\nIf this spell was kicked, you gain 3 life. You may draw a card.';
    await cast(text, { battlefield: ['Forest'] });
    await press(tray(), /^Pay 1/);
    await press(page.getByLabel('Your choice'), 'Yes');
    expect(await logOf(page)).toMatch(/You gain 3 life\.\s+You draw Wastes\./);
  });

  test('scry', async () => {
    await cast('Scry 3. Draw a card.', { library: ['Shock', 'Murder', 'Island', 'Forest'] });
    await button(page, 'Bottom: Shock').click();
    await button(page, 'Move Island up').click();
    await press(page, 'Confirm');
    expect(await logOf(page)).toContain('You draw Island.');
    expect(await namesIn('Library')).toEqual(['Murder', 'Shock']);
  });

  test('an order of cards', async () => {
    const text = 'Look at the top three cards of your library, then put them back in any order.';
    await cast(text, { library: ['Shock', 'Murder', 'Island', 'Forest'] });
    await button(page, 'Move Shock down').click();
    await press(page, 'Confirm');
    expect(await namesIn('Library')).toEqual(['Murder', 'Shock', 'Island']);
  });

  test('a search', async () => {
    const text = 'Search your library for a land card, put it into your hand, then shuffle.';
    await cast(text, { library: ['Shock', 'Island', 'Forest'] });
    await click(card(tray(), 'Forest'));
    expect(await namesIn('Hand')).toEqual(['Forest']);
  });

  test('a search of two zones asks about the library', async () => {
    const text =
      'Search your library and/or graveyard for a card named Shock, reveal it, and put it into your hand. If you search your library this way, shuffle.';
    await cast(text, { library: ['Shock', 'Island'], graveyard: ['Murder'] });
    await page.getByRole('heading', { name: 'Search your library too?' }).waitFor();
    await press(page, 'Yes');
    await click(card(tray(), 'Shock'));
    expect(await namesIn('Hand')).toEqual(['Shock']);
  });

  test('a question about cards that are looked at shows them', async () => {
    const text = 'Look at the top card of your library. You may put that card into your graveyard.';
    await cast(text, { library: ['Murder', 'Forest'] });
    await card(tray(), 'Murder').waitFor();
    await press(tray(), 'Yes');
    expect(await namesIn('Graveyard')).toEqual(['Trial', 'Murder']);
  });

  test('damage that is divided among targets', async () => {
    const text = 'Trial deals 4 damage divided as you choose among one or two targets.';
    await cast(text, {}, { battlefield: ['Hill Giant'] });
    await click(card(page, 'Hill Giant'));
    await press(page, /^Opponent, 20 life/);
    await button(page, 'Less: Opponent').click();
    await button(page, 'More: Hill Giant').click();
    await press(page, 'Assign');
    expect(await logOf(page)).toContain('Trial deals 3 damage to Hill Giant.');
    expect(await lifeOf(page, 'Opponent')).toBe(19);
  });

  test('a creature type, from a searchable list', async () => {
    await sitAt(page, { setup: { A: { hand: ['Chronicle of Victory'], mana: '{C}'.repeat(6) } } });
    await play('Chronicle of Victory');
    await page.keyboard.type('kith');
    expect(await tray().locator('.word-list button').allInnerTexts()).toEqual(['Kithkin']);
    await page.keyboard.press('Enter');
    await card(page, 'Chronicle of Victory', 'chosen: Kithkin').waitFor();
  });

  test('a card name', async () => {
    await cast('Choose a nonland card name.', { library: ['Shock', 'Murder'] });
    await press(tray(), 'Murder');
    expect(await logOf(page)).toContain('You choose Murder.');
  });

  test.each(['Murd', '<img src=x> Player 1 {W}'])('201.4 the name %s is typed', async (name) => {
    await cast('Choose a nonland card name.', { library: ['Shock', 'Murder'] });
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
    await page.getByRole('log').getByText(`You choose ${name}.`).waitFor();
  });

  test('201.4a a name that does not fit is refused, and can be typed again', async () => {
    await cast('Choose a nonland card name.', { battlefield: ['Forest'] });
    await page.keyboard.type('Forest');
    await press(tray(), 'Choose this name');
    expect(await page.getByRole('alert').innerText()).toMatch('201.4a');
    await page.getByLabel('Card name', { exact: true }).fill('Black Lotus');
    await press(tray(), 'Choose this name');
    expect(await logOf(page)).toContain('You choose Black Lotus.');
  });

  test('cards that went to the bottom in a random order are listed with the library', async () => {
    await cast(BURY, { library: ['Shock', 'Murder', 'Island', 'Forest'] });
    await button(page, /^Your library/).click();
    await page.getByText('The bottom 2 cards, in an unknown order: Murder and Shock.').waitFor();
    await button(page, 'Close').click();
  });

  test('a card in the hand is clicked for its mana', async () => {
    const cards = [spell('You gain 1 life.', '{1}'), GUIDE];
    const A = { hand: ['Trial', GUIDE.name], battlefield: ['Forest'] };
    await sitAt(page, { cards, setup: { A } });
    await card(hand(), 'Trial').click({ modifiers: ['Shift'] });
    await settle(page);
    await click(card(hand(), GUIDE.name, 'can be chosen'));
    expect(await namesIn('Exile')).toEqual([GUIDE.name]);
    expect(await lifeOf(page, 'You')).toBe(21);
  });

  test('piles are made, and the other player takes one', async () => {
    const text =
      'Reveal the top three cards of your library and separate them into two piles. An opponent chooses one of those piles. Put that pile into your hand and the other into your graveyard.';
    await cast(text, { library: ['Shock', 'Forest', 'Island', 'Plains'] });
    await click(card(tray(), 'Forest', 'can be chosen'));
    await press(tray(), 'Done');
    expect([['Forest'], ['Island', 'Shock']]).toContainEqual((await namesIn('Hand')).sort());
  });

  test('a pile is chosen, with its cards in sight', async () => {
    const text =
      'Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile into your hand and the other into your graveyard.';
    await cast(text, { library: ['Shock', 'Forest', 'Island', 'Plains'] });
    await card(tray(), 'Shock').waitFor();
    await press(tray(), /pile: .*Shock/);
    expect(await namesIn('Hand')).toContain('Shock');
  });

  test('a die is rolled in the open', async () => {
    await cast('Roll a d6. You gain life equal to the result.');
    const [, result] = /You roll (\d)\./.exec(await logOf(page));
    expect(await lifeOf(page, 'You')).toBe(20 + Number(result));
  });

  test('the order of triggers', async () => {
    const A = { hand: ['Ornithopter'], battlefield: ['Soul Warden', 'Watcher'] };
    const oracle_text = 'Whenever a creature enters, draw a card.';
    const cards = [{ name: 'Watcher', type_line: 'Enchantment', oracle_text }];
    await sitAt(page, { cards, setup: { A } });
    await play('Ornithopter');
    await press(tray(), /^Soul Warden: /);
    expect(await logOf(page)).toMatch(/You draw Wastes\.\s+You gain 1 life\./);
  });

  test('the order of replacement effects', async () => {
    const A = { hand: ['Selesnya Guildgate'], battlefield: ['Spelunking'] };
    await sitAt(page, { setup: { A } });
    await play('Selesnya Guildgate');
    await press(tray(), 'Spelunking');
    expect(await labelOf(page, 'Selesnya Guildgate')).toMatch(/tapped/);
  });

  test('a morph is cast face down, and turned up', async () => {
    const body = { type_line: 'Creature — Beast', power: '5', toughness: '5' };
    const cards = [{ name: 'Lurker', mana_cost: '{4}', ...body, oracle_text: 'Morph {1}' }];
    await sitAt(page, { cards, setup: { A: { hand: ['Lurker'], battlefield: ['4 Wastes'] } } });
    await play('Lurker');
    await press(page, 'Cast Lurker (morph)');
    await card(side('You'), 'Face down', '2/2').click();
    await press(page, 'Turn it face up (morph)');
    expect(await labelOf(page, 'Lurker')).toMatch('5/5');
  });

  test('a Room is entered by one door, and the other is unlocked', async () => {
    const door = (name, mana_cost, oracle_text) => {
      return { name, mana_cost, type_line: 'Enchantment — Room', oracle_text };
    };
    const card_faces = [
      door('Porch', '{0}', 'When you unlock this door, you gain 1 life.'),
      door('Vault', '{1}', 'When you unlock this door, you gain 5 life.'),
    ];
    const cards = [{ name: 'Porch // Vault', layout: 'split', card_faces }];
    await sitAt(page, { cards, setup: { A: { hand: ['Porch'], battlefield: ['Wastes'] } } });
    await play('Porch // Vault');
    await press(page, 'Cast Porch');
    await card(side('You'), 'Porch').click();
    await press(page, /^Unlock Vault/);
    expect(await lifeOf(page, 'You')).toBe(26);
  });

  test('a battle is attacked', async () => {
    const cards = [{ name: 'Ford', mana_cost: '{0}', type_line: 'Battle — Siege', defense: '5' }];
    const A = { hand: ['Ford', 'Shock'], battlefield: ['Hill Giant', 'Mountain'] };
    await sitAt(page, { cards, setup: { A } });
    await play('Ford');
    expect(await labelOf(page, 'Ford')).toMatch('protector: Opponent');
    await press(page, 'To combat');
    await card(page, 'Hill Giant').click();
    await card(page, 'Ford', 'can be attacked').click();
    await press(page, 'Attack with 1');
    await goOn(page);
    expect(await labelOf(page, 'Ford')).toMatch('2 defense counters');
  });

  test('combat damage is divided, and too little for a trampler is refused', async () => {
    const setup = {
      A: { battlefield: ['Colossal Dreadmaw'] },
      B: { life: 6, battlefield: ['Grizzly Bears'] },
    };
    await sitAt(page, { setup });
    await press(page, 'To combat');
    await card(page, 'Colossal Dreadmaw', 'can attack').click();
    await press(page, 'Attack with 1');
    await button(page, 'Less: Grizzly Bears').click();
    await button(page, 'More: Opponent').click();
    await press(page, 'Assign');
    expect(await page.getByRole('alert').innerText()).toMatch('702.19b');
    await button(page, 'Less: Opponent').click();
    await button(page, 'More: Grizzly Bears').click();
    await press(page, 'Assign');
    expect(await lifeOf(page, 'Opponent')).toBe(2);
  });

  test('an attack stops the game for a response, and blockers are picked on the board', async () => {
    const A = { life: 5, hand: ['Giant Growth'], battlefield: ['Wall of Stone', 'Forest'] };
    const B = { battlefield: ['Hill Giant', 'Craw Wurm'] };
    await sitAt(page, { turns: 2, setup: { active: 'B', A, B } });
    expect(await page.getByLabel('Your choice').innerText()).toMatch('Opponent attacks');
    expect(await logOf(page)).toContain('Hill Giant and Craw Wurm attack you.');
    await goOn(page);
    await card(page, 'Wall of Stone', 'can block').click();
    await card(page, 'Craw Wurm', 'can be blocked').click();
    await press(page, 'Block with 1');
    expect(await page.locator('.arrows g.block').count()).toBe(1);
    await goOn(page);
    expect(await lifeOf(page, 'You')).toBe(2);
  });

  test('a stop is kept to, passing skips it, and full control holds priority', async () => {
    const step = () => page.locator('[aria-current=step]').innerText();
    const setup = { A: { hand: ['Shock'], battlefield: ['Mountain'] } };
    await sitAt(page, { turns: 5, setup });
    await press(page, 'Stop at End in your turn: never');
    await goOn(page);
    expect(await step()).toBe('Main 2');
    await goOn(page);
    expect(await step()).toBe('End');
    await press(page, 'Pass until something happens');
    expect(await page.getByLabel('Steps').innerText()).toMatch('Turn 3');
    expect(await step()).toBe('Main 1');
    await press(page, 'Stop at End in your turn: always');
    await press(page, 'Stop at End in your turn: if you can act');

    await press(page, 'Full control');
    await play('Shock');
    await press(page, /^Opponent, 20 life/);
    await page.getByRole('region', { name: 'Stack', exact: true }).waitFor();
    await page.locator('.arrows g.target').waitFor({ state: 'attached' });
    await press(page, 'Full control');
  });
});
