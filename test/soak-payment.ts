/** `npm run soak:payment -- [BOARDS] [SEED] [FILE]`: holds payment against the oracle. */
import { Boards } from './payment/boards.ts';
import { Runner, scenarioOf } from './payment/cases.ts';
import { POOL_FILE, readCatalogue } from './support/catalogue.ts';
import { Tally } from './support/failures.ts';

/** In the environment: the failures of each kind to shrink and print, and the seconds a board. */
const SHOWN_OF_A_KIND = Number(process.env.SHOWN ?? 5);
const SECONDS = Number(process.env.LIMIT ?? 100);

const [count = '5000', first = '0', file = POOL_FILE] = process.argv.slice(2);
const boards = new Boards(await readCatalogue(file));
const runner = new Runner(boards, { actions: 8000, paths: 8, seconds: SECONDS });
const kinds = new Tally();
for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const failed = runner.runSeed(seed);
  if (failed === undefined) continue;
  const { kind } = failed.failure;
  if (kinds.add(kind).count(kind) > SHOWN_OF_A_KIND) console.log(`# Seed ${seed}, ${kind}`);
  else console.log(`---\n${scenarioOf(runner.shrink(failed))}`);
}
console.error(`${count} boards.\n${runner.counts}\nFailures:\n${kinds.size > 0 ? kinds : 'none'}`);
process.exitCode = kinds.size > 0 ? 1 : 0;
