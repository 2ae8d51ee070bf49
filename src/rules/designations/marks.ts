/** Designations: markers that are neither abilities nor copiable, such as monstrous or the monarch. */

import { contains } from '../../model/definition/walk.ts';
import { type Entity, isPlayer, type ObjectId } from '../../model/ids.ts';
import { appended, without } from '../../state/lists.ts';
import { copyMemory, Flag, type GameObject, NO_MEMORY } from '../../state/objects.ts';
import { singleFaced } from '../../state/printing.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { settleEffects } from '../layers/settle.ts';
import { place } from '../pipeline/zone-change.ts';
import type { Rules } from '../rules.ts';

export function marksOf(game: Rules, entity: Entity): readonly string[] {
  return isPlayer(entity) ? game.player(entity).marks : game.object(entity).memory.marks;
}

function setMarks(game: Rules, entity: Entity, marks: readonly string[]): void {
  if (isPlayer(entity)) {
    game.editPlayer(entity, Aspect.Board).marks = marks;
    return;
  }
  const draft = game.edit(entity, Aspect.Board);
  const memory = copyMemory(draft.memory);
  memory.marks = marks;
  draft.memory = memory;
}

export function removeMark(game: Rules, entity: Entity, mark: string): void {
  const marks = marksOf(game, entity);
  if (marks.includes(mark)) setMarks(game, entity, without(marks, mark));
}

/** CR 725.3, 726.3: only one player has these at a time. */
export const TITLES = ['monarch', 'initiative'];

/** Says whether it gained the designation. */
export function addMark(game: Rules, entity: Entity, mark: string): boolean {
  if (marksOf(game, entity).includes(mark)) return false;
  if (mark === 'prepared' && !prepare(game, game.object(entity as ObjectId))) return false;
  if (TITLES.includes(mark)) for (const player of game.apnap()) removeMark(game, player, mark);
  setMarks(game, entity, appended(marksOf(game, entity), mark));
  if (mark === 'monarch') noteCrowning(game, entity);
  // CR 725.5: control of a permanent may go with the title.
  if (mark === 'monarch') settleEffects(game);
  return true;
}

/** Marks an ability on the stack whose controller's opponent has become the monarch. */
export const RIVAL_CROWNED = 'rival crowned';

/** CR 610.3b. */
function noteCrowning(game: Rules, monarch: Entity): void {
  const { state } = game;
  const cares = (ability: unknown, controller: Entity): boolean =>
    controller !== monarch && contains(ability, ({ check }) => check === 'rivalCrowned');
  for (const id of game.stack) {
    const { controller, announced } = game.object(id);
    if (cares(announced?.ability, controller)) addMark(game, id, RIVAL_CROWNED);
  }
  state.triggered = state.triggered.map((waiting) =>
    cares(waiting.ability, waiting.frame.controller)
      ? { ...waiting, mark: RIVAL_CROWNED }
      : waiting,
  );
}

/** Marks the copy in exile that a prepared permanent's controller may cast. */
const PREPARE_SPELL = 'prepare spell';

/** CR 722.3a, 722.3c. */
export function prepare(game: Rules, permanent: GameObject): boolean {
  const { layout, parts } = permanent.printing;
  if (layout !== 'prepare' || !game.hasRoomFor(1)) return false;
  const copy = game.create(singleFaced(parts[0]!), permanent.controller, Zone.Exile);
  copy.flags = Flag.Copy;
  const memory = copyMemory(NO_MEMORY);
  memory.exiledBy = permanent.id;
  memory.marks = [PREPARE_SPELL];
  copy.memory = memory;
  place(game, copy, 0);
  game.state.strays = appended(game.state.strays, copy.id);
  game.changed(Aspect.Zones);
  return true;
}

/** The permanent that keeps a copy of its prepare spell in exile. */
export function preparerOf(game: Rules, copy: GameObject): GameObject | undefined {
  if (!copy.memory.marks.includes(PREPARE_SPELL)) return undefined;
  const permanent = game.find(copy.memory.exiledBy);
  return permanent?.memory.marks.includes('prepared') ? permanent : undefined;
}
