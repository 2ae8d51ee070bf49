/** Brings the state in a save of version 1 up to date. */
import { withDoors } from '../../rules/faces.ts';
import { copyTraits } from '../../state/characteristics.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Player } from '../../state/players.ts';
import { halvesOfRoom } from '../../state/printing.ts';
import type { GameState, LastingEffect } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import type { StoredState } from './stored-state.ts';

interface OldPlayer extends Player {
  readonly previousTurnBegan: number;
  readonly conceded: boolean;
}

/** A concession in the middle of a segment used to wait for the segment's end. */
export function concessionsIn({ state }: StoredState): string[] {
  const players = state.players as OldPlayer[];
  return players.flatMap(({ conceded, lost }, seat) =>
    conceded && !lost ? [`concede ${seat}`] : [],
  );
}

export function upgradeState({ characteristics, state }: StoredState): StoredState {
  // Echo counted turns, where it now counts upkeeps.
  const players = (state.players as OldPlayer[]).map((player) => ({
    ...player,
    upkeepBegan: player.turnBegan,
    previousUpkeepBegan: player.previousTurnBegan,
  }));
  const objects = state.objects.map((object) => object && withExileLink(object, state.effects));
  return { characteristics, state: { ...state, players, objects } };
}

/** A lasting copy effect used to clear its permanent's links, so those that are left are the copy's. */
function withExileLink(card: GameObject, effects: readonly LastingEffect[]): GameObject {
  const copying = effects.findLast(({ static: definition, until, affected }) => {
    const copies =
      definition.static === 'modify' && definition.changes.some(({ change }) => change === 'copy');
    return copies && until === 'forever' && affected.includes(card.memory.exiledBy);
  });
  return copying ? { ...card, memory: { ...card.memory, exileLink: copying.timestamp } } : card;
}

/** A Room's doors were a part of its card only, and are now among its copiable values. */
export function upgradeRooms({ objects }: GameState): void {
  objects.forEach((object, slot) => {
    if (object?.printing.layout !== 'room') return;
    const room = copyObject(object);
    const front = copyTraits(object.printing.front);
    front.halves = halvesOfRoom(object.printing.front, object.printing.parts);
    room.printing = { ...object.printing, front };
    const isPermanent = object.zone === Zone.Battlefield || hasFlag(object, Flag.PhasedOut);
    if (isPermanent && !hasFlag(object, Flag.FaceDown)) room.base = withDoors(front, room.flags);
    else if (object.base === object.printing.front) room.base = front;
    objects[slot] = room;
  });
}
