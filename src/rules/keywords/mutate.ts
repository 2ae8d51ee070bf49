/** CR 702.140, 730.2: a mutating creature spell merges with its target. */
import type { Static } from '../../model/definition/index.ts';
import { SELF } from '../../model/definition/shorthand.ts';
import { makeObjectId, slotOf, type ObjectId } from '../../model/ids.ts';
import { makeFrame } from '../../state/frame.ts';
import { Flag, hasFlag, makeObject, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOption } from '../choices.ts';
import { addMark, removeMark } from '../designations/marks.ts';
import { isCard, MERGED_WITH } from '../designations/merging.ts';
import { copiableValues } from '../layers/changes.ts';
import { beginEffects, carryEffects, prepareEffect } from '../layers/lasting.ts';
import { reportAction } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import { wordOption } from '../question.ts';
import type { Rules } from '../rules.ts';

const OVER: Static = { static: 'modify', what: SELF, changes: [{ change: 'merge', onTop: true }] };
const UNDER: Static = { static: 'modify', what: SELF, changes: [{ change: 'merge' }] };
const PLACES = [wordOption('on top', OVER), wordOption('underneath', UNDER)];

export function isMutating({ memory }: GameObject): boolean {
  return memory.cast?.paid.includes('mutate') === true;
}

/** CR 702.140c, 702.140d, 702.140f. */
export function mutate(game: Rules, spell: GameObject, target: ObjectId): void {
  const { controller } = spell;
  const place = chooseOption(
    game,
    { player: controller, reason: 'mutate', source: spell.id },
    PLACES,
  );
  if (game.find(spell.id) === undefined || game.find(target) === undefined) return;
  // CR 730.2a: it is a copiable effect, with a timestamp.
  const effect = prepareEffect(game, makeFrame(target, controller), place, 'forever')!;
  const component = leaveStack(game, spell);
  addMark(game, target, MERGED_WITH + component.id);
  game.edit(target, Aspect.Board).flags |= Flag.Merged;
  if (place === OVER) cover(game, target, component);
  carryEffects(game, spell.id, target);
  beginEffects(game, [{ ...effect, measured: [copiableValues(spell.base)] }]);
  reportAction(game, 'mutate', game.object(target).controller, target);
}

/** CR 730.2b. A copy of a spell becomes a token (CR 707.10f). */
function leaveStack(game: Rules, spell: GameObject): GameObject {
  removeObject(game, spell);
  const [serial, slot] = [game.tick(), slotOf(spell.id)];
  const component = makeObject(
    makeObjectId(serial, slot),
    spell.printing,
    spell.owner,
    Zone.Nowhere,
    serial,
  );
  component.flags = hasFlag(spell, Flag.Copy) ? Flag.Token : 0;
  return (game.state.objects[slot] = component);
}

/** CR 730.2d, 730.2e: the top component decides whether the permanent is a token, and whether it is face up. */
function cover(game: Rules, target: ObjectId, top: GameObject): void {
  const isSwapped = isCard(game.object(target)) !== isCard(top);
  const permanent = game.edit(target, Aspect.Board);
  permanent.flags &= ~(Flag.Token | Flag.TokenSwapped | Flag.FaceDown);
  permanent.flags |= (top.flags & Flag.Token) | (isSwapped ? Flag.TokenSwapped : 0);
  removeMark(game, target, 'manifested');
}
