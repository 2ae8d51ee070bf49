/** Lists what a player's cards let them do: every use that has no obstacle. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { SNOW } from '../../model/mana.ts';
import { grown, NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { UNBOUNDED, type Rule } from '../abilities/statics.ts';
import { Aspect, aspectOfZone } from '../aspects.ts';
import type { Active, Board } from '../board/board.ts';
import { isFastByNature } from '../casting/legality.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import { hasOtherFaces } from '../casting/ways.ts';
import type { PlayerEntry } from '../indexes.ts';
import { boundedSourcesOf } from '../payment/bound.ts';
import { makeOption, PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import {
  changesColors,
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

/** What a player can do, with or without a sorcery's timing. This is an index: see `indexes.ts`. */
export interface ListedOptions extends PlayerEntry {
  readonly options: readonly PriorityOption[];
}

/** Passing comes first. */
export function cardOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  const atInstantSpeed = !hasSorceryTiming(game, player);

  // Most of a turn's priority windows follow one another with nothing changed in between.
  const known = atInstantSpeed ? game.indexes.instants : game.indexes.sorceries;
  return (known[player] ??= new Listing(game, player, atInstantSpeed).complete(game)).options;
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

/** `false` only if it is too early or too late to cast the card, whatever allows that. */
export function hasTimingFor(game: Rules, player: PlayerId, card: GameObject): boolean {
  return hasSorceryTiming(game, player) || hastensSpells(game.board) || mayBeFast(card);
}

function hastensSpells({ layers, ruleKinds }: Board): boolean {
  return layers.changesSpells || (ruleKinds & RuleKind.Flash) !== 0;
}

/** What the printed prices and the player's mana depend on. */
const PRICES = Aspect.Hand | Aspect.Graveyard | Aspect.Exile | Aspect.Tapped | Aspect.Mana;
/** What any cost or limit may read of a player's own things without naming it. */
const OWN_MEANS = Aspect.Library | Aspect.Permanents | Aspect.Life | Aspect.Timing | Aspect.History;

class Listing implements ListedOptions {
  /** While printed prices rule everything out, only the player's own things and mana matter. */
  readsOwn: number = PRICES;
  readsAny: number = Aspect.Nothing;
  options: readonly PriorityOption[] = ONLY_PASS;
  private readonly player: PlayerId;
  private readonly atInstantSpeed: boolean;
  private readonly fullControl: boolean;
  /** Whether an effect may let a spell be cast, or an ability activated, at instant speed. */
  private readonly isHastened: boolean;
  /** The most that effects may take off a spell's cost. If it is `UNBOUNDED`, colours may go too. */
  private readonly discount: number;
  /** Upper bounds on the player's mana and on its types, once they have been needed. */
  private mana = -1;
  private types = 0;

  constructor(game: Rules, player: PlayerId, atInstantSpeed: boolean) {
    const { board } = game;

    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
    this.fullControl = game.player(player).fullControl;
    this.isHastened = hastensSpells(board) || board.named.includes('quickAbilities');
    this.discount = board.layers.changesSpells ? UNBOUNDED : mostDiscount(board, player);
  }

