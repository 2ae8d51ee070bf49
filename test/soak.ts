/** `npm run soak -- GAMES FIRST_SEED`: random games of Lorwyn Eclipsed with every invariant checked. */
import { playChecked } from './support/invariants.ts';
import { randomPiles } from './support/piles.ts';

const [games = 100_000, first = 0] = process.argv.slice(2).map(Number);
const endings = {};
let faults = 0;
for (let seed = first; seed < first + games; seed++) {
  try {
    // Comparing the caches is the dear part, so one game in twenty-one has it.
    const { result } = playChecked(randomPiles(seed), { caches: seed % 21 === 0 });
    endings[result.reason] = (endings[result.reason] ?? 0) + 1;
  } catch (error) {
    faults++;
    console.error(`Seed ${seed}:`, error);
  }
}
console.log(`${games} games, ${faults} faults. Endings:`, endings);
process.exitCode = faults > 0 ? 1 : 0;
