/** CR 400.7: an object that changes zones becomes a new object. */
import { makeObjectId, NO_OBJECT, slotOf, type ObjectId } from '../../model/ids.ts';
import { Keyword, Supertype, Type } from '../../state/characteristics.ts';
import { BOTTOM, WORKS_OUTWARD, type Command, type Placement } from '../../state/command.ts';
import { appended, inserted, without } from '../../state/lists.ts';
import {
  copyMemory,
  Flag,
  hasFlag,
  makeObject,
  NO_MEMORY,
  withCounters,
  type GameObject,
  type ObjectDraft,
} from '../../state/objects.ts';
import { isHidden, Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { enterAddedZone } from '../added-zones.ts';
import { Aspect, aspectOfZone } from '../aspects.ts';
import { joinAttack } from '../combat/combat.ts';
import { withDoors } from '../faces.ts';
import { everyone, forgetJumbles, leaveHand } from '../knowledge.ts';
import { carryEffects } from '../layers/lasting.ts';
import { permanentEntered, permanentLeft } from '../layers/moves.ts';
import type { Rules } from '../rules.ts';

export function commitMove(game: Rules, command: Command): boolean {
  const { state } = game;
  const { from, to } = command;
  const id = command.subject as ObjectId;
  if (game.find(id) === undefined) return false;
  if (from === Zone.Hand) {
    const isFaceDown = ((command.placement?.flags ?? 0) & Flag.FaceDown) !== 0;
    leaveHand(game, game.object(id), isHidden(to) || isFaceDown || to === Zone.Command);
  }
  if (from === Zone.Library && state.jumbles.length > 0) forgetJumbles(game, [id]);
  const old = game.object(id);

  if (from !== Zone.Nowhere) game.setZone(from, old.owner, without(game.zone(from, old.owner), id));
  if (hasFlag(command.before!, Flag.Detached)) {
    state.lastKnown = appended(state.lastKnown, command.before!);
  }
  if (from === Zone.Battlefield) {
    permanentLeft(game, old);
    game.indexes.unsettled = true;
  }
  const zones = (aspectOfZone(from) | aspectOfZone(to)) & Aspect.Zones;
  // Others than its owner may be allowed to play a card in exile, and split second binds everyone.
  const isForAll =
    zones & Aspect.Exile ||
    (zones & Aspect.Stack && (command.placement?.face ?? old.base).keywords & Keyword.SplitSecond);
  if (isForAll) game.changed(zones | Aspect.Exile);
  else game.changed(zones, old.owner);
  if (state.graveyardHears & WORKS_OUTWARD && abilitiesOf(old.printing.front).outwardIn !== 0)
    game.changed(Aspect.Board);
  if (to === Zone.Nowhere) {
    state.objects[slotOf(id)] = null;
    command.after = null;
    return true;
  }

  const serial = game.tick();
  const object = arrive(game, old, command, makeObjectId(serial, slotOf(id)));
  state.objects[slotOf(id)] = object;
  command.after = object;
  place(game, object, command.position);
  const isNewSource = to !== Zone.Battlefield && abilitiesOf(object.base).manaIn & (1 << to);
  if (isNewSource) game.changed(Aspect.Tapped, old.owner);
  if (to === Zone.Battlefield) {
    permanentEntered(game, object);
    if (!isInert(game, object)) game.indexes.unsettled = true;

    if (from === Zone.Stack && state.effects.length > 0) carryEffects(game, id, object.id);
    const defender = command.placement?.defender ?? NO_OBJECT;
    if (defender !== NO_OBJECT) joinAttack(game, object, defender);
  } else if (hasFlag(object, Flag.Token | Flag.Copy) && to !== Zone.Stack) {
    state.strays = appended(state.strays, object.id);
    game.indexes.unsettled = true;
  }
  return true;
}

/** Puts an object in its zone's list. */
export function place(game: Rules, object: GameObject, position: number): void {
  const list = game.zone(object.zone, object.owner);
  const depth = position === BOTTOM ? list.length : Math.min(position, list.length);
  game.setZone(object.zone, object.owner, inserted(list, list.length - depth, object.id));
}

/** No state-based action concerns a plain land, unless it counts for something. */
function isInert(game: Rules, { base, attachedTo }: GameObject): boolean {
  const isPlainLand = base.types === Type.Land && (base.supertypes & ~Supertype.Basic) === 0;
  const isCounted = game.indexes.lastBoard?.watched !== 0;
  return isPlainLand && attachedTo === NO_OBJECT && !isCounted;
}

/** The record of the object that `old` becomes by this move. */
export function arrive(game: Rules, old: GameObject, command: Command, id: ObjectId): ObjectDraft {
  const { to, placement } = command;
  const object = makeObject(id, old.printing, old.owner, to, game.state.clock);
  object.cameFrom = old.zone;
  object.flags = (old.flags & Flag.NotCard) ^ (old.flags & Flag.TokenSwapped ? Flag.Token : 0);
  if (isHidden(to)) {
    const wasSecret =
      isHidden(old.zone) ||
      hasFlag(old, Flag.Concealed) ||
      (old.zone === Zone.Exile && hasFlag(old, Flag.FaceDown));
    object.knownBy = wasSecret ? old.knownBy : everyone(game);
    if (to === Zone.Hand) object.knownBy |= 1 << old.owner;
  } else if (to === Zone.Stack) {
    object.controller = object.defaultController = command.player;
  } else if (to === Zone.Battlefield) {
    // CR 400.7d.
    if (old.zone === Zone.Stack) object.memory = old.memory;
    // CR 707.10f.
    if (hasFlag(old, Flag.Copy)) object.flags = Flag.Token;
    // CR 708.4, 709.5d, 712.13, 702.103b: a spell's face stays as it is.
    if (old.zone === Zone.Stack) {
      const isRoom = old.printing.layout === 'room' && !hasFlag(old, Flag.FaceDown);
      if (!isRoom) object.base = old.base;
      object.flags |= old.flags & Flag.OfFace;
      object.knownBy = old.knownBy;
    }
    // CR 707.8a: a token copy of a transformed permanent enters with its back face up.
    if (old.zone === Zone.Nowhere) {
      object.base = old.base;
      object.flags = old.flags;
    }
  }
  if (placement?.face) {
    object.base = placement.face;
    object.flags |= placement.flags;
    object.knownBy =
      isHidden(old.zone) || hasFlag(old, Flag.FaceDown) ? old.knownBy : everyone(game);
  }
  if (placement !== null) applyPlacement(game, object, placement);
  if (to === Zone.Battlefield) object.base = withDoors(object.base, object.flags);
  return object;
}

function applyPlacement(game: Rules, object: ObjectDraft, placement: Placement): void {
  for (const { counter, count } of placement.counters) {
    if (count <= 0) continue;
    object.counters = withCounters(object.counters, counter, count, object.timestamp);
  }
  if (object.zone === Zone.Battlefield) {
    object.controller = object.defaultController = placement.controller;
    object.attachedTo = placement.attachTo;
    if (placement.tapped) object.flags |= Flag.Tapped;
    if (placement.copy !== null) {
      object.base = placement.copy;
      object.flags |= Flag.Disguised;
    }
    const isLinked = placement.exiledBy !== NO_OBJECT;
    if (
      placement.chosenColor !== 0 ||
      placement.chosenType !== '' ||
      placement.marks.length > 0 ||
      isLinked
    ) {
      const memory = copyMemory(object.memory);
      memory.exiledBy = placement.exiledBy;
      memory.exileLink = placement.exileLink;
      memory.marks = placement.marks;
      memory.chosenColor = placement.chosenColor;
      memory.chosenType = placement.chosenType;
      object.memory = memory;
    }
  } else if (object.zone === Zone.Command) {
    enterAddedZone(game, object, placement.marks);
  } else if (object.zone === Zone.Exile) {
    const memory = copyMemory(NO_MEMORY);
    memory.exiledBy = placement.exiledBy;
    memory.exileLink = placement.exileLink;
    memory.exiledOnTurn = game.state.turn;
    memory.marks = placement.marks;
    object.memory = memory;
  }
}

/** Takes an object out of the game without a zone change, as for a resolved ability. */
export function removeObject(game: Rules, object: GameObject): void {
  if (object.zone !== Zone.Nowhere) {
    game.setZone(
      object.zone,
      object.owner,
      without(game.zone(object.zone, object.owner), object.id),
    );
  }
  game.state.objects[slotOf(object.id)] = null;
  game.changed(aspectOfZone(object.zone), object.owner);
  if (hasFlag(object, Flag.Copy) && abilitiesOf(object.base).outwardIn !== 0)
    game.changed(Aspect.Board);
}
