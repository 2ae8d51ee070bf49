/** CR 614.1: instructions that are no single event, such as "mill three cards", can be replaced too. */
import { NO_OBJECT, type Entity, type PlayerId } from '../../model/ids.ts';
import { Kind, makeCommand } from '../../state/command.ts';
import { NONE } from '../../state/lists.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import type { Loss } from '../turn/losing.ts';
import { countUses, noteUse } from '../uses.ts';
import { replace } from './replace.ts';

/**
 * How much is left to do of an action once replacement effects have had their turn.
 * `amount` counts its cards, coins or dice, or else how often it is done.
 */
export function instructed(
  game: Rules,
  action: string,
  player: PlayerId,
  amount: number,
  subject: Entity = player,
): number {
  if (amount === 0 || !(game.board.replaces & Kind.KeywordAction)) return amount;
  const instruction = makeCommand(Kind.KeywordAction, subject, player, amount, action);
  return replace(game, instruction, NONE) ? instruction.amount : 0;
}

/** In one turn. */
const MOST_REPLACED_LOSSES = 100;

/** The losses that no effect replaces (CR 104.3). */
export function unreplaced(game: Rules, losses: readonly Loss[]): readonly Loss[] {
  return losses.filter(({ player }) => {
    // CR 704.5b: a failed draw counts only once.
    if (game.player(player).drewFromEmptyLibrary)
      game.editPlayer(player, Aspect.Other).drewFromEmptyLibrary = false;
    if (instructed(game, 'lose the game', player, 1) > 0) return true;
    game.indexes.unsettled = true;
    // CR 104.4b: a replacement that leaves the cause of the loss as it is would apply for ever.
    noteUse(game, NO_OBJECT, 'loss replaced');
    if (countUses(game, NO_OBJECT, 'loss replaced') > MOST_REPLACED_LOSSES)
      game.state.result ??= { winner: null, reason: 'loop' };
    return false;
  });
}
