/** A game on the server: the table's referee, with a seat for each person, a clock and consent. */
import type { GameResult } from '../../model/decisions.ts';
import { InputError } from '../../model/errors.ts';
import type { GameMove } from '../../table/online.ts';
import type { Arrangement } from '../../table/play/arrangement.ts';
import type { TableCourse } from '../../table/play/course.ts';
import { LOOP_MOVES_A_SCENE, progressOf } from '../../table/play/loop.ts';
import { knockoutOf, outcomeOf } from '../../table/play/outcome.ts';
import { Referee, type Plans } from '../../table/play/referee.ts';
import { drawSeries } from '../../table/play/series.ts';
import type { Answer, DrawnBoard, Habits, LogLine, Outcome } from '../../table/scene.ts';
import type { Prompt, UndoRequest } from '../../table/scene.ts';
import { isNearALimit } from '../../rules/turn/loops.ts';
import { Game } from '../../engine/game.ts';
import { LIMITS } from '../limits.ts';
import { reportFault } from '../refusals.ts';
import { fitsPrompt } from './answers.ts';
import { Audience, NOTHING_TOLD, type StandingScene } from './audience.ts';
import { Clock } from './clock.ts';
import { countPlays, findExcess, type PlayCounts, type Stretch } from './excess.ts';
import {
  TOO_SLOW,
  type GameChanges,
  type GameCommand,
  type GameNews,
  type GameOpening,
} from './messages.ts';
import type { Reopened } from './reopen.ts';

/** Until a player's browser has said what theirs are. */
const USUAL_HABITS: Habits = { stops: { own: { main1: 'always' }, other: {} }, fullControl: false };
/** An answer is acknowledged after at most so many moves that follow from it. */
const MOVES_WITH_AN_ANSWER = 40;
const ENTRIES_A_CHECKPOINT = 400;
const NEAR_A_LIMIT = 'This turn is near a limit of the engine. If your plays pass it, you lose.';
const STOPPED: GameResult = { winner: null, reason: 'limit' };

/** What is stored beside the moves. Each list is by seat. */
interface GameState {
  plans: Plans | undefined;
  habits: Habits[];
  /** The id of the last prompt. Each seat counts its own, or it could count the others'. */
  prompts: number[];
  /** The id of the last move that was made. */
  lastMoves: string[];
  time: number[] | null;
  undoRequests: number;
  undoRequest: UndoRequest | null;
  /** Why the game cannot go on. */
  halt: string | null;
  /** Why the last player to leave did so, unless they chose to. */
  departure: string | null;
  plays: PlayCounts;
}

export class OnlineGame {
  readonly #arrangement: Arrangement;
  readonly #course: TableCourse;
  readonly #referee: Referee;
  readonly #audience: Audience;
  readonly #state: GameState;
  readonly #clock: Clock | undefined;
  #prompt: Prompt | undefined;
  /** Of the moves since the last scene. */
  #beats = 0;
  #remark: string | null = null;
  #savedEntries: number;
  #storedState: string | null;
  #wantsCheckpoint: boolean;

