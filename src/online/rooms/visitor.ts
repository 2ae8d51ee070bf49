import type { ServerEvents } from '../../table/online.ts';
import type { Habits } from '../../table/scene.ts';

/** One connection at one room. */
export interface Visitor {
  /** The hash of its token. */
  readonly key: string;
  readonly send: <Name extends keyof ServerEvents>(
    name: Name,
    ...values: Parameters<ServerEvents[Name]>
  ) => void;
  habits: Habits;
  /** The game of a pod that it has asked to be shown. */
  wanted?: { round: string; match: number };
  /** What it is shown, and whether it has had the whole scene of that. */
  shown?: { game: string; viewer: number; hasScene: boolean };
  /** What it was last told of the room, as JSON, and the id of its last chat line. */
  lastView?: string;
  lastLine?: number;
}
