/** CR 117.1: what a player with priority can do. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Keyword, Type } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf, type Listed } from '../abilities/ability-set.ts';
import { RuleKind } from '../abilities/rule-kinds.ts';
import { rulesOf } from '../abilities/statics.ts';
import { activate, obstacleToActivating } from '../casting/activate.ts';
import { Obstacle, castSpell, obstacleTo } from '../casting/cast.ts';
import { canPlot, hasLandPlay, playLand, plot } from '../casting/special-actions.ts';
import { NORMAL, alternativeWays, permittedWays, plottedWay, termsOf } from '../casting/ways.ts';
import type { Way } from '../casting/ways.ts';
import { sourcesOf } from '../mana/sources.ts';
import { PASS, makeOption, type Option } from '../question.ts';
import { existing } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';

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
  /** Whether effects may change what a spell costs or when it can be cast. */
  private readonly meddled: boolean;

  constructor(game: Rules, player: PlayerId, atInstantSpeed: boolean) {
    this.game = game;
    this.player = player;
    this.atInstantSpeed = atInstantSpeed;
    const { ruleKinds, offBattlefield } = game.board;
    this.meddled =
      (ruleKinds & (RuleKind.Cost | RuleKind.Flash)) !== 0 || offBattlefield.length > 0;
  }

  list(): readonly PriorityOption[] {
    const { game, player } = this;
    game.work.listings++;
    for (const id of game.zone(Zone.Hand, player)) this.fromHand(game.object(id));
    for (const id of game.battlefield) {
      const permanent = game.object(id);
      if (permanent.controller === player) this.abilitiesOf(permanent);
    }
    for (const id of game.zone(Zone.Graveyard, player)) this.byOwnAbilities(game.object(id));
    if (!this.atInstantSpeed) {
      for (const id of game.zone(Zone.Exile)) this.fromPlot(game.object(id));
    }
    if (game.board.ruleKinds & RuleKind.Permit) this.byPermits();
    return this.options ?? ONLY_PASS;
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
    const { alternatives, activated, mana } = abilitiesOf(card.base);
    if (alternatives.length > 0) {
      for (const way of alternativeWays(this.game, this.player, card, null)) this.play(card, way);
    }
    for (const listed of activated) this.activate(card, listed);
    for (const listed of mana) if (listed.ability.zone === card.zone) this.activate(card, listed);
  }

  /** CR 702.170d. */
  private fromPlot(card: GameObject): void {
    const { plotted, exiledOnTurn } = card.memory;
    if (!plotted || card.owner !== this.player || exiledOnTurn === this.game.state.turn) return;
    this.play(card, plottedWay());
  }

  private byPermits(): void {
    const { game, player } = this;
    for (const permit of rulesOf(game, RuleKind.Permit)) {
      const { rule, frame } = permit;
      if (!rule.player.player(game, frame, player)) continue;
      for (const card of existing(game, frame, rule.what.select(game, frame))) {
        if (card.zone === Zone.Stack || card.zone === Zone.Battlefield) continue;
        if (card.base.types & Type.Land && termsOf(permit).verb === 'cast') continue;
        if (rule.by !== null && !rule.by.object(game, frame, card)) continue;
        for (const way of permittedWays(game, player, card, permit)) {
          const isListed = (option: Option): boolean =>
            option.entity === card.id && option.value === way.name;
          if (!this.options?.some(isListed)) this.play(card, way);
        }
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
  private mightCast({ base }: GameObject, way: Way): boolean {
    if (this.meddled || abilitiesOf(base).ownRules.length > 0) return true;
    const isFast = (base.types & Type.Instant) !== 0 || (base.keywords & Keyword.Flash) !== 0;
    if (this.atInstantSpeed && !isFast) return false;
    const cost = way.alternative === null ? base.cost : way.alternative.mana;
    return (base.keywords & Keyword.Convoke) !== 0 || this.mightAfford(cost);
  }

  private mightAfford(cost: GameObject['base']['cost']): boolean {
    if (cost === null) return true;
    const { game, player } = this;
    const available = sourcesOf(game, player).capacity + game.player(player).pool.length;
    return cost.generic + cost.pips.length <= available;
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
    if (ability.zone !== source.zone || !this.mightAfford(ability.cost.mana)) return;
    const obstacle = obstacleToActivating(this.game, source, ability, this.atInstantSpeed);
    if (obstacle === Obstacle.None) this.add(makeOption('activate', source.id, index, listed));
  }
}
