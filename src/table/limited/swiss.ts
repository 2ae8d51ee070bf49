/** A pod's pairings and standings: each round pairs players of like records who have not met. */
import type { PodResult } from './pod.ts';

type Rounds = readonly (readonly PodResult[])[];

export interface PodStanding {
  seat: number;
  name: string;
  /** Won and lost. */
  matches: [number, number];
  games: [number, number];
}

function standingOf(seat: number, name: string, rounds: Rounds): PodStanding {
  const standing: PodStanding = { seat, name, matches: [0, 0], games: [0, 0] };
  for (const { seats, wins } of rounds.flat()) {
    const place = seats.indexOf(seat);
    if (place < 0) continue;
    const [won, lost] = [wins[place]!, wins[1 - place]!];
    standing.games[0] += won;
    standing.games[1] += lost;
    if (won !== lost) standing.matches[won > lost ? 0 : 1]++;
  }
  return standing;
}

/** The best first. */
export function standingsOf(rounds: Rounds, names: readonly string[]): PodStanding[] {
  const lead = ([won, lost]: [number, number]): number => won - lost;
  return names
    .map((name, seat) => standingOf(seat, name, rounds))
    .sort(
      (one, other) =>
        lead(other.matches) - lead(one.matches) || lead(other.games) - lead(one.games),
    );
}

function pair(waiting: readonly number[], rounds: Rounds): PodResult['seats'][] | undefined {
  const [seat, ...others] = waiting;
  if (seat === undefined) return [];
  for (const rival of others) {
    const haveMet = rounds
      .flat()
      .some(({ seats }) => seats.includes(seat) && seats.includes(rival));
    const rest = haveMet
      ? undefined
      : pair(
          others.filter((one) => one !== rival),
          rounds,
        );
    if (rest !== undefined) return [[Math.min(seat, rival), Math.max(seat, rival)], ...rest];
  }
  return undefined;
}

/** Seat 0's match comes first. In the first round, each plays whoever sat across the table. */
export function nextPairings(rounds: Rounds, names: readonly string[]): PodResult['seats'][] {
  const across = (seat: number): number => seat % (names.length / 2);
  const seats = standingsOf(rounds, names).map(({ seat }) => seat);
  if (rounds.length === 0) seats.sort((one, other) => across(one) - across(other));
  return pair(seats, rounds)!.sort(([one], [other]) => one - other);
}
