/**
 * The cards in a hand or a graveyard that could offer their owner anything, and the least mana that
 * it would take. A zone's list is never changed, so this holds as long as it is the same list.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ManaCost } from '../../model/mana.ts';
import { type Characteristics, Type } from '../../state/characteristics.ts';
import { appended, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { AIDS } from '../casting/bill.ts';
import { isFastByNature } from '../casting/cast.ts';
import type { LoadedCost } from '../casting/costs.ts';
import { hasOtherFaces } from '../casting/ways.ts';
import type { Rules } from '../rules.ts';

/** The price of what cannot be done at all. */
export const NEVER = 1 << 29;

/** Its prices are lower bounds, by what is printed on the card. */
export interface Playable {
  readonly id: ObjectId;
  readonly price: number;
  /** When a sorcery could not be cast. */
  readonly instantPrice: number;
}

export interface Playables {
  readonly list: readonly ObjectId[];
  readonly cards: readonly Playable[];
  /** The lowest among the cards. */
  readonly instantPrice: number;
}

const NO_PLAYABLES: Playables = { list: NONE, cards: NONE, instantPrice: NEVER };

/** Whether anything printed on a card could let it be cast when a sorcery could not. */
export function hasOwnInstantTiming(card: Characteristics): boolean {
  if (isFastByNature(card)) return true;
  const { ownRules, hasQuickWay } = abilitiesOf(card);
  return hasQuickWay || (ownRules.length > 0 && ownRules.some(grantsFlash));
}

function grantsFlash({ kind }: { readonly kind: RuleKind }): boolean {
  return kind === RuleKind.Flash;
}

export function priceOfMana(cost: ManaCost | null): number {
  return cost === null ? 0 : cost.generic + cost.pips.length;
}

export function priceOfCost({ isNegotiable, mana }: LoadedCost): number {
  return isNegotiable ? 0 : priceOfMana(mana);
}

export function playablesIn(
  game: Rules,
  zone: Zone.Hand | Zone.Graveyard,
  player: PlayerId,
): Playables {
  const index = zoneIndex(zone, player);
  const list = game.state.zones[index]!;
  const known = game.playables[index] ?? NO_PLAYABLES;
  if (known.list === list) return known;
  const cards = zone === Zone.Hand ? inHand(game, known, list) : inGraveyard(game, known, list);
  let instantPrice = NEVER;
  for (const card of cards) instantPrice = Math.min(instantPrice, card.instantPrice);
  return (game.playables[index] = { list, cards, instantPrice });
}

/** The cards that were there before are in the same order. */
function inHand(game: Rules, known: Playables, list: readonly ObjectId[]): readonly Playable[] {
  const cards = new Array<Playable>(list.length);
  let next = 0;
  for (let index = 0; index < list.length; index++) {
    const id = list[index]!;
    while (next < known.cards.length && known.cards[next]!.id !== id) next++;
    cards[index] = next < known.cards.length ? known.cards[next]! : appraise(game.object(id));
  }
  return cards;
}

function inGraveyard(
  game: Rules,
  known: Playables,
  list: readonly ObjectId[],
): readonly Playable[] {
  // Most changes add a card at the end, and leave the others as they were.
  const start = beginsWith(list, known.list) ? known : NO_PLAYABLES;
  let { cards } = start;
  for (let index = start.list.length; index < list.length; index++) {
    const card = game.object(list[index]!);
    if (abilitiesOf(card.base).worksIn & (1 << Zone.Graveyard))
      cards = appended(cards, appraise(card));
  }
  return cards;
}

function beginsWith(list: readonly ObjectId[], start: readonly ObjectId[]): boolean {
  if (start.length > list.length) return false;
  for (let index = 0; index < start.length; index++) if (list[index] !== start[index]) return false;
  return true;
}

function appraise(card: GameObject): Playable {
  const { id, base, zone } = card;
  if (hasOtherFaces(card)) return { id, price: 0, instantPrice: 0 };
  const { activated, mana, activatesIn, plot } = abilitiesOf(base);
  let price = priceToPlay(card);
  let instantPrice = hasOwnInstantTiming(base) ? price : NEVER;
  if (plot !== null) price = Math.min(price, priceOfCost(plot));
  const abilities: readonly Listed[] = activatesIn & (1 << zone) ? activated.concat(mana) : NONE;
  for (const { ability } of abilities) {
    if (ability.zone !== zone) continue;
    price = Math.min(price, priceOfCost(ability.cost));
    if (!ability.sorcery) instantPrice = Math.min(instantPrice, priceOfCost(ability.cost));
  }
  return { id, price, instantPrice };
}

function priceToPlay({ base, zone }: GameObject): number {
  const { ownRules, alternatives } = abilitiesOf(base);
  if (base.types & Type.Land || base.keywords & AIDS || ownRules.length > 0) return 0;
  let price = zone === Zone.Hand ? priceOfMana(base.cost) : NEVER;
  for (const alternative of alternatives) {
    if ((alternative.zone ?? Zone.Hand) === zone)
      price = Math.min(price, priceOfCost(alternative.cost));
  }
  return price;
}
