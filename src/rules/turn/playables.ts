/**
 * An index of what objects offer, with the least that each use would take by what is printed. It
 * lets the listing pass over most uses without judging them.
 */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ManaCost } from '../../model/mana.ts';
import { Keyword, type Characteristics } from '../../state/characteristics.ts';
import { appended, NONE } from '../../state/lists.ts';
import { copyObject, Flag, type GameObject } from '../../state/objects.ts';
import { Zone, zoneIndex } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import type { Rule } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Active } from '../board/board.ts';
import { isFastByNature } from '../casting/legality.ts';
import { termsOf, type Way } from '../casting/ways.ts';
import { AIDS } from '../payment/bill.ts';
import type { LoadedCost } from '../payment/costs.ts';
import type { Rules } from '../rules.ts';
import { ownUses, type PriorityOption } from './uses.ts';

/** The price of what cannot be done at all. */
export const NEVER = 1 << 29;

export interface PricedUse {
  readonly use: PriorityOption;
  /** The least mana that it takes, and the types that must be among that. */
  readonly price: number;
  readonly types: number;
  /** The price when a sorcery could not be cast. */
  readonly instantPrice: number;
  readonly isSpell: boolean;
  readonly taps: boolean;
  readonly isPlainMana: boolean;
  /** What decides whether it can be done, other than its player's own things. */
  readonly reads: number;
}

/** What objects that are alike offer. Each `use` names whichever of them was the first to be seen. */
export interface Offer {
  readonly uses: readonly PricedUse[];
  /** The lowest among the uses, and among those that do not tap it. Plain mana abilities do not count. */
  readonly price: number;
  readonly instantPrice: number;
  readonly tappedPrice: number;
}

/** Of a hand or a graveyard. A zone's list is never changed, so this holds as long as it is the same list. */
export interface Playables {
  readonly list: readonly ObjectId[];
  /** The cards that do anything here, and what each offers. */
  readonly cards: readonly ObjectId[];
  readonly offers: readonly Offer[];
  /** The lowest among the offers. */
  readonly instantPrice: number;
  /** The cards that have a mana ability here, that can be spliced, or that have triggered abilities here. */
  readonly manaSources: readonly ObjectId[];
  readonly splicers: readonly ObjectId[];
  readonly listeners: readonly ObjectId[];
  readonly permits: readonly Active<Rule>[];
}

type PlayablesDraft = { -readonly [Key in keyof Playables]: Playables[Key] };

function draftPlayables(list: readonly ObjectId[], from?: Playables): PlayablesDraft {
  return {
    list,
    cards: from?.cards ?? NONE,
    offers: from?.offers ?? NONE,
    instantPrice: from?.instantPrice ?? NEVER,
    manaSources: from?.manaSources ?? NONE,
    splicers: from?.splicers ?? NONE,
    listeners: from?.listeners ?? NONE,
    permits: from?.permits ?? NONE,
  };
}

export function playablesIn(
  game: Rules,
  zone: Zone.Hand | Zone.Graveyard,
  player: PlayerId,
): Playables {
  const index = zoneIndex(zone, player);
  const list = game.state.zones[index]!;
  const known = game.indexes.playables[index]!;
  if (known !== null && known.list === list) return known;
  return (game.indexes.playables[index] =
    zone === Zone.Hand ? inHand(game.root, list) : inGraveyard(game.root, known, list));
}

function inHand(game: Rules, list: readonly ObjectId[]): Playables {
  const playables = draftPlayables(list);
  const offers = new Array<Offer>(list.length);
  for (let index = 0; index < list.length; index++)
    offers[index] = noteCard(game, playables, game.object(list[index]!));
  playables.cards = list;
  playables.offers = offers;
  return playables;
}

function inGraveyard(game: Rules, known: Playables | null, list: readonly ObjectId[]): Playables {
  // Most changes add a card at the end. Ids are never used again, so the last old card tells.
  const kept = known?.list.length ?? 0;
  const isExtended = known !== null && kept > 0 && list[kept - 1] === known.list[kept - 1];
  const playables = draftPlayables(list, isExtended ? known : undefined);
  for (let index = isExtended ? kept : 0; index < list.length; index++) {
    const card = game.object(list[index]!);
    if (!(abilitiesOf(card.base).worksIn & (1 << Zone.Graveyard))) continue;
    playables.cards = appended(playables.cards, card.id);
    playables.offers = appended(playables.offers, noteCard(game, playables, card));
  }
  return playables;
}

function noteCard(game: Rules, playables: PlayablesDraft, card: GameObject): Offer {
  const { zone } = card;
  const abilities = abilitiesOf(card.base);
  if (zone === Zone.Graveyard || abilities.manaIn & (1 << zone) || abilities.splice !== null)
    noteRoles(game, playables, card);
  let known = abilities.offers[zone]!;
  // Cards without abilities may share one text.
  if (known?.base !== card.base)
    known = abilities.offers[zone] = {
      base: card.base,
      offer: offerOf(game, card.owner, asPrinted(card)),
    };
  const { offer } = known;
  if (offer.instantPrice < playables.instantPrice) playables.instantPrice = offer.instantPrice;
  return offer;
}

