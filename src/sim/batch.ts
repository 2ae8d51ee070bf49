/** The unit of work: consecutive trials of a match. Its result is JSON. */
import { EFFORTS } from '../bots/index.ts';
import type { Career } from '../bots/learned/fit.ts';
import { PractisedNetwork } from '../bots/learned/value.ts';
import { searchBot } from '../bots/search/index.ts';
import type { Bot } from '../engine/bot.ts';
import { playOut, type PlayedGame } from '../engine/play-out.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';
import { CastWatcher } from './cast-watcher.ts';
import { faultOf, type Fault } from './fault.ts';
import { GOLDFISH, GOLDFISH_BOT } from './goldfish.ts';
import { LAST_GOLDFISH_TURN } from './limits.ts';
import { ManaDiary } from './mana/diary.ts';
import { guideOf } from './mana/guide.ts';
import { ManaPilot } from './mana/pilot.ts';
import { cardsOf, commandersOf, positionsOf, type Match } from './match.ts';
import { playBestOf } from './matches/best-of.ts';
import { ownTurn, type GameOutcome, type SeatOutcome } from './outcome.ts';
import type { CustomBot } from './players.ts';
import { transcriptOf, type Transcript } from './replay/transcript.ts';
import { entrantsOf, seatingOf, type Seating } from './seating.ts';
import { UseWatcher } from './uses.ts';
import { selfPlay } from './self-play.ts';

export interface GameRange {
  readonly start: number;
  /** The first game that is left out. */
  readonly end: number;
}

export interface Batch {
  /** In game order, with `null` for a game that threw. */
  readonly outcomes: readonly (GameOutcome | null)[];
  /** The first few games that threw. */
  readonly failures: readonly Transcript[];
}

export const MOST_FAILURES_KEPT = 5;

/** Watching which cards are used slows a game, so only a run's first games are watched. */
const WATCHED_TRIALS_A_DECK = 60;

/** Plays the games of one match. */
export class Dealer {
  private readonly match: Match;
  readonly bots: readonly CustomBot[];
  readonly modules: readonly RulesModule[];
  private readonly positions: ReadonlyMap<CardDefinition, number>;
  private readonly practised: PractisedNetwork | undefined;

  /** `bots` and `modules` are the match's, ready to use. */
  constructor(match: Match, bots: readonly CustomBot[], modules: readonly RulesModule[] = []) {
    this.modules = modules;
    this.match = match;
    this.bots = bots;
    this.practised = match.practice && new PractisedNetwork(match.practice);
    this.positions = positionsOf([cardsOf(match)]);
  }

  /** `beforeGame` is shown the batch so far. */
  playBatch({ start, end }: GameRange, beforeGame?: (soFar: Batch) => void): Batch {
    const outcomes: (GameOutcome | null)[] = [];
    const failures: Transcript[] = [];
    for (let game = start; game < end; game++) {
      beforeGame?.({ outcomes, failures });
      const isWatched = game < WATCHED_TRIALS_A_DECK * this.match.decks.length;
      try {
        outcomes.push(this.playTrial(game, (seating) => this.play(game, seating, isWatched)));
      } catch (thrown) {
        outcomes.push(null);
        if (failures.length < MOST_FAILURES_KEPT) {
          failures.push({ ...this.recordAll(game).at(-1)!, error: faultOf(thrown) });
        }
      }
    }
    return { outcomes, failures };
  }

  /**
   * Plays a game and keeps its choices. Games that nobody asks for do not pay for that. `nth` is
   * which game of a best-of match, from 1.
   */
  record(game: number, nth = 1): Transcript {
    const transcripts = this.recordAll(game);
    const transcript = transcripts[nth - 1];
    if (transcript) return transcript;
    throw new InputError(`Number ${game} has no game ${nth}. It ends after ${transcripts.length}.`);
  }

  /** Plays games to learn from. One that fails teaches nothing, and the run reports its like. */
  practise({ start, end }: GameRange): Career[] {
    const { match, practised, modules } = this;
    const careers: Career[] = [];
    for (let game = start; game < end; game++) {
      const { seats, seed, first } = seatingOf(match, game);
      const setup = {
        decks: seats.map(({ deck }) => deck),
        seed,
        first,
        ruleset: match.ruleset,
        modules,
      };
      try {
        careers.push(
          ...selfPlay(setup, (seat) => practised!.familiarAt(entrantsOf(match, seats), seat)),
        );
      } catch {
        continue;
      }
    }
    return careers;
  }

