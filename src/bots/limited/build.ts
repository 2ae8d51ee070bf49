/** Builds the best 40-card deck of two colours that a pool allows, with a splash of a third. */
import type { CardDefinition } from '../../model/definition/index.ts';
import { manaBit } from '../../model/mana.ts';
import { sum } from '../heuristic/reading/scope.ts';
import { COLOR_PAIRS, isCastable, type ColorPair } from './colors.ts';
import { rateCard, type RatedCard } from './rating.ts';
import { chooseSplash, type Splash } from './splash.ts';
import { Tribes } from './tribes.ts';

export interface BuiltDeck {
  readonly colors: ColorPair;
  readonly spells: readonly CardDefinition[];
  /** From the pool, and as many basic lands as are needed. */
  readonly lands: readonly CardDefinition[];
  /** The spells' ratings in all, less what the deck lacks. It ranks the builds of one pool. */
  readonly score: number;
}

/** A player's opinion of a card. */
export type Taste = (card: RatedCard) => number;

/** CR 100.2b. */
export const DECK_SIZE = 40;
export const SPELLS = 23;
/** A deck this cheap on average plays a land less. */
const LOW_CURVE = 2.8;
const MOST_SPECIAL_LANDS = 3;
const COLORLESS = manaBit('C');
const FEWEST_OF_A_COLOR = 5;
/** What it costs to play a land in place of a spell that the pool lacks. */
const MISSING_SPELL = 4;

/** By mana value: how many cards a deck wants at the least, and can bear at the most. */
const CURVE = [
  { least: 0, most: 4 },
  { least: 0, most: 4 },
  { least: 5, most: 9 },
  { least: 3, most: 8 },
  { least: 2, most: 5 },
  { least: 1, most: 4 },
  { least: 0, most: 2 },
];
const FEWEST_CREATURES = 14;
const SHAPE = 0.5;

/** Counts a deck's creatures and costs. */
class Shape {
  private creatures = 0;
  private readonly costs = CURVE.map(() => 0);

  add(card: RatedCard): void {
    this.creatures += Number(card.isCreature);
    this.costs[bracketOf(card)]!++;
  }

  /** What to add to the card's rating. */
  need(card: RatedCard): number {
    const { least, most } = CURVE[bracketOf(card)]!;
    const held = this.costs[bracketOf(card)]!;
    const curve = held < least && card.isCreature ? 1 : Math.min(0, most - 1 - held);
    return SHAPE * (curve + Number(card.isCreature && this.creatures < FEWEST_CREATURES));
  }
}

function bracketOf({ manaValue }: RatedCard): number {
  return Math.min(manaValue, CURVE.length - 1);
}

/** A build for each colour pair, the best first. `basics` has a basic land of each colour. */
export function buildDecks(
  pool: readonly CardDefinition[],
  basics: readonly CardDefinition[],
  taste: Taste = ({ rating }) => rating,
): BuiltDeck[] {
  const cards = pool.map(rateCard);
  return COLOR_PAIRS.map((colors) => {
    const { spells, splash, score } = chooseSpells(cards, colors, taste);
    const lands = chooseLands(spells, cards, basics.map(rateCard), colors, splash);
    return { colors, spells: spells.map(({ card }) => card), lands, score };
  }).sort((one, other) => other.score - one.score);
}

function chooseSpells(
  cards: readonly RatedCard[],
  colors: ColorPair,
  taste: Taste,
): { spells: RatedCard[]; splash: Splash | undefined; score: number } {
  // CR 118.6: a card with no mana cost cannot be cast for it.
  const castable = cards.filter(
    ({ card, pips }) => card.faces[0].manaCost !== undefined && isCastable(pips, colors.mask),
  );
  const likely = castable.toSorted((one, other) => taste(other) - taste(one)).slice(0, SPELLS + 3);
  const tribes = new Tribes(likely);
  const left = castable.map((card) => ({ card, worth: taste(card) + tribes.fit(card) }));

  const shape = new Shape();
  /** In the order of their choosing, so the weakest are last. */
  const taken: { card: RatedCard | undefined; worth: number }[] = [];
  const takeBest = (): void => {
    const worths = left.map(({ card, worth }) => worth + shape.need(card));
    const worth = Math.max(...worths);
    const card = left.splice(worths.indexOf(worth), 1)[0]?.card;
    if (card) shape.add(card);
    taken.push({ card, worth: card ? worth : -MISSING_SPELL });
  };
  while (taken.length < SPELLS) takeBest();
  const weakest = taken.map(({ worth }) => worth).reverse();
  const splash = chooseSplash(
    cards,
    colors.mask,
    weakest,
    (card) => taste(card) + tribes.fit(card),
  );
  const { cards: splashed = [], gain = 0 } = splash ?? {};
  taken.length -= splashed.length;
  const chosen = (): RatedCard[] => [...taken.flatMap(({ card }) => card ?? []), ...splashed];
  const isCheap = sum(chosen().map(({ manaValue }) => manaValue)) <= LOW_CURVE * SPELLS;
  if (isCheap && splash === undefined) takeBest();
  return { spells: chosen(), splash, score: sum(weakest) + gain };
}

/** Lands that make both colours, one with an ability, and then basic lands in proportion to the symbols. */
function chooseLands(
  spells: readonly RatedCard[],
  pool: readonly RatedCard[],
  basics: readonly RatedCard[],
  { mask }: ColorPair,
  splash: Splash | undefined,
): CardDefinition[] {
  const [one, other] = basics.filter(({ produces }) => produces & mask) as [RatedCard, RatedCard];
  const pips = spells.flatMap((spell) => spell.pips);
  const needOf = ({ produces }: RatedCard): number =>
    pips.filter((pip) => (pip & mask) === produces).length;
  const needsBoth = needOf(one) > 0 && needOf(other) > 0;
  const { lands: fixing = [], basics: thirds = 0, color = 0 } = splash ?? {};
  const duals = pool
    .filter(
      (card) =>
        needsBoth && card.isLand && (card.produces & mask) === mask && !fixing.includes(card),
    )
    .slice(0, Math.max(0, MOST_SPECIAL_LANDS - fixing.length));
  // One that makes no colour of the deck is too dear beside a splash.
  const utility = pool.filter(
    (card) =>
      card.isUtilityLand &&
      ![...fixing, ...duals].includes(card) &&
      (card.produces & mask || (card.produces === COLORLESS && splash === undefined)),
  );
  const special = [...fixing, ...duals, ...utility.slice(0, 1)];
  const third = new Array<RatedCard>(thirds).fill(basics.find(({ produces }) => produces & color)!);

  const count = DECK_SIZE - spells.length - special.length - third.length;
  let ofOne = needOf(other) > 0 ? 0 : count;
  if (needsBoth) {
    // A colour with few symbols still has to be drawn, so the split leans towards even.
    const share = 0.15 + (0.7 * needOf(one)) / (needOf(one) + needOf(other));
    const fewest = Math.min(FEWEST_OF_A_COLOR - duals.length, Math.floor(count / 2));
    ofOne = Math.min(count - fewest, Math.max(fewest, Math.round(share * count)));
  }
  const plain = Array.from({ length: count }, (_, index) => (index < ofOne ? one : other));
  return [...special, ...plain, ...third].map(({ card }) => card);
}
