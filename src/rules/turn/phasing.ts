/** CR 702.26: a phased-out permanent keeps its id, but is in no zone's list. */

import { NO_PLAYER, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { appended, without } from '../../state/lists.ts';
import { Flag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { settleEffects } from '../layers/settle.ts';
import { reportAction } from '../pipeline/perform.ts';
import { place } from '../pipeline/zone-change.ts';
import { idsOf } from '../references/subjects.ts';
import type { Rules } from '../rules.ts';

/** CR 702.26b, 702.26g. With a `source`, they stay out until that leaves the battlefield (CR 610.4). */
export function phaseOut(game: Rules, permanents: readonly GameObject[], source?: ObjectId): void {
  const ids = idsOf(permanents);
  const leave = (permanent: GameObject, player: PlayerId): void => {
    game.setZone(Zone.Battlefield, player, without(game.battlefield, permanent.id));
    const draft = game.edit(permanent.id, Aspect.Board);
    draft.zone = Zone.Nowhere;
    draft.flags = (draft.flags & ~Flag.InCombat) | Flag.PhasedOut;
    game.state.phasedOut = appended(game.state.phasedOut, { object: permanent.id, player });
    if (source !== undefined)
      game.state.banished = appended(game.state.banished, {
        source,
        object: permanent.id,
        from: Zone.Battlefield,
      });
    reportAction(game, 'phase out', player, permanent.id);
    for (const id of game.battlefield) {
      if (game.object(id).attachedTo === permanent.id) leave(game.object(id), player);
    }
  };
  for (const permanent of permanents) {
    // CR 702.26h.
    if (!ids.includes(permanent.attachedTo as ObjectId)) leave(permanent, permanent.controller);
  }
  settleEffects(game);
}

/** CR 702.26n: the turn of a player who has left would begin now. What waited for it phases in at the next untap step. */
export function releasePhasedOut({ state }: Rules, leaver: PlayerId): void {
  state.phasedOut = state.phasedOut.map((entry) =>
    entry.player === leaver ? { object: entry.object, player: NO_PLAYER } : entry,
  );
}

/** CR 502.1. */
export function phaseInAndOut(game: Rules): void {
  const { state } = game;
  const leaving = game.battlefield
    .map((id) => game.object(id))
    .filter(
      (one) => one.controller === state.active && game.traits(one).keywords & Keyword.Phasing,
    );
  const due = state.phasedOut
    .filter(({ player }) => player === state.active || player === NO_PLAYER)
    .map(({ object }) => object)
    // CR 610.4a.
    .filter((id) => !state.banished.some(({ object }) => object === id));
  phaseIn(game, due);
  if (leaving.length > 0) phaseOut(game, leaving);
}

export function phaseIn(game: Rules, due: readonly ObjectId[]): void {
  game.state.phasedOut = game.state.phasedOut.filter(({ object }) => !due.includes(object));
  for (const object of due) {
    if (game.find(object) === undefined) continue;
    const draft = game.edit(object, Aspect.Board);
    draft.zone = Zone.Battlefield;
    draft.flags &= ~Flag.PhasedOut;
    place(game, draft, 0);
    reportAction(game, 'phase in', draft.controller, object);
  }
  // What gave someone control of one of them may have ended meanwhile (CR 702.26f).
  if (due.length > 0) settleEffects(game);
}
