/**
 * The game as the solver sees it: positions at which someone has a real choice. Like the engine's
 * driver, it pauses a segment by a throw and replays it, and it never changes a position.
 */
import { WAIT } from '../../../engine/driver.ts';
import { snapshotOf } from '../../../engine/position.ts';
import { isPlayer, type Entity, type ObjectId, type PlayerId } from '../../../model/ids.ts';
import type { Listed } from '../../../rules/abilities/ability-set.ts';
import { EXTRA } from '../../../rules/payment/activating.ts';
import type { SourceUse } from '../../../rules/payment/debt.ts';
import type { Option, Question } from '../../../rules/question.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { CompiledRuleset } from '../../../rules/turn/ruleset.ts';
import { NONE } from '../../../state/lists.ts';
import { copyPlayer } from '../../../state/players.ts';
import { copyState, type GameState } from '../../../state/state.ts';
import { WatchingDriver, type SearchStart } from './chance.ts';
import { Identity } from '../../../engine/identity/identity.ts';
import { Shapes } from '../../../engine/identity/shapes.ts';
import { keyOfCommanders, keyOfHandles, seesEverything } from './modules.ts';
import { Survey } from './survey.ts';

export interface Goal {
  readonly winner: PlayerId;
  readonly lastTurn: number;
}

/** `chance` and `limit` are neither a win nor a proof that there is none. */
export type SearchOutcome = 'won' | 'lost' | 'chance' | 'limit';

export interface SearchPosition {
  readonly start: SearchStart;
  /** Those given since `start`, by their places among the options. */
  readonly answers: readonly number[];
  /** The question at `start`, where the game rested there. */
  readonly first: Question | undefined;
  readonly outcome: SearchOutcome | undefined;
  readonly question: Question | undefined;
  /** The places of the options that are worth trying. */
  readonly moves: readonly number[];
  /** The game as far as it has run. */
  readonly live: Rules;
}

/** Hears of each question once, with the place of the option taken, or -1 if all must be. */
export type ChoiceListener = (game: Rules, question: Question, choice: number) => void;

/** Narrows the winner's options, for a search that keeps to a written proof. */
export type Permission = (game: Rules, question: Question, option: Option) => boolean;

export function isResting({ first, question }: SearchPosition): boolean {
  return first !== undefined && first === question;
}

/** Whether the option is to tap something for mana that no cost is waiting for. */
export function isFloating({ type, payload }: Option): boolean {
  return type === 'activate' && (payload as Listed).ability.mana?.isPlain === true;
}

export class Arena {
  readonly ruleset: CompiledRuleset;
  readonly goal: Goal;
  readonly survey: Survey;
  readonly #permits: Permission | undefined;
  readonly #shapes: Shapes;
  readonly #identities = new WeakMap<SearchStart, Identity>();

  /** `states` hold every card that will matter. */
  constructor(
    ruleset: CompiledRuleset,
    states: readonly GameState[],
    goal: Goal,
    permits?: Permission,
  ) {
    this.ruleset = ruleset;
    this.goal = goal;
    this.survey = new Survey(
      states,
      states.some((state) => seesEverything(ruleset, state)),
    );
    this.#permits = permits;
    this.#shapes = new Shapes(this.survey.readsSpentMana);
  }

  /** For a state between two segments. Everyone has full control of their mana. */
  startOf(from: GameState): SearchStart {
    const state = copyState(from);
    state.players.forEach((player, seat) => {
      state.players[seat] = Object.assign(copyPlayer(player), { fullControl: true });
    });
    state.quick = true;
    return { shuffled: 0, ...snapshotOf(state) };
  }

  /** The first choice from such a state. */
  open(from: GameState, listener?: ChoiceListener): SearchPosition {
    return new SearchDriver(this, this.startOf(from), NONE, undefined, 0, listener).toChoice();
  }

  /** Gives these answers from the state on, and tells of every question. */
  replay(from: GameState, answers: readonly number[], listener: ChoiceListener): SearchPosition {
    return new SearchDriver(this, this.startOf(from), answers, undefined, -1, listener).toChoice();
  }

  resume(start: SearchStart): SearchPosition {
    return new SearchDriver(this, start, NONE, undefined, 0, undefined).toChoice();
  }

  after(
    { start, answers, first }: SearchPosition,
    choice: number,
    listener?: ChoiceListener,
  ): SearchPosition {
    return new SearchDriver(
      this,
      start,
      [...answers, choice],
      first,
      answers.length,
      listener,
    ).toChoice();
  }

