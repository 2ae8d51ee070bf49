/** What follows at once from a change to the board, without waiting for state-based actions. */
import { slotOf, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { PAIRS } from '../../state/command.ts';
import { Flag } from '../../state/objects.ts';
import { Aspect } from '../aspects.ts';
import { updateCombat } from '../combat/combat.ts';
import type { Board } from '../board/board.ts';
import { addMark, removeMark } from '../designations/marks.ts';
import { breakPairs, unpair } from '../designations/pairs.ts';
import { note } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { noticeLossOfControl } from '../triggers/notice.ts';
import { endEffects, hasLapsed } from './lasting.ts';

/** `before` is the board as it was before the events that are to be settled. */
export function settleEffects(game: Rules, before = game.board): void {
  const { hasConditionalEffects, watched } = game.board;
  const { controllers } = game.layers;
  if (controllers !== null) changeControl(game, controllers, before);
  if (hasConditionalEffects) endEffects(game, ({ until, frame }) => hasLapsed(game, frame, until));
  if (watched & Keyword.Ascend && ascend(game)) settleEffects(game);
  if (game.state.graveyardHears & PAIRS) breakPairs(game);
  if (game.state.attacks.length > 0) updateCombat(game);
}

/** CR 302.6, 506.4. */
function changeControl(game: Rules, controllers: readonly PlayerId[], before: Board): void {
  for (const id of game.battlefield) {
    const controller = controllers[slotOf(id)]!;
    if (controller === game.object(id).controller) continue;
    noticeLossOfControl(game, id, game.object(id).controller, controller, before);
    const permanent = game.edit(id, Aspect.Board);
    permanent.controller = controller;
    permanent.controlledSince = game.tick();
    permanent.flags &= ~Flag.InCombat;
    // CR 701.54a.
    removeMark(game, id, 'ring-bearer');
    unpair(game, permanent);
    note(game, 'control', id, controller);
  }
}

const BLESSING = "city's blessing";
const PERMANENTS_TO_ASCEND = 10;

/** CR 702.131b. Says whether anyone got the blessing. */
function ascend(game: Rules): boolean {
  if (game.battlefield.length < PERMANENTS_TO_ASCEND) return false;
  const blessed = game.apnap().filter((player) => {
    if (game.player(player).marks.includes(BLESSING)) return false;
    const own = game.battlefield
      .map((id) => game.object(id))
      .filter(({ controller }) => controller === player);
    return (
      own.length >= PERMANENTS_TO_ASCEND &&
      own.some((one) => game.traits(one).keywords & Keyword.Ascend)
    );
  });
  for (const player of blessed) addMark(game, player, BLESSING);
  return blessed.length > 0;
}
