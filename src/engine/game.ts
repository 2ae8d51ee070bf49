import type { Action, Decision, GameResult, Handle } from '../model/decisions.ts';
import { IllegalActionError, InputError } from '../model/errors.ts';
import type { PlayerId } from '../model/ids.ts';
import type { GameEvent, View } from '../model/view.ts';
import type { Attempt, Explanation, WhyNot } from '../model/why.ts';
import type { Option } from '../rules/question.ts';
import { isAnnouncing } from '../rules/turn/machine.ts';
import type { Refusal } from '../rules/why/refusals.ts';
import { NONE } from '../state/lists.ts';
import { copyPlayer } from '../state/players.ts';
import type { Random } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import type { Bot, World } from './bot.ts';
import { consult } from './consult.ts';
import { describeQuestion, findAction } from './decisions.ts';
import { announcementsIn, eventsFor, type Announcement, type Logged } from './events.ts';
import {
  isStep,
  keyOfAnswer,
  proceed,
  restore,
  snapshotOf,
  type Environment,
  type Position,
} from './position.ts';
import { samplePosition } from './sample.ts';
import { makeSave, parseSave, type LoadOptions } from './saves/save.ts';
import { checkSeat, prepare, type GameSetup } from './setup.ts';
import { makeView } from './view.ts';
import { explain } from './why/explain.ts';
import { findInSight, whyNotInCombat, whyNotOffered } from './why/why-not.ts';
import { trueWorld } from './worlds/world.ts';

const GAME_OVER: Refusal = ['The game is over', '104.1'];

/** @internal No game has this seat, so it has been shown no hidden card. */
export const SPECTATOR = 30 as PlayerId;

/** A game that waits for its players: actions in, events out. */
export class Game {
  readonly #environment: Environment;
  #position: Position;
  #log: readonly Logged[];
  #decision: Decision | undefined;

  private constructor(environment: Environment, position: Position, log: readonly Logged[]) {
    this.#environment = environment;
    this.#position = position;
    this.#log = log;
  }

  /** @internal */
  static begin(setup: GameSetup): Game {
    const { state, ruleset } = prepare(setup);
    state.quick = setup.quick === true;
    const environment = { ruleset };
    const log: Logged[] = [];
    return new Game(environment, restore(environment, snapshotOf(state), NONE, log), log);
  }

  /** Opens what `save` wrote, in this release or an earlier one. */
  static load(save: string, options: LoadOptions = {}): Game {
    const [environment, position] = parseSave(save, options);
    return new Game(environment, position, NONE);
  }

  /** @internal */
  static at(environment: Environment, position: Position): Game {
    return new Game(environment, position, NONE);
  }

