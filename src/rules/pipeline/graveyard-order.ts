/** The order of cards that are put into a graveyard at once, or would have been. */
import { contains } from '../../model/definition/walk.ts';
import { NO_OBJECT, type PlayerId } from '../../model/ids.ts';
import type { Printing } from '../../state/characteristics.ts';
import { BOTTOM, ORDERS_GRAVEYARDS, type Command } from '../../state/command.ts';
import { NONE } from '../../state/lists.ts';
import { Flag, hasFlag } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOrder } from '../choices.ts';
import { conceal, isSecret } from '../knowledge.ts';
import { memoize } from '../memo.ts';
import type { Rules } from '../rules.ts';

const readsOrder = memoize(({ front, back, parts }: Printing): boolean =>
  [front, back, ...parts].some((face) =>
    contains(face?.text.abilities, ({ select }) => select === 'topOfGraveyard'),
  ),
);

/**
 * The question must not give away a hidden card that reads the order. So outside of a quick game a
 * player with full control is always asked, and the others while such a card is in sight.
 */
function isAsked(game: Rules, player: PlayerId): boolean {
  const { quick, graveyardHears, objects } = game.state;
  if (!quick && game.player(player).fullControl) return true;
  if ((graveyardHears & ORDERS_GRAVEYARDS) === 0) return false;
  return (
    quick || objects.some((object) => object && !isSecret(object) && readsOrder(object.printing))
  );
}

/** CR 404.3: the owner arranges cards that are put into a graveyard at once, where a card can tell. */
export function orderGraveyards(game: Rules, events: readonly Command[]): void {
  for (const player of game.apnap()) {
    if (!isAsked(game, player)) continue;
    const graveyard = game.zone(Zone.Graveyard, player);
    const arrived = graveyard.filter(
      (id) =>
        !hasFlag(game.object(id), Flag.NotCard) && events.some(({ after }) => after?.id === id),
    );
    if (arrived.length < 2) continue;
    const order = chooseOrder(game, { player, reason: 'order', source: NO_OBJECT }, arrived);
    game.setZone(Zone.Graveyard, player, [
      ...graveyard.filter((id) => !arrived.includes(id)),
      ...order.reverse(),
    ]);
    game.changed(Aspect.Graveyard, player);
  }
}

/** CR 401.4: the owner arranges, unseen, cards that a replacement effect put on the bottom at once. */
export function orderRedirected(game: Rules, events: readonly Command[]): void {
  const redirected = events.filter(
    ({ to, position, applied }) => to === Zone.Library && position === BOTTOM && applied.length > 0,
  );
  for (const player of redirected.length > 1 ? game.apnap() : NONE) {
    const library = game.zone(Zone.Library, player);
    const arrived = library.filter((id) => redirected.some(({ after }) => after?.id === id));
    if (arrived.length < 2) continue;
    const order = chooseOrder(game, { player, reason: 'order', source: NO_OBJECT }, arrived);
    conceal(game, arrived, 1 << player);
    game.setZone(Zone.Library, player, [
      ...order.reverse(),
      ...library.filter((id) => !arrived.includes(id)),
    ]);
    game.changed(Aspect.Library, player);
  }
}
