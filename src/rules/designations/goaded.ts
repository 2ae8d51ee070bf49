/** CR 701.15b: being goaded, as something that other cards ask about. */
import { appended } from '../../state/lists.ts';
import {
  copyMemory,
  Flag,
  hasFlag,
  type GameObject,
  type ObjectDraft,
} from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { objectHas } from '../abilities/statics.ts';
import type { Rules } from '../rules.ts';

const WAS_GOADED = '#goaded';

export function isGoaded(game: Rules, object: GameObject): boolean {
  if (hasFlag(object, Flag.Detached)) return object.memory.marks.includes(WAS_GOADED);
  return objectHas(game, 'goaded', object);
}

/** CR 608.2h: last known information keeps the designation, whatever becomes of its cause. */
export function frozenWithGoad(game: Rules, object: GameObject): ObjectDraft {
  const frozen = game.freeze(object);
  if (object.zone !== Zone.Battlefield || !objectHas(game, 'goaded', object)) return frozen;
  const memory = copyMemory(frozen.memory);
  memory.marks = appended(memory.marks, WAS_GOADED);
  frozen.memory = memory;
  return frozen;
}
