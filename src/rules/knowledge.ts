/** Who knows which hidden card. */
import type { ObjectId, PlayerId } from '../model/ids.ts';
import { Kind, makeCommand } from '../state/command.ts';
import { appended, NONE } from '../state/lists.ts';
import { Flag, hasFlag, type GameObject, type ObjectDraft } from '../state/objects.ts';
import { Random } from '../state/random.ts';
import { isHidden, Zone } from '../state/zones.ts';
import { playerHas, rulesOn } from './abilities/statics.ts';
import { Aspect } from './aspects.ts';
import { note, reportAction } from './pipeline/perform.ts';
import type { Rules } from './rules.ts';

export function everyone(game: Rules): number {
  return (1 << game.state.players.length) - 1;
}

export function knows(player: PlayerId, object: GameObject): boolean {
  if (!isSecret(object)) return true;
  // CR 708.5.
  const isOwn =
    (object.zone === Zone.Battlefield || object.zone === Zone.Stack) &&
    object.controller === player;
  return isOwn || (object.knownBy & (1 << player)) !== 0;
}

export function isSecret(object: GameObject): boolean {
  return isHidden(object.zone) || hasFlag(object, Flag.FaceDown | Flag.Concealed);
}

function setKnowledge(game: Rules, object: GameObject, knownBy: number): void {
  if (object.knownBy === knownBy) return;
  editKnowledge(game, object).knownBy = knownBy;
}

function editKnowledge(game: Rules, { id, zone, owner }: GameObject): ObjectDraft {
  // Views look through a library for known cards only when its list is new.
  if (zone === Zone.Library) game.setZone(zone, owner, game.zone(zone, owner).slice());
  return game.edit(id, Aspect.Knowledge);
}

/** CR 701.23e: a card that is found stays in the library for now, and its depth is nobody's to see. */
export function takeInHand(game: Rules, card: GameObject): void {
  if (card.zone === Zone.Library) editKnowledge(game, card).flags |= Flag.Found;
}

/** A card that was found has a place again once it is put somewhere, or shuffled in. */
export function putDown(game: Rules, card: GameObject): void {
  if (hasFlag(card, Flag.Found)) editKnowledge(game, card).flags &= ~Flag.Found;
}

/** CR 701.20e. */
export function look(game: Rules, player: PlayerId, ids: readonly ObjectId[]): void {
  for (const id of ids) {
    const object = game.object(id);
    if (isSecret(object)) setKnowledge(game, object, object.knownBy | (1 << player));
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
  if (game.state.jumbles.length > 0) forgetJumbles(game, ids);
  for (const id of ids) {
    const object = game.object(id);
    setKnowledge(game, object, object.knownBy & mask);
  }
}

/** CR 401.4: but for those in the mask, players remember only which cards went there together. */
export function jumble(game: Rules, objects: readonly ObjectId[], mask: number): void {
  // CR 704.5d: a token among them is about to cease to exist.
  const cards = objects.filter((id) => !hasFlag(game.object(id), Flag.NotCard));
  const knownBy = cards.reduce((all, id) => all & game.object(id).knownBy, ~mask);
  conceal(game, cards, mask);
  if (cards.length > 1 && knownBy !== 0)
    game.state.jumbles = appended(game.state.jumbles, { cards, knownBy });
}

/** Once one of its cards is moved or mixed with others, a set no longer lies together. */
export function forgetJumbles({ state }: Rules, ids: readonly ObjectId[]): void {
  state.jumbles = state.jumbles.filter(({ cards }) => !cards.some((id) => ids.includes(id)));
}

/** A card is leaving a hand. If that happens in secret, it could be any card that others knew. */
export function leaveHand(game: Rules, card: GameObject, inSecret: boolean): void {
  if (inSecret) conceal(game, game.zone(Zone.Hand, card.owner), 1 << card.owner);
  else mistakeForTwin(game, card, NONE);
}

/** CR 402.3: who is shown a card of a hand, and knew of such a card there, takes it for that one. */
function mistakeForTwin(game: Rules, card: GameObject, shown: readonly ObjectId[]): void {
  let unaware = everyone(game) & ~card.knownBy;
  for (const id of game.zone(Zone.Hand, card.owner)) {
    const twin = game.object(id);
    const misled = twin.knownBy & unaware;
    if (misled === 0 || twin.base.name !== card.base.name || shown.includes(id)) continue;
    setKnowledge(game, twin, twin.knownBy & ~misled);
    unaware &= ~misled;
  }
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(game: Rules, bound: number): number {
  const random = new Random(game.state.random);
  const result = random.below(bound);
  game.state.random = random.state;
  return result;
}

/** CR 401.5: some effects let players see a hand, or the top card of a library, at any time. */
export function showOpenCards(game: Rules): void {
  for (const id of game.board.named.includes('seenInExile') ? game.zone(Zone.Exile) : NONE)
    for (const { frame } of rulesOn(game, 'seenInExile', game.object(id)))
      look(game, frame.controller, [id]);
  for (const player of game.apnap()) {
    for (const id of playerHas(game, 'showsHand', player) ? game.zone(Zone.Hand, player) : NONE)
      setKnowledge(game, game.object(id), everyone(game));
    const top = game.zone(Zone.Library, player).at(-1);
    if (top === undefined) continue;
    if (playerHas(game, 'seesTopCard', player)) look(game, player, [top]);
    if (playerHas(game, 'showsTopCard', player))
      setKnowledge(game, game.object(top), everyone(game));
  }
}

/** Shows the hands and libraries that the ruleset lays open. */
export function showOpenZones(game: Rules): void {
  for (const [zone, isPublic] of game.ruleset.openZones) {
    for (const player of game.apnap()) {
      const mask = isPublic ? everyone(game) : 1 << player;
      for (const id of game.zone(zone, player))
        setKnowledge(game, game.object(id), game.object(id).knownBy | mask);
    }
  }
}

export function randomOrder<Item>(game: Rules, items: readonly Item[]): Item[] {
  const random = new Random(game.state.random);
  const order = random.shuffled(items);
  game.state.random = random.state;
  return order;
}

/** Starts a player's mark that names the cards which a puzzle keeps on top of their library. */
export const KEEPS_ON_TOP = 'keeps on top: ';

function shuffledOrder(game: Rules, player: PlayerId): ObjectId[] {
  const library = game.zone(Zone.Library, player);
  const mark = game.player(player).marks.find((one) => one.startsWith(KEEPS_ON_TOP));
  const isKept = (id: ObjectId): boolean => KEEPS_ON_TOP + game.object(id).base.name === mark;
  if (mark === undefined || !library.some(isKept)) return randomOrder(game, library);
  return [...library.filter((id) => !isKept(id)), ...library.filter(isKept)];
}

/** CR 701.24a. */
export function shuffle(game: Rules, player: PlayerId): void {
  const library = game.zone(Zone.Library, player);
  conceal(game, library, 0);
  for (const id of library) putDown(game, game.object(id));
  game.setZone(Zone.Library, player, shuffledOrder(game, player));
  game.changed(Aspect.Library, player);
  note(game, 'shuffle', player, player);
  if (game.state.turn > 0) reportAction(game, 'shuffle', player);
  if (game.context.resolution?.controller === player)
    reportAction(game, 'shuffle by own effect', player);
}
