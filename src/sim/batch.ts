/** The unit of work: consecutive games of a match. Its result is JSON. */
import { playOut } from '../engine/play-out.ts';
import type { GameResult } from '../model/decisions.ts';
import { faultOf, type Fault } from './fault.ts';
import { makeBot, setupOf, type Match } from './match.ts';

export interface GameRange {
  readonly start: number;
  /** The first game that is left out. */
  readonly end: number;
}

export interface Outcome extends GameResult {
  readonly first: number;
  readonly turns: number;
  readonly decisions: number;
  readonly course: number;
}

export interface Failure {
  readonly game: number;
  readonly error: Fault;
  /** Every answer that was given before the throw. */
  readonly choices: readonly number[];
}

export interface Batch {
  /** In game order, with `null` for a game that threw. */
  readonly outcomes: readonly (Outcome | null)[];
  /** The first few games that threw. */
  readonly failures: readonly Failure[];
}

/** Plays a match's batches, here or elsewhere. */
export interface Runner {
  /** How many batches may usefully be under way at once. */
  readonly capacity: number;
  play(range: GameRange): Promise<Batch>;
  close(): Promise<void>;
}

export const MOST_FAILURES_KEPT = 5;

export function playBatch(match: Match, { start, end }: GameRange): Batch {
  const outcomes: (Outcome | null)[] = [];
  const failures: Failure[] = [];
  for (let game = start; game < end; game++) {
    try {
      outcomes.push(playGame(match, game));
    } catch (thrown) {
      outcomes.push(null);
      if (failures.length < MOST_FAILURES_KEPT) {
        failures.push({ game, error: faultOf(thrown), choices: choicesOf(match, game) });
      }
    }
  }
  return { outcomes, failures };
}

function playGame(match: Match, game: number, choices?: number[]): Outcome {
  const played = playOut(setupOf(match, game), match.bots.map(makeBot), choices);
  const { result, first, turns, decisions, course } = played;
  return { winner: result.winner, reason: result.reason, first, turns, decisions, course };
}

/** Plays a failed game again, so that the others do not pay for recording. */
function choicesOf(match: Match, game: number): number[] {
  const choices: number[] = [];
  try {
    playGame(match, game, choices);
  } catch {
    // The caller has this error from the first run.
  }
  return choices;
}
