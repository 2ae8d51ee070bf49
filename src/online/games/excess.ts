/**
 * CR 104.4b: nobody gets a draw from a loop that they could stop. So where a person's own plays
 * take a game to a limit, that person loses. This finds who that is.
 */
import type { Answer } from '../../table/scene.ts';

/** Each seat's casts and activations. It is JSON. */
export interface PlayCounts {
  turn: number;
  inTurn: number[];
  inGame: number[];
}

/** Fewer plays than these are ordinary, and are not to blame. */
export const MANY_PLAYS = { inTurn: 10, inGame: 1000 };

export type Stretch = keyof typeof MANY_PLAYS;

export function countPlays(counts: PlayCounts, turn: number, seat: number, answer: Answer): void {
  if (counts.turn !== turn) counts.inTurn.fill(0);
  counts.turn = turn;
  const isPlay =
    answer.type === 'act' && ['cast', 'activate', 'special'].includes(answer.action.type);
  const plays = answer.type === 'repeat' ? answer.plays * answer.times : Number(isPlay);
  counts.inTurn[seat]! += plays;
  counts.inGame[seat]! += plays;
}

/** Of these seats, the one that has made the most plays, if those are many. */
export function findExcess(
  counts: PlayCounts,
  turn: number,
  stretch: Stretch,
  seats: readonly number[],
): number | undefined {
  if (stretch === 'inTurn' && counts.turn !== turn) return undefined;
  const plays = counts[stretch];
  const [most] = seats.toSorted((one, other) => plays[other]! - plays[one]!);
  return most !== undefined && plays[most]! >= MANY_PLAYS[stretch] ? most : undefined;
}