  /** @internal What a bot would do at the pending decision. */
  static suggest(game: Game, bot: Bot, random: Random): Action {
    const { pending } = game;
    if (pending === null) throw new IllegalActionError('The game is over', '104.1');
    return pending.options[consult(bot, random, game.#environment, game.#position)]!;
  }

  /**
   * @internal The same game, in which a seat gets priority whenever the rules give it, with or
   * without full control of its mana. No payment may be under way.
   */
  static attended(game: Game, seat: number, fullControl: boolean): Game {
    return Game.edited(game, (state) => {
      const player = copyPlayer(state.players[game.#seat(seat)]!);
      state.players[seat] = Object.assign(player, { alwaysAsked: true, fullControl });
    });
  }

  /** @internal A game that goes on from a changed copy of this one's last snapshot. */
  static edited(game: Game, edit: (state: GameState) => void): Game {
    const { start, answers } = game.#position;
    const state = copyState(start.state);
    edit(state);
    const snapshot = snapshotOf(state);
    return new Game(game.#environment, restore(game.#environment, snapshot, answers, null), NONE);
  }

  /** @internal For the spells and abilities in the events of the last action. */
  static announcements(game: Game): Announcement[] {
    return announcementsIn(game.#log);
  }

  /** @internal The events of the last action, without the cards that went to hidden zones. */
  static publicEvents(game: Game): GameEvent[] {
    return eventsFor(game.#log, SPECTATOR);
  }

  /** @internal What the solver needs to search on from a game. */
  static inside(game: Game): Environment & Position {
    return Object.assign({}, game.#environment, game.#position);
  }

  /** The decision that the game waits for, or `null` once it is over. Only its player may see it. */
  get pending(): Decision | null {
    const { live, question } = this.#position;
    if (question === undefined) return null;
    return (this.#decision ??= describeQuestion(live, question, this.#isCancellable()));
  }

  get result(): GameResult | null {
    const { result } = this.#position.live.state;
    return result && { ...result };
  }

  /** Empty unless the game waits for this player. Conceding and cancelling are not listed. */
  legalActions(player: number): Action[] {
    const { pending } = this;
    return pending?.player === this.#seat(player) ? pending.options.slice() : [];
  }

  /**
   * Acts, and runs on to the next decision. Returns the events as the acting player sees them.
   * If it throws, the game is as it was.
   */
  apply(player: number, action: Action): { events: GameEvent[] } {
    const log: Logged[] = [];
    this.#position = this.#after(this.#seat(player), action, log);
    this.#log = log;
    this.#decision = undefined;
    return { events: eventsFor(log, player) };
  }

  /** The events of the last action, or of the start of the game, as a player sees them. */
  events(player: number): GameEvent[] {
    return eventsFor(this.#log, this.#seat(player));
  }

  /** Only what this player may know. */
  view(player: number): View {
    const { live, question } = this.#position;
    return makeView(live, this.#seat(player), question);
  }

  /**
   * Which effects made an object what it is, layer by layer. It takes a handle, or an object of a
   * view. Without `player`, it must be one that every player can see.
   */
  explain(object: Handle | { readonly id: Handle }, player?: number): Explanation {
    const { live } = this.#position;
    const handle = typeof object === 'object' ? object?.id : object;
    const viewers = player === undefined ? live.state.players.map((_, seat) => seat) : [player];
    const seen = viewers.map((viewer) => findInSight(live, this.#seat(viewer), handle));
    if (seen[0] === undefined || seen.some((one) => one !== seen[0])) {
      const fix = 'Take its handle from a current view, and for a hidden card give the player';
      throw new InputError(`There is no object ${handle} in sight. ${fix}.`);
    }
    return explain(live, this.#seat(viewers[0]!), seen[0]);
  }

  /** `null` if it can be done now. The player is the one whom the game waits for, unless given. */
  whyNot(attempt: Attempt, player: number = this.#position.question?.player ?? 0): WhyNot | null {
    const { live, question } = this.#position;
    const seat = this.#seat(player);
    let refusal: Refusal | undefined;
    if (attempt?.type !== 'attack' && attempt?.type !== 'block')
      refusal = this.#refusal(seat, attempt);
    else refusal = question ? whyNotInCombat(live, question, seat, attempt) : GAME_OVER;
    return refusal === undefined ? null : { reason: refusal[0], rule: refusal[1] };
  }

  /** An independent copy, hidden cards and future shuffles included. */
  fork(): Game {
    return new Game(this.#environment, this.#position, this.#log);
  }

  /** A copy that looks the same to the player, with all else that is hidden dealt afresh. */
  sample(player: number, seed: number): Game {
    const position = samplePosition(this.#environment, this.#position, this.#seat(player), seed);
    return new Game(this.#environment, position, NONE);
  }

  /** The position as it really is, to search in. Its actions are positions in `pending.options`. */
  world(): World {
    return trueWorld(this.#environment, this.#position);
  }

  /** The whole game, hidden cards included, as versioned JSON. */
  save(): string {
    return makeSave(this.#environment, this.#position);
  }

  #seat(player: number): PlayerId {
    return checkSeat(player, this.#position.live.state.players.length);
  }

  #isCancellable(): boolean {
    return isAnnouncing(this.#position.live);
  }

  /** What stands in the way of an action, if anything does. */
  #refusal(player: PlayerId, action: Action): Refusal | undefined {
    const { live, question } = this.#position;
    if (question === undefined) return GAME_OVER;
    if (!live.isPlaying(player)) return ['The player has left the game', '800.4a'];
    const type = (action as Action | null | undefined)?.type;
    if (type === 'concede') return undefined;
    if (question.player !== player)
      return [`The game is waiting for player ${question.player}`, '117.1'];
    if (type === 'cancel')
      return this.#isCancellable()
        ? undefined
        : ['No spell or ability is being announced', '733.1'];
    if (type === undefined) return whyNotOffered(live, question, { type: 'cancel' });
    return this.#optionFor(action) === undefined
      ? whyNotOffered(live, question, action)
      : undefined;
  }

  #optionFor(action: Action): Option | undefined {
    const { options, readWord } = this.#position.question!;
    const isWord = action.type === 'option' && typeof action.value === 'string';
    return (
      options[findAction(this.pending!.options, action)] ??
      (isWord ? readWord?.(action.value) : undefined)
    );
  }

  #after(player: PlayerId, action: Action, log: Logged[]): Position {
    const position = this.#position;
    // An action that was taken from the pending decision needs no other check.
    const offered = this.#decision?.options.indexOf(action) ?? -1;
    if (offered >= 0 && position.question!.player === player)
      return proceed(this.#environment, position, position.question!.options[offered]!, log);
    const refusal = this.#refusal(player, action);
    if (refusal !== undefined) throw new IllegalActionError(...refusal);
    if (action.type === 'cancel') return this.#cancel(log);
    if (action.type !== 'concede')
      return proceed(this.#environment, position, this.#optionFor(action)!, log);
    // The choices of an announcement may depend on the player who leaves, so it is made again.
    const isOthers = this.#isCancellable() && position.live.apnap().length > 2;
    return proceed(
      this.#environment,
      isOthers ? this.#cancel(log) : position,
      `concede ${player}`,
      log,
    );
  }

  /** CR 733.1: the game returns to the moment before the announcement began. */
  #cancel(log: Logged[]): Position {
    const { start, answers, live } = this.#position;
    log.push({ event: { type: 'cancel', player: live.state.priority }, knownBy: ~0 });
    return restore(this.#environment, start, answers.map(keyOfAnswer).filter(isStep), null);
  }
}
