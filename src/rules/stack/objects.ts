/** Puts abilities and copies on the stack. Spells get there by a move. */
import type { ActivatedAbility, TriggeredAbility } from '../../model/definition/index.ts';
import { NO_PLAYER, type PlayerId } from '../../model/ids.ts';
import { makeBlankPrinting, type Characteristics } from '../../state/characteristics.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, copyMemory, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { copiableValues } from '../layers/changes.ts';
import { memoize } from '../memo.ts';
import { note } from '../pipeline/perform.ts';
import { place } from '../pipeline/zone-change.ts';
import { inspect } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';

const NAMELESS = makeBlankPrinting('');
const namedAfter = memoize((source: Characteristics) => makeBlankPrinting(source.name));

/** The frame is the ability's from here on, and must not be changed any more. */
export function putAbilityOnStack(
  game: Rules,
  ability: ActivatedAbility | TriggeredAbility,
  frame: Frame,
): GameObject {
  const source = inspect(game, frame, frame.source);
  const printing = source ? namedAfter(copiableValues(game.traits(source))) : NAMELESS;
  const object = game.create(printing, frame.controller, Zone.Stack);
  object.flags = Flag.Ability;
  // A delayed trigger already knows when it was created (CR 701.27f).
  frame.since ||= object.timestamp;
  object.announced = { ability, frame };
  place(game, object, 0);
  game.changed(Aspect.Zones);
  return object;
}

/** CR 707.10: the copy has the original's choices, but was not cast and had no mana spent on it. */
export function copyOntoStack(game: Rules, original: GameObject, player: PlayerId): GameObject {
  const { ability, frame: chosen } = original.announced!;
  const copy = game.create(original.printing, player, Zone.Stack);
  copy.flags = hasFlag(original, Flag.Ability) ? Flag.Ability : Flag.Copy;
  const frame = copyFrame(chosen);
  frame.controller = player;
  const { cast } = original.memory;
  if (cast !== null) {
    frame.source = copy.id;
    const memory = copyMemory(original.memory);
    memory.cast = { ...cast, spell: copy.id, by: NO_PLAYER, from: Zone.Nowhere, spent: NONE };
    copy.memory = memory;
  }
  copy.announced = { ability, frame };
  place(game, copy, 0);
  game.changed(Aspect.Zones);
  game.copies.push(copy.id);
  note(game, 'copy', copy.id, player);
  return copy;
}
