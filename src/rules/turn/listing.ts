/** Lists what a player's cards let them do: every use that has no obstacle. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { SNOW } from '../../model/mana.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Rule } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import { isFastByNature } from '../casting/legality.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import { hasOtherFaces, termsOf } from '../casting/ways.ts';
import type { PlayerEntry } from '../indexes.ts';
import type { Active } from '../layers/board.ts';
import { boundedSourcesOf } from '../payment/bound.ts';
import { makeOption, PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import {
  NEVER,
  offerOf,
  offerOfPermanent,
  playablesIn,
  withPrice,
  type Offer,
  type PricedUse,
} from './playables.ts';
import {
  hasSorceryTiming,
  obstacleTo,
  permitsFor,
  permittedCards,
  permittedUses,
  splicingUses,
  type PriorityOption,
} from './uses.ts';

export const ONLY_PASS: readonly PriorityOption[] = [PASS];

/** What a player can do when they could not cast a sorcery. This is an index: see `indexes.ts`. */
export interface InstantOptions extends PlayerEntry {
  readonly options: readonly PriorityOption[];
}

/** Passing comes first. */
export function cardOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  if (hasSorceryTiming(game, player))
    return new Listing(game, player, false).complete(game).options;
  // Most of a turn's priority windows follow one another with nothing changed in between.
  return (game.indexes.instants[player] ??= new Listing(game, player, true).complete(game)).options;
}

/** The ways to cast a card that a permit from outside the board allows. */
export function optionsByPermit(
  game: Rules,
  player: PlayerId,
  permit: Active<Rule>,
): readonly PriorityOption[] {
  const listing = new Listing(game, player, !hasSorceryTiming(game, player));
  listing.fromPermit(game, permit);
  return listing.options === ONLY_PASS ? NONE : listing.options.slice(1);
}

/** What the printed prices and the player's mana depend on. */
const PRICES = Aspect.Zones | Aspect.Tapped | Aspect.Mana;

class Listing implements InstantOptions {
  /** While printed prices rule everything out, only the player's own things and mana matter. */
  readsOwn: number = PRICES;
  readsAny: number = Aspect.Nothing;
  options: readonly PriorityOption[] = ONLY_PASS;
  private readonly player: PlayerId;
  private readonly atInstantSpeed: boolean;
  private readonly fullControl: boolean;
  /** Whether an effect could make a use cheaper or faster than it is printed. */
  private readonly isAltered: boolean;
  /** Upper bounds on the player's mana and on its types, once they have been needed. */
  private mana = -1;
  private types = 0;

  constructor(game: Rules, player: PlayerId, atInstantSpeed: boolean) {
    const { hastensSpells, repricesSpells, repricesAbilities } = game.board;
    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
    this.fullControl = game.player(player).fullControl;
    this.isAltered = hastensSpells || repricesSpells || repricesAbilities;
  }

  complete(game: Rules): InstantOptions {
    const { player } = this;
    const { board } = game;
    game.work.listings++;
    this.fromZone(game, Zone.Hand);
    for (const id of this.fullControl ? game.battlefield : board.activators) {
      const permanent = game.object(id);
      if (permanent.controller === player) this.fromPermanent(game, permanent);
      else if (board.isOpenToAll) this.fromObject(game, permanent);
    }
    this.fromZone(game, Zone.Graveyard);
    for (const id of game.zone(Zone.Exile)) {
      const card = game.object(id);
      if (card.memory.marks.length > 0 || board.changesCards) this.fromObject(game, card);
    }
    for (const permit of permitsFor(game, player)) this.fromPermit(game, permit);
    for (const use of splicingUses(game, player, this.options)) this.judge(game, use);
    return this;
  }

