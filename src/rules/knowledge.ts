/** Who knows which hidden card. */
import type { ObjectId, PlayerId } from '../model/ids.ts';
import { Kind, makeCommand } from '../state/command.ts';
import type { GameObject } from '../state/objects.ts';
import { Random } from '../state/random.ts';
import { Zone, isHidden } from '../state/zones.ts';
import { Aspect } from './aspects.ts';
import { note } from './pipeline/perform.ts';
import type { Rules } from './rules.ts';

export function everyone(game: Rules): number {
  return (1 << game.state.players.length) - 1;
}

export function knows(player: PlayerId, object: GameObject): boolean {
  return !isHidden(object.zone) || (object.knownBy & (1 << player)) !== 0;
}

function setKnowledge(game: Rules, object: GameObject, knownBy: number): void {
  if (object.knownBy !== knownBy) game.edit(object.id, Aspect.Nothing).knownBy = knownBy;
}

/** CR 701.20e. */
export function look(game: Rules, player: PlayerId, ids: readonly ObjectId[]): void {
  for (const id of ids) {
    const object = game.object(id);
    if (isHidden(object.zone)) setKnowledge(game, object, object.knownBy | (1 << player));
  }
}

/** CR 701.20a. */
export function reveal(game: Rules, ids: readonly ObjectId[]): void {
  for (const id of ids) {
    const object = game.object(id);
    if (object.zone === Zone.Hand) mistakeForTwin(game, object, ids);
    if (isHidden(object.zone)) setKnowledge(game, object, everyone(game));
    game.observer?.see(game, makeCommand(Kind.Note, id, object.owner, 0, 'reveal'));
  }
}

/** Only the players in the mask go on knowing these cards, if they did. */
export function conceal(game: Rules, ids: readonly ObjectId[], mask: number): void {
  for (const id of ids) {
    const object = game.object(id);
    setKnowledge(game, object, object.knownBy & mask);
  }
}

/** A card is leaving a hand. If that happens in secret, it could be any card that others knew. */
export function leaveHand(game: Rules, card: GameObject, to: Zone): void {
  if (isHidden(to)) conceal(game, game.zone(Zone.Hand, card.owner), 1 << card.owner);
  else mistakeForTwin(game, card, [card.id]);
}

/** CR 402.3: who is shown a card of a hand, and knew of such a card there, takes it for that one. */
function mistakeForTwin(game: Rules, card: GameObject, shown: readonly ObjectId[]): void {
  let unaware = everyone(game) & ~card.knownBy;
  for (const id of game.zone(Zone.Hand, card.owner)) {
    if (shown.includes(id)) continue;
    const twin = game.object(id);
    const misled = twin.knownBy & unaware;
    if (misled === 0 || twin.base.name !== card.base.name) continue;
    setKnowledge(game, twin, twin.knownBy & ~misled);
    unaware &= ~misled;
  }
}

export function randomOrder<Item>(game: Rules, items: readonly Item[]): Item[] {
  const random = new Random(game.state.random);
  const order = random.shuffled(items);
  game.state.random = random.state;
  return order;
}

/** CR 701.24a. */
export function shuffle(game: Rules, player: PlayerId): void {
  const library = game.zone(Zone.Library, player);
  conceal(game, library, 0);
  game.setZone(Zone.Library, player, randomOrder(game, library));
  game.changed(Aspect.Zones);
  note(game, 'shuffle', player, player);
}