  /** The games of a trial, up to any that throws. */
  private recordAll(game: number): Transcript[] {
    const games: { seating: Seating; choices: number[] }[] = [];
    let fault: Fault | null = null;
    try {
      this.playTrial(game, (seating) => {
        games.push({ seating, choices: [] });
        return this.play(game, seating, false, games.at(-1)!.choices);
      });
    } catch (thrown) {
      if (games.length === 0) throw thrown;
      fault = faultOf(thrown);
    }
    const { ruleset, names } = this.match;
    const modules = this.modules.map(({ name }) => name);
    return games.map(({ seating, choices }, index) =>
      transcriptOf(seating, {
        game,
        bots: this.botsAt(seating, game).map(({ name }) => name),
        choices,
        error: index === games.length - 1 ? fault : null,
        ...(names && { names: seating.seats.map(({ entrant }) => names[entrant] ?? 'Goldfish') }),
        ...(ruleset && { ruleset }),
        ...(modules.length > 0 && { modules }),
      }),
    );
  }

  private playTrial(game: number, play: (seating: Seating) => GameOutcome): GameOutcome {
    const seating = seatingOf(this.match, game);
    return this.match.bestOf === undefined ? play(seating) : playBestOf(this.match, seating, play);
  }

  private botsAt({ seats }: Seating, game: number): CustomBot[] {
    const { match } = this;
    const practised = game < (match.practisedFrom ?? 0) ? undefined : this.practised;
    return seats.map(({ bot }, seat) => {
      if (bot === GOLDFISH) return GOLDFISH_BOT;
      const effort = EFFORTS.get(match.bots[bot]);
      if (practised === undefined || effort === undefined) return this.bots[bot]!;
      const value = practised.valueAt(entrantsOf(match, seats), seat);
      return { name: this.bots[bot]!.name, make: () => searchBot({ effort, value }) };
    });
  }

  private play(
    game: number,
    seating: Seating,
    isWatched: boolean,
    choices?: number[],
  ): GameOutcome {
    const { design, ruleset, watchesUse } = this.match;
    const { seats, seed, first } = seating;
    const decks = seats.map(({ deck }) => deck);
    const setup = { decks, seed, first, ruleset, modules: this.modules };
    if (design.kind === 'mana') {
      const guide = guideOf(decks[0]!, commandersOf(this.match));
      const diary = new ManaDiary(guide, first, seats.length);
      const pilot = new ManaPilot(guide, diary, design.mulligans);
      const bots = seats.map((_, seat) => (seat === 0 ? pilot : GOLDFISH_BOT.make()));
      const played = playOut(setup, bots, choices, diary);
      return { ...this.outcomeOf(seating, played), winner: null, mana: diary.record(design.turns) };
    }

    const tracked = design.kind === 'goldfish' ? (design.tracked ?? []) : [];
    const casts = isWatched || tracked.length > 0 ? new CastWatcher(seats.length) : undefined;
    const watcher = watchesUse ? new UseWatcher(decks) : undefined;
    const bots = this.botsAt(seating, game).map(
      (bot): Bot => watcher?.watch(bot.make()) ?? bot.make(),
    );
    const played = playOut(setup, bots, choices, casts);
    const outcome = this.outcomeOf(seating, played, casts, watcher);
    if (design.kind !== 'goldfish') return outcome;
    // A goldfish cannot win, and that it runs out of cards in the end is no win either.
    const hasWon = outcome.winner === 0 && ownTurn(played) <= LAST_GOLDFISH_TURN;
    const firstCasts = tracked.map((name) => {
      const turns = casts!.firstCast(0, name);
      return turns === undefined ? 0 : Math.max(1, ownTurn({ turns, first }));
    });
    return { ...outcome, winner: hasWon ? 0 : null, firstCasts };
  }

  private outcomeOf(
    { seats, first }: Seating,
    played: PlayedGame,
    casts?: CastWatcher,
    watcher?: UseWatcher,
  ): GameOutcome {
    let slot = 0;
    const seatOutcomes = seats.map(({ deck, entrant }, seat): SeatOutcome => {
      const held: number[] = [];
      const idle: number[] | undefined = casts && [];
      for (const card of deck) {
        const position = played.held[slot++] ? this.positions.get(card) : undefined;
        if (position === undefined || held.includes(position)) continue;
        held.push(position);
        if (casts?.wasUsed(seat, card) === false) idle!.push(position);
      }
      return { entrant, mulligans: played.mulligans[seat]!, held, idle };
    });
    const { result, turns, decisions, course } = played;
    return {
      winner: result.winner,
      reason: result.reason,
      first,
      turns,
      decisions,
      course,
      seats: seatOutcomes,
      uses: watcher?.uses(),
    };
  }
}
