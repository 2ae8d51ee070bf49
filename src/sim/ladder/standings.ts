/** The results of a ladder's games, which must come in order. Its size does not grow with them. */
import type { GameOutcome } from '../outcome.ts';
import { pairingsOf, type Pairing } from './design.ts';

/** As the first bot of the pairing sees it. */
export interface PairingRecord {
  readonly bots: Pairing;
  wins: number;
  draws: number;
  losses: number;
  /** The deals in which it scored 0, ½, 1, 1½ and 2 points. */
  readonly deals: number[];
}

export class Standings {
  readonly bots: number;
  readonly pairings: readonly PairingRecord[];
  /** Those that are counted. A round in which a game threw is left out whole. */
  rounds = 0;
  /** For every two pairings, the sum over the rounds of the product of their points. */
  readonly products: number[][];
  /** The points in each game of the round under way. */
  private round: (number | null)[] = [];

  constructor(bots: number) {
    this.bots = bots;
    this.pairings = pairingsOf(bots).map((pairing) => {
      return { bots: pairing, wins: 0, draws: 0, losses: 0, deals: [0, 0, 0, 0, 0] };
    });
    this.products = this.pairings.map(() => this.pairings.map(() => 0));
  }

  /** `null` is a game that threw. */
  add(outcome: Pick<GameOutcome, 'winner'> | null): void {
    const seat = this.round.length % 2;
    this.round.push(outcome && (outcome.winner === null ? 0.5 : Number(outcome.winner === seat)));
    if (this.round.length < 2 * this.pairings.length) return;
    const points = this.round.filter((one) => one !== null);
    if (points.length === this.round.length) this.addRound(points);
    this.round = [];
  }

  private addRound(games: readonly number[]): void {
    this.rounds++;
    const points = this.pairings.map((record, index) => {
      const [one, other] = [games[2 * index]!, games[2 * index + 1]!];
      for (const game of [one, other]) {
        if (game === 1) record.wins++;
        else if (game === 0) record.losses++;
        else record.draws++;
      }
      record.deals[2 * (one + other)]!++;
      return one + other;
    });
    this.products.forEach((row, one) => {
      points.forEach((scored, other) => (row[other]! += points[one]! * scored));
    });
  }
}

export function pointsOf({ wins, draws }: PairingRecord): number {
  return wins + draws / 2;
}
