/** Names objects for one viewer. True ids give away the order of a deck, so none leaves here. */
import type { Handle } from '../model/decisions.ts';
import type { PlayerId } from '../model/ids.ts';
import { SLOTS, isPlayer, serialOf, type Entity, type ObjectId } from '../model/ids.ts';
import type { EntityView, Named } from '../model/view.ts';
import { knows } from '../rules/knowledge.ts';
import type { Rules } from '../rules/rules.ts';
import { sortInPlace } from '../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../state/objects.ts';
import { Zone, isHidden, zoneIndex } from '../state/zones.ts';

/**
 * A serial number says only when an object came to its zone. That is public, except in a library
 * and in another player's hand: there a card is named by where the viewer sees it.
 */
export function handleOf(game: Rules, viewer: PlayerId, object: GameObject): Handle {
  const { zone, owner, id } = object;
  if (!isHidden(zone) || (zone === Zone.Hand && owner === viewer)) return serialOf(id);
  return -(zoneIndex(zone, owner) * 2 * SLOTS + placeOf(game, viewer, object) + 1);
}

function placeOf(game: Rules, viewer: PlayerId, card: GameObject): number {
  const ids = game.zone(card.zone, card.owner);
  if (card.zone === Zone.Hand) return knownHand(game, viewer, card.owner).indexOf(card);
  if (hasFlag(card, Flag.Found)) return 2 * SLOTS - 1 - foundBy(game, viewer, ids).indexOf(card);
  if (knows(viewer, card)) return ids.length - 1 - ids.indexOf(card.id);
  // A card that a search shows is named by the rank of its name.
  const { name } = card.base;
  return SLOTS + ids.filter((id) => game.object(id).base.name < name).length;
}

/** The cards that a search has found, sorted by name. Those that the viewer knows come first. */
function foundBy(game: Rules, viewer: PlayerId, library: readonly ObjectId[]): GameObject[] {
  const found = library.map((id) => game.object(id)).filter((card) => hasFlag(card, Flag.Found));
  return found.sort(
    (one, other) => Number(knows(viewer, other)) - Number(knows(viewer, one)) || byName(one, other),
  );
}

function byName({ base: one }: GameObject, { base: other }: GameObject): number {
  return Number(one.name > other.name) - Number(one.name < other.name);
}

/** Another player's hand is sorted by name, since its order tells when each card was drawn. */
export function knownHand(game: Rules, viewer: PlayerId, owner: PlayerId): GameObject[] {
  const cards: GameObject[] = [];
  for (const id of game.zone(Zone.Hand, owner)) {
    const card = game.object(id);
    if (viewer === owner || knows(viewer, card)) cards.push(card);
  }
  if (viewer === owner) return cards;
  return sortInPlace(cards, byName);
}

export function nameObject(game: Rules, viewer: PlayerId, id: ObjectId): Named {
  const object = game.recall(id);
  if (object === undefined) return { object: serialOf(id), name: '' };
  return { object: handleOf(game, viewer, object), name: game.traits(object).name };
}

/** For players, and objects in public zones. */
export function viewEntity(entity: Entity): EntityView {
  return isPlayer(entity) ? { player: entity } : { object: serialOf(entity) };
}

/** The object that a viewer means by a handle. */
export function findByHandle(
  game: Rules,
  viewer: PlayerId,
  handle: unknown,
): GameObject | undefined {
  return (
    game.state.objects.find(
      (object) => object && knows(viewer, object) && handleOf(game, viewer, object) === handle,
    ) ?? undefined
  );
}
