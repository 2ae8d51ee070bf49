/** Where a player can get mana from right now. This is an index: see `indexes.ts`. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import { Kind } from '../../state/command.ts';
import { appended, grown, NONE, sortInPlace } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { isSummoningSick } from '../combat/combat.ts';
import { Claim } from '../effects/behaviour.ts';
import type { PlayerEntry } from '../indexes.ts';
import { canTapForCost } from '../payment/needs.ts';
import type { Rules } from '../rules.ts';
import { playablesIn } from '../turn/playables.ts';
import { Gain } from './gains.ts';
import type { Units } from './production.ts';
import { isTappingWatched, manaWaysOf, type ManaWay } from './ways.ts';

export interface ManaSource {
  readonly id: ObjectId;
  readonly ways: readonly ManaWay[];
  /** Its mana, if its only way is a simple one. Otherwise 0. */
  readonly unit: number;
}

export function makeSource(id: ObjectId, ways: readonly ManaWay[]): ManaSource {
  const unit =
    ways.length === 1 && ways[0]!.isSimple && ways[0]!.wants === 0 ? ways[0]!.units[0]! : 0;
  return { id, ways, unit };
}

/** An object's ways, which hold while the board is the same and nothing that they read changes. */
export interface KnownWays {
  readonly source: ManaSource;
  readonly canTap: boolean;
  readonly reads: number;
}

export class ManaSources implements PlayerEntry {
  readsOwn: number = Aspect.Tapped;
  readsAny: number = Aspect.Nothing;
  readonly all: ManaSource[] = [];
  /** Those with a way that cannot be used now. */
  blocked: readonly ManaSource[] = NONE;
  /** Whether every way is simple, and whether every one is counted. */
  areSimple = true;
  areCounted = true;
  hasChoices = false;
  /** Whether some way depends on the rest of the game. */
  vary = false;
  hasFilters = false;
  isInHand = false;
  /** Whether a permanent's ability takes cards in hand, or counts them. */
  readsHand = false;
  /** Whether some mana can be spent only on certain things. */
  isRestricted = false;
  /** The most life that the counted ways could take together. */
  lifeAtStake = 0;
  /** What the usable ways gain, and what any way wants. */
  gains = 0;
  wants = 0;
  /** The most mana that they could add, and its types. `mostMana` fills these in if need be. */
  capacity = 0;
  types = 0;
  /** What trials have shown that ways could add. */
  probed: Map<ManaWay, readonly Units[] | null> | null = null;

  add(source: ManaSource): void {
    this.all.push(source);
    if (source.unit === 0) {
      this.addWays(source.ways);
      return;
    }
    this.gains |= source.ways[0]!.gains;
    this.types |= source.unit;
    this.capacity++;
  }

  private addWays(ways: readonly ManaWay[]): void {
    let best = 0;
    for (const way of ways) {
      const { isConstant, life, claim } = way.ability.mana!;
      this.areSimple &&= way.isSimple;
      this.areCounted &&= way.isCounted;
      this.vary ||= !isConstant;
      this.hasChoices ||= way.isPlayersChoice;
      this.hasFilters ||= way.price.length > 0 || (way.ability.cost.mana?.xs ?? 0) > 0;
      this.isInHand ||= way.ability.zone === Zone.Hand;
      this.isRestricted ||= way.restriction !== null || way.yields === null;
      if (way.isCounted) this.lifeAtStake += life;
      if (way.times > 0) this.gains |= way.gains;
      if (!isConstant || !way.isCounted) this.wants |= way.wants;
      let gain = way.yields === null ? Infinity : 0;
      for (const units of way.yields ?? NONE) {
        gain = Math.max(gain, units.length - way.price.length);
        for (const unit of units) this.types |= unit;
      }
      if (claim & Claim.Tap) best = Math.max(best, gain);
      else if (gain > 0 && way.times > 0) this.capacity += Math.min(ANY_AMOUNT, gain * way.times);
    }
    this.capacity += Math.min(ANY_AMOUNT, best);
  }

