import { Random, seedRandom } from '../../src/state/random.ts';

/** Seeded draws for the tests that make up their own cases. */
export class Dice extends Random {
  constructor(seed, stream = 0) {
    super(seedRandom(seed, stream));
  }

  /** Both ends are included. */
  between(least, most) {
    return least + this.below(most - least + 1);
  }

  chance(percent) {
    return this.below(100) < percent;
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  several(count, draw) {
    return Array.from({ length: count }, draw);
  }
}
