/** The score of a match between two players (CR 100.6a), and who chooses the next starting player. */
import { InputError } from '../../model/errors.ts';

export const MOST_GAMES_IN_A_MATCH = 9;
/** A drawn game is played again, but a match cannot go on for ever. */
const EXTRA_GAMES_FOR_DRAWS = 2;

export class MatchScore {
  readonly wins: [number, number] = [0, 0];
  games = 0;
  /** The seat that chooses who takes the first turn of the next game. */
  chooser: number;
  private readonly bestOf: number;

  static check(bestOf: number): void {
    if (!Number.isInteger(bestOf) || bestOf % 2 !== 1 || bestOf > MOST_GAMES_IN_A_MATCH) {
      throw new InputError(
        `A match cannot be best of ${bestOf}. Give an odd number from 1 to ${MOST_GAMES_IN_A_MATCH}.`,
      );
    }
  }

  constructor(bestOf: number, chooser: number) {
    MatchScore.check(bestOf);
    this.bestOf = bestOf;
    this.chooser = chooser;
  }

  /** CR 103.1: the loser chooses next, and after a draw whoever chose before. */
  add(winner: number | null): void {
    this.games++;
    if (winner === null) return;
    this.wins[winner]!++;
    this.chooser = 1 - winner;
  }

  get isOver(): boolean {
    const isWon = Math.max(...this.wins) > this.bestOf / 2;
    return isWon || this.games === this.bestOf + EXTRA_GAMES_FOR_DRAWS;
  }

  /** Whoever has won more games, or `null`. */
  get leader(): number | null {
    const [first, second] = this.wins;
    return first === second ? null : Number(second > first);
  }
}