  waysOf(id: ObjectId): readonly ManaWay[] {
    for (const source of this.all) if (source.id === id) return source.ways;
    return NONE;
  }
}

export function sourcesOf(game: Rules, player: PlayerId): ManaSources {
  return (game.indexes.sources[player] ??= findSources(game.root, player));
}

function findSources(game: Rules, player: PlayerId): ManaSources {
  const { hears, barsAbilities, repricesAbilities, changesMana, producers, manaRead } = game.board;
  const sources = new ManaSources();
  const isRuled = hears & Kind.TapForMana || barsAbilities || repricesAbilities || changesMana;
  game.work.sourceScans++;
  for (const { id, controller, types, simple } of producers) {
    if (controller !== player) continue;
    const permanent = game.object(id);
    if (simple === null || isRuled || isTappingWatched(game, types))
      addObject(game, sources, permanent);
    else if (
      !hasFlag(permanent, Flag.Tapped) &&
      !(types & Type.Creature && isSummoningSick(game, permanent))
    )
      sources.add(simple);
  }
  for (const id of playablesIn(game, Zone.Hand, player).manaSources)
    addObject(game, sources, game.object(id));
  for (const id of playablesIn(game, Zone.Graveyard, player).manaSources)
    addObject(game, sources, game.object(id));
  if (sources.blocked.length > 0) addBlocked(sources);
  sources.readsAny |= manaRead;
  sources.readsOwn |= sources.readsAny;
  game.indexes.noteReads(sources.readsAny);
  const mayGrow = sources.gains & (sources.wants | Gain.Sources);
  if (mayGrow || sources.capacity >= ANY_AMOUNT) sources.capacity = UNKNOWN_CAPACITY;
  return sources;
}

function addObject(game: Rules, sources: ManaSources, object: GameObject): void {
  const traits = game.traits(object);
  const { manaIn, manaNeedsTap, manaReads, manaReadsHand } = abilitiesOf(traits);
  const canTap = canTapForCost(game, object);
  if (!(manaIn & (1 << object.zone)) || (manaNeedsTap && !canTap)) return;
  const source = knownWaysOf(game, object, canTap, manaReads | game.board.manaRead);
  sources.readsAny |= manaReads;
  sources.readsHand ||= manaReadsHand && object.zone !== Zone.Hand;
  if (source.ways.some(isBlocked)) sources.blocked = grown(sources.blocked, source);
  else if (source.ways.length > 0) sources.add(source);
}

function knownWaysOf(game: Rules, object: GameObject, canTap: boolean, reads: number): ManaSource {
  const { indexes } = game;
  const { id } = object;
  for (const known of indexes.ways)
    if (known.source.id === id && known.canTap === canTap) return known.source;
  const source = makeSource(id, manaWaysOf(game, object, game.traits(object), canTap));
  // What reads everything would be dropped before it was used again.
  if (reads & Aspect.Tapped || indexes.ways.length >= MOST_KNOWN) return source;
  indexes.ways = appended(indexes.ways, { source, canTap, reads });
  indexes.waysRead |= reads;
  return source;
}

const MOST_KNOWN = 32;

/** Stands for an amount of mana without a bound. */
export const ANY_AMOUNT = 1_000_000;

export const UNKNOWN_CAPACITY = -1;

function isBlocked({ times }: ManaWay): boolean {
  return times === 0;
}

/** A way that cannot be used now matters only if another could make it possible. */
function addBlocked(sources: ManaSources): void {
  const { blocked } = sources;
  let { gains } = sources;
  for (const { ways } of blocked) for (const way of ways) if (!isBlocked(way)) gains |= way.gains;
  for (const { id, ways } of blocked) {
    const kept = ways.filter((way) => !isBlocked(way) || way.wants & gains);
    if (kept.length > 0) sources.add(makeSource(id, kept));
  }
  sortInPlace(sources.all, (one, other) => one.id - other.id);
}
