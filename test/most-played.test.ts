/** Each of the 500 most played cards has a scenario. `cases.test.ts` and others prove them. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseAllDocuments } from 'yaml';
import { POOL_FILE, readCatalogue } from './support/catalogue.ts';
import { describeShared, sharedPath } from './support/shared.ts';

const BASIC_LAND = /^(Snow-Covered )?(Plains|Island|Swamp|Mountain|Forest|Wastes)$/;
const ACTIONS = ['cast', 'play', 'activate', 'plot', 'special'];

const frontOf = (name) => name.split(' // ')[0];

/** By the share of a file's lists that have the card, summed over the files. */
function mostPlayed(count) {
  const shares = new Map();
  const folder = sharedPath('data', 'played');
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.jsonl.gz'))) {
    const text = gunzipSync(readFileSync(join(folder, file))).toString();
    const lists = text.trim().split('\n');
    for (const list of lists) {
      const { main, sideboard = {}, commanders = [] } = JSON.parse(list);
      const names = [...Object.keys(main), ...Object.keys(sideboard), ...commanders];
      for (const name of new Set(names.map(frontOf))) {
        shares.set(name, (shares.get(name) ?? 0) + 1 / lists.length);
      }
    }
  }
  // Rounded, so that the order of the additions does not break a tie.
  const share = (name) => Math.round(shares.get(name) * 1e9);
  return [...shares.keys()]
    .filter((name) => !BASIC_LAND.test(name))
    .sort((a, b) => share(b) - share(a) || (a < b ? -1 : 1))
    .slice(0, count);
}

function readScenarios(folder) {
  const path = join(import.meta.dirname, folder);
  return readdirSync(path, { recursive: true })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap((file) => parseAllDocuments(readFileSync(join(path, file), 'utf8')))
    .flatMap((document) => document.toJS() ?? []);
}

const actedWith = (steps = []) =>
  steps.flatMap((step) => [...ACTIONS.flatMap((key) => step[key] ?? []), ...actedWith(step.do)]);

describeShared('the 500 most played cards', () => {
  test('each leads the name of a scenario, or is acted with in one', async () => {
    const { pool } = await readCatalogue(POOL_FILE);
    const scenarios = ['cases/scenarios', 'scenarios'].flatMap(readScenarios);
    const acted = new Set(scenarios.flatMap(({ steps }) => actedWith(steps)).map(frontOf));
    const isSubject = (card) =>
      acted.has(card) ||
      scenarios.some(({ name }) => name.startsWith(card) && /^\W/.test(name.slice(card.length)));
    const isSupported = (card) => pool.find(card)?.supported === true;

    const cards = mostPlayed(500);
    expect(cards).toHaveLength(500);
    // The lists have this name, and the pool has no card of it.
    expect(cards.filter((card) => !isSupported(card))).toEqual(['Detect Intrusion']);
    expect(cards.filter((card) => isSupported(card) && !isSubject(card))).toEqual([]);
  });
});