  identify(start: SearchStart): Identity {
    let identity = this.#identities.get(start);
    if (identity === undefined) {
      identity = new Identity(start.state, start.shuffled, this.#shapes);
      this.#identities.set(start, identity);
    }
    return identity;
  }

  /** Positions with the same key have the same value. */
  keyOf(start: SearchStart): string {
    const identity = this.identify(start);
    if (this.ruleset.extension === null) return identity.key;
    if (!this.survey.seesEverything) return identity.key + keyOfCommanders(start.state);
    return identity.key + keyOfHandles(start.state, this.#shapes, identity.arrangement);
  }

  areSame(first: GameState, second: GameState): boolean {
    const [one, other] = [this.identify(this.startOf(first)), this.identify(this.startOf(second))];
    return one.key === other.key && one.arrangement === other.arrangement;
  }

  /** How the game has ended for the solver's purposes, if it has. */
  outcomeOf({ game, chanceDecided }: WatchingDriver): SearchOutcome | undefined {
    const { turn, result } = game.state;
    if (chanceDecided) return 'chance';
    if (turn > this.goal.lastTurn || game.player(this.goal.winner).lost) return 'lost';
    if (result === null) return undefined;
    if (result.reason === 'limit') return 'limit';
    return result.winner === this.goal.winner ? 'won' : 'lost';
  }

  /** Whether an option could be of any use to its player, and is allowed. */
  isRelevant(game: Rules, question: Question, option: Option): boolean {
    if (isFloating(option)) {
      if (!this.survey.mayFloat(game.traits(game.object(option.entity as ObjectId)))) return false;
    }
    // Mana beyond a cost could as well be made before or after, unless making it does something else.
    if (option.label === EXTRA && !(option.payload as SourceUse).way!.isPlayersChoice)
      return this.survey.seesEverything;
    if (this.#permits === undefined || question.player !== this.goal.winner) return true;
    return this.#permits(game, question, option);
  }
}

/** Runs from a start through some answers, and on through every choice that is none. */
class SearchDriver extends WatchingDriver {
  readonly #arena: Arena;
  readonly #listener: ChoiceListener | undefined;
  #start: SearchStart;
  #first: Question | undefined;
  #answers: number[];
  #used = 0;
  /** How many of the answers the listener has heard in an earlier run. */
  #heard: number;
  /** What the answers since the start have named, and the last question with its answer. */
  #named: Entity[] = [];
  #previous: { question: Question; option: Option } | undefined;
  #stop: SearchPosition | undefined;

  constructor(
    arena: Arena,
    start: SearchStart,
    answers: readonly number[],
    first: Question | undefined,
    heard: number,
    listener: ChoiceListener | undefined,
  ) {
    super(arena.ruleset, start, arena.survey.watchesTopCards);
    this.#arena = arena;
    this.#start = start;
    this.#answers = answers.slice();
    this.#first = first;
    this.#heard = heard;
    this.#listener = listener;
  }

  toChoice(): SearchPosition {
    this.run(this.#first);
    return this.#stop ?? this.#position(this.#arena.outcomeOf(this), undefined, NONE);
  }

  override skipped(question: Question): void {
    super.skipped(question);
    if ((this.#heard === 0 && this.#used === this.#answers.length) || this.#used > this.#heard)
      this.#listener?.(this.game, question, -1);
  }

  override checkpoint(): void {
    super.checkpoint();
    if (this.#used === this.#answers.length) this.#restart(undefined);
  }

  #restart(first: Question | undefined): void {
    this.#start = this.snapshot();
    this.#first = first;
    this.#answers = [];
    this.#named = [];
    this.#previous = undefined;
    this.#used = this.#heard = 0;
  }

  protected choose(question: Question): number {
    if (this.#used === this.#answers.length) {
      if (question === this.resting && question.options.length > 1) this.#restart(question);
      const outcome = this.#arena.outcomeOf(this);
      const moves = outcome === undefined ? this.#movesFor(question) : NONE;
      if (moves.length !== 1) {
        this.#stop = this.#position(outcome, outcome ? undefined : question, moves);
        return WAIT;
      }
      this.#answers.push(moves[0]!);
    }
    const choice = this.#answers[this.#used]!;
    if (this.#used++ >= this.#heard) this.#listener?.(this.game, question, choice);
    const option = question.options[choice]!;
    this.#named.push(option.entity);
    this.#previous = { question, option };
    return choice;
  }

  #position(
    outcome: SearchOutcome | undefined,
    question: Question | undefined,
    moves: readonly number[],
  ): SearchPosition {
    const live = this.game;
    return {
      start: this.#start,
      answers: this.#answers,
      first: this.#first,
      outcome,
      question,
      moves,
      live,
    };
  }

  /** May be empty: a set of picks is tried in one order only, and other orders lead nowhere. */
  #movesFor(question: Question): number[] {
    const { options } = question;
    const moves: number[] = [];
    for (let index = 0; index < options.length; index++) {
      const option = options[index]!;
      if (!this.#arena.isRelevant(this.game, question, option)) continue;
      if (this.#isOutOfOrder(question, option)) continue;
      if (!moves.some((move) => this.#areAlike(question, options[move]!, option)))
        moves.push(index);
    }
    return moves;
  }

  #isOutOfOrder(question: Question, option: Option): boolean {
    const previous = this.#previous;
    if (previous?.question.kind !== question.kind || question.picked === 0) return false;
    if (option.type === 'done') return false;
    if (question.kind === 'mode') return option.value < previous.option.value;
    if (this.#arena.survey.seesEverything) return false;
    if (question.kind !== 'payment' || question.source !== previous.question.source) return false;
    // Only the sources that can be counted give the same in any order.
    const commutes = ({ payload }: Option): boolean =>
      payload !== undefined && ((payload as SourceUse).way?.isCounted ?? true);
    return commutes(option) && commutes(previous.option) && option.entity < previous.option.entity;
  }

  /** Of twins the oldest is kept, which is also the one that a name in a scenario means. */
  #areAlike(question: Question, one: Option, other: Option): boolean {
    if (one.type !== other.type || one.value !== other.value) return false;
    if (this.#arena.survey.seesEverything) return false;
    const [first, second] = [one.entity as ObjectId, other.entity as ObjectId];
    if (first < 0 || isPlayer(one.entity) || isPlayer(other.entity)) return false;
    if (this.game.find(first)?.printing.front !== this.game.find(second)?.printing.front)
      return false;
    const isNamed = (id: ObjectId): boolean => id === question.source || this.#named.includes(id);
    if (isNamed(first) || isNamed(second)) return false;
    return this.#arena.identify(this.#start).areTwins(first, second);
  }
}
