/** CR 115.7: changing the targets of a spell or ability. */

import type { Entity, ObjectId, PlayerId } from '../../model/ids.ts';
import { bind, boundEntities, copyFrame, type Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { Announcement, GameObject } from '../../state/objects.ts';
import { Aspect } from '../aspects.ts';
import { chooseOne } from '../choices.ts';
import type { Rules } from '../rules.ts';
import { loadProgram, programOf, type Program } from './program.ts';
import {
  activeTargets,
  candidatesFor,
  canFinish,
  isStillLegal,
  keepsController,
  promptFor,
  reportTargets,
  targetsOf,
  type LoadedTarget,
} from './targets.ts';

/**
 * CR 707.10c: each target may be left as it is, even if it is illegal, or changed to a legal one.
 * With `must` it is changed wherever it can be (CR 115.7a).
 */
export function chooseNewTargets(
  game: Rules,
  object: GameObject,
  player: PlayerId,
  must: boolean,
): void {
  const { ability, frame, spliced } = object.announced!;
  const change = (announced: Frame, program: Program): Frame =>
    retarget(game, object.id, announced, program, player, must);
  const announced: Announcement = { ability, frame: change(frame, programOf(object)) };
  const pieces = spliced?.map(({ text, frame: own }) => ({
    text,
    frame: change(own, loadProgram(text)),
  }));
  const draft = game.edit(object.id, Aspect.Stack);
  draft.announced = pieces ? { ...announced, spliced: pieces } : announced;
  const isNewCopy = game.context.resolution?.copies.includes(object.id) ?? false;
  if (!isNewCopy) reportTargets(game, draft, targetsOf(object));
}

function retarget(
  game: Rules,
  self: ObjectId,
  announced: Frame,
  program: Program,
  player: PlayerId,
  must: boolean,
): Frame {
  const frame = copyFrame(announced);
  const targets = activeTargets(frame, program);
  targets.forEach((target, index) => {
    const prompt = { ...promptFor(frame, program, target.ref, 'retarget'), player };
    const before = boundEntities(frame, target.ref);
    const chosen = before.slice();
    before.forEach((current, position) => {
      const others = candidatesFor(game, frame, target, self).filter((entity) => {
        if (chosen.includes(entity) || !keepsController(game, frame, target, entity, position))
          return false;
        const trial = chosen.with(position, entity);
        return canFinish(game, frame, target.entangled ? targets.slice(index) : NONE, trial);
      });
      // An earlier change must not leave an unchanged target illegal (CR 115.7d).
      const clashes =
        !isStillLegal(game, frame, target, current) &&
        isStillLegal(game, announced, target, current);
      const options = (must || clashes) && others.length > 0 ? others : [current, ...others];
      chosen[position] = chooseOne(game, prompt, options)!;
    });
    bind(frame, target.ref, chosen);
    if (target.divide === null) return;
    // CR 115.7f: the division stays as it was.
    const { shares } = target.divide;
    bind(
      frame,
      shares,
      boundEntities(frame, shares).map((point) => chosen[before.indexOf(point)]!),
    );
  });
  return frame;
}

/** CR 115.7b: the player picks one of the targets that could legally be changed to `to`. */
export function redirectTarget(
  game: Rules,
  object: GameObject,
  player: PlayerId,
  to: Entity | undefined,
): void {
  const announced = object.announced!;
  const program = programOf(object);
  const targets = activeTargets(announced.frame, program);
  const changes = new Map<Entity, Frame>();
  for (const target of targets) {
    const before = boundEntities(announced.frame, target.ref);
    if (
      to === undefined ||
      before.includes(to) ||
      !candidatesFor(game, announced.frame, target, object.id).includes(to)
    )
      continue;
    before.forEach((current, position) => {
      const frame = copyFrame(announced.frame);
      const chosen = before.with(position, to);
      bind(frame, target.ref, chosen);
      // CR 115.7f.
      if (target.divide !== null)
        bind(
          frame,
          target.divide.shares,
          boundEntities(frame, target.divide.shares).map((point) =>
            point === current ? to : point,
          ),
        );
      const spoils = (other: LoadedTarget): boolean =>
        other !== target &&
        boundEntities(frame, other.ref).some(
          (one) =>
            isStillLegal(game, announced.frame, other, one) &&
            !isStillLegal(game, frame, other, one),
        );
      const isLegal =
        keepsController(game, frame, target, to, position) &&
        canFinish(game, frame, [target], chosen);
      if (isLegal && !targets.some(spoils) && !changes.has(current)) changes.set(current, frame);
    });
  }
  const changed = chooseOne(game, { player, reason: 'redirect', source: object.id }, [
    ...changes.keys(),
  ]);
  if (changed === undefined) return;
  const draft = game.edit(object.id, Aspect.Stack);
  draft.announced = { ...announced, frame: changes.get(changed)! };
  reportTargets(game, draft, targetsOf(object));
}