function noteRoles(game: Rules, playables: PlayablesDraft, card: GameObject): void {
  const { id, zone } = card;
  const { manaIn, splice, ownTriggers, ownRules } = abilitiesOf(card.base);
  if (manaIn & (1 << zone)) playables.manaSources = appended(playables.manaSources, id);
  if (splice !== null) playables.splicers = appended(playables.splicers, id);
  if (zone !== Zone.Graveyard) return;
  if (ownTriggers.length > 0) playables.listeners = appended(playables.listeners, id);
  for (const rule of ownRules) {
    if (rule.kind === RuleKind.Permit)
      playables.permits = appended(playables.permits, { rule, frame: game.frameOf(card) });
  }
}

function asPrinted(card: GameObject): GameObject {
  const printed = copyObject(card);
  printed.flags |= Flag.Detached;
  return printed;
}

/** For a permanent's own controller. Its text decides this, unless it has special actions. */
export function offerOfPermanent(
  game: Rules,
  permanent: GameObject,
  traits: Characteristics,
): Offer {
  const { offers } = abilitiesOf(traits);
  return (offers[Zone.Battlefield] ??= {
    base: traits,
    offer: offerOf(game, permanent.controller, permanent),
  }).offer;
}

export function offerOf(game: Rules, player: PlayerId, object: GameObject): Offer {
  const uses = ownUses(game, player, object)
    .map((use) => withPrice(object, use))
    .filter(({ price }) => price < NEVER);
  let [price, instantPrice, tappedPrice] = [NEVER, NEVER, NEVER];
  for (const one of uses) {
    if (one.isPlainMana) continue;
    price = Math.min(price, one.price);
    instantPrice = Math.min(instantPrice, one.instantPrice);
    if (!one.taps) tappedPrice = Math.min(tappedPrice, one.price);
  }
  return { uses, price, instantPrice, tappedPrice };
}

export function withPrice(object: GameObject, use: PriorityOption): PricedUse {
  const { plot, castingReads } = abilitiesOf(object.base);
  if (use.type === 'play') return priced(use, null, false, Aspect.Nothing);
  if (use.type === 'plot') return priced(use, fixedMana(plot), false, castingReads);
  if (use.type === 'cast') return pricedSpell(object, use);
  const { zone, cost, sorcery, mana, reads, special } = (use.payload as Listed).ability;
  const one = priced(use, fixedMana(cost), !sorcery, special ? reads | castingReads : reads);
  one.taps = cost.tap;
  one.isPlainMana = mana?.isPlain === true;
  if (zone !== object.zone) one.price = NEVER;
  return one;
}

function pricedSpell(card: GameObject, use: PriorityOption): PricedUse {
  const { face, flash, keepsCost, alternative, permit } = use.payload as Way;
  const base = face ?? card.base;
  const { ownRules, castingReads, additional } = abilitiesOf(base);
  const isFast =
    flash || isFastByNature(base) || ownRules.some(({ kind }) => kind === RuleKind.Flash);
  const isOpen =
    base.keywords & Keyword.Convoke ||
    ownRules.some(changesColors) ||
    alternative?.isNegotiable ||
    alternative?.definition.manaCostAgain === true ||
    additional.some(({ label }) => label === 'assist') ||
    (permit !== null && (termsOf(permit).anyMana ?? termsOf(permit).discount));
  const cost = isOpen ? null : keepsCost ? base.cost : alternative!.mana;
  // CR 604.3.
  const reads = base.text.defining
    ? Aspect.All & ~Aspect.Step
    : castingReads | abilitiesOf(card.base).castingReads;
  const one = priced(use, cost, isFast, reads);
  if (cost === null || !(base.keywords & AIDS || ownRules.some(({ mostOff }) => mostOff > 0)))
    return one;
  one.price = cost.pips.length;
  if (isFast) one.instantPrice = one.price;
  return one;
}

/** Whether it could let a spell be paid for without the colours that are printed on it. */
export function changesColors({ name, symbols, mostOff }: Rule): boolean {
  return (
    name === 'anyMana' ||
    name === 'anyColor' ||
    name === 'paysLifeForMana' ||
    (symbols !== null && mostOff > 0)
  );
}

function fixedMana(cost: LoadedCost | null): ManaCost | null {
  return cost === null || cost.isNegotiable ? null : cost.mana;
}

function priced(
  use: PriorityOption,
  cost: ManaCost | null,
  isFast: boolean,
  reads: number,
): { -readonly [Key in keyof PricedUse]: PricedUse[Key] } {
  const price = cost === null ? 0 : cost.generic + cost.pips.length;
  let types = 0;
  for (const pip of cost?.pips ?? NONE) if ((pip & (pip - 1)) === 0) types |= pip;
  const instantPrice = isFast ? price : NEVER;
  return {
    use,
    price,
    types,
    instantPrice,
    isSpell: use.type === 'cast',
    taps: false,
    isPlainMana: false,
    reads,
  };
}
