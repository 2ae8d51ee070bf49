/** Figures of whole trials, which are best-of matches or single games: by opponent, and by field. */
import { winnerOfTrial, type GameOutcome } from '../outcome.ts';
import { noGames, rated, together, type Rated, type Split } from './record.ts';
import { weigh, widened, wilsonInterval, type Interval } from './statistics.ts';

export interface FieldMatchup extends Rated {
  /** A position among the run's decks. */
  opponent: number;
  share: number;
  winRate: number | null;
}

export interface FieldFigures {
  /** Weighted by the shares. It is `null` before the first game. */
  winRate: number | null;
  interval: Interval;
  /** The best first. */
  matchups: FieldMatchup[];
}

export interface MatchFigures {
  count: number;
  /** For each deck. */
  wins: number[];
  draws: number;
  /** For each deck: its matches. */
  played: number[];
  intervals: Interval[];
  /** The row's matches against the column. */
  matchups: (Rated | null)[][];
}

export class TrialTally {
  private count = 0;
  private draws = 0;
  private readonly splits: (Split | undefined)[][] = [];

  /** At a table, a trial counts for the first seat against the next, which the field's order picks. */
  add(outcome: GameOutcome): void {
    const winner = winnerOfTrial(outcome);
    this.count++;
    if (winner === null) this.draws++;
    for (const seat of outcome.seats.length === 2 ? [0, 1] : [0]) {
      const [own, other] = [outcome.seats[seat]!.entrant, outcome.seats[1 - seat]!.entrant];
      if (own < 0 || other < 0) continue;
      const split = ((this.splits[own] ??= [])[other] ??= noGames());
      split.games++;
      split.wins += Number(winner === seat);
    }
  }

  /**
   * `shares` are those of the decks from `firstOpponent` on. If the deck is among them itself, its
   * mirror counts as even.
   */
  field(deck: number, shares: readonly number[], firstOpponent: number): FieldFigures {
    const mirror = shares[deck - firstOpponent] ?? 0;
    const matchups = shares
      .map((share, index) => {
        const opponent = firstOpponent + index;
        const split = rated(this.splits[deck]?.[opponent]);
        const winRate = split.games === 0 ? null : split.wins / split.games;
        return { opponent, share, ...split, winRate };
      })
      .filter(({ opponent }) => opponent !== deck);
    const { weights, trials, unmet } = weigh(matchups);
    const rate = matchups.reduce((sum, { winRate }, at) => sum + weights[at]! * (winRate ?? 0), 0);
    const withMirror = (value: number): number => mirror / 2 + (1 - mirror) * value;
    const [low, high] = widened(wilsonInterval(rate * trials, trials), unmet, [0, 1]);
    return {
      winRate: trials === 0 ? null : withMirror(rate),
      interval: [withMirror(low), withMirror(high)],
      matchups: matchups.sort((one, other) => (other.winRate ?? -1) - (one.winRate ?? -1)),
    };
  }

  matches(decks: number): MatchFigures {
    const positions = Array.from({ length: decks }, (_, deck) => deck);
    const totals = positions.map((deck) => rated(together([...(this.splits[deck] ?? [])])));
    return {
      count: this.count,
      wins: totals.map(({ wins }) => wins),
      draws: this.draws,
      played: totals.map(({ games }) => games),
      intervals: totals.map(({ interval }) => interval),
      matchups: positions.map((row) =>
        positions.map((column) => {
          const split = this.splits[row]?.[column];
          return split ? rated(split) : null;
        }),
      ),
    };
  }
}
