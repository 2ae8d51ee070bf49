/** Every move by hand, by its key. */
import { performStateBasedActions } from '../../rules/turn/state-based-actions.ts';
import { named } from '../format/json-schema.ts';
import { byKey, listOf, oneOf, type Shape } from '../format/values.ts';
import { COMBAT_MOVES } from './combat.ts';
import { EFFECT_MOVES } from './effects.ts';
import { defineMove, type Move, type MoveShapes } from './hands.ts';
import { MANA_MOVES } from './mana.ts';
import { OBJECT_MOVES } from './objects.ts';
import { PLAYER_MOVES } from './players.ts';
import { SPELL_MOVES } from './spells.ts';
import { stackMoves } from './stack.ts';

export const moves: Shape<Move[]> = listOf(
  named(
    'move',
    byKey(() => MOVES),
  ),
);

const MOVES: MoveShapes = {
  ...SPELL_MOVES,
  ...stackMoves(moves),
  ...MANA_MOVES,
  ...COMBAT_MOVES,
  ...OBJECT_MOVES,
  ...EFFECT_MOVES,
  ...PLAYER_MOVES,
  hold: defineMove(
    'Makes these moves with no state-based actions between them.',
    { hold: moves },
    (hands, { hold }) => {
      hands.assume('State-based actions wait for the next moves');
      hands.hold(hold, hands.pathTo('hold'));
      return undefined;
    },
  ),
  stateBasedActions: defineMove(
    'Runs state-based actions, even while they are held.',
    { stateBasedActions: oneOf(['run']) },
    ({ game }) => {
      game.indexes.unsettled = true;
      performStateBasedActions(game);
      return 'State-based actions are checked';
    },
  ),
};
