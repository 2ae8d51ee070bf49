/** The scenarios of `test/cases`, which need cards that are not bundled. */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseProofs } from '../src/proof/index.ts';
import { POOL_FILE, readCatalogue } from './support/catalogue.ts';
import { describeShared } from './support/shared.ts';

const FOLDER = join(import.meta.dirname, 'cases');
// `files` holds decks and cards, for the tests of the readers.
const files = readdirSync(FOLDER, { recursive: true }).filter(
  (file) => file.endsWith('.yaml') && !file.startsWith('files'),
);

describeShared('with the whole pool', () => {
  test.each(files.sort())('every scenario of %s is proved', async (file) => {
    const { pool } = await readCatalogue(POOL_FILE);
    const proofs = parseProofs(readFileSync(join(FOLDER, file), 'utf8'), { file, cards: pool });
    const results = proofs.map((proof) => proof.prove());
    expect(results.length).toBeGreaterThan(0);
    expect(
      results
        .filter(({ status }) => status !== 'proved')
        .map(({ name, message }) => `${name}: ${message}`),
    ).toEqual([]);
  });
});
