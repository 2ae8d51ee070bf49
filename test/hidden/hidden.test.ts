/** No seat is given what depends on another's hidden cards. `npm run soak:hidden` runs more. */
import { beforeAll, describe, expect, test } from 'vitest';
import { Catalogue, POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { failureOf } from '../support/failures.ts';
import { describeShared } from '../support/shared.ts';
import { BUNDLED_CASES, POOL_CASES, WATCHER } from './cases.ts';
import { Dealer } from './decks.ts';
import { LibraryTable, ServedTable } from './tables.ts';
import { Twins } from './twins.ts';

const WAYS = [
  ['by default', LibraryTable, {}],
  ['with full control', LibraryTable, { fullControl: [0, 1] }],
  ['served', ServedTable, {}],
];

/** Plays a few deals of each case, with thirty cards a deck. */
function testCases(cases, catalogueOf) {
  describe.each(WAYS)('%s', (_, Table, options) => {
    const [deals, mostActions] = Table === ServedTable ? [1, 160] : [2, 200];
    test.each(Object.entries(cases))('400.2 %s', (_, [common, differing, mustPlay]) => {
      const deck = common.map((name) => [24 / common.length, name]);
      const swaps = [[6, ...differing]];
      const played = new Set();
      let actions = 0;
      const isEnough = (seed) =>
        seed >= deals && actions >= 50 && (!mustPlay || played.has(mustPlay));
      for (let seed = 0; !isEnough(seed); seed++) {
        expect(seed, 'deals before the case came up').toBeLessThan(20);
        const twins = new Twins(
          Table,
          catalogueOf(),
          { decks: [WATCHER, deck], swaps, seed },
          options,
        );
        twins.play(mostActions);
        actions += twins.actions;
        for (const name of twins.played) played.add(name);
      }
    });
  });
}

describe('twin games of bundled cards', () => {
  const catalogue = new Catalogue([]);
  testCases(BUNDLED_CASES, () => catalogue);
});

describeShared('twin games of the pool', () => {
  let catalogue;
  let dealer;
  beforeAll(async () => {
    catalogue = await readCatalogue(POOL_FILE);
    dealer = new Dealer(catalogue);
  });

  testCases(POOL_CASES, () => catalogue);

  test.each([
    ['by default', LibraryTable, 24, false],
    ['with full control', LibraryTable, 12, true],
    ['served', ServedTable, 4, false],
  ])('400.2 random decks for two and four players, %s', (_, Table, count, isInControl) => {
    let actions = 0;
    for (let seed = 0; seed < count; seed++) {
      const deal = dealer.deal(seed);
      const fullControl = [...deal.decks.keys()];
      const twins = new Twins(Table, catalogue, deal, isInControl ? { fullControl } : {});
      const failure = failureOf(() => twins.play(Table === ServedTable ? 200 : 500));
      if (failure) expect.fail(`Seed ${seed}: ${failure.message}`);
      actions += twins.actions;
    }
    expect(actions).toBeGreaterThan(count * 50);
  });
});