  fromPermit(game: Rules, permit: Active<Rule>): void {
    this.readsOwn = this.readsAny = Aspect.All;
    const isTooSlow = this.atInstantSpeed && !game.board.hastensSpells && !termsOf(permit).flash;
    for (const card of permittedCards(game, this.player, permit)) {
      if (isTooSlow && !mayBeFast(card)) continue;
      for (const use of permittedUses(game, card, permit)) {
        if (!this.isListed(use)) this.consider(game, card.id, withPrice(card, use));
      }
    }
  }

  private fromZone(game: Rules, zone: Zone.Hand | Zone.Graveyard): void {
    if (game.board.changesCards) {
      for (const id of game.zone(zone, this.player)) this.fromObject(game, game.object(id));
      return;
    }
    const { cards, offers, instantPrice } = playablesIn(game, zone, this.player);
    if (this.atInstantSpeed && !this.mightAfford(game, instantPrice)) return;
    for (let index = 0; index < cards.length; index++)
      this.fromOffer(game, cards[index]!, offers[index]!, false);
  }

  private fromPermanent(game: Rules, permanent: GameObject): void {
    const traits = game.traits(permanent);
    if (hasSpecialActions(permanent, traits)) this.fromObject(game, permanent);
    else
      this.fromOffer(
        game,
        permanent.id,
        offerOfPermanent(game, permanent, traits),
        hasFlag(permanent, Flag.Tapped),
      );
  }

  /** For an object whose uses depend on more than what is printed on it. */
  private fromObject(game: Rules, object: GameObject): void {
    this.readsOwn = this.readsAny = Aspect.All;
    this.fromOffer(game, object.id, offerOf(game, this.player, object), false);
  }

  private fromOffer(game: Rules, id: ObjectId, offer: Offer, isTapped: boolean): void {
    const least = Math.max(
      this.atInstantSpeed ? offer.instantPrice : offer.price,
      isTapped ? offer.tappedPrice : 0,
    );
    if (!this.fullControl && !this.mightAfford(game, least)) return;
    for (const priced of offer.uses) if (!isTapped || !priced.taps) this.consider(game, id, priced);
  }

  private consider(
    game: Rules,
    id: ObjectId,
    { use, price, types, instantPrice, isPlainMana }: PricedUse,
  ): void {
    const { board } = game;
    const isSpell = use.type === 'cast';
    if (this.atInstantSpeed && instantPrice === NEVER && !(isSpell && board.hastensSpells)) return;
    if (isPlainMana && !this.fullControl) return;
    const isRepriced = isSpell ? board.repricesSpells : board.repricesAbilities;
    if (price > 0 && !isRepriced && (price > this.mostMana(game) || types & ~this.types)) return;
    this.judge(game, makeOption(use.type, id, use.value, use.payload));
  }

  private judge(game: Rules, use: PriorityOption): void {
    this.readsOwn = this.readsAny = Aspect.All;
    if (obstacleTo(game, this.player, use) !== null) return;
    if (this.options === ONLY_PASS) this.options = [PASS, use];
    else (this.options as PriorityOption[]).push(use);
  }

  private mightAfford(game: Rules, price: number): boolean {
    return price === 0 || this.isAltered || (price < NEVER && price <= this.mostMana(game));
  }

  private mostMana(game: Rules): number {
    if (this.mana >= 0) return this.mana;
    const sources = boundedSourcesOf(game, this.player);
    const { pool } = game.player(this.player);
    this.readsOwn |= sources.readsOwn;
    this.readsAny |= sources.readsAny;
    this.types = sources.types;
    for (const { type, snow } of pool) this.types |= snow ? type | SNOW : type;
    return (this.mana = sources.capacity + pool.length);
  }

  private isListed({ entity, value }: PriorityOption): boolean {
    for (const option of this.options)
      if (option.entity === entity && option.value === value) return true;
    return false;
  }
}

/** Whether anything printed on a card could let it be cast when a sorcery could not. */
function mayBeFast(card: GameObject): boolean {
  const { ownRules, hasQuickWay } = abilitiesOf(card.base);
  return isFastByNature(card.base) || hasOtherFaces(card) || hasQuickWay || ownRules.length > 0;
}
