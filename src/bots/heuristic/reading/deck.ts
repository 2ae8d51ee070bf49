/** What the bot's own deck is built to do, judged from its cards' definitions. */
import type { SeatQueries } from '../../../engine/seat/queries.ts';
import type { ObjectView } from '../../../model/view.ts';
import { COLORS } from '../../../model/words.ts';
import { isCreature, isLand } from './board.ts';
import { priceOf } from './mana.ts';
import { profileOf } from './profile.ts';
import { contains } from '../../../model/definition/walk.ts';
import { isLandTest } from './signs.ts';

/** But for `lands`, each figure is a share of the cards that are not lands. */
export interface DeckPlan {
  readonly lands: number;
  readonly burn: number;
  readonly mill: number;
  /** The cards that work from the graveyard, or that read it. */
  readonly graveyard: number;
  readonly threats: number;
  /** The cards that are cheaper or stronger among artifacts. */
  readonly artifacts: number;

  /** Whether it can dig through its whole library once its few lands are out, and win from there. */
  readonly digsOut: boolean;
  /** By colour: the cards that need it. */
  readonly colors: readonly number[];
}

/** Whether the card could win a game that is otherwise even. */
export function isThreat(card: ObjectView): boolean {
  if (isCreature(card)) return card.power >= 3 || card.keywords.includes('flying');
  return card.types.includes('planeswalker') || profileOf(card).finishes;
}

/** A deck with a smaller share of lands has cheap spells, and cannot use five lands. */
export const FEW_LANDS = 0.32;

const FEW_STOPS = 6;
const plans = new WeakMap<SeatQueries, DeckPlan>();

export function planOf(seat: SeatQueries): DeckPlan {
  let plan = plans.get(seat);
  if (plan === undefined) plans.set(seat, (plan = readDeck(seat.deck())));
  return plan;
}

function readDeck(cards: readonly ObjectView[]): DeckPlan {
  const spells = cards.filter((card) => !isLand(card));
  const plan = {
    lands: 0,
    burn: 0,
    mill: 0,
    graveyard: 0,
    threats: 0,
    artifacts: 0,
    digsOut: false,
    colors: COLORS.map(() => 0),
  };
  plan.lands = 1 - spells.length / Math.max(1, cards.length);
  // A handful of spells says little of a plan.
  const share = 1 / Math.max(20, spells.length);
  for (const card of spells) {
    const { burn, mills, likesGraveyard, readsGraveyard } = profileOf(card);
    if (burn > 0) plan.burn += share;
    if (mills) plan.mill += share;
    if (profileOf(card).countsArtifacts) plan.artifacts += share;
    if (likesGraveyard || readsGraveyard) plan.graveyard += share;
    if (isThreat(card)) plan.threats += share;
    const needed = priceOf(card.manaCost).pips.reduce((mask, pip) => mask | pip, 0);
    for (let color = 0; color < COLORS.length; color++)
      if (needed & (1 << color)) plan.colors[color]! += share;
  }
  const reanimates = spells.some((card) => profileOf(card).reanimates);
  const digs = reanimates && spells.some((card) => contains(profileOf(card).digsUntil, isLandTest));
  plan.digsOut = digs && cards.length - spells.length <= FEW_STOPS;
  return plan;
}
