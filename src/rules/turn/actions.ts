/** CR 117.1: what a player with priority can do. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { ManaCost } from '../../model/mana.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { isInForce, rulesOf, type Rule } from '../abilities/statics.ts';
import { activate, obstacleToActivating } from '../casting/activate.ts';
import { Obstacle, castSpell, obstacleTo } from '../casting/cast.ts';
import { canPlot, hasLandPlay, playLand, plot } from '../casting/special-actions.ts';
import { NORMAL, alternativeWays, permittedWays, plottedWay, termsOf } from '../casting/ways.ts';
import type { Way } from '../casting/ways.ts';
import type { Active } from '../layers/board.ts';
import { sourcesOf } from '../mana/sources.ts';
import { PASS, makeOption, type Option } from '../question.ts';
import { existing } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';
import { hasOwnInstantTiming, playablesIn } from './playables.ts';

export type PriorityOption = Option<Way | Listed | undefined>;

const ONLY_PASS: readonly PriorityOption[] = [PASS];

/** CR 307.1. */
export function hasSorceryTiming(game: Rules, player: PlayerId): boolean {
  return player === game.state.active && game.step.isMain && game.stack.length === 0;
}

/** Passing comes first. */
export function priorityOptions(game: Rules, player: PlayerId): readonly PriorityOption[] {
  if (hasSorceryTiming(game, player)) return new Listing(game, player, false).list();
  // Most of a turn's priority windows follow one another with nothing changed in between.
  const bit = 1 << player;
  if ((game.instantsCurrent & bit) === 0) {
    game.instants[player] = new Listing(game, player, true).list();
    game.instantsCurrent |= bit;
  }
  return game.instants[player]!;
}

export function takeAction(game: Rules, player: PlayerId, option: PriorityOption): void {
  const object = game.object(option.entity as ObjectId);
  if (option.type === 'play') playLand(game, player, object, option.payload as Way);
  else if (option.type === 'cast') castSpell(game, player, object, option.payload as Way);
  else if (option.type === 'plot') plot(game, object);
  else activate(game, object, (option.payload as Listed).ability);
}

class Listing {
  private readonly game: Rules;
  private readonly player: PlayerId;
  private readonly atInstantSpeed: boolean;
  private options: PriorityOption[] | null = null;
  /** Whether effects may change when a spell can be cast, and what it costs. */
  private readonly hastened: boolean;
  private readonly repriced: boolean;
  /** An upper bound on the player's mana, once that has been needed. */
  private available = -1;

  constructor(game: Rules, player: PlayerId, atInstantSpeed: boolean) {
    this.game = game;
    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
    const { ruleKinds, offBattlefield } = game.board;
    this.hastened = (ruleKinds & RuleKind.Flash) !== 0 || offBattlefield.length > 0;
    this.repriced = (ruleKinds & RuleKind.Cost) !== 0 || offBattlefield.length > 0;
  }

  list(): readonly PriorityOption[] {
    const { game, player } = this;
    game.work.listings++;
    for (const id of this.playables(Zone.Hand)) this.fromHand(game.object(id));
    for (const id of game.player(player).fullControl ? game.battlefield : game.board.activators) {
      const permanent = game.object(id);
      if (permanent.controller === player) this.abilitiesOf(permanent);
    }
    for (const id of this.playables(Zone.Graveyard)) this.byOwnAbilities(game.object(id));
    if (!this.atInstantSpeed) {
      for (const id of game.zone(Zone.Exile)) this.fromPlot(game.object(id));
    }
    for (const permit of rulesOf(game, RuleKind.Permit)) this.byPermit(permit);
    return this.options ?? ONLY_PASS;
  }

  private playables(zone: Zone.Hand | Zone.Graveyard): readonly ObjectId[] {
    const { always, atInstantSpeed } = playablesIn(this.game, zone, this.player);
    return this.atInstantSpeed && !this.hastened ? atInstantSpeed : always;
  }

