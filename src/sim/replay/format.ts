/** A replay holds what each player saw at each decision, so watching it runs no rules. */
import type { Announcement } from '../../engine/events.ts';
import { makeEnvelope, parseEnvelope, type StoredFormat } from '../../engine/saves/envelope.ts';
import type { Action, Decision } from '../../model/decisions.ts';
import { DEFINITION_VERSION, upgradeDefinitions } from '../../model/definition/upgrade.ts';
import { InputError } from '../../model/errors.ts';
import type { GameEvent, View } from '../../model/view.ts';
import type { Fault } from '../fault.ts';
import { parseRows, type Row } from './rows.ts';
import { makeRows } from './values.ts';

export const REPLAY_FORMAT: StoredFormat = { noun: 'replay', version: 2, mostMegabytes: 50 };

export interface Move {
  readonly player: number;
  readonly action: Action;
}

/** The game at one decision, or at its end. Frames share their unchanged parts: do not change them. */
export interface ReplayFrame {
  /** What led here. It is `null` where the recording starts or resumes. */
  readonly move: Move | null;
  /** Where there is no move: the position, for `Game.load`. */
  readonly save?: string;
  /** By seat: what that player saw happen since the frame before. */
  readonly events: readonly (readonly GameEvent[])[];
  /** By seat. */
  readonly views: readonly View[];
  /** What the game then waited for. */
  readonly decision: Decision | null;
  /** @internal What was chosen for the spells and abilities of the events. */
  readonly announced?: readonly Announcement[];
}

export interface Replay {
  /** By seat: a person's name or a bot's. */
  readonly players: readonly string[];
  /** There are none only if the game threw as it began. */
  readonly frames: readonly ReplayFrame[];
  /** What was thrown after the last frame, and the move that threw it, unless a bot did. */
  readonly error: (Fault & { readonly move?: Move }) | null;
  /** For a game of `sim`, what its bots need to play it again. Its contents are not public. */
  readonly transcript?: unknown;
}

interface ReplayContents {
  readonly definitionVersion: number;
  readonly rows: readonly Row[];
}

export function makeReplay(replay: Replay): string {
  const contents: ReplayContents = {
    definitionVersion: DEFINITION_VERSION,
    rows: makeRows(replay),
  };
  return `${makeEnvelope(REPLAY_FORMAT, JSON.stringify(contents))}\n`;
}

/** `file` names the text in errors. */
export function parseReplay(text: string, file?: string): Replay {
  try {
    const contents = parseEnvelope(REPLAY_FORMAT, text).contents as ReplayContents | null;
    const replay = Array.isArray(contents?.rows) ? parseRows(contents.rows) : undefined;
    if (!isReplay(replay)) throw new InputError('This replay is damaged.');
    return upgradeDefinitions(replay, contents!.definitionVersion);
  } catch (error) {
    if (file === undefined || !(error instanceof InputError)) throw error;
    throw new InputError(`${file}: ${error.message}`);
  }
}

function isReplay(value: unknown): value is Replay {
  const { players, frames } = (value ?? {}) as Record<string, unknown>;
  if (!Array.isArray(players) || !Array.isArray(frames)) return false;
  return frames.every((frame: Partial<ReplayFrame> | null) =>
    [frame?.views, frame?.events].every((list) => list?.length === players.length),
  );
}

/** A frame's events, with each card named that any player could see. */
export function eventsOf({ events }: ReplayFrame): GameEvent[] {
  return events[0]!.map((event, index) => {
    const versions = events.map((seen) => seen[index]!);
    return versions.find((one) => one.type === 'move' && one.card !== null) ?? event;
  });
}
