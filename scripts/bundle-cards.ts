import { readFileSync, writeFileSync } from 'node:fs';
import { byName } from '../src/cards/names.ts';
import { readCardFile } from '../src/cards/node/read-card-file.ts';
import { CardPool } from '../src/cards/pool.ts';
import { describeProblems, findProblems } from '../src/cards/resolve.ts';
import type { DeckEntry } from '../src/model/deck.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import { InputError } from '../src/model/errors.ts';
import { compileCard } from '../src/oracle/index.ts';

const NAMES = 'data/cards/names.txt';
const BUNDLE = 'data/cards/bundled.json';

function readNames(): DeckEntry[] {
  return readFileSync(NAMES, 'utf8')
    .split('\n')
    .map((text, index) => ({ name: text.trim(), count: 1, line: index + 1 }))
    .filter(({ name }) => name !== '' && !name.startsWith('#'));
}

/** Where files hold the same card, the earliest one wins. */
async function readPool(files: string[]): Promise<CardPool> {
  const lists = await Promise.all(files.toReversed().map(readCardFile));
  return CardPool.of([], compileCard).with(lists.flat());
}

async function bundle(files: string[]): Promise<number> {
  if (files.length === 0)
    throw new InputError('Name the card files: npm run cards:bundle -- FILE...');
  const pool = await readPool(files);
  const names = readNames();
  const definitions = new Set<CardDefinition>();
  for (const { name } of names) {
    const found = pool.find(name);
    if (found?.supported) definitions.add(found.definition);
  }
  const rows = [...definitions].sort(byName).map((definition) => JSON.stringify(definition));
  writeFileSync(BUNDLE, `[\n${rows.join(',\n')}\n]\n`);

  const problems = describeProblems(findProblems(names, pool));
  for (const problem of problems) console.error(`${NAMES}, ${problem}`);
  console.log(`Wrote ${rows.length} cards to ${BUNDLE}; left out ${problems.length}.`);
  return problems.length === 0 ? 0 : 1;
}

try {
  process.exitCode = await bundle(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
