import { createHash } from 'node:crypto';
import { MOST_FAILURES_KEPT, type Batch, type Failure, type Outcome } from './batch.ts';
import { wilsonInterval, type Interval } from './statistics.ts';

export interface Split {
  games: number;
  wins: number;
}

/** These depend only on the match and the number of games. Lists have an entry for each deck. */
export interface Figures {
  /** The sum of `wins`, `draws` and `errors`. */
  games: number;
  wins: number[];
  draws: number;
  /** The games that threw. They are in no rate, mean or split. */
  errors: number;
  /** Those of the draws that ran out of the work budget. */
  unfinished: number;
  /** The first of `intervals`. */
  interval: Interval;
  /** 95% intervals of the win rates. */
  intervals: Interval[];
  onThePlay: Split[];
  onTheDraw: Split[];
  /** Every player's turns. It is `null` if every game threw. */
  meanTurns: number | null;
  /** Those with two or more options, in all games together. */
  decisions: number;
  digest: string;
}

const DIGEST_LENGTH = 16;

/** Adds up batches, which must come in game order. Its size does not grow. */
export class Tally {
  /** The first few games that threw. */
  readonly failures: Failure[] = [];
  games = 0;
  private draws = 0;
  private errors = 0;
  private unfinished = 0;
  private turns = 0;
  private decisions = 0;
  private readonly seats: { play: Split; draw: Split }[];
  private readonly hash = createHash('sha256');

  constructor(seats: number) {
    this.seats = Array.from({ length: seats }, () => ({
      play: { games: 0, wins: 0 },
      draw: { games: 0, wins: 0 },
    }));
  }

  add({ outcomes, failures }: Batch): void {
    this.games += outcomes.length;
    for (const outcome of outcomes) {
      if (outcome === null) this.errors++;
      else this.count(outcome);
    }
    this.hash.update(outcomes.map((outcome) => `${outcome?.course ?? 'error'}\n`).join(''));
    this.failures.push(...failures.slice(0, MOST_FAILURES_KEPT - this.failures.length));
  }

  /** The figures so far. More batches may follow. */
  figures(): Figures {
    const { games, draws, errors, unfinished, decisions, seats } = this;
    const played = games - errors;
    const wins = seats.map(({ play, draw }) => play.wins + draw.wins);
    const intervals = wins.map((won) => wilsonInterval(won, played));
    return {
      games,
      wins,
      draws,
      errors,
      unfinished,
      interval: intervals[0]!,
      intervals,
      onThePlay: seats.map(({ play }) => ({ ...play })),
      onTheDraw: seats.map(({ draw }) => ({ ...draw })),
      meanTurns: played === 0 ? null : this.turns / played,
      decisions,
      digest: this.hash.copy().digest('hex').slice(0, DIGEST_LENGTH),
    };
  }

  private count({ winner, reason, first, turns, decisions }: Outcome): void {
    if (winner === null) this.draws++;
    if (reason === 'limit') this.unfinished++;
    this.turns += turns;
    this.decisions += decisions;
    this.seats.forEach(({ play, draw }, seat) => {
      const split = seat === first ? play : draw;
      split.games++;
      if (seat === winner) split.wins++;
    });
  }
}
