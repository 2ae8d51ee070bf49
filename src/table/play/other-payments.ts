/** A stored move does not say which lands paid for it, and an earlier release may have tapped others. */
import { Game } from '../../engine/game.ts';
import { slotOf, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { sourcesOf } from '../../rules/mana/sources.ts';
import { copyObject, Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import type { GameState } from '../../state/state.ts';

function untappedSources(game: Game, player: number): ObjectId[] {
  const { live } = Game.inside(game);
  const ids = sourcesOf(live, player as PlayerId).all.map(({ id }) => id);
  return ids.filter(
    (id) => live.battlefield.includes(id) && !hasFlag(live.object(id), Flag.Tapped),
  );
}

function toggleTapped({ objects }: GameState, id: ObjectId): void {
  const object = copyObject(objects[slotOf(id)] as GameObject);
  object.flags ^= Flag.Tapped;
  objects[slotOf(id)] = object;
}

/** The game after a move, with one of the sources that paid for it exchanged for one that did not. */
export function otherPayments(before: Game, after: Game, player: number): Game[] {
  if (after.pending?.kind !== 'priority') return [];
  const { battlefield } = Game.inside(after).live;
  const spared = untappedSources(after, player);
  const used = untappedSources(before, player).filter(
    (id) => battlefield.includes(id) && !spared.includes(id),
  );
  return used.flatMap((one) =>
    spared.map((other) =>
      Game.edited(after, (state) => {
        toggleTapped(state, one);
        toggleTapped(state, other);
      }),
    ),
  );
}
