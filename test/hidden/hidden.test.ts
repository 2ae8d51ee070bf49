/** No seat is given what depends on another's hidden cards. `npm run soak:hidden` runs more. */
import { beforeAll, describe, expect, test } from 'vitest';
import { Catalogue, POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { failureOf } from '../support/failures.ts';
import { describeShared } from '../support/shared.ts';
import { Dealer } from './decks.ts';
import { LibraryTable, ServedTable } from './tables.ts';
import { Twins } from './twins.ts';

const WAYS = [
  ['by default', LibraryTable, {}],
  ['with full control', LibraryTable, { fullControl: [0, 1] }],
  ['served', ServedTable, {}],
];

const WATCHER = [
  [15, 'Forest'],
  [15, 'Grizzly Bears'],
];

/**
 * The cards that the hiding seat has in both twins, the two that differ, and a card that it must
 * get to play for the case to prove anything.
 */
const BUNDLED_CASES = {
  'two creatures that cannot be cast': [['Plains'], ['Craw Wurm', 'Hill Giant']],
  'an instant': [['Mountain'], ['Shock', 'Serra Angel']],
  'a land': [['Forest'], ['Swamp', 'Serra Angel']],
  'a Leyline': [['Forest'], ['Leyline of the Void', 'Serra Angel']],
  'the colours that the hand needs': [
    ['Forest', 'Island', 'Plains', 'Sol Ring'],
    ['Wind Drake', 'Youthful Knight'],
    'Sol Ring',
  ],
};

const POOL_CASES = {
  'Port Town': [['Port Town'], ['Plains', 'Mountain'], 'Port Town'],
  'Arboreal Grazer': [['Arboreal Grazer', 'Forest'], ['Plains', 'Serra Angel'], 'Arboreal Grazer'],
  'Chrome Mox': [['Chrome Mox', 'Forest'], ['Plains', 'Serra Angel'], 'Chrome Mox'],
  'Aether Vial': [['Aether Vial', 'Forest'], ['Memnite', 'Serra Angel'], 'Aether Vial'],
  'a search': [['Forest', 'Worldly Tutor'], ['Serra Angel', 'Swamp'], 'Worldly Tutor'],
  'a look at the top cards': [
    ['Ancient Stirrings', 'Forest'],
    ['Memnite', 'Serra Angel'],
    'Ancient Stirrings',
  ],
  flash: [['Forest'], ['Ambush Viper', 'Craw Wurm']],
  cycling: [['Forest'], ['Lonely Sandbar', 'Krosan Tusker']],
  ninjutsu: [
    ['Island', 'Ornithopter'],
    ['Ninja of the Deep Hours', 'Mahamoti Djinn'],
    'Ornithopter',
  ],
  splice: [['Lava Spike', 'Mountain'], ['Glacial Ray', 'Craw Wurm'], 'Lava Spike'],
  madness: [['Faithless Looting', 'Mountain'], ['Fiery Temper', 'Hill Giant'], 'Faithless Looting'],
  'a Spirit Guide': [
    ['Mountain', 'Raging Goblin'],
    ['Simian Spirit Guide', 'Serra Angel'],
    'Raging Goblin',
  ],
  'a free spell': [
    ['Air Elemental', 'Island'],
    ['Force of Will', 'Craw Wurm'],
  ],
  'morphs with other costs': [['Island'], ['Willbender', 'Krosan Cloudscraper'], 'Willbender'],
};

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
