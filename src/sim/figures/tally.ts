import { createHash } from 'node:crypto';
import { fieldOf } from '../field/seating.ts';
import { GOLDFISH } from '../goldfish.ts';
import type { Match } from '../match.ts';
import { gamesOfTrial, type GameOutcome } from '../outcome.ts';
import { PairTally } from './comparison.ts';
import { TrialTally, type FieldFigures } from './field.ts';
import { PodTally } from './limited.ts';
import { ManaTally } from './mana.ts';
import { EntrantRecord } from './record.ts';
import { UseTally } from './unused.ts';

/** What every kind of run reports. It depends only on the match and the number of games. */
export interface Totals {
  /** Those that were won, drawn or threw. */
  games: number;
  draws: number;
  /** The games that threw. They are in no rate, mean or split. */
  errors: number;
  /** Those of the draws that ran out of the work budget. */
  unfinished: number;
  /** Every player's turns. It is `null` if every game threw. */
  meanTurns: number | null;
  /** The share of games that whoever went first won. A goldfish run has none. */
  firstPlayerWinRate: number | null;
  /** Those with two or more options, in all games together. */
  decisions: number;
  digest: string;
}

const DIGEST_LENGTH = 16;

/** Adds up games, which must come in order. Its size does not grow with their number. */
export class Tally {
  readonly match: Match;
  readonly pairs = new PairTally();
  readonly uses = new UseTally();
  readonly results = new TrialTally();
  readonly pods = new PodTally();
  readonly mana: ManaTally | undefined;
  trials = 0;
  games = 0;
  private readonly records: (EntrantRecord | undefined)[] = [];
  private draws = 0;
  private errors = 0;
  private unfinished = 0;
  private firstPlayerWins = 0;
  private turns = 0;
  private decisions = 0;
  private readonly hash = createHash('sha256');

  constructor(match: Match) {
    this.match = match;
    if (match.design.kind === 'mana') this.mana = new ManaTally(match, match.design);
  }

  recordOf(entrant: number): EntrantRecord {
    return (this.records[entrant] ??= new EntrantRecord());
  }

  /** `null` is a trial in which a game threw. */
  add(outcome: GameOutcome | null): void {
    const { kind } = this.match.design;
    const trial = this.trials++;
    if (kind === 'compare') this.pairs.add(trial, outcome);
    if (outcome === null) {
      this.games++;
      this.errors++;
      this.hash.update('error\n');
      return;
    }
    if (kind === 'limited') this.pods.add(trial, outcome);
    if (outcome.mana) this.mana?.add(trial, outcome, outcome.mana);
    this.results.add(outcome);
    for (const game of gamesOfTrial(outcome)) this.addGame(game);
  }

  private addGame(outcome: GameOutcome): void {
    this.games++;
    this.hash.update(`${outcome.course}\n`);
    if (outcome.winner === null) this.draws++;
    if (outcome.winner === outcome.first) this.firstPlayerWins++;
    if (outcome.reason === 'limit') this.unfinished++;
    this.turns += outcome.turns;
    this.decisions += outcome.decisions;
    outcome.seats.forEach(({ entrant }, seat) => {
      if (entrant !== GOLDFISH) this.recordOf(entrant).add(outcome, seat);
    });
    if (outcome.uses) this.uses.add(outcome.uses);
  }

  /** For each contender of a run against a field. */
  field(): FieldFigures[] {
    const { contenders = 0, shares = [] } = fieldOf(this.match) ?? {};
    return Array.from({ length: contenders }, (_, deck) =>
      this.results.field(deck, shares, contenders),
    );
  }

  /** The figures so far. More games may follow. */
  totals(): Totals {
    const { games, draws, errors, unfinished, decisions } = this;
    const played = games - errors;
    const isOpposed = !['goldfish', 'mana'].includes(this.match.design.kind);
    return {
      games,
      draws,
      errors,
      unfinished,
      meanTurns: played === 0 ? null : this.turns / played,
      firstPlayerWinRate: played > 0 && isOpposed ? this.firstPlayerWins / played : null,
      decisions,
      digest: this.hash.copy().digest('hex').slice(0, DIGEST_LENGTH),
    };
  }
}
