import type { Entity, ObjectId, PlayerId } from '../model/ids.ts';
import type { GameEvent } from '../model/view.ts';
import type { Command } from '../state/command.ts';
import type { Rules } from './rules.ts';
import type { PriorityOption } from './turn/uses.ts';

/** Where the rules hand over to a game's modules. A game without modules has no extension. */

export interface NamedUse {
  readonly player: PlayerId;
  readonly source: ObjectId;
  readonly amount: number | undefined;
  readonly entities: readonly Entity[];
}

export interface Extension {
  readonly names: readonly string[];
  /** The kinds of command that it may replace. */
  readonly replaces: number;
  /** The kinds of event that it may react to. */
  readonly hears: number;
  start(game: Rules): void;
  hear(game: Rules, event: GameEvent): void;
  /** Says whether it changed anything. */
  settle(game: Rules): boolean;
  addOptions(game: Rules, player: PlayerId): readonly PriorityOption[];
  /** The ways in which it lets the player cast this card, whether or not they are possible now. */
  castsOf(game: Rules, player: PlayerId, card: ObjectId): readonly PriorityOption[];
  readonly mayForbid: boolean;
  forbids(game: Rules, player: PlayerId, option: PriorityOption): boolean;
  /** Takes an option that it added itself, and says whether this was one. */
  take(game: Rules, player: PlayerId, option: PriorityOption): boolean;
  /** Says whether anything is left of the command. */
  replace(game: Rules, command: Command): boolean;
  definesEffect(name: string): boolean;
  runEffect(game: Rules, name: string, use: NamedUse): void;
  notes(game: Rules, viewer: PlayerId): readonly string[];
}
