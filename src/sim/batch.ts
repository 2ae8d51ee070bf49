/** The unit of work: consecutive games of a match. Its result is JSON. */
import { PractisedNetwork } from '../bots/learned/value.ts';
import { searchBot } from '../bots/search/index.ts';
import type { Bot } from '../engine/bot.ts';
import { playOut } from '../engine/play-out.ts';
import type { GameResult } from '../model/decisions.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import type { RulesModule } from '../model/modules.ts';
import { importModules } from './code-files.ts';
import { faultOf, type Fault } from './fault.ts';
import { LAST_GOLDFISH_TURN } from './limits.ts';
import { positionsOf, type Match } from './match.ts';
import { loadBot, type CustomBot } from './players.ts';
import { transcriptOf, type Transcript } from './replay/transcript.ts';
import { entrantsOf, GOLDFISH, seatingOf, type Seating } from './seating.ts';
import { UseWatcher, type Uses } from './uses.ts';

export interface GameRange {
  readonly start: number;
  /** The first game that is left out. */
  readonly end: number;
}

export interface SeatOutcome {
  readonly entrant: number;
  readonly mulligans: number;
  /** The distinct cards that were in its hand, as positions among the match's cards. */
  readonly held: readonly number[];
}

export interface GameOutcome extends GameResult {
  readonly first: number;
  readonly turns: number;
  readonly decisions: number;
  readonly course: number;
  readonly seats: readonly SeatOutcome[];
  readonly uses?: Uses;
}

export interface Batch {
  /** In game order, with `null` for a game that threw. */
  readonly outcomes: readonly (GameOutcome | null)[];
  /** The first few games that threw. */
  readonly failures: readonly Transcript[];
}

export const MOST_FAILURES_KEPT = 5;

/** The first option is the one that does least: it keeps, passes and declines. */
export const GOLDFISH_BOT: CustomBot = { name: 'goldfish', make: () => ({ decide: () => 0 }) };

/** The first seat's own turn, or its last one, at a turn of a game of two. */
export function ownTurn({ turns, first }: Pick<GameOutcome, 'turns' | 'first'>): number {
  return Math.ceil((turns - first) / 2);
}

/** Plays the games of one match. */
export class Dealer {
  private readonly match: Match;
  readonly bots: readonly CustomBot[];
  readonly modules: readonly RulesModule[];
  private readonly positions: ReadonlyMap<CardDefinition, number>;
  private readonly practised: PractisedNetwork | undefined;

  private constructor(match: Match, bots: readonly CustomBot[], modules: readonly RulesModule[]) {
    this.modules = modules;
    this.match = match;
    this.bots = bots;
    this.practised = match.practice && new PractisedNetwork(match.practice);
    this.positions = positionsOf(match.decks);
  }

  static async of(match: Match): Promise<Dealer> {
    return new Dealer(
      match,
      await Promise.all(match.bots.map(loadBot)),
      await importModules(match.modules),
    );
  }

  /** `beforeGame` is shown the batch so far. */
  playBatch({ start, end }: GameRange, beforeGame?: (soFar: Batch) => void): Batch {
    const outcomes: (GameOutcome | null)[] = [];
    const failures: Transcript[] = [];
    for (let game = start; game < end; game++) {
      beforeGame?.({ outcomes, failures });
      const seating = seatingOf(this.match, game);
      try {
        outcomes.push(this.play(seating));
      } catch (thrown) {
        outcomes.push(null);
        if (failures.length < MOST_FAILURES_KEPT) {
          failures.push({ ...this.record(game), error: faultOf(thrown) });
        }
      }
    }
    return { outcomes, failures };
  }

  /** Plays a game and keeps its choices. Games that nobody asks for do not pay for that. */
  record(game: number): Transcript {
    const seating = seatingOf(this.match, game);
    const choices: number[] = [];
    let error: Fault | null = null;
    try {
      this.play(seating, choices);
    } catch (thrown) {
      error = faultOf(thrown);
    }
    const bots = this.botsAt(seating).map(({ name }) => name);
    const { ruleset } = this.match;
    const modules = this.modules.map(({ name }) => name);
    return transcriptOf(seating, {
      game,
      bots,
      choices,
      error,
      ...(ruleset && { ruleset }),
      ...(modules.length > 0 && { modules }),
    });
  }

  private botsAt({ seats }: Seating): CustomBot[] {
    const { match, practised } = this;
    return seats.map(({ bot }, seat) => {
      if (bot === GOLDFISH) return GOLDFISH_BOT;
      if (practised === undefined || match.bots[bot] !== 'search') return this.bots[bot]!;
      const value = practised.valueAt(entrantsOf(match, seats), seat);
      return { name: 'search', make: () => searchBot({ value }) };
    });
  }

  private play(seating: Seating, choices?: number[]): GameOutcome {
    const { seats, seed, first } = seating;
    const decks = seats.map(({ deck }) => deck);
    const watcher = this.match.watchesUse ? new UseWatcher(decks) : undefined;
    const bots = this.botsAt(seating).map((bot): Bot => watcher?.watch(bot.make()) ?? bot.make());
    const played = playOut(
      { decks, seed, first, ruleset: this.match.ruleset, modules: this.modules },
      bots,
      choices,
    );
    const { result, turns, decisions, course } = played;

    let slot = 0;
    const seatOutcomes = seats.map(({ deck, entrant }, seat) => {
      const held: number[] = [];
      for (const card of deck) {
        const position = played.held[slot++] ? this.positions.get(card) : undefined;
        if (position !== undefined && !held.includes(position)) held.push(position);
      }
      return { entrant, mulligans: played.mulligans[seat]!, held };
    });
    // A goldfish cannot win, and that it runs out of cards in the end is no win either.
    const isVoid =
      this.match.design.kind === 'goldfish' &&
      (result.winner !== 0 || ownTurn(played) > LAST_GOLDFISH_TURN);
    return {
      winner: isVoid ? null : result.winner,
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
