import type { Decision, DecisionKind } from '../model/decisions.ts';
import type { View } from '../model/view.ts';
import type { SeatQueries } from './seat/queries.ts';

/**
 * All that a bot is given. The decision and the view are built when they are first asked for,
 * and the situation holds only during the call that it is passed to. A view shares the parts that
 * have not changed with the bot's earlier views, so it must be left as it is.
 */
export interface Situation {
  readonly player: number;
  readonly kind: DecisionKind;
  /** The number of options. */
  readonly count: number;
  /** Enough of the view to tell, without building it, whether a moment matters. */
  readonly step: string;
  readonly active: number;
  readonly stackSize: number;
  /** The bot's own generator. Using no other keeps its games reproducible. */
  readonly random: {
    /** A whole number from 0 up to, but not including, `bound`. */
    below(bound: number): number;
  };
  decision(): Decision;
  view(): View;
  /**
   * A game that looks the same to this seat, with the hidden cards dealt afresh. There is none in
   * the middle of an announcement or a resolution: only with priority, at a mulligan, and while
   * attackers or blockers are declared.
   */
  sample(seed: number): World | undefined;
  /** @internal What the built-in bots ask the rules. */
  queries(): SeatQueries;
  /**
   * @internal Like `sample`, at any decision. In a game between bots it works in the middle of an
   * announcement or a resolution only after a first call. Against a person, it uses no decklist.
   */
  lookAhead(seed: number): Lookahead | undefined;
}

/** @internal */
export interface Lookahead {
  /**
   * Plays a copy from the present decision until that many more turns have begun. Gives nothing
   * if the fresh deal does not lead to this decision.
   */
  playOn(bots: readonly Bot[], turns: number): SeatQueries | undefined;
}

/** One way that the game might really be. It owes nothing to the true order of hidden cards. */
export interface World {
  /**
   * Plays a copy from the present decision, with a bot for each seat, until that many more turns
   * have begun or the game is over. Returns what the seat that sampled it then sees.
   */
  playOn(bots: readonly Bot[], turns: number): View;
}

/** Makes every kind of decision for one seat in one game. */
export interface Bot {
  /** Returns a position in the decision's options. */
  decide(situation: Situation): number;
}

/** What the default export of a user's bot is called with. */
export interface BotKit {
  /** Makes a built-in bot, to leave some decisions to. */
  readonly builtIn: (name: string) => Bot;
}
