/** What passes between the main thread and a thread that runs games. */
import type { GameResult } from '../../model/decisions.ts';
import type { ClockView, GameMove } from '../../table/online.ts';
import type { Habits, Handle } from '../../table/scene.ts';
import type { Attempted } from '../refusals.ts';

/** A game as the store has it. Its texts are JSON, which the main thread never reads. */
export interface GameRows {
  version: number;
  arrangement: string;
  start: string;
  entries: string[];
  state: string | null;
  /** The position after so many entries, for when a later release's rules lead elsewhere. */
  savedEntries: number | null;
  save: string | null;
}

/** The entries are now the first `keep` of the stored ones, and then `added`. */
export interface GameChanges {
  keep: number;
  added: string[];
  state: string;
  save?: string;
}

/** A viewer is a seat of the game. The number after the last seat stands for the spectators. */
export type GameCommand =
  /** Only `viewers` are sent scenes from now on, and each of the `newcomers` a whole one. */
  | { type: 'watch'; viewers: number[]; newcomers: number[] }
  | { type: 'habits'; seat: number; habits: Habits }
  | { type: 'move'; seat: number; id: string; move: GameMove }
  | { type: 'reasons'; viewer: number; handle: Handle }
  /** Stores the present position. */
  | { type: 'checkpoint' };

export const TOO_SLOW = 'One move took more time or memory than the server allows.';

export interface GameOpening {
  rows: GameRows;
  /** Each player's time, or `null` for no clock. */
  minutes: number | null;
  /** Why the game cannot go on, if it cannot. */
  halt?: string;
}

export type ToThread =
  | { type: 'open'; game: string; opening: GameOpening }
  | { type: 'command'; game: string; number: number; command: GameCommand }
  | { type: 'close'; game: string };

export interface SentScene {
  viewer: number;
  /** It is for those who have no scene yet, and the others are for those who have. */
  isWhole: boolean;
  /** The text of a `SceneChange`. */
  change: string;
}

/** What has come of a stretch of play. None of it may be sent on before `changes` are stored. */
export interface GameNews {
  changes?: GameChanges;
  scenes: SentScene[];
  /** It goes with each whole scene, and to everyone if `isSwitched`. */
  clock?: ClockView & { isSwitched: boolean };
  result: GameResult | null;
}

export type DropCause = 'slow' | 'slow thread' | 'fault';

export type FromThread =
  | { type: 'news'; game: string; news: GameNews; reply?: [number: number, reply: Attempted] }
  /** The thread has dropped the game, which took too long or could not be opened. */
  | { type: 'dropped'; game: string; cause: DropCause };
