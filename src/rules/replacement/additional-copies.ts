/** CR 707.10: the copies of a spell that a replacement effect adds. */
import type { EffectOf } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { Rules } from '../rules.ts';
import { copyOntoStack } from '../stack/objects.ts';
import { chooseNewTargets } from '../stack/retarget.ts';
import { targetsOf } from '../stack/targets.ts';
import { instructed } from './instructions.ts';

interface Copying {
  readonly effect: EffectOf<'copy'>;
  readonly original: GameObject;
  readonly player: PlayerId;
}

/** They may have new targets, whether or not the other copies may. */
export function additionalCopies(
  game: Rules,
  frame: Frame,
  { effect, original, player }: Copying,
  count: number,
): ObjectId[] {
  if (hasFlag(original, Flag.Ability)) return [];
  const copies: ObjectId[] = [];
  let left = instructed(game, 'copy', player, count) - count;
  for (; left > 0 && game.hasRoomFor(1); left--) {
    const copy = copyOntoStack(game, original, player);
    if (!offersNewTargets(game, frame, effect) && targetsOf(copy).length > 0)
      chooseNewTargets(game, copy, player, false);
    copies.push(copy.id);
  }
  return copies;
}

/** Whether the rest of the spell or ability lets the player change the targets of every copy. */
function offersNewTargets(game: Rules, { source }: Frame, { as }: EffectOf<'copy'>): boolean {
  const text = game.context.resolution?.ability ?? game.recall(source)?.base.text.abilities;
  return (
    as !== undefined &&
    contains(text, (node) => node.effect === 'retarget' && contains(node, ({ ref }) => ref === as))
  );
}
