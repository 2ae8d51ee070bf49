import { botNamed } from '../../src/bots/index.ts';
import { playOut } from '../../src/engine/index.ts';
import { BUNDLED, randomPiles } from '../support/piles.ts';

/** The hash of every decision in each of some seeded games. */
export function courses() {
  return Array.from({ length: 60 }, (_, seed) => {
    const setup = randomPiles(seed, BUNDLED);
    const make = botNamed(seed % 4 === 1 ? 'heuristic' : 'random');
    const bots = setup.decks.map(() => make());
    return playOut(setup, bots).course;
  });
}
