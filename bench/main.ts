/** `npm run bench`, or `npm run bench -- burn ecl` for some rows. The method is in docs/performance.md. */
import { existsSync } from 'node:fs';
import { ROWS, SHARED } from './rows.ts';
import { buildRelease } from './trees.ts';

const words = process.argv.slice(2);
const unknown = words.find((name) => !Object.hasOwn(ROWS, name));
if (unknown !== undefined) {
  console.error(`There is no row "${unknown}". The rows are: ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}
if (!existsSync(SHARED)) {
  console.error('The benchmark needs the decks in ../shared/data.');
  process.exit(2);
}
const release = buildRelease();
for (const name of words.length > 0 ? words : Object.keys(ROWS)) {
  const { work, target, run } = ROWS[name]!;
  console.log(work.padEnd(40), (await run(release)).padEnd(50), `target ${target}`);
}
