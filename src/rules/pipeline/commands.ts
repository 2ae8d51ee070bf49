/** Every game action that replacement effects or triggers can see, as a command. */
import { NO_OBJECT, NO_PLAYER, type Entity, type PlayerId } from '../../model/ids.ts';
import { Keyword, type Printing } from '../../state/characteristics.ts';
import { type Command, Kind, makeCommand, makePlacement } from '../../state/command.ts';
import type { GameObject } from '../../state/objects.ts';
import { Zone } from '../../state/zones.ts';
import type { Rules } from '../rules.ts';

/** `cause` is the verb that observers are told. */
export function move(object: GameObject, to: Zone, cause = 'effect'): Command {
  const command = makeCommand(Kind.Move, object.id, object.controller, 0, cause);
  command.from = object.zone;
  if (object.zone === Zone.Battlefield) command.bits |= Kind.Leaves;
  redirect(command, to);
  return command;
}

export function redirect(command: Command, to: Zone): void {
  command.to = to;
  command.bits &= ~(Kind.Enters | Kind.ToGraveyard);
  if (to === Zone.Battlefield) command.bits |= Kind.Enters;
  if (to === Zone.Graveyard) command.bits |= Kind.ToGraveyard;
}

export function putOntoBattlefield(object: GameObject, player: PlayerId, cause: string): Command {
  const command = move(object, Zone.Battlefield, cause);
  command.player = player;
  command.placement = makePlacement(player);
  return command;
}

function toGraveyard(object: GameObject, cause: string, kind: Kind): Command {
  const command = move(object, Zone.Graveyard, cause);
  command.bits |= kind;
  return command;
}

/**
 * CR 701.8a. An indestructible permanent is left out (CR 702.12b).
 * The events' source is the controller of the spell or ability that destroys.
 */
export function destroy(game: Rules, permanents: readonly GameObject[]): Command[] {
  game.observer?.rule?.(game, { is: 'destroying', permanents });
  return permanents
    .filter((permanent) => !(game.traits(permanent).keywords & Keyword.Indestructible))
    .map((permanent) => {
      const command = destruction(permanent);
      command.source = game.context.resolution?.controller ?? NO_OBJECT;
      return command;
    });
}

export function destruction(permanent: GameObject): Command {
  return toGraveyard(permanent, 'destroy', Kind.Destroy);
}

/** CR 701.21a. */
export function sacrifice(permanent: GameObject): Command {
  return toGraveyard(permanent, 'sacrifice', Kind.Sacrifice);
}

/** CR 701.9a. */
export function discard(card: GameObject, cause = 'discard'): Command {
  return toGraveyard(card, cause, Kind.Discard);
}

/** CR 701.6a. */
export function counter(object: GameObject, to = Zone.Graveyard): Command {
  const command = toGraveyard(object, 'counter', Kind.Counter);
  redirect(command, object.announced?.ability ? Zone.Nowhere : to);
  return command;
}

/** CR 121.2a: an instruction to draw, which an effect may change before any card is drawn. */
export function draws(player: PlayerId, count: number): Command {
  return makeCommand(Kind.Draws, player, player, count);
}

/** One card (CR 121.2). */
export function draw(player: PlayerId): Command {
  return makeCommand(Kind.Draw, player, player, 1, 'draw');
}

export function gainLife(player: PlayerId, amount: number): Command {
  return makeCommand(Kind.GainLife, player, player, amount);
}

export function loseLife(player: PlayerId, amount: number, cause = ''): Command {
  return makeCommand(Kind.LoseLife, player, player, amount, cause);
}

/** CR 119.4. */
export function payLife(player: PlayerId, amount: number): Command {
  return loseLife(player, amount, 'pay');
}

/** `source` may be an object as it last existed (CR 120.7). */
export function damage(source: GameObject, to: Entity, amount: number, combat = false): Command {
  const command = makeCommand(Kind.Damage, to, source.controller, amount, combat ? 'combat' : '');
  command.source = source.id;
  command.before = source;
  return command;
}

export function putCounters(on: Entity, kind: string, amount: number, by: PlayerId): Command {
  return makeCommand(Kind.PutCounters, on, by, amount, kind);
}

export function removeCounters(from: Entity, kind: string, amount: number): Command {
  return makeCommand(Kind.RemoveCounters, from, NO_PLAYER, amount, kind);
}

export function tap(permanent: GameObject): Command {
  return makeCommand(Kind.Tap, permanent.id, permanent.controller);
}

export function untap(permanent: GameObject): Command {
  return makeCommand(Kind.Untap, permanent.id, permanent.controller);
}

export function transform(permanent: GameObject): Command {
  return makeCommand(Kind.Transform, permanent.id, permanent.controller);
}

/** `NO_OBJECT` as the host unattaches it. */
export function attach(permanent: GameObject, host: Entity): Command {
  const command = makeCommand(Kind.Attach, permanent.id, permanent.controller);
  command.source = host;
  return command;
}

/** CR 701.7a. */
export function createTokens(player: PlayerId, printing: Printing, amount: number): Command {
  const command = makeCommand(Kind.CreateTokens, player, player, amount);
  command.placement = makePlacement(player);
  command.placement.printing = printing;
  return command;
}
