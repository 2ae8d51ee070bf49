/** What is kept of a game once it has been played. All of it is JSON. */
import type { GameResult } from '../model/decisions.ts';
import type { ManaRecord } from './mana/diary.ts';
import type { Uses } from './uses.ts';

export interface SeatOutcome {
  readonly entrant: number;
  readonly mulligans: number;
  /** The distinct cards that were in its hand, as positions among the match's cards. */
  readonly held: readonly number[];
  /** Those of `held` that were never cast, activated or put onto the battlefield, if that was watched. */
  readonly idle?: readonly number[];
}

export interface GameOutcome extends GameResult {
  readonly first: number;
  readonly turns: number;
  readonly decisions: number;
  readonly course: number;
  readonly seats: readonly SeatOutcome[];
  readonly uses?: Uses;
  /** Against a goldfish: the deck's own turn on which each tracked card was first cast, or 0. */
  readonly firstCasts?: readonly number[];
  readonly mana?: ManaRecord;
  /** If this is the first game of a best-of match: the other games, and who won the match. */
  readonly rest?: { readonly games: readonly GameOutcome[]; readonly winner: number | null };
}

/** The seat that won the trial: the best-of match, or else the one game. */
export function winnerOfTrial({ winner, rest }: GameOutcome): number | null {
  return rest ? rest.winner : winner;
}

export function gamesOfTrial(outcome: GameOutcome): GameOutcome[] {
  return [outcome, ...(outcome.rest?.games ?? [])];
}

/** The first seat's own turn, or its last one, at a turn of the game. */
export function ownTurn({ turns, first }: Pick<GameOutcome, 'turns' | 'first'>, seats = 2): number {
  const turnsBefore = (seats - first) % seats;
  return Math.max(0, Math.ceil((turns - turnsBefore) / seats));
}
