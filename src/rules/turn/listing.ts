/** Finds what a player's cards let them do, ruling out cheaply what it can before the full checks. */
import type { PlayerId } from '../../model/ids.ts';
import { isPlayer } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { follow } from '../../state/frame.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Listed } from '../abilities/ability-set.ts';
import type { LoadedCost } from '../casting/costs.ts';
import type { Way } from '../casting/ways.ts';

import { Keyword, Type } from '../../state/characteristics.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { isInForce, type Rule } from '../abilities/statics.ts';
import { obstacleToActivating } from '../casting/activate.ts';
import { AIDS } from '../casting/bill.ts';
import { isFastByNature, Obstacle, obstacleTo } from '../casting/cast.ts';
import { canCastPlainly, lacksObjectsFor, leavesSpellsAlone } from '../casting/plain-spell.ts';
import { canPlot, hasLandPlay, hiddenActions } from '../casting/special-actions.ts';
import {
  alternativeWays,
  forEachFace,
  hasOtherFaces,
  NORMAL,
  permittedWays,
  plottedWay,
  shownAs,
  termsOf,
} from '../casting/ways.ts';
import { preparerOf } from '../designations/marks.ts';
import { knows } from '../knowledge.ts';
import type { Active } from '../layers/board.ts';
import { sourcesOf } from '../mana/sources.ts';
import { makeOption, type Option, PASS } from '../question.ts';
import type { Rules } from '../rules.ts';
import { hasOwnInstantTiming, NEVER, playablesIn, priceOfCost, priceOfMana } from './playables.ts';

export type PriorityOption = Option<Way | Listed | undefined>;

export const ONLY_PASS: readonly PriorityOption[] = [PASS];

function hasSplitSecond(game: Rules): boolean {
  for (const id of game.stack) if (game.object(id).base.keywords & Keyword.SplitSecond) return true;
  return false;
}

export class Listing {
  /** Whether everything was ruled out by what is printed on it and by the player's mana. */
  isDormant: boolean;
  private readonly game: Rules;
  private readonly player: PlayerId;
  private readonly atInstantSpeed: boolean;
  private options: PriorityOption[] | null = null;
  /** Whether effects may change when a spell can be cast, and what it costs. */
  private readonly hastened: boolean;
  private readonly repriced: boolean;
  private readonly isPlain: boolean;
  /** CR 702.61a: only mana abilities and special actions are open. */
  private readonly isLocked: boolean;
  /** An upper bound on the player's mana, once that has been needed. */
  private available = -1;

  constructor(game: Rules, player: PlayerId, atInstantSpeed: boolean) {
    this.game = game;
    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
    const { ruleKinds, offBattlefield } = game.board;
    this.isPlain = leavesSpellsAlone(game.board);
    this.isLocked = atInstantSpeed && hasSplitSecond(game);
    this.isDormant = !this.isLocked && !game.board.barsAbilities;
    this.hastened = (ruleKinds & RuleKind.Flash) !== 0 || offBattlefield.length > 0;
    this.repriced = (ruleKinds & RuleKind.Cost) !== 0 || offBattlefield.length > 0;
  }

  list(): readonly PriorityOption[] {
    const { game, player } = this;
    game.work.listings++;
    this.fromZone(Zone.Hand);
    for (const id of game.player(player).fullControl ? game.battlefield : game.board.activators) {
      const permanent = game.object(id);
      if (permanent.controller === player) this.abilitiesOf(permanent);
      else if (game.board.isOpenToAll) this.abilitiesForAll(permanent);
    }
    for (const id of game.board.concealers) {
      const permanent = game.object(id);
      if (permanent.controller !== player) continue;
      this.isDormant = false;
      for (const listed of hiddenActions(game, permanent)) this.activate(permanent, listed);
    }
    this.fromZone(Zone.Graveyard);
    for (const id of game.zone(Zone.Exile)) {
      const card = game.object(id);
      if (card.memory.marks.length > 0) this.fromExile(card);
    }
    if (game.board.ruleKinds & RuleKind.Permit) this.byPermits();
    return this.options ?? ONLY_PASS;
  }

  listPermitted(permit: Active<Rule>): readonly PriorityOption[] {
    this.byPermit(permit);
    return this.options?.slice(1) ?? NONE;
  }