  private add(option: PriorityOption): void {
    (this.options ??= [PASS]).push(option);
  }

  private fromHand(card: GameObject): void {
    this.play(card, NORMAL);
    this.byOwnAbilities(card);
    const plots = !this.atInstantSpeed && abilitiesOf(card.base).plot !== null;
    if (plots && canPlot(this.game, card)) this.add(makeOption('plot', card.id, 0, undefined));
  }

  private byOwnAbilities(card: GameObject): void {
    const { alternatives, activated, mana, activatesIn, ownRules } = abilitiesOf(card.base);
    if (card.zone === Zone.Graveyard) {
      for (const rule of ownRules) {
        const frame = this.game.frameOf(card);
        if (rule.kind === RuleKind.Permit && isInForce(this.game, rule, frame))
          this.byPermit({ rule, frame });
      }
    }
    if (alternatives.length > 0) {
      for (const way of alternativeWays(this.game, this.player, card, null)) this.play(card, way);
    }
    if ((activatesIn & (1 << card.zone)) === 0) return;
    for (const listed of activated) this.activate(card, listed);
    for (const listed of mana) this.activate(card, listed);
  }

  /** CR 702.170d. */
  private fromPlot(card: GameObject): void {
    const { plotted, exiledOnTurn } = card.memory;
    if (!plotted || card.owner !== this.player || exiledOnTurn === this.game.state.turn) return;
    this.play(card, plottedWay());
  }

  private byPermit(permit: Active<Rule>): void {
    const { game, player } = this;
    const { rule, frame } = permit;
    if (!rule.player.player(game, frame, player)) return;
    for (const card of existing(game, frame, rule.what.select(game, frame))) {
      if (card.zone === Zone.Stack || card.zone === Zone.Battlefield) continue;
      if (card.base.types & Type.Land && termsOf(permit).verb === 'cast') continue;
      if (this.atInstantSpeed && !this.mightBeFast(card)) continue;
      if (rule.by !== null && !rule.by.object(game, frame, card)) continue;
      for (const way of permittedWays(game, player, card, permit)) {
        const isListed = (option: Option): boolean =>
          option.entity === card.id && option.value === way.name;
        if (!this.options?.some(isListed)) this.play(card, way);
      }
    }
  }

  private play(card: GameObject, way: Way): void {
    const { game, player, atInstantSpeed } = this;
    if (card.base.types & Type.Land) {
      if (atInstantSpeed || !hasLandPlay(game, player)) return;
      this.add(makeOption('play', card.id, way.name, way));
    } else if (this.mightCast(card, way)) {
      if (obstacleTo(game, player, card, way, atInstantSpeed) !== Obstacle.None) return;
      this.add(makeOption('cast', card.id, way.name, way));
    }
  }

  /** Rules out by printed type and cost most of what cannot be cast, before anything is built. */
  private mightCast(card: GameObject, way: Way): boolean {
    const { base } = card;
    if (this.atInstantSpeed && !this.mightBeFast(card)) return false;
    if (this.repriced || abilitiesOf(base).ownRules.length > 0) return true;
    const cost = way.alternative === null ? base.cost : way.alternative.mana;
    return (base.keywords & Keyword.Convoke) !== 0 || this.mightAfford(cost);
  }

  private mightBeFast({ base }: GameObject): boolean {
    return this.hastened || hasOwnInstantTiming(base);
  }

  private mightAfford(cost: ManaCost | null): boolean {
    if (cost === null) return true;
    const { game, player } = this;
    if (this.available < 0) {
      this.available = sourcesOf(game, player).capacity + game.player(player).pool.length;
    }
    return cost.generic + cost.pips.length <= this.available;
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
    if (ability.cost.change === null && !this.mightAfford(ability.cost.mana)) return;
    const obstacle = obstacleToActivating(this.game, source, ability, this.atInstantSpeed);
    if (obstacle === Obstacle.None) this.add(makeOption('activate', source.id, index, listed));
  }
}