  constructor({ arrangement, course, isExact }: Reopened, { rows, minutes, halt }: GameOpening) {
    const { seats } = arrangement;
    const stored = JSON.parse(rows.state ?? '{}') as Partial<GameState>;
    const state = { ...newState(seats.length, minutes), ...stored };
    this.#arrangement = arrangement;
    this.#course = course;
    // It is a fifth of a game's memory, and a replay is made from the store.
    course.start = '';
    this.#state = state;
    this.#storedState = rows.state;
    this.#savedEntries = rows.savedEntries ?? 0;
    this.#wantsCheckpoint = !isExact;
    this.#clock = state.time === null ? undefined : new Clock(state.time);
    // The arrangement has the faces of all its cards, so this thread needs no card pool.
    this.#referee = new Referee(
      arrangement,
      course,
      () => undefined,
      (seat) => state.habits[seat]!,
    );
    if (course.entries.length === 0) {
      for (const player of this.#referee.people) course.add({ player, fullControl: false });
    }
    if (isExact && state.plans) this.#referee.resumePlans(state.plans);
    else state.undoRequest = null;
    const overdoer =
      halt === TOO_SLOW && this.result === null ? this.#overdoer('inTurn') : undefined;
    if (overdoer === undefined) state.halt ??= halt ?? null;
    if (this.#referee.isAsked && this.result === null) this.#makePrompt();
    this.#audience = new Audience(this.#referee, (...parts) => this.#sceneFor(...parts));
    if (overdoer !== undefined) this.#forfeit(overdoer);
  }

  get result(): GameResult | null {
    return this.#state.halt === null ? this.#course.game.result : STOPPED;
  }

  /** Whether `playOn` has something to do. */
  get isMoving(): boolean {
    return this.result === null && (this.#prompt === undefined || this.timeLeft === 0);
  }

  /** In milliseconds, of the player whose clock runs. */
  get timeLeft(): number | undefined {
    const { left, running = null } = this.#clock?.view ?? {};
    return running === null ? undefined : left![running];
  }

  /** If it throws, the command was refused. */
  obey(command: GameCommand): unknown {
    switch (command.type) {
      case 'watch':
        return this.#audience.admit(command.viewers, command.newcomers);
      case 'habits':
        return this.#adopt(command.seat, command.habits);
      case 'move':
        return this.#move(command.seat, command.id, command.move);
      case 'reasons':
        return this.#audience.reasons(command.viewer, command.handle);
      case 'checkpoint':
        this.#wantsCheckpoint ||= this.#savedEntries !== this.#course.entries.length;
        return undefined;
    }
  }

  /** Makes the moves that need nobody, up to that time of `performance.now`. */
  playOn(until: number): void {
    if (this.#prompt !== undefined) {
      if (this.timeLeft !== 0) return;
      const seat = this.#waitedFor;
      this.#concede(seat, `${this.#referee.names[seat]} ran out of time.`);
    }
    this.#advance(() => performance.now() < until);
  }

  takeNews(): GameNews {
    const isSwitched = this.#clock?.runFor(this.#prompt ? this.#waitedFor : null) ?? false;
    return {
      changes: this.#takeChanges(),
      scenes: this.#audience.takeScenes(),
      clock: this.#clock && { ...this.#clock.view, isSwitched },
      result: this.result,
    };
  }

  get #waitedFor(): number {
    return this.#course.game.pending!.player;
  }

  get #turn(): number {
    return Game.inside(this.#course.game).live.state.turn;
  }

  #isPlaying(seat: number): boolean {
    return this.result === null && !Game.inside(this.#course.game).live.state.players[seat]!.lost;
  }

  /** Returns `false` for a move that has been made already, or that the game has gone past. */
  #move(seat: number, id: string, move: GameMove): boolean {
    if (this.#state.lastMoves[seat] === id || !this.#isPlaying(seat)) return false;
    switch (move.type) {
      case 'answer':
        if (this.#waitedFor !== seat || this.#prompt?.id !== move.prompt) return false;
        this.#answer(move.answer);
        break;
      case 'takeOver':
        if (move.what === 'questions') this.#referee.askAgain(seat);
        else if (this.#referee.loop)
          this.#referee.endLoop(`${this.#referee.names[seat]} stopped it`);
        break;
      case 'concede':
        this.#concede(seat, null);
        break;
      case 'askUndo':
        this.#askUndo(seat);
        break;
      case 'voteUndo':
        if (this.#state.undoRequest?.id !== move.request) return false;
        this.#vote(seat, move.agrees);
        break;
    }
    this.#state.lastMoves[seat] = id;
    this.#audience.follow();
    let moves = 0;
    const isBotToMove = (): boolean => !this.#referee.people.includes(this.#waitedFor);
    this.#advance(() => moves++ < MOVES_WITH_AN_ANSWER && !isBotToMove());
    if (this.isMoving) this.#audience.show(NOTHING_TOLD, seat);
    return true;
  }

  #answer(answer: Answer): void {
    if (!fitsPrompt(answer, this.#prompt!)) {
      throw new InputError('That is no answer to this question.');
    }
    const [seat, turn] = [this.#waitedFor, this.#turn];
    this.#beats = Math.min(1, this.#referee.answer(answer));
    countPlays(this.#state.plays, turn, seat, answer);
    this.#prompt = undefined;
    this.#state.undoRequest = null;
  }

  #adopt(seat: number, habits: Habits): void {
    const isSwitch = habits.fullControl !== this.#state.habits[seat]!.fullControl;
    this.#state.habits[seat] = habits;
    const isAsked = this.#prompt !== undefined && this.#waitedFor === seat;
    if (!isSwitch || !isAsked || !this.#referee.switchControl()) return;
    this.#audience.follow();
    this.#ask();
    this.#show();
  }

  #overdoer(stretch: Stretch): number | undefined {
    const { players } = Game.inside(this.#course.game).live.state;
    const seats = this.#referee.people.filter((seat) => !players[seat]!.lost);
    return findExcess(this.#state.plays, this.#turn, stretch, seats);
  }

  #forfeit(seat: number): void {
    this.#concede(seat, `The plays of ${this.#referee.names[seat]} passed a limit of the server.`);
  }

  /** Says whether the game goes on. A game that has ended at a limit goes back to the last decision first. */
  #keepWithinLimits(): boolean {
    const course = this.#course;
    const inTurn = course.game.result?.reason === 'limit' ? this.#overdoer('inTurn') : undefined;
    if (inTurn !== undefined && course.canUndo) {
      course.undo();
      this.#forfeit(inTurn);
    }
    if (this.result === null && course.entries.length > LIMITS.moves) {
      const inGame = this.#overdoer('inGame');
      if (inGame !== undefined) this.#forfeit(inGame);
      if (this.result === null) this.#state.halt = `It passed the limit of ${LIMITS.moves} moves.`;
    }
    return this.result === null;
  }

  #concede(seat: number, why: string | null): void {
    this.#remark = why ?? this.#remark;
    this.#state.departure = why;
    this.#referee.concede(seat);
    this.#prompt = undefined;
    this.#state.undoRequest = null;
    this.#audience.follow();
  }

  #canUndo(seat: number): boolean {
    const course = this.#course;
    return this.#isPlaying(seat) && course.marks.some((mark) => course.deciderAt(mark) === seat);
  }

  #askUndo(seat: number): void {
    const state = this.#state;
    if (state.undoRequest !== null) throw new InputError('An undo has been asked for already.');
    if (!this.#canUndo(seat)) throw new InputError('You have no decision left to take back.');
    const waitingFor = this.#referee.people.filter((one) => this.#isPlaying(one));
    state.undoRequest = { id: ++state.undoRequests, by: seat, waitingFor };
    this.#vote(seat, true);
  }

  /** Goes back to before the asker's last decision, once everyone has agreed. */
  #vote(seat: number, agrees: boolean): void {
    const [course, state, { names }] = [this.#course, this.#state, this.#referee];
    const request = state.undoRequest!;
    const waitingFor = request.waitingFor.filter((one) => one !== seat);
    state.undoRequest = agrees && waitingFor.length > 0 ? { ...request, waitingFor } : null;
    if (!agrees && seat !== request.by) this.#remark = `${names[seat]} has refused the undo.`;
    if (!agrees || waitingFor.length > 0) return;
    const mark = course.marks.findLast((one) => course.deciderAt(one) === request.by);
    while (mark !== undefined && course.marks.includes(mark)) course.undo();
    this.#referee.forgetPlans();
    this.#prompt = undefined;
  }

  /** Moves while `mayGoOn`, and asks whoever must then decide. */
  #advance(mayGoOn: () => boolean): void {
    try {
      while (this.#keepWithinLimits() && this.#prompt === undefined) {
        if (this.#referee.needsPerson()) this.#ask();
        else if (mayGoOn()) this.#moveOn();
        else return;
      }
    } catch (error) {
      reportFault(error);
      this.#state.halt = 'The engine failed. The log of the server has the details.';
    }
    this.#show();
  }

  #moveOn(): void {
    const { loop } = this.#referee;
    const isWorthSeeing = loop
      ? this.#course.entries.length % LOOP_MOVES_A_SCENE === 0
      : this.#beats > 0;
    if (isWorthSeeing && !this.#course.game.pending!.cancellable) this.#show();
    const beats = this.#referee.moveOn();
    if (beats === undefined) this.#ask();
    else if (!loop) this.#beats = Math.max(this.#beats, beats);
    this.#audience.follow();
  }

  #ask(): void {
    this.#state.prompts[this.#waitedFor]!++;
    this.#makePrompt();
  }

  #makePrompt(): void {
    const seat = this.#waitedFor;
    this.#prompt = this.#referee.ask(this.#state.prompts[seat]!);
    if (isNearALimit(Game.inside(this.#course.game).live) && this.#overdoer('inTurn') === seat)
      this.#prompt.detail = NEAR_A_LIMIT;
  }

  #show(): void {
    const { hits, remark } = this.#referee.takeNews();
    // Nothing follows a question by itself, so it needs no pause.
    const beats = this.#prompt === undefined ? this.#beats : 0;
    this.#audience.show({ hits, remark: this.#remark ?? remark, beats });
    this.#beats = 0;
    this.#remark = null;
  }

  #sceneFor(viewer: number, board: DrawnBoard, log: LogLine[]): StandingScene {
    const { names, loop } = this.#referee;
    const isSeated = viewer < names.length;
    const own = isSeated ? [viewer] : [];
    const outcome = this.#outcomeFor(own);
    return {
      board,
      steps: this.#arrangement.steps,
      log,
      mode: isSeated ? 'online' : 'spectator',
      puzzle: null,
      prompt: this.#prompt && this.#waitedFor === viewer ? this.#prompt : null,
      outcome,
      knockout: outcome === null ? knockoutOf(board, own, log, 'others') : null,
      series: drawSeries(this.#arrangement, this.result),
      canUndo: isSeated && this.#canUndo(viewer),
      loop: loop && outcome === null ? progressOf(loop) : null,
      standing: this.#referee.standingKeys(viewer),
      undoRequest: this.#state.undoRequest,
    };
  }

  #outcomeFor(own: readonly number[]): Outcome | null {
    const { halt, departure } = this.#state;
    if (halt !== null) return { title: 'The game was stopped', detail: halt, isWin: false };
    const outcome = outcomeOf(this.#course.game, this.#arrangement, own);
    if (departure === null || this.result?.reason !== 'concession') return outcome;
    return { ...outcome!, detail: departure };
  }

  #takeChanges(): GameChanges | undefined {
    const { keep, added } = this.#course.takeChanges();
    const entries = keep + added.length;
    const time = this.#clock?.view.left ?? null;
    const state = JSON.stringify({ ...this.#state, time, plans: this.#referee.plans });
    const isDue = this.result !== null || entries >= this.#savedEntries + ENTRIES_A_CHECKPOINT;
    const saves = this.#wantsCheckpoint || keep < this.#savedEntries || (isDue && added.length > 0);
    if (!saves && added.length === 0 && state === this.#storedState) return undefined;
    this.#storedState = state;
    this.#wantsCheckpoint = false;
    if (saves) this.#savedEntries = entries;
    const save = saves ? this.#course.game.save() : undefined;
    return { keep, added: added.map((entry) => JSON.stringify(entry)), state, save };
  }
}

function newState(seats: number, minutes: number | null): GameState {
  const each = <Value>(value: Value): Value[] => new Array<Value>(seats).fill(value);
  return {
    plans: undefined,
    habits: each(USUAL_HABITS),
    prompts: each(0),
    lastMoves: each(''),
    time: minutes === null ? null : each(minutes * 60_000),
    undoRequests: 0,
    undoRequest: null,
    halt: null,
    departure: null,
    plays: { turn: 0, inTurn: each(0), inGame: each(0) },
  };
}
