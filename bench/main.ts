/** `npm run bench`, or `npm run bench -- burn ecl` for some rows. The method is in docs/performance.md. */
import { HAS_SHARED_DECKS } from './decks.ts';
import { serveAsSide } from './pool.ts';
import { ROWS } from './rows.ts';
import { REFERENCE_MS } from './timing.ts';

async function printRows(names: readonly string[]): Promise<void> {
  console.log(`Figures are scaled to a calibration loop of ${REFERENCE_MS} ms.`);
  for (const name of names) {
    const row = ROWS[name];
    if (row === undefined) {
      console.error(`There is no row "${name}". The rows are: ${Object.keys(ROWS).join(', ')}.`);
      process.exitCode = 2;
      continue;
    }
    const skipped = row.needsShared && !HAS_SHARED_DECKS;
    const figure = skipped ? 'skipped: its data is in ../shared' : await row.run();
    console.log(row.work.padEnd(42), figure.padEnd(52), `target ${row.target}`);
  }
}

const words = process.argv.slice(2);
if (process.send) await serveAsSide(words[0]!);
else await printRows(words.length > 0 ? words : Object.keys(ROWS));
