/** Most permanents come and go unseen by the layers. The board then needs no new pass. */
import { NO_OBJECT, slotOf } from '../../model/ids.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { Aspect } from '../aspects.ts';
import { hasSpecialActions } from '../casting/special-actions.ts';
import type { Rules } from '../rules.ts';
import type { Board } from './board.ts';
import { ATTACKABLE, indexAbilities, WATCHED } from './derive.ts';

/** Each update copies the indexes, which for many tokens at once is dearer than one pass. */
const MOST_FOR_UPDATES = 64;

const UNSEEN_MOVE = Aspect.Tapped | Aspect.Permanents;

export function permanentEntered(game: Rules, permanent: GameObject): void {
  const board = game.indexes.board;
  if (board === null || !escapesLayers(game, board, permanent)) {
    game.changed(Aspect.Board);
    return;
  }
  const abilities = abilitiesOf(permanent.base);
  if (abilities.passive) {
    game.changed(UNSEEN_MOVE, permanent.controller);
    return;
  }
  game.changed(Aspect.Board);
  if (!endsWithPermanents(game, board) || game.battlefield.length > MOST_FOR_UPDATES) return;
  game.indexes.board = board.copy();
  indexAbilities(game.indexes.board, abilities, game.frameOf(permanent));
}

export function permanentLeft(game: Rules, permanent: GameObject): void {
  const board = game.indexes.board;
  const keepsBoard =
    board !== null && abilitiesOf(permanent.base).passive && escapesLayers(game, board, permanent);
  game.changed(keepsBoard ? UNSEEN_MOVE : Aspect.Board, permanent.controller);
}

/** Whether it changes nothing, and nothing changes it or counts it. */
function escapesLayers(game: Rules, board: Board, permanent: GameObject): boolean {
  const { id, base, counters, attachedTo } = permanent;
  if (attachedTo !== NO_OBJECT) return false;
  if (board.controllers !== null || board.traits?.[slotOf(id)] !== undefined) return false;
  if (counters.length > 0 || abilitiesOf(base).modifiers.length > 0) return false;
  if (base.keywords & WATCHED || base.types & ATTACKABLE || hasSpecialActions(permanent, base))
    return false;
  // What a resolved spell affects is fixed, but a static ability may concern any permanent.
  for (const { modifier, frame } of board.statics) {
    if (modifier.scopes === null) return false;
    for (const scope of modifier.scopes) if (scope.passes(game, frame, permanent)) return false;
  }
  return true;
}

/** Whether the abilities of the newest permanent belong at the end of the indexes. */
function endsWithPermanents(game: Rules, { hasSourcelessTriggers }: Board): boolean {
  return !hasSourcelessTriggers && game.zone(Zone.Command).length === 0;
}
