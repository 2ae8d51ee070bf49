/** CR 702.95: creatures that are paired by soulbond. */
import type { ObjectId } from '../../model/ids.ts';
import { Type } from '../../state/characteristics.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';
import { addMark, removeMark } from './marks.ts';

const PAIRED = 'paired';
const PARTNER = '#paired with ';

/** One, or none. */
export function partnersOf(creature: GameObject | undefined): ObjectId[] {
  const notes = creature?.memory.marks.filter((mark) => mark.startsWith(PARTNER)) ?? [];
  return notes.map((note) => Number(note.slice(PARTNER.length)) as ObjectId);
}

function belongTogether(game: Rules, one: GameObject, other: GameObject | undefined): boolean {
  const isCreature = (object: GameObject): boolean =>
    object.zone === Zone.Battlefield && (game.traits(object).types & Type.Creature) !== 0;
  return (
    other !== undefined &&
    one.controller === other.controller &&
    isCreature(one) &&
    isCreature(other)
  );
}

/** CR 702.95c, 702.95d. Says whether they became paired. */
export function pair(game: Rules, one: GameObject, other: GameObject): boolean {
  if (!belongTogether(game, one, other) || partnersOf(one).length + partnersOf(other).length > 0)
    return false;
  for (const [{ id }, partner] of [
    [one, other],
    [other, one],
  ] as const) {
    addMark(game, id, PAIRED);
    addMark(game, id, PARTNER + partner.id);
  }
  return true;
}

export function unpair(game: Rules, creature: GameObject): void {
  for (const partner of partnersOf(creature)) {
    removeMark(game, creature.id, PAIRED);
    removeMark(game, creature.id, PARTNER + partner);
  }
}

/** CR 702.95e. */
export function breakPairs(game: Rules): void {
  const broken = game.battlefield
    .map((id) => game.object(id))
    .filter((creature) =>
      partnersOf(creature).some(
        (id) =>
          !belongTogether(game, creature, game.find(id)) || partnersOf(game.find(id)).length === 0,
      ),
    );
  for (const creature of broken) unpair(game, creature);
}