  private fromZone(zone: Zone.Hand | Zone.Graveyard): void {
    const { game, atInstantSpeed } = this;
    const { cards, instantPrice: lowest } = playablesIn(game, zone, this.player);
    if (cards.length === 0 || (atInstantSpeed && lowest === NEVER && !this.hastened)) return;
    const most = this.highestPrice();
    if (atInstantSpeed && lowest > most) return;
    for (const { id, price, instantPrice } of cards) {
      if ((atInstantSpeed ? instantPrice : price) > most) continue;
      this.isDormant = false;
      if (zone === Zone.Hand) this.fromHand(game.object(id));
      else this.byOwnAbilities(game.object(id));
    }
  }

  /** The highest printed price at which a card might still offer something. */
  private highestPrice(): number {
    if (this.hastened) return NEVER;
    return this.repriced || this.game.board.repricesAbilities ? NEVER - 1 : this.mana();
  }

  private add(option: PriorityOption): void {
    (this.options ??= [PASS]).push(option);
  }

  private fromHand(card: GameObject): void {
    if (!hasOtherFaces(card)) this.play(card, NORMAL);
    else for (const way of forEachFace(card, NORMAL)) this.play(card, way);
    this.byOwnAbilities(card);
    const { plot } = abilitiesOf(card.base);
    if (plot !== null && !this.atInstantSpeed && this.mightPay(plot) && canPlot(this.game, card))
      this.add(makeOption('plot', card.id, 0, undefined));
  }

  private byOwnAbilities(card: GameObject): void {
    const { alternatives, alternativesIn, activated, mana, activatesIn, ownRules } = abilitiesOf(
      card.base,
    );
    if (card.zone === Zone.Graveyard) {
      for (const rule of ownRules) {
        const frame = this.game.frameOf(card);
        if (rule.kind === RuleKind.Permit && isInForce(this.game, rule, frame))
          this.byPermit({ rule, frame });
      }
    }
    const mayDiffer = alternatives.length > 0 && (!this.isPlain || hasOtherFaces(card));
    if (alternativesIn & (1 << card.zone) || mayDiffer) {
      for (const way of alternativeWays(this.game, this.player, card, null)) this.play(card, way);
    }
    if ((activatesIn & (1 << card.zone)) === 0) return;
    for (const listed of activated) this.activate(card, listed);
    for (const listed of mana) this.activate(card, listed);
  }

  private fromExile(card: GameObject): void {
    const { game, player } = this;
    const { exiledOnTurn, marks } = card.memory;
    this.isDormant = false;

    // CR 722.3c.
    if (preparerOf(game, card)?.controller === player) this.play(card, NORMAL);
    if (card.owner !== player) return;
    for (const way of alternativeWays(game, player, card, null)) this.play(card, way);
    // CR 702.170d.
    if (!marks.includes('plotted') || this.atInstantSpeed || exiledOnTurn === game.state.turn)
      return;
    for (const way of forEachFace(card, plottedWay())) this.play(card, way);
  }

  private byPermits(): void {
    const { game, player } = this;
    for (const permit of game.board.rules) {
      const { rule, frame } = permit;
      if (rule.kind !== RuleKind.Permit || (rule.isYours && frame.controller !== player)) continue;
      this.isDormant = false;
      if (isInForce(game, rule, frame)) this.byPermit(permit);
    }
  }

  private byPermit(permit: Active<Rule>): void {
    const { game, player } = this;
    const { rule, frame } = permit;
    if (!rule.player.player(game, frame, player)) return;
    const isSlow = this.atInstantSpeed && !termsOf(permit).flash;
    for (const entity of rule.what.select(game, frame)) {
      const card = isPlayer(entity) ? undefined : game.find(follow(frame, entity));
      if (card === undefined || card.zone === Zone.Stack || card.zone === Zone.Battlefield)
        continue;
      if (hasFlag(card, Flag.PhasedOut) || !knows(player, card)) continue;
      if (!isSlow || hasOtherFaces(card) || this.mightBeFast(card.base)) this.permit(card, permit);
    }
  }

