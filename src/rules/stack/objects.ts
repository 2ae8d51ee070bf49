/** Puts abilities and copies on the stack. Spells get there by a move. */
import type { ActivatedAbility, TriggeredAbility } from '../../model/definition/index.ts';
import { NO_PLAYER, type PlayerId } from '../../model/ids.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { copyFrame, type Frame } from '../../state/frame.ts';
import { appended, NONE } from '../../state/lists.ts';
import { copyMemory, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { makeBlankPrinting } from '../../state/printing.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { faceInGuise } from '../faces.ts';
import { copiableValues } from '../layers/changes.ts';
import { memoize } from '../memo.ts';
import { note, reportAction } from '../pipeline/perform.ts';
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
  game.changed(Aspect.Stack, frame.controller);
  return object;
}

/** CR 707.10: the copy has the original's choices, but was not cast and had no mana spent on it. */
export function copyOntoStack(game: Rules, original: GameObject, player: PlayerId): GameObject {
  const { ability, frame: chosen } = original.announced!;
  const copy = game.create(original.printing, player, Zone.Stack);
  // CR 709.3b, 715.3c, 702.103c: it shows the same face.
  copy.flags = hasFlag(original, Flag.Ability)
    ? Flag.Ability
    : Flag.Copy | (original.flags & Flag.OfFace);
  copy.base = hasFlag(original, Flag.Bestowed)
    ? faceInGuise(original.printing, 'bestowed')
    : copiableValues(original.base);
  const frame = copyFrame(chosen);
  frame.controller = player;
  const { cast } = original.memory;
  if (cast !== null) {
    frame.source = copy.id;
    const memory = copyMemory(original.memory);
    const { origins: _unspent, ...choices } = cast;
    memory.cast = { ...choices, spell: copy.id, by: NO_PLAYER, from: Zone.Nowhere, spent: NONE };
    copy.memory = memory;
  }
  const spliced = original.announced!.spliced?.map(({ text, frame: own }) => {
    return { text, frame: Object.assign(copyFrame(own), { source: copy.id, controller: player }) };
  });
  copy.announced = spliced ? { ability, frame, spliced } : { ability, frame };
  place(game, copy, 0);
  game.changed(abilitiesOf(copy.base).outwardIn === 0 ? Aspect.Zones : Aspect.Zones | Aspect.Board);
  game.context.resolution?.copies.push(copy.id);
  note(game, 'copy', copy.id, player);
  if (cast !== null) reportAction(game, 'copy', player, copy.id);
  return copy;
}

/** CR 707.12: a copy of a card waits in exile, and lasts only if it is cast at once. */
export function copyCard(game: Rules, card: GameObject, player: PlayerId): GameObject {
  const copy = game.create(card.printing, player, Zone.Exile);
  copy.flags = Flag.Copy;
  place(game, copy, 0);
  game.state.strays = appended(game.state.strays, copy.id);
  game.changed(Aspect.Zones);
  game.indexes.unsettled = true;
  return copy;
}
