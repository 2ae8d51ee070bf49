/** CR 800.4i: what a player had when they left the game, for an effect that asks about that player. */
import type { Selector } from '../../model/definition/index.ts';
import { isPlayer, NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import { boundEntities, type Frame } from '../../state/frame.ts';
import { joined } from '../../state/lists.ts';
import { Flag, hasFlag, makeObject } from '../../state/objects.ts';
import { makeBlankPrinting } from '../../state/printing.ts';
import { Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';
import { loadFilter } from './filters.ts';

const UNSEEN = makeBlankPrinting('');

/** Of a hand and a library only the size is kept, so that nothing hidden is. */
export function recordHoldings(game: Rules, player: PlayerId): void {
  const permanents = game.battlefield.filter((id) => game.object(id).controller === player);
  const seen = joined(permanents, game.zone(Zone.Graveyard, player)).map((id) =>
    game.freeze(game.object(id)),
  );
  const unseen = [Zone.Hand, Zone.Library].flatMap((zone) =>
    game.zone(zone, player).map((id) => makeObject(id, UNSEEN, player, zone, 0)),
  );
  const records = [...seen, ...unseen];
  for (const record of records) {
    record.flags |= Flag.Detached | Flag.OfDepartedPlayer;
    // A permanent gets another record as it leaves, and must not count twice as an attachment.
    record.attachedTo = NO_OBJECT;
  }
  game.state.lastKnown = joined(game.state.lastKnown, records);
}

/**
 * For things that "that player" controls or owns: how many there last were if that player has left,
 * and 0 otherwise. It is `null` for a selector of anything else.
 */
export function loadDepartedCount(of: Selector): ((game: Rules, frame: Frame) => number) | null {
  // A question about one particular object is not about the player.
  if (of.select !== 'all' || of.filter.some(({ test }) => test === 'is')) return null;
  const [ref] = of.filter.flatMap((test) =>
    (test.test === 'controller' || test.test === 'owner') && test.player.select === 'bound'
      ? [test.player.ref]
      : [],
  );
  if (ref === undefined) return null;
  const matcher = loadFilter(of.filter);
  return (game, frame) => {
    if (boundEntities(frame, ref).every((one) => !isPlayer(one) || game.isPlaying(one))) return 0;
    return game.state.lastKnown.filter(
      (record) => hasFlag(record, Flag.OfDepartedPlayer) && matcher.object(game, frame, record),
    ).length;
  };
}
