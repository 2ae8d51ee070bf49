/** The one path of every game action: prohibitions, replacements, commit, event, triggers. */
import { isPlayer, NO_OBJECT, type Entity, type ObjectId, type PlayerId } from '../../model/ids.ts';
import { Keyword } from '../../state/characteristics.ts';
import { Kind, makeCommand, ORDERS_GRAVEYARDS, type Command } from '../../state/command.ts';
import { copyFrame, noteMove } from '../../state/frame.ts';
import { joined, NONE } from '../../state/lists.ts';
import { Flag, hasFlag, type GameObject } from '../../state/objects.ts';
import { rememberedKinds } from '../../state/state.ts';
import { Zone } from '../../state/zones.ts';
import { frozenWithGoad } from '../designations/goaded.ts';
import { prepare, removeMark } from '../designations/marks.ts';
import { loadEffects, runEffects } from '../effects/load.ts';
import { reportUnlocking } from '../faces.ts';
import { noteOwnValues } from '../layers/passing-copies.ts';
import { settleEffects } from '../layers/settle.ts';
import { replaceAll } from '../replacement/replace.ts';
import type { Rules } from '../rules.ts';
import { notice } from '../triggers/notice.ts';
import { phaseIn } from '../turn/phasing.ts';
import { move } from './commands.ts';
import { commit, countersOnArrival, type DamageResults } from './commit.ts';
import { orderGraveyards, orderRedirected } from './graveyard-order.ts';
import { runSequels } from '../effects/sequels.ts';

/** Carries out commands that happen at the same time, and returns the events that came of them. */
export function perform(game: Rules, commands: readonly Command[]): readonly Command[] {
  if (commands.length === 0) return commands;
  const before = game.board;
  // What follows a prevention waits for the outermost batch.
  const outer = game.context.batch;
  const batch =
    before.replaces & (Kind.Damage | Kind.CreateTokens) ||
    (before.named.length > 0 && before.named.includes('protection'))
      ? { commands: commands.slice(), addedBy: [], preventions: [], sequels: outer?.sequels ?? [] }
      : null;
  const events =
    batch === null ? execute(game, commands) : execute(game.within('batch', batch), batch.commands);
  if (
    game.indexes.board !== before ||
    before.hasConditionalEffects ||
    before.watched & Keyword.Ascend
  )
    settleEffects(game, before);
  if (events.length > 1 && (!game.state.quick || game.state.graveyardHears & ORDERS_GRAVEYARDS))
    orderGraveyards(game, events);
  notice(game, events, before);
  if (batch !== null && batch.preventions.length > 0) notice(game, batch.preventions, before);
  for (const event of events) {
    if (event.placement !== null) followUp(game, event);
  }
  if (events.length > 1 && before.replaces & Kind.ToGraveyard) orderRedirected(game, events);
  if (batch !== null && outer === null && batch.sequels.length > 0)
    runSequels(game.within('batch', batch), batch.sequels);
  if (game.state.banished.length > 0) returnBanished(game);
  game.observer?.react(game);
  return events;
}

function execute(game: Rules, commands: readonly Command[]): readonly Command[] {
  const batch = replaceAll(game, commands);
  // Everything that leaves is seen as it was before any of it left (CR 603.10a, 608.2h).
  for (const command of batch) {
    if (command.kind === Kind.Move) command.before = lastKnown(game, command, batch);
  }
  const results: DamageResults = { commands: NONE };
  // Nearly always the events are the batch itself, so their list is made only where they differ.
  let events: Command[] | null = null;
  for (let index = 0; index < batch.length; index++) {
    const command = batch[index]!;
    const happened = commit(game, command, results);
    const counters = happened ? countersOnArrival(game, command) : NONE;
    if (!happened || counters.length > 0) events ??= batch.slice(0, index);
    if (happened && events !== null) events.push(command, ...counters);
    const becomes = command.placement?.becomes;
    // CR 611.2e.
    if (becomes && command.after?.zone === Zone.Battlefield)
      runEffects(game, game.frameOf(command.after), loadEffects(becomes));
  }
  // CR 120.4c: the results of damage are part of the same event, and can be replaced in turn.
  return results.commands.length === 0
    ? (events ?? batch)
    : joined(events ?? batch, execute(game, results.commands));
}

