/** What a player does at the table, by roles and labels. */
import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';

export function button(scope, name) {
  return scope.getByRole('button', { name, exact: typeof name === 'string' });
}

/** A card's label begins with its name. */
export function card(scope, name, state = '') {
  return button(scope, new RegExp(`^${name},.*${state}`)).last();
}

/** Waits until the game wants something of a person, or is over. */
export async function settle(page) {
  await page.locator('.table[data-busy=false] .prompt.asking, .handover').waitFor();
}

export async function click(target) {
  await target.click();
  await settle(target.page());
}

export function press(scope, name) {
  return click(button(scope, name));
}

/** The gold button of the side panel. */
export function goOn(page) {
  return click(page.locator('.prompt .primary'));
}

export function logOf(page) {
  return page.getByRole('log').innerText();
}

export async function lifeOf(page, name) {
  const label = await button(page, new RegExp(`^${name}, -?\\d+ life`)).getAttribute('aria-label');
  return Number(/(-?\d+) life/.exec(label)[1]);
}

export function fileOf(name, text) {
  return { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
}

let positions = 0;

/** Opens a scenario as a puzzle, which is how a user sets up a position. */
export async function sitAt(page, scenario, name = `Position ${++positions}`) {
  await page.evaluate(() => (location.hash = 'puzzles'));
  const file = fileOf('position.yaml', stringify({ name, ...scenario }));
  await page.locator('label:has-text("Open a scenario") input').setInputFiles(file);
  const entry = page.locator(`.puzzle[aria-label="${name}"]`);
  const problem = await entry.evaluate((section) => {
    section.querySelector('button.primary')?.click();
    return section.querySelector('.problem')?.textContent;
  });
  if (problem) throw new Error(problem);
  const next = page.locator('.table, .consent .primary');
  await next.evaluate((one) => one.matches('button') && one.click());
  await settle(page);
}

/** Runs in the page. Clicks what an eager player would, and says what was asked. */
async function clickNext() {
  const find = (selector) => document.querySelector(selector);
  const pause = () => new Promise((resolve) => setTimeout(resolve, 2));
  if (find('[aria-label=Result]')) return null;
  const { kind, control } = find('.prompt')?.dataset ?? {};
  const choices = {
    priority: () => find('.hand .lit'),
    combat: () => {
      if (find('.held')) return find('.far button.target');
      if (find('.chosen')) return null;
      return kind === 'attack' ? find('[data-key=a]') : null;
    },
    pick: () =>
      find('.tray .target') ??
      find('.tray .options button') ??
      find('.prompt .primary') ??
      find('.far .player.target') ??
      [...document.querySelectorAll('.far button.target')].at(-1) ??
      [...document.querySelectorAll('button.target')].at(-1),
  };
  const next =
    find('.handover button') ??
    find('dialog[open] .primary') ??
    choices[control]?.() ??
    find('.tray .primary') ??
    find('.options button, .word-list button') ??
    find('.prompt .primary');
  // The click goes to whatever lies on top. A card in a fan or a pile shows its left edge.
  next.scrollIntoView({ block: 'nearest' });
  const { left, top } = next.getBoundingClientRect();
  const hit = document.elementFromPoint(left + 12, top + 14).closest('button');
  if (hit !== next) throw new Error(`${next.ariaLabel ?? next.textContent} is covered.`);
  hit.click();
  do await pause();
  while (!find('.table[data-busy=false] .prompt.asking, .handover'));
  return kind ?? 'handover';
}

/** Plays every card that it can and attacks with everything. Returns what was asked at each click. */
export async function playEagerly(page, clicks = 1500) {
  const asked = [];
  await settle(page);
  while (asked.length < clicks) {
    const kind = await page.evaluate(clickNext);
    if (kind === null) break;
    asked.push(kind);
  }
  return asked;
}

export function seat(page, number) {
  return page.getByRole('region', { name: `Seat ${number}` });
}

export function openTab(page, name) {
  return page.getByRole('navigation').getByRole('link', { name }).click();
}

/** `scope` is a seat, or another place where a deck is chosen. */
export async function paste(scope, list) {
  await button(scope, 'Paste a list').click();
  await scope.getByLabel('Deck list').fill(list);
}

export async function begin(page, seed = '1') {
  await page.getByLabel('Seed').fill(seed);
  await press(page, /^Start (game|match)/);
}

export async function concede(page) {
  await button(page, 'Menu').click();
  await button(page, 'Concede').click();
  await button(page, 'Concede the game').click();
  await page.getByLabel('Result').waitFor();
}

/** The text of the file that a click saves. */
export async function savedBy(target) {
  const [download] = await Promise.all([target.page().waitForEvent('download'), target.click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function middleOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second click comes once the game has answered the first, as it does from a real hand. */
export async function doubleClick(target) {
  const page = target.page();
  await page.mouse.move(...(await middleOf(target)));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settle(page);
  }
}

export async function drag(from, to) {
  const { mouse } = from.page();
  await mouse.move(...(await middleOf(from)));
  await mouse.down();
  await mouse.move(...(await middleOf(to)), { steps: 2 });
  await mouse.up();
}
