/** One deck against another, or against a field, as `apnap sim` plays them. */
import { standInsAmong } from '../../cards/stand-ins.ts';
import type { Ruleset } from '../../model/ruleset.ts';
import type { FieldMatchup } from '../../sim/figures/field.ts';
import type { Interval } from '../../sim/figures/statistics.ts';
import type { DeckList, Design } from '../../sim/match.ts';
import type { GameOutcome } from '../../sim/outcome.ts';
import { matchOf, TrialTally } from '../../sim/portable.ts';
import type { DeckText } from '../shelf.ts';
import { LabRun } from './runs.ts';

const COMMANDER_SEATS = 4;

export interface SimulationRequest {
  /** The first deck, and then its opponents. */
  decks: DeckText[];
  /** For each opponent, if they are a field. They need not add up to 1. */
  shares?: number[];
  bot: string;
  format: string;
  seed: number;
  games: number;
}

export interface Standing {
  games: number;
  /** The first deck's, and its opponents'. */
  wins: [number, number];
  draws: number;
  /** The games that threw. They are in no other figure. */
  errors: number;
  isOver: boolean;
  /** The cards that did not play as they are printed. */
  standIns: string[];
  /** The players in a game. */
  seats: number;
  /** The first deck's win rate, weighted by the shares, and its 95% interval. */
  rate: number;
  interval: Interval;
  /** The best first. */
  matchups: FieldMatchup[];
  /** The first deck's games and wins. */
  onThePlay: [number, number];
  onTheDraw: [number, number];
  /** The wins of each side, by the number of the game's last turn. */
  endings: { turn: number; deck: number; wins: number }[];
}

type Counts = Pick<Standing, 'games' | 'wins' | 'draws' | 'onThePlay' | 'onTheDraw' | 'endings'>;

export class Simulation {
  readonly #run: LabRun;
  readonly #shares: number[];
  readonly #seats: number;
  readonly #standIns: string[];
  readonly #tally = new TrialTally();
  readonly #counts: Counts = {
    games: 0,
    wins: [0, 0],
    draws: 0,
    onThePlay: [0, 0],
    onTheDraw: [0, 0],
    endings: [],
  };

  constructor(
    { shares, bot, seed, games }: SimulationRequest,
    decks: DeckList[],
    ruleset: Ruleset,
  ) {
    const total = shares?.reduce((sum, share) => sum + share, 0) ?? 1;
    this.#shares = shares?.map((share) => share / total) ?? [1];
    this.#seats = ruleset.deck.commander ? Math.min(COMMANDER_SEATS, decks.length) : 2;
    this.#standIns = standInsAmong(decks.flat());
    const field: Design = {
      kind: 'field',
      contenders: 1,
      shares: this.#shares,
      seats: this.#seats,
    };
    const design = shares ? field : undefined;
    this.#run = new LabRun(matchOf({ decks, design, seed, ruleset, bots: [bot] }), bot, games);
  }

  play(milliseconds: number): Standing {
    const run = this.#run;
    run.play(milliseconds, (outcome) => this.#count(outcome));
    const { winRate, interval, matchups } = this.#tally.field(0, this.#shares, 1);
    const progress = { errors: run.errors, isOver: run.played === run.total, seats: this.#seats };
    return {
      ...this.#counts,
      ...progress,
      rate: winRate ?? 0,
      interval,
      matchups,
      standIns: this.#standIns,
    };
  }

  #count(outcome: GameOutcome): void {
    const { winner, first, turns: turn } = outcome;
    const counts = this.#counts;
    const split = first === 0 ? counts.onThePlay : counts.onTheDraw;
    this.#tally.add(outcome);
    counts.games++;
    split[0]++;
    if (winner === 0) split[1]++;
    if (winner === null) {
      counts.draws++;
      return;
    }
    const deck = Math.min(1, winner);
    counts.wins[deck]!++;
    const ending = counts.endings.find((one) => one.turn === turn && one.deck === deck);
    if (ending === undefined) counts.endings.push({ turn, deck, wins: 1 });
    else ending.wins++;
  }
}