  private permit(card: GameObject, permit: Active<Rule>): void {
    const { game, player } = this;
    const { rule, frame } = permit;
    const onlyCasts = termsOf(permit).verb === 'cast';
    for (const way of permittedWays(game, player, card, permit)) {
      const isLand = ((way.face ?? card.base).types & Type.Land) !== 0;
      if (isLand && (onlyCasts || rule.by?.object(game, frame, shownAs(card, way)) === false))
        continue;
      if (!this.isListed(card, way)) this.play(card, way);
    }
  }

  private isListed({ id }: GameObject, { name }: Way): boolean {
    for (const { entity, value } of this.options ?? NONE) {
      if (entity === id && value === name) return true;
    }
    return false;
  }

  private play(card: GameObject, way: Way): void {
    const { game, player, atInstantSpeed } = this;
    if ((way.face ?? card.base).types & Type.Land) {
      if (atInstantSpeed || !hasLandPlay(game, player)) return;
      this.add(makeOption('play', card.id, way.name, way));
    } else if (this.mightCast(card, way) && this.canCast(card, way)) {
      this.add(makeOption('cast', card.id, way.name, way));
    }
  }

  private canCast(card: GameObject, way: Way): boolean {
    const { game, player, atInstantSpeed } = this;
    const isPlain =
      this.isPlain && way === NORMAL && (!atInstantSpeed || isFastByNature(card.base));
    if (way.alternative !== null && lacksObjectsFor(game, player, card, way.alternative))
      return false;
    const verdict = isPlain ? canCastPlainly(game, player, card) : undefined;
    return verdict ?? obstacleTo(game, player, card, way, atInstantSpeed) === Obstacle.None;
  }

  /** Rules out by printed type and cost most of what cannot be cast, before anything is built. */
  private mightCast(card: GameObject, way: Way): boolean {
    const base = way.face ?? card.base;
    if (this.isLocked || (this.atInstantSpeed && !way.flash && !this.mightBeFast(base)))
      return false;
    if (this.repriced || abilitiesOf(base).ownRules.length > 0 || way.alternative?.isNegotiable)
      return true;
    const cost = way.keepsCost ? base.cost : way.alternative!.mana;
    return (base.keywords & AIDS) !== 0 || this.mightAfford(priceOfMana(cost));
  }

  private mightBeFast(face: Characteristics): boolean {
    return this.hastened || hasOwnInstantTiming(face);
  }

  /** CR 602.2. */
  private abilitiesForAll(permanent: GameObject): void {
    const { activated, isOpenToAll } = abilitiesOf(this.game.traits(permanent));
    if (!isOpenToAll) return;
    this.isDormant = false;
    for (const listed of activated)
      if (listed.ability.definition.anyPlayer) this.activate(permanent, listed);
  }

  /** For the cost of an ability or a special action. */
  private mightPay(cost: LoadedCost): boolean {
    return this.game.board.repricesAbilities || this.mightAfford(priceOfCost(cost));
  }

  private mightAfford(price: number): boolean {
    return price === 0 || price <= this.mana();
  }

  private mana(): number {
    const { game, player } = this;
    if (this.available < 0) {
      this.available = sourcesOf(game, player).capacity + game.player(player).pool.length;
    }
    return this.available;
  }

  private abilitiesOf(permanent: GameObject): void {
    const { activated, mana } = abilitiesOf(this.game.traits(permanent));
    for (const listed of activated) this.activate(permanent, listed);
    // Payment is automatic, so a plain mana ability is only for a player who wants full control.
    for (const listed of mana) {
      const offered = !listed.ability.plain || this.game.player(this.player).fullControl;
      if (offered) this.activate(permanent, listed);
    }
  }

  private activate(source: GameObject, listed: Listed): void {
    const { ability, index } = listed;
    if (ability.zone !== source.zone || (ability.sorcery && this.atInstantSpeed)) return;
    if (ability.cost.tap && hasFlag(source, Flag.Tapped)) return;
    const { special, label } = ability;
    if (this.isLocked && !ability.isMana && !special) return;
    if (!this.mightPay(ability.cost)) return;
    this.isDormant = false;
    const obstacle = obstacleToActivating(this.game, source, ability, this.atInstantSpeed);
    if (obstacle !== Obstacle.None) return;
    this.add(
      special
        ? makeOption('special', source.id, label!, listed)
        : makeOption('activate', source.id, index, listed),
    );
  }
}
