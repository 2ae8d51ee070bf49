/** Picks cards from boosters. It sees its own picks and the pack, and nothing else. */
import type { CardDefinition } from '../../model/definition/index.ts';
import type { Random } from '../../state/random.ts';
import type { Taste } from './build.ts';
import { COLOR_PAIRS, isCastable, splashOf } from './colors.ts';
import { rateCard, type RatedCard } from './rating.ts';
import { Tribes } from './tribes.ts';

/** How far opinions of a card stray from its rating, at the most. */
const WHIMS = [0.5, 0.5, 1, 1, 1.5, 2, 3, 6];
/** A card of this rating or less adds nothing to a deck. */
const USELESS = -2;
/** The lead in total worth that makes one colour pair e times as likely as another. */
const DOUBT = 3.5;
const DUAL_LAND = -0.5;
/** What a card's rating loses when it needs lands of a third colour. */
const SPLASH_PRICE = 1;

/** Players disagree, and so every card is tried by somebody. As in a real pod, some are far better. */
export function tastesOfPod(random: Random, players: number): Taste[] {
  return Array.from({ length: players }, () => tasteOf(random, WHIMS[random.below(WHIMS.length)]));
}

/** By default, that of a sound player. */
export function tasteOf(random: Random, whim = 1): Taste {
  const opinions = new Map<RatedCard, number>();
  const even = (): number => random.below(1001) / 1000;
  return (card) => {
    let opinion = opinions.get(card);
    if (opinion === undefined) {
      opinion = card.rating + whim * (even() - even());
      opinions.set(card, opinion);
    }
    return opinion;
  };
}

export class Drafter {
  readonly picks: CardDefinition[] = [];
  private readonly taste: Taste;
  /** The picks of three colours. */
  private readonly splashable: RatedCard[] = [];
  /** For each colour pair, the worth of the picks that it could play, and their types. */
  private readonly futures = COLOR_PAIRS.map(({ mask }) => ({
    mask,
    worth: 0,
    tribes: new Tribes(),
  }));

  constructor(taste: Taste) {
    this.taste = taste;
  }

  /** Takes the card that adds most to the decks that it may end up with. */
  pickFrom(pack: CardDefinition[]): void {
    const { futures } = this;
    const best = Math.max(...futures.map(({ worth }) => worth));
    const odds = futures.map(({ worth }) => Math.exp((worth - best) / DOUBT));
    const gains = pack.map(rateCard).map((card) => {
      let gain = 0;
      futures.forEach((future, pair) => (gain += odds[pair]! * this.gainOf(card, future)));
      return gain;
    });
    const card = rateCard(pack.splice(gains.indexOf(Math.max(...gains)), 1)[0]!);
    this.picks.push(card.card);
    if (needsThreeColors(card)) this.splashable.push(card);
    for (const future of futures) {
      if (card.isLand || !isCastable(card.pips, future.mask)) continue;
      future.worth += this.gainOf(card, future);
      future.tribes.add(card);
    }
  }

  private gainOf(card: RatedCard, { mask, tribes }: { mask: number; tribes: Tribes }): number {
    if (card.isLand) return this.gainOfLand(card, mask);
    const isSplashed = needsThreeColors(card) && splashOf(card.pips, mask) !== 0;
    if (!isCastable(card.pips, mask) && !isSplashed) return 0;
    const price = isSplashed ? SPLASH_PRICE : 0;
    return Math.max(0.1, this.taste(card) - price + tribes.fit(card) - USELESS);
  }

  /** A land is worth most in both colours. In one it needs an ability, or to serve a splash. */
  private gainOfLand({ produces, isUtilityLand }: RatedCard, mask: number): number {
    if ((produces & mask) === mask || (isUtilityLand && produces & mask))
      return DUAL_LAND - USELESS;
    const serves = this.splashable.some(({ pips }) => splashOf(pips, mask) & produces);
    return serves && produces & mask ? DUAL_LAND - USELESS : 0;
  }
}

function needsThreeColors({ pips }: RatedCard): boolean {
  return pips.length > 2 && !COLOR_PAIRS.some(({ mask }) => isCastable(pips, mask));
}
