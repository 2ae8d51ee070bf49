/** Compiles the cards that ship with the package. */
import { readFileSync, writeFileSync } from 'node:fs';
import type { CardListing } from '../src/cards/import/catalogue.ts';
import { byName } from '../src/cards/names.ts';
import { readListings } from '../src/cards/node/read-card-file.ts';
import { CardPool } from '../src/cards/pool.ts';
import { describeProblems, findProblems } from '../src/cards/resolve.ts';
import type { DeckEntry } from '../src/model/deck.ts';
import type { CardDefinition } from '../src/model/definition/index.ts';
import { InputError } from '../src/model/errors.ts';
import { compileCard } from '../src/oracle/index.ts';

const NAMES = 'data/cards/names.txt';
const SETS = 'data/cards/sets.txt';
const BUNDLE = 'data/cards/bundled.js';

function readEntries(path: string): DeckEntry[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .map((text, index) => ({ name: text.trim(), count: 1, line: index + 1 }))
    .filter(({ name }) => name !== '' && !name.startsWith('#'));
}

function namesInSet(listings: readonly CardListing[], code: string): string[] {
  const members = listings.filter(({ sets }) => sets.includes(code));
  if (members.length === 0) throw new InputError(`The files have no card of the set "${code}".`);
  return [...new Set(members.map(({ card }) => card.name))];
}

function definitionsOf(names: readonly string[], pool: CardPool): CardDefinition[] {
  return names.flatMap((name) => {
    const found = pool.find(name);
    return found?.supported ? [found.definition] : [];
  });
}

/** A definition stays a string until it is wanted. Single quotes keep its JSON readable. */
function rowOf(definition: CardDefinition): string {
  const json = JSON.stringify(definition).replace(/['\\]/g, '\\$&');
  return `[${JSON.stringify(definition.name)}, '${json}'],\n`;
}

async function bundle(files: string[]): Promise<number> {
  if (files.length === 0) {
    throw new InputError('Name the card files: npm run cards:bundle -- FILE...');
  }
  // Where files hold the same card, the earliest one wins.
  const listings = (await Promise.all(files.toReversed().map((file) => readListings(file)))).flat();
  const pool = CardPool.of([], compileCard).with(listings.map(({ card }) => card));
  const required = readEntries(NAMES);
  const definitions = definitionsOf(
    required.map(({ name }) => name),
    pool,
  );
  for (const { name: code } of readEntries(SETS)) {
    const names = namesInSet(listings, code.toLowerCase());
    const supported = definitionsOf(names, pool);
    definitions.push(...supported);
    console.log(`${code}: ${supported.length} cards; left out ${names.length - supported.length}.`);
  }
  const rows = [...new Set(definitions)].sort(byName).map(rowOf);
  const heading = '// Written by `npm run cards:bundle`. Do not edit.';
  writeFileSync(BUNDLE, `${heading}\nexport default [\n${rows.join('')}];\n`);
  console.log(`Wrote ${rows.length} cards to ${BUNDLE}.`);

  const problems = describeProblems(findProblems(required, pool));
  for (const problem of problems) console.error(`${NAMES}, ${problem}`);
  return problems.length === 0 ? 0 : 1;
}

try {
  process.exitCode = await bundle(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
