/** Tapping and untapping are most of a game's events, and mostly nothing can tell that they happen. */
import type { ObjectId } from '../../model/ids.ts';
import { Kind } from '../../state/command.ts';
import { countCounters, Flag } from '../../state/objects.ts';
import { Aspect } from '../aspects.ts';
import type { Rules } from '../rules.ts';
import { tap, untap } from './commands.ts';
import { isHeard, perform } from './perform.ts';
import type { GameObject } from '../../state/objects.ts';
import type { Command } from '../../state/command.ts';

/** The permanents are untapped, and become tapped at the same time. */
export function tapAll(game: Rules, permanents: readonly ObjectId[], cause?: 'attack'): void {
  if (isNoticed(game, Kind.Tap)) performEach(game, permanents, cause ? tapToAttack : tap);
  else for (const id of permanents) game.edit(id, Aspect.Tapped).flags |= Flag.Tapped;
}

/** CR 508.1f. */
function tapToAttack(creature: GameObject): Command {
  return Object.assign(tap(creature), { detail: 'attack' });
}

export function untapAll(game: Rules, permanents: readonly ObjectId[]): void {
  if (isNoticed(game, Kind.Untap) || isAnyStunned(game, permanents))
    performEach(game, permanents, untap);
  else for (const id of permanents) game.edit(id, Aspect.Tapped).flags &= ~Flag.Tapped;
}

function performEach(game: Rules, permanents: readonly ObjectId[], command: typeof tap): void {
  perform(
    game,
    permanents.map((id) => command(game.object(id))),
  );
}

function isNoticed(game: Rules, kind: Kind): boolean {
  const { replaces, layers, hasConditionalEffects, hasStateTriggers } = game.board;
  if (replaces & kind || layers.reads & Aspect.Tapped) return true;
  return hasConditionalEffects || hasStateTriggers || isHeard(game, kind);
}

/** CR 122.1d. */
function isAnyStunned(game: Rules, permanents: readonly ObjectId[]): boolean {
  for (const id of permanents) if (countCounters(game.object(id).counters, 'stun') > 0) return true;
  return false;
}
