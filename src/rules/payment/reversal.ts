/** CR 733.1: an action whose cost is not paid is reversed, with all that was paid towards it. */
import type { PlayerId } from '../../model/ids.ts';
import { copyState } from '../../state/state.ts';
import { Aspect } from '../aspects.ts';
import { note } from '../pipeline/perform.ts';
import type { Rules } from '../rules.ts';
import { checkWorkLimit } from '../turn/loops.ts';
import { concede } from '../turn/losing.ts';
import type { Bill } from './bill.ts';
import { canPay, pay } from './pay.ts';

/** `action` says whether it was completed. So does this. */
export function reversibly(game: Rules, player: PlayerId, action: () => boolean): boolean {
  const { state } = game;
  const before = copyState(state);
  if (action()) return true;
  // Coins and dice stay cast, and the attempt counts towards the turn's limit.
  const { random, work, result } = state;
  const leavers = game.state.players.flatMap(({ lost }, seat) =>
    lost && !before.players[seat]!.lost ? [seat as PlayerId] : [],
  );
  Object.assign(state, before, { random, result, work: work + 1 });
  game.changed(Aspect.All);
  for (const leaver of leavers) concede(game, leaver);
  game.work.reversals++;
  checkWorkLimit(game);
  note(game, 'cancel', player, player);
  return false;
}

/** For a cost that is paid as an effect resolves. Says whether it was paid. */
export function tryToPay(game: Rules, bill: Bill): boolean {
  return canPay(game, bill) && reversibly(game, bill.player, () => pay(game, bill) !== null);
}