function lastKnown(game: Rules, command: Command, batch: readonly Command[]): Command['before'] {
  const object = game.find(command.subject as ObjectId);
  if (object === undefined) return null;
  const changeable = object.zone === Zone.Battlefield || object.zone === Zone.Stack;
  // CR 604.3: a size that an ability defines can differ from one zone to the next.
  const isSized =
    object.base.text.defining && (object.zone === Zone.Graveyard || object.zone === Zone.Exile);
  if (!changeable && !isSized) return object;
  const frozen = frozenWithGoad(game, object);
  if (object.attachedTo !== NO_OBJECT && staysBehind(game, object.attachedTo, batch))
    frozen.flags |= Flag.LeftItsHost;
  return frozen;
}

function staysBehind(game: Rules, host: Entity, batch: readonly Command[]): boolean {
  if (isPlayer(host) || game.find(host) === undefined) return false;
  return !batch.some(({ kind, subject }) => kind === Kind.Move && subject === host);
}

function followUp(game: Rules, event: Command): void {
  const { followUps, afterCopy } = event.placement!;
  event.placement = null;
  if (event.to === Zone.Battlefield && event.after !== null) finishArrival(game, event.after);
  if (afterCopy && event.after?.zone === Zone.Battlefield)
    noteOwnValues(game, event.after, afterCopy);
  for (const { effects, frame } of followUps) {
    const own = copyFrame(frame);
    if (event.before && event.after) noteMove(own, event.before.id, event.after.id);
    runEffects(game, own, loadEffects(effects));
  }
}

/** CR 709.5d, 722.3a. */
function finishArrival(game: Rules, permanent: GameObject): void {
  const door = permanent.flags & (Flag.LeftUnlocked | Flag.RightUnlocked);
  if (door !== 0) reportUnlocking(game, permanent, door);
  if (permanent.memory.marks.includes('prepared') && !prepare(game, permanent))
    removeMark(game, permanent.id, 'prepared');
}

/** CR 610.3: what was exiled until a permanent leaves comes back right after it has left. */
function returnBanished(game: Rules): void {
  const { state } = game;
  const due = state.banished.filter(({ source }) => game.find(source) === undefined);
  if (due.length === 0) return;
  state.banished = state.banished.filter((banishment) => !due.includes(banishment));
  const present = due.filter(({ object }) => game.find(object) !== undefined);
  // CR 610.4.
  const phased = present.filter(({ object }) => hasFlag(game.object(object), Flag.PhasedOut));
  if (phased.length > 0)
    phaseIn(
      game,
      phased.map(({ object }) => object),
    );
  const returning = present.filter((one) => !phased.includes(one));
  perform(
    game,
    returning.map(({ object, from }) => move(game.object(object), from)),
  );
}

/** Whether anything would hear of such an event. Callers skip making those that nothing hears. */
export function isHeard(game: Rules, kind: Kind): boolean {
  return (
    (game.observer !== null && (game.observer.hears & kind) !== 0) || isHeardByCards(game, kind)
  );
}

/** For the events that observers learn of in another way. */
export function isHeardByCards(game: Rules, kind: Kind): boolean {
  const { state, board } = game;
  return ((board.hears | rememberedKinds(state) | state.graveyardHears) & kind) !== 0;
}

/** Reports events that the rules have carried out themselves, such as a spell being cast. */
export function report(game: Rules, events: readonly Command[]): void {
  if (events.length === 0) return;
  for (const event of events) game.observer?.see(game, event);
  notice(game, events, game.board);
  game.observer?.react(game);
}

/** CR 701.22d, 701.25d: abilities trigger on a keyword action once it is complete. */
export function reportAction(
  game: Rules,
  action: string,
  player: PlayerId,
  subject: Entity = player,
  amount = 0,
): void {
  if (!isHeard(game, Kind.KeywordAction)) return;
  report(game, [makeCommand(Kind.KeywordAction, subject, player, amount, action)]);
}

/** Tells observers of something that no card can see. */
export function note(game: Rules, what: string, subject: Entity, player: PlayerId): void {
  const { observer } = game;
  if (observer !== null && observer.hears & Kind.Note)
    observer.see(game, makeCommand(Kind.Note, subject, player, 0, what));
}
