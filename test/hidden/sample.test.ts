import { beforeAll, expect, test } from 'vitest';
import { POOL_FILE, readCatalogue } from '../support/catalogue.ts';
import { describeShared } from '../support/shared.ts';
import { Dealer } from './decks.ts';
import { sampleThroughout } from './sampling.ts';

/** A card that shows the top of a library, a card that searches one, and their lands. */
const SEARCHES = [
  ['Future Sight', 'Evolving Wilds', 'Island'],
  ['Future Sight', 'Demonic Tutor', 'Underground Sea'],
  ['Courser of Kruphix', 'Cultivate', 'Forest'],
  ['Oracle of Mul Daya', 'Rampant Growth', 'Forest'],
  ['Vizier of the Menagerie', 'Worldly Tutor', 'Forest'],
  ['Future Sight', "Praetor's Grasp", 'Underground Sea'],
  ['Courser of Kruphix', "Jester's Cap", 'Forest'],
];

const OTHERS = ['Ancient Brontodon', 'Craw Wurm', 'Plains', 'Serra Angel', 'Swamp', 'Wind Drake'];

function isSearchWithTopShown(game) {
  const { player, kind, reason } = game.pending;
  if (kind !== 'choose' || reason !== 'search') return false;
  return game.view(player).players.some(({ library }) => library.length > 0);
}

describeShared('sample', () => {
  let catalogue;
  beforeAll(async () => {
    catalogue = await readCatalogue(POOL_FILE);
  });

  test.each(SEARCHES)('works with %s out, during the search of %s', (shower, search, land) => {
    const deck = [[10, shower], [12, search], [26, land], ...OTHERS.map((name) => [2, name])];
    let samples = 0;
    for (let seed = 0; samples < 60; seed++) {
      expect(seed, 'games before there were enough searches').toBeLessThan(200);
      const deal = { decks: [deck, deck], swaps: [], seed };
      samples += sampleThroughout(catalogue, deal, 1500, isSearchWithTopShown);
    }
  });

  test('works at every decision of random games', () => {
    const dealer = new Dealer(catalogue);
    let decisions = 0;
    for (let seed = 0; seed < 4; seed++) {
      decisions += sampleThroughout(catalogue, dealer.deal(seed), 250);
    }
    expect(decisions).toBeGreaterThan(400);
  });
});
