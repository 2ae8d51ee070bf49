/** A few cards of a third colour, and the lands that pay for them. */
import { manaBit } from '../../model/mana.ts';
import { COLOR_PAIRS, isCastable, splashOf } from './colors.ts';
import type { RatedCard } from './rating.ts';

export interface Splash {
  readonly color: number;
  readonly cards: readonly RatedCard[];
  /** From the pool: they make the third colour and one of the deck's own. */
  readonly lands: readonly RatedCard[];
  /** How many basic lands of the third colour it takes besides. */
  readonly basics: number;
  /** In rating, over the cards that it replaces. */
  readonly gain: number;
}

const THIRD_COLORS = (['W', 'U', 'B', 'R', 'G'] as const).map(manaBit);
const MOST_CARDS = 4;
/** A splash has this many more sources than cards, up to the most. */
const SPARE_SOURCES = 2;
const MOST_SOURCES = 5;
const MOST_BASICS = 3;
/** What a deck's rating loses for each card that may be stuck in hand, and for each basic land. */
const CARD_PRICE = 0.3;
const BASIC_PRICE = 0.4;

/** `weakest` has the worth of the deck's spells, the least first. */
export function chooseSplash(
  pool: readonly RatedCard[],
  mask: number,
  weakest: readonly number[],
  worthOf: (card: RatedCard) => number,
): Splash | undefined {
  let best: Splash | undefined;
  for (const color of THIRD_COLORS.filter((third) => (third & mask) === 0)) {
    const lands = pool.filter(
      ({ isLand, produces }) => isLand && produces & color && produces & mask,
    );
    // A card that two colours can cast belongs in such a deck, unless the lands are there anyway.
    const isWanted = ({ pips }: RatedCard): boolean =>
      lands.length >= SPARE_SOURCES || !COLOR_PAIRS.some((pair) => isCastable(pips, pair.mask));
    const cards = pool
      .filter((card) => (splashOf(card.pips, mask) & color) !== 0 && isWanted(card))
      .sort((one, other) => worthOf(other) - worthOf(one))
      .slice(0, Math.min(MOST_CARDS, weakest.length));
    let worth = 0;
    cards.forEach((card, index) => {
      worth += worthOf(card) - weakest[index]! - CARD_PRICE;
      const sources = Math.min(MOST_SOURCES, index + 1 + SPARE_SOURCES);
      const basics = Math.max(0, sources - lands.length);
      const gain = worth - BASIC_PRICE * basics;
      if (basics > MOST_BASICS || gain <= (best?.gain ?? 0)) return;
      best = {
        color,
        cards: cards.slice(0, index + 1),
        lands: lands.slice(0, sources),
        basics,
        gain,
      };
    });
  }
  return best;
}
