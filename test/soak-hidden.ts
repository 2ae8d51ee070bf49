/** `npm run soak:hidden -- [DEALS] [SEED] [FILE]`: plays twin games that differ in hidden cards. */
import { Dealer } from './hidden/decks.ts';
import { sampleThroughout } from './hidden/sampling.ts';
import { LibraryTable, ServedTable } from './hidden/tables.ts';
import { Twins } from './hidden/twins.ts';
import { POOL_FILE, readCatalogue } from './support/catalogue.ts';
import { Tally, failureOf } from './support/failures.ts';

/** `SHOWN` in the environment sets how many failures of each kind are printed. */
const SHOWN_OF_A_KIND = Number(process.env.SHOWN ?? 3);
const MOST_ACTIONS = 1200;

const [count = '1000', first = '0', file = POOL_FILE] = process.argv.slice(2);
const catalogue = await readCatalogue(file);
const dealer = new Dealer(catalogue);
const counts = new Tally();
const kinds = new Tally();

function run(way, deal, check) {
  const failure = failureOf(check);
  if (failure === undefined) return;
  const kind = `${way}: ${failure.kind}`;
  if (kinds.add(kind).count(kind) > SHOWN_OF_A_KIND) return;
  const swaps = deal.swaps.map(([_, one, other]) => `${one} or ${other}`).join('; ');
  console.log(`Seed ${deal.seed} (${swaps}), ${way}\n  ${failure.message}\n`);
}

function runTwins(way, Table, deal, options) {
  run(way, deal, () => {
    const twins = new Twins(Table, catalogue, deal, options);
    counts.add(`${way}: ${twins.play(MOST_ACTIONS)}`);
    counts.add(`${way}: actions in games that agree`, twins.actions);
  });
}

for (let seed = Number(first); seed < Number(first) + Number(count); seed++) {
  const deal = dealer.deal(seed);
  runTwins('by default', LibraryTable, deal);
  runTwins('with full control', LibraryTable, deal, { fullControl: [...deal.decks.keys()] });
  // These two are much slower.
  if (seed % 9 === 0) runTwins('served', ServedTable, deal);
  if (seed % 3 === 0) {
    run('sampled', deal, () => {
      counts.add('decisions sampled', sampleThroughout(catalogue, deal, MOST_ACTIONS));
    });
  }
}
console.log(`${count} deals.\n${counts}\nFailures:\n${kinds.size > 0 ? kinds : 'none'}`);
process.exitCode = kinds.size > 0 ? 1 : 0;
