/** CR 707.10d, 707.10e: copies whose every target is one given player or object. */
import type { Entity, PlayerId } from '../../model/ids.ts';
import { bind, boundEntities, copyFrame } from '../../state/frame.ts';
import type { Frame } from '../../state/frame.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import { loadProgram, programOf } from './program.ts';
import type { Program } from './program.ts';
import { activeTargets, isStillLegal, targetsOf } from './targets.ts';
import type { GameObject } from '../../state/objects.ts';

function aimed(announced: Frame, program: Program, entity: Entity): Frame {
  const frame = copyFrame(announced);
  for (const { ref, divide } of activeTargets(frame, program)) {
    for (const list of divide === null ? [ref] : [ref, divide.shares])
      bind(
        frame,
        list,
        boundEntities(frame, list).map(() => entity),
      );
  }
  return frame;
}

/** Whether it is a legal target for each instance of the word, if that player controls the spell. */
export function canAimAt(
  game: Rules,
  spell: GameObject,
  controller: PlayerId,
  entity: Entity,
): boolean {
  if (targetsOf(spell).length === 0) return false;
  const { frame: own, spliced = [] } = spell.announced!;
  const isLegalIn = (announced: Frame, program: Program): boolean => {
    const frame = Object.assign(aimed(announced, program, entity), { controller });
    return activeTargets(frame, program).every((target) => {
      const { length } = boundEntities(frame, target.ref);
      // CR 115.3: one instance of the word cannot target the same thing twice.
      return length === 0 || (length === 1 && isStillLegal(game, frame, target, entity));
    });
  };
  return (
    isLegalIn(own, programOf(spell)) &&
    spliced.every(({ frame, text }) => isLegalIn(frame, loadProgram(text)))
  );
}

export function aimAt(game: Rules, copy: GameObject, entity: Entity): void {
  const { ability, frame, spliced } = copy.announced!;
  const pieces = spliced?.map(({ text, frame: own }) => ({
    text,
    frame: aimed(own, loadProgram(text), entity),
  }));
  game.edit(copy.id, Aspect.Stack).announced = {
    ability,
    frame: aimed(frame, programOf(copy), entity),
    ...(pieces && { spliced: pieces }),
  };
}
