import type { Decision, DecisionKind } from '../model/decisions.ts';
import type { CardDefinition } from '../model/definition/index.ts';
import type { ObjectView, View } from '../model/view.ts';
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
  /** A game that looks the same to this seat, with the hidden cards dealt afresh. */
  sample(seed: number, guesses?: readonly Guess[]): World;
  /** @internal What the built-in bots ask the rules. */
  queries(): SeatQueries;
}

/** What one player's hidden cards are taken to be. `makeGuess` makes one from names. */
export interface Guess {
  readonly player: number;
  /** Their whole list. What has not been seen of it is dealt to their hidden cards. */
  readonly deck?: readonly CardDefinition[];
  /** Cards that take the places of unknown ones in their hand, as far as there are any. */
  readonly hand?: readonly CardDefinition[];
}

/**
 * One way that the game might be, to search in. An action is a position in the decision's options,
 * as a bot's answer is. A question with one option is not asked.
 */
export interface World {
  /** The seat that is to act, or `null` once the game is over. */
  readonly player: number | null;
  decision(): Decision | null;
  /** Of options that are the same but for a handle, only the first is listed. */
  legalActions(): number[];
  /** A decision with `anyName` also takes a card's name. If it throws, the world is as it was. */
  apply(action: number | string): void;
  /** An independent copy, with the same hidden cards and the same luck to come. */
  fork(): World;
  /** As in a `Situation`, for the seat that is to act. */
  sample(seed: number, guesses?: readonly Guess[]): World;
  /** By seat: 1 for a win, −1 for a loss, and 0 for a draw or a game that goes on. */
  returns(): number[];
  view(player: number): View;
  /** The same in all worlds that this player cannot tell apart. */
  informationKey(player: number): string;
  /** The same for positions that differ only in handles, in who knows what and in luck to come. */
  hash(): string;
  /** What a bot would do at the present decision. */
  suggest(bot: Bot): number;
  /** Lets a bot for each seat play until that many more turns have begun, or to the end. */
  play(bots: readonly Bot[], turns?: number): void;
  /** Does `play` on a fork, and returns what the seat that sampled the world then sees. */
  playOn(bots: readonly Bot[], turns: number): View;
  /** @internal What the learned value asks the rules. It holds until a fork is next used. */
  queries(player: number): SeatQueries;
}

/** Makes every kind of decision for one seat in one game. */
export interface Bot {
  /** Returns a position in the decision's options. */
  decide(situation: Situation): number;
}

/** One way to go on from a decision: an answer, or a whole attack or defence. */
export interface Line {
  /** How much less the advisor thinks of it than of its own choice. A plain 2/2 is worth 4. */
  readonly gap: number;
  /** Its position in the options. */
  readonly action?: number;
  /** For an attack or a defence: how it differs from the advisor's own, such as `all` or `fewer`. */
  readonly plan?: string;
}

/** What an advisor makes of a card. */
export interface CardReading {
  /** What it does when it is cast, and what its abilities go on doing, such as `removal`. */
  readonly roles: readonly string[];
  readonly lastingRoles: readonly string[];
  /** The damage that it can deal to a player. */
  readonly burn: number;
  readonly hasStorm: boolean;
  /** The seat's deck is built around it. */
  readonly isKey: boolean;
}

/** The heuristic bot, for a bot that searches. */
export interface Advisor extends Bot {
  /** In place of `decide`. If there are lines worth comparing, the first is that of `action`. */
  advise(situation: Situation): { action: number; lines: Line[] };
  /**
   * Takes one of the lines that were advised at this decision or, in place of `decide`, any action.
   * It returns the answer to give, and `decide` goes on with the rest of the line.
   */
  follow(situation: Situation, line: Line | number): number;
  /** A copy that has the same in mind, to play in a world. It samples no worlds of its own. */
  fork(): Advisor;
  read(situation: Situation, card: ObjectView): CardReading;
  /** How much mana the seat could make now. */
  mana(situation: Situation): number;
}

/** What the default export of a user's bot is called with. */
export interface BotKit {
  /** Makes a built-in bot, to leave some decisions to. */
  readonly builtIn: (name: string) => Bot;
  readonly makeAdvisor: () => Advisor;
  /** The learned value: a seat's chance of winning, from what it knows as a turn begins. */
  readonly winChance: (world: World, player: number) => number;
}
