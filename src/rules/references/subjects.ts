/** From the ids that an ability refers to, to the objects that it reads or acts on. */
import { isPlayer, slotOf, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { follow, type Frame } from '../../state/frame.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import { copyContext } from '../context.ts';
import type { Rules } from '../rules.ts';

/**
 * The object to read information from (CR 608.2h). One that this ability put onto the battlefield
 * is read there; one that has left the battlefield or the stack is read as it last existed.
 */
export function inspect(game: Rules, frame: Frame, id: ObjectId): GameObject | undefined {
  const latest = follow(frame, id);
  if (latest === id) return inspectUnmoved(game, frame, id);
  const moved = game.recall(latest);
  if (moved?.zone === Zone.Battlefield) return moved;
  return game.recall(id) ?? moved ?? sameCard(game, id);
}

/** The object as it is or last was under this id, wherever the ability has put it since. */
export function inspectUnmoved(game: Rules, _frame: Frame, id: ObjectId): GameObject | undefined {
  return game.recall(id) ?? sameCard(game, id);
}

/** A card that left a zone where no effect changes it was as it is printed. It keeps its slot. */
function sameCard(game: Rules, id: ObjectId): GameObject | undefined {
  const card = game.state.objects[slotOf(id)];
  if (!card || hasFlag(card, Flag.NotCard)) return undefined;
  return { ...card, id, base: card.printing.front, zone: Zone.Nowhere, flags: Flag.Detached };
}

/** The objects that can still be acted on (CR 400.7). */
export function existing(game: Rules, frame: Frame, entities: readonly Entity[]): GameObject[] {
  const objects: GameObject[] = [];
  for (const entity of entities) {
    const object = isPlayer(entity) ? undefined : game.find(follow(frame, entity));
    if (object !== undefined && !hasFlag(object, Flag.PhasedOut)) objects.push(object);
  }
  return objects;
}

export function permanents(game: Rules, frame: Frame, entities: readonly Entity[]): GameObject[] {
  return existing(game, frame, entities).filter((object) => object.zone === Zone.Battlefield);
}

/** The players, and the objects that are on the battlefield. */
export function present(game: Rules, frame: Frame, entities: readonly Entity[]): Entity[] {
  const found: Entity[] = [];
  for (const entity of entities) {
    if (isPlayer(entity)) {
      if (!game.player(entity).lost) found.push(entity);
    } else {
      const object = game.find(follow(frame, entity));
      if (object?.zone === Zone.Battlefield) found.push(object.id);
    }
  }
  return found;
}

/** What an effect can put counters on: those that are present, and exiled cards (CR 122.1). */
export function counterBearers(game: Rules, frame: Frame, entities: readonly Entity[]): Entity[] {
  const found = present(game, frame, entities);
  if (found.length === entities.length) return found;
  const exiled = existing(game, frame, entities).filter(({ zone }) => zone === Zone.Exile);
  return [...found, ...idsOf(exiled)];
}

export function playersAmong(game: Rules, entities: readonly Entity[]): PlayerId[] {
  return entities.filter((entity): entity is PlayerId => {
    return isPlayer(entity) && !game.player(entity).lost;
  });
}

export function idsOf(objects: readonly GameObject[]): ObjectId[] {
  return objects.map((object) => object.id);
}

/** The top cards of a library, topmost first. */
export function topCards(game: Rules, player: PlayerId, count: number): ObjectId[] {
  const library = cardsOfLibrary(game, player);
  return library.slice(Math.max(0, library.length - count)).reverse();
}

/** The game with a player or an object as the candidate. */
export function withCandidate(game: Rules, candidate: GameObject | PlayerId): Rules {
  const context = copyContext(game.context);
  context.candidate = typeof candidate === 'number' ? null : candidate;
  if (typeof candidate === 'number') context.candidatePlayer = candidate;
  return game.inContext(context);
}

/** CR 108.2b, 704.5d: a token lies in a library until state-based actions, but is none of its cards. */
export function cardsOfLibrary(game: Rules, player: PlayerId): readonly ObjectId[] {
  const library = game.zone(Zone.Library, player);
  const { strays } = game.state;
  return strays.length === 0 ? library : library.filter((id) => !strays.includes(id));
}
