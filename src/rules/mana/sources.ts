/** Where a player can get mana from right now. This is an index: see `indexes.ts`. */
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import { Kind } from '../../state/command.ts';
import { appended, NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import type { Activated } from '../abilities/activated.ts';
import { Aspect } from '../aspects.ts';
import type { PlayerEntry } from '../indexes.ts';
import type { Rules } from '../rules.ts';
import { playablesIn } from '../turn/playables.ts';
import type { Units } from './production.ts';
import { manaWaysOf, type ManaWay } from './ways.ts';

export interface ManaSource {
  readonly id: ObjectId;
  readonly ways: readonly ManaWay[];
}

export class ManaSources implements PlayerEntry {
  readsOwn: number = Aspect.Tapped;
  readsAny: number = Aspect.Nothing;
  readonly all: ManaSource[] = [];
  /** Whether every way is simple, and whether every one is counted. */
  areSimple = true;
  areCounted = true;
  hasChoices = false;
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

  add(id: ObjectId, ways: readonly ManaWay[]): void {
    this.all.push({ id, ways });
    let most = 0;
    for (const way of ways) {
      const { isConstant, life } = way.ability.mana!;
      this.areSimple &&= way.isSimple;
      this.areCounted &&= way.isCounted;
      this.hasChoices ||= way.isPlayersChoice;
      this.hasFilters ||= way.price.length > 0;
      this.isInHand ||= way.ability.zone === Zone.Hand;
      this.isRestricted ||= way.restriction !== null || way.yields === null;
      if (way.isCounted) this.lifeAtStake += life;
      if (way.times > 0) this.gains |= way.gains;
      if (!isConstant || !way.isCounted) this.wants |= way.wants;
      most = Math.max(most, way.units.length);
      for (const unit of way.units) this.types |= unit;
    }
    this.capacity += most;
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
  const { hears, barsAbilities, repricesAbilities } = game.board;
  const sources = new ManaSources();
  let blocked: readonly ManaSource[] = NONE;
  const consider = (object: GameObject): void => {
    const traits = game.traits(object);
    const { manaIn, otherMana } = abilitiesOf(traits);
    if (!(manaIn & (1 << object.zone))) return;
    const ways = manaWaysOf(game, object, traits);
    for (const { ability } of otherMana) {
      sources.readsAny |= aspectsOf(ability);
      sources.readsHand ||= ability.mana!.readsHand && object.zone !== Zone.Hand;
    }
    if (otherMana.length > 0 && ways.some(isBlocked))
      blocked = appended(blocked, { id: object.id, ways });
    else if (ways.length > 0) sources.add(object.id, ways);
  };
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    if (permanent.controller === player) consider(permanent);
  }
  for (const id of playablesIn(game, Zone.Hand, player).manaSources) consider(game.object(id));
  for (const id of playablesIn(game, Zone.Graveyard, player).manaSources) consider(game.object(id));
  if (blocked.length > 0) addBlocked(sources, blocked);
  if (hears & Kind.TapForMana || barsAbilities || repricesAbilities)
    sources.readsAny |= Aspect.All & ~Aspect.Mana;
  sources.readsOwn |= sources.readsAny;
  if (!sources.areCounted) sources.capacity = UNKNOWN_CAPACITY;
  return sources;
}

export const UNKNOWN_CAPACITY = -1;

/** A permanent that no effect concerns comes and goes as a change of `Aspect.Tapped`. */
function aspectsOf({ mana }: Activated): number {
  if (!mana!.isCountable) return Aspect.All;
  return (mana!.isConstant ? 0 : mana!.reads | Aspect.Tapped) | (mana!.life > 0 ? Aspect.Life : 0);
}

function isBlocked({ times }: ManaWay): boolean {
  return times === 0;
}

/** A way that cannot be used now matters only if another could make it possible. */
function addBlocked(sources: ManaSources, blocked: readonly ManaSource[]): void {
  let { gains } = sources;
  for (const { ways } of blocked) for (const way of ways) if (!isBlocked(way)) gains |= way.gains;
  for (const { id, ways } of blocked) {
    const kept = ways.filter((way) => !isBlocked(way) || way.wants & gains);
    if (kept.length > 0) sources.add(id, kept);
  }
  sources.all.sort((one, other) => one.id - other.id);
}
