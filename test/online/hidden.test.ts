/** What a browser is sent does not depend on another player's hidden cards. */
import { describe, expect, test } from 'vitest';
import { BUNDLED_CASES, POOL_CASES, WATCHER } from '../hidden/cases.ts';
import { Dealer } from '../hidden/decks.ts';
import { POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { describeShared } from '../support/shared.ts';
import { shelfWith } from './games.ts';
import { playTwins } from './twins.ts';

/** `APNAP_TEST_TWINS=300 npx vitest run test/online/hidden` compares more. */
const RANDOM_DEALS = Number(process.env.APNAP_TEST_TWINS ?? 8);

function testCases(cases, shelfOf) {
  test.each(Object.entries(cases))('400.2 %s', async (_, [common, differing, mustPlay]) => {
    const decks = [WATCHER, common.map((name) => [24 / common.length, name])];
    const played = new Set();
    let answers = 0;
    for (let seed = 0; answers < 60 || (mustPlay && !played.has(mustPlay)); seed++) {
      expect(seed, 'deals before the case came up').toBeLessThan(20);
      const deal = { decks, swaps: [[6, ...differing]], seed };
      const twins = await playTwins(await shelfOf(), deal, 60);
      expect(twins.shown).toEqual([]);
      answers += twins.answers;
      for (const name of twins.played) played.add(name);
    }
  });
}

describe("twin games' traffic, with bundled cards", () => {
  const shelf = shelfWith();
  testCases(BUNDLED_CASES, () => shelf);
});

describeShared("twin games' traffic, with the pool", () => {
  async function shelfOfPool() {
    const shelf = shelfWith();
    await shelf.addImported();
    return Object.assign(shelf, { pool: (await readCatalogue(POOL_FILE)).pool });
  }

  testCases(POOL_CASES, shelfOfPool);

  test(
    '400.2 random decks for two and four players',
    { timeout: 3000 * RANDOM_DEALS + 120_000 },
    async () => {
      const dealer = new Dealer(await readCatalogue(POOL_FILE));
      const shelf = await shelfOfPool();
      let answers = 0;
      for (let seed = 0; seed < RANDOM_DEALS; seed++) {
        answers += (await playTwins(shelf, dealer.deal(seed), 150)).answers;
      }
      if (process.env.APNAP_TEST_TWINS) console.log(`${answers} answers were compared.`);
      expect(answers).toBeGreaterThan(30 * RANDOM_DEALS);
    },
  );
});