  complete(game: Rules): ListedOptions {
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
      if (board.layers.changesCards || mayWorkInExile(card, player)) this.fromObject(game, card);
    }
    for (const id of game.zone(Zone.Command)) {
      const card = game.object(id);
      if (card.owner === player && abilitiesOf(card.base).activatesIn & (1 << Zone.Command))
        this.fromObject(game, card);
    }
    for (const permit of permitsFor(game, player)) this.fromPermit(game, permit);
    for (const use of splicingUses(game, player, this.options))
      this.judge(game, use.entity as ObjectId, use, Aspect.All);
    this.readsOwn |= this.readsAny;
    game.indexes.noteReads(this.readsOwn);
    return this;
  }

  fromPermit(game: Rules, permit: Active<Rule>): void {
    this.readsAny |= permit.rule.reads | Aspect.Knowledge;
    this.readsOwn |= Aspect.History;
    const isTooSlow = this.atInstantSpeed && !this.isHastened && !permit.rule.grantsFlash;
    for (const card of permittedCards(game, this.player, permit)) {
      this.readsAny |= aspectOfZone(card.zone);
      if (isTooSlow && !mayBeFast(card)) continue;
      for (const use of permittedUses(game, this.player, card, permit)) {
        if (!this.isListed(use)) this.consider(game, card.id, withPrice(card, use));
      }
    }
  }

  private fromZone(game: Rules, zone: Zone.Hand | Zone.Graveyard): void {
    if (game.layers.changesCards || game.board.named.includes('otherSpellCost')) {
      this.readsAny |= game.board.optionsRead;
      for (const id of game.zone(zone, this.player)) this.fromObject(game, game.object(id));
      return;
    }
    const { cards, offers, instantPrice } = playablesIn(game, zone, this.player);
    if (this.atInstantSpeed && !this.isHastened && !this.mightAfford(game, instantPrice)) return;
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
    const isAsPrinted =
      object.controller === this.player && game.layers.offBattlefield.length === 0;
    if (!isAsPrinted) this.readsAny = Aspect.All;
    this.fromOffer(game, object.id, offerOf(game, this.player, object), false);
  }

  private fromOffer(game: Rules, id: ObjectId, offer: Offer, isTapped: boolean): void {
    let least = this.atInstantSpeed && !this.isHastened ? offer.instantPrice : offer.price;
    if (isTapped && offer.tappedPrice > least) least = offer.tappedPrice;
    if (!this.fullControl && !this.mightAfford(game, least)) return;
    for (const priced of offer.uses) if (!isTapped || !priced.taps) this.consider(game, id, priced);
  }

  private consider(game: Rules, id: ObjectId, priced: PricedUse): void {
    const { use, price, types, isSpell } = priced;
    if (this.atInstantSpeed && priced.instantPrice === NEVER && !this.isHastened) return;
    if (priced.isPlainMana && !this.fullControl) return;
    const discount = isSpell ? this.discount : game.board.repricesAbilities ? UNBOUNDED : 0;
    const isPriced = price > 0 && discount < UNBOUNDED;
    if (isPriced && (price - discount > this.mostMana(game) || types & ~this.types)) return;
    this.judge(game, id, use, priced.reads);
  }

  /** `use` may be that of another object like this one. */
  private judge(game: Rules, id: ObjectId, use: PriorityOption, reads: number): void {
    const { player } = this;
    const { layers, optionsRead } = game.board;
    const obstacle = obstacleTo(game, player, use, game.object(id));
    const sources = game.indexes.sources[player]!;
    game.work.judgements++;
    this.readsOwn |= OWN_MEANS;
    this.readsAny |= layers.offBattlefield.length > 0 ? Aspect.All : reads | optionsRead;
    if (sources !== null) this.readsAny |= sources.readsAny;
    if (obstacle !== null) return;
    const option = makeOption(use.type, id, use.value, use.payload);
    this.options = this.options === ONLY_PASS ? [PASS, option] : grown(this.options, option);
  }

  private mightAfford(game: Rules, price: number): boolean {
    if (price === NEVER) return false;
    return (
      price <= this.discount ||
      game.board.repricesAbilities ||
      price - this.discount <= this.mostMana(game)
    );
  }

  private mostMana(game: Rules): number {
    return this.mana >= 0 ? this.mana : this.countMana(game);
  }

  private countMana(game: Rules): number {
    const sources = boundedSourcesOf(game, this.player);
    const { pool } = game.player(this.player);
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

function mostDiscount({ ruleKinds, rules }: Board, player: PlayerId): number {
  if (!(ruleKinds & (RuleKind.Cost | RuleKind.Named))) return 0;
  let discount = 0;
  for (const { rule, frame } of rules) {
    if (rule.isForYourSpells && frame.controller !== player) continue;
    discount += changesColors(rule) ? UNBOUNDED : rule.mostOff;
  }
  return Math.min(discount, UNBOUNDED);
}

/** Without a permit, a card in exile does something only if it was put there for that. */
function mayWorkInExile(
  { memory: { marks }, flags, owner, base, counters }: GameObject,
  player: PlayerId,
): boolean {
  if (marks.length === 0 && counters.length === 0) return false;
  if (flags & Flag.NotCard) return true;
  if (owner !== player) return false;
  return (
    (flags & Flag.FaceDown) !== 0 ||
    marks.includes('plotted') ||
    (abilitiesOf(base).worksIn & (1 << Zone.Exile)) !== 0
  );
}

/** Whether anything printed on a card could let it be cast when a sorcery could not. */
function mayBeFast(card: GameObject): boolean {
  const { ownRules, hasQuickWay } = abilitiesOf(card.base);
  return isFastByNature(card.base) || hasOtherFaces(card) || hasQuickWay || ownRules.length > 0;
}
