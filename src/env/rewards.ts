/** What a position is worth to each seat. A step's reward is the change in that. */
import { returnOf } from '../engine/worlds/world.ts';
import type { PlayerId } from '../model/ids.ts';
import type { Rules } from '../rules/rules.ts';
import { Type } from '../state/characteristics.ts';
import { Zone } from '../state/zones.ts';

/** The worth of a lead of one over the opponents' mean. All three figures are public. */
export interface Shaping {
  readonly life?: number;
  /** Cards in hand and permanents. */
  readonly cards?: number;
  /** The total power of creatures. */
  readonly power?: number;
}

/** Whether the game is over for this seat. A game that hit the engine's limit has no result. */
export function isDecided(game: Rules, seat: number): boolean {
  const { result, players } = game.state;
  return players[seat]!.lost || (result !== null && result.reason !== 'limit');
}

/** A lead is worth nothing once the game is decided, so shaping does not change what is best. */
export function worthOf(game: Rules, seat: number, shaping: Shaping | undefined): number {
  if (isDecided(game, seat)) return returnOf(game, seat);
  if (shaping === undefined) return 0;
  const others = game.apnap().filter((player) => player !== seat);
  const total = others.reduce((sum: number, player) => sum + standing(game, player, shaping), 0);
  return standing(game, seat as PlayerId, shaping) - total / others.length;
}

function standing(game: Rules, player: PlayerId, shaping: Shaping): number {
  const { life = 0, cards = 0, power = 0 } = shaping;
  let total = life * game.player(player).life + cards * game.zone(Zone.Hand, player).length;
  for (const id of game.battlefield) {
    const permanent = game.object(id);
    if (permanent.controller !== player) continue;
    const traits = game.traits(permanent);
    total += cards + (traits.types & Type.Creature ? power * traits.power : 0);
  }
  return total;
}
