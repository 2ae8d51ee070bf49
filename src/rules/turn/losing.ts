/** CR 104, 800.4: ending the game, and leaving one that goes on. */
import type { GameResult } from '../../model/decisions.ts';
import {
  isPlayer,
  makeObjectId,
  slotOf,
  type Entity,
  type ObjectId,
  type PlayerId,
} from '../../model/ids.ts';
import { joined, NONE, without } from '../../state/lists.ts';
import { Flag, makeObject, type GameObject } from '../../state/objects.ts';
import { makeBlankPrinting } from '../../state/printing.ts';
import { Stage } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { Aspect } from '../aspects.ts';
import { chooseOne } from '../choices.ts';
import { passTitles } from '../designations/inherent.ts';
import { settleEffects } from '../layers/settle.ts';
import { move } from '../pipeline/commands.ts';
import { note, perform, reportAction } from '../pipeline/perform.ts';
import { removeObject } from '../pipeline/zone-change.ts';
import type { Question } from '../question.ts';
import { recordHoldings } from '../references/departed.ts';
import type { Rules } from '../rules.ts';

export interface Loss {
  readonly player: PlayerId;
  readonly reason: GameResult['reason'];
}

/** These players lose at the same time. */
export function loseGame(game: Rules, losses: readonly Loss[]): void {
  if (losses.length === 0) return;
  for (const { player, reason } of losses) {
    game.editPlayer(player, Aspect.Board).lost = true;
    note(game, `lose ${reason}`, player, player);
  }
  // CR 104.2a, 104.4a.
  const left = game.apnap();
  if (left.length <= 1) {
    game.state.result ??= { winner: left[0] ?? null, reason: losses.at(-1)!.reason };
    return;
  }
  for (const { player } of losses) recordHoldings(game, player);
  // CR 603.10f.
  for (const { player } of losses) reportAction(game, 'lose the game', player);
  for (const { player } of losses) leaveGame(game, player);
}

/** CR 104.3a: it takes effect at once, even in the middle of a resolution. */
export function concede(game: Rules, player: PlayerId): void {
  const { state } = game;
  const before = state.objects.slice();
  loseGame(game, [{ player, reason: 'concession' }]);
  // CR 800.4a: a creature that the player had taken goes back, and so out of the declaration.
  const staysIn = (id: ObjectId): boolean =>
    isInGame(game, id) && game.object(id).controller === before[slotOf(id)]!.controller;
  state.undeclared = state.undeclared.filter(staysIn);
  state.declared = state.declared.filter(
    ({ creature, against }) => staysIn(creature) && isInGame(game, against),
  );
  if (state.stage === Stage.Priority) state.stage = Stage.Settle;
}

function isInGame(game: Rules, entity: Entity): boolean {
  return isPlayer(entity) ? game.isPlaying(entity) : game.find(entity) !== undefined;
}

/** CR 800.4a. */
function leaveGame(game: Rules, player: PlayerId): void {
  const { state } = game;
  passTitles(game, player);
  state.undecided &= ~(1 << player);
  const owned = state.objects.filter((object): object is GameObject => object?.owner === player);

  for (const zone of [Zone.Library, Zone.Hand, Zone.Graveyard]) game.setZone(zone, player, NONE);
  for (const object of owned) if (object.zone !== Zone.Battlefield) removeObject(game, object);
  // CR 702.26k.
  state.phasedOut = state.phasedOut.filter(({ object }) => game.find(object) !== undefined);
  game.changed(Aspect.Board);
  const permanents = owned.filter(({ zone }) => zone === Zone.Battlefield);
  perform(
    game,
    permanents.map((permanent) => move(permanent, Zone.Nowhere, 'leave')),
  );
  settleEffects(game);
  const controlled = joined(game.stack, game.battlefield)
    .map((id) => game.object(id))
    .filter((one) => one.controller === player);
  perform(
    game,
    controlled.map((object) => move(object, Zone.Exile)),
  );
  const blanks = owned
    .filter(({ id }) => state.objects[slotOf(id)] === null)
    .map(({ id }) => holdSlot(game, id, player));
  state.strays = joined(state.strays, blanks);
  game.indexes.unsettled = true;
}

const DEPARTED = makeBlankPrinting('');

/** An effect that is under way may still look the object up, so a blank stands in until state-based actions. */
function holdSlot({ state }: Rules, id: ObjectId, owner: PlayerId): ObjectId {
  const blank = makeObject(
    makeObjectId(state.clock + 1, slotOf(id)),
    DEPARTED,
    owner,
    Zone.Nowhere,
    0,
  );
  blank.flags = Flag.Token;
  state.objects[slotOf(id)] = blank;
  return blank.id;
}

const COSTS: readonly string[] = ['payMana', 'payLife', 'payEnergy', 'sacrifice', 'discard'];

/** The question as it stands now that a player has left: without what left, and put to someone who is there. */
export function afterDepartures<Payload>(
  game: Rules,
  question: Question<Payload>,
): Question<Payload> {
  const { kind, reason, source } = question;
  const left = question.options.filter(
    ({ type, entity }) => (type !== 'object' && type !== 'player') || isInGame(game, entity),
  );
  const options = left.length > 0 ? left : question.options.slice(0, 1);
  if (game.isPlaying(question.player)) return { ...question, options };
  // CR 800.4f: their costs are not paid. Outside of a resolution, their choices concern only what has left.
  const isCost =
    kind === 'payment' || kind === 'cost' || (kind === 'confirm' && COSTS.includes(reason));
  const controller = game.context.resolution?.controller;
  if (isCost || controller === undefined || options.length === 1)
    return { ...question, options: options.slice(0, 1), isPrivate: false, readWord: null };
  // CR 800.4g, 800.4h.
  if (!game.isPlaying(controller))
    return { ...question, options, player: game.nextPlayer(question.player) };
  const opponents = without(game.apnap(), controller);
  const player =
    chooseOne(game, { player: controller, reason: 'substitute', source }, opponents) ?? controller;
  return afterDepartures(game, { ...question, options, player });
}
