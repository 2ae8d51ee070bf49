/**
 * The driver. Rules code asks its questions synchronously. When no answer is at hand, the run is
 * abandoned by a throw; the next answer replays it from the last snapshot. A position is never
 * changed, so forks share it.
 */
import type { PlayerId } from '../model/ids.ts';
import { Aspect } from '../rules/aspects.ts';
import type { Board } from '../rules/layers/board.ts';
import { optionKey, type Asker, type Option, type Question } from '../rules/question.ts';
import { Rules } from '../rules/rules.ts';
import { loseGame } from '../rules/turn/losing.ts';
import { advance, take } from '../rules/turn/machine.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { NONE, appended } from '../state/lists.ts';
import { seedRandom } from '../state/random.ts';
import { Stage, copyState, type GameState } from '../state/state.ts';
import type { Logged } from './events.ts';
import { Recorder } from './recorder.ts';

export interface Environment {
  readonly ruleset: CompiledRuleset;
  /** Nobody will ever ask for events, so those that no card or module hears need not be made. */
  readonly isUnwatched?: boolean;
}

/** A state between two segments, with what was derived from it. */
export interface Snapshot {
  readonly state: GameState;
  readonly derived: Board | null;
  readonly readStep: boolean;
  readonly unsettled: boolean;
  /** Where the game rested at this state. */
  readonly rest?: Rest;
}

/** The question of a resting point, and what was worked out for it. A run need not repeat that. */
interface Rest extends Pick<
  Rules,
  'sources' | 'sourcesCurrent' | 'instants' | 'instantsCurrent' | 'dormant' | 'playables'
> {
  readonly question: Question | undefined;
}

function restOf(game: Rules, question: Question | undefined): Rest {
  const { sources, sourcesCurrent, instants, instantsCurrent, dormant, playables } = game;
  return { question, sources, sourcesCurrent, instants, instantsCurrent, dormant, playables };
}

function resume(game: Rules, rest: Rest): void {
  for (let player = 0; player < game.state.players.length; player++) {
    if (rest.sourcesCurrent & (1 << player)) game.sources[player] = rest.sources[player]!;
    if (rest.instantsCurrent & (1 << player)) game.instants[player] = rest.instants[player]!;
  }
  game.sourcesCurrent = rest.sourcesCurrent;
  game.instantsCurrent = rest.instantsCurrent;
  game.dormant = rest.dormant;
  for (let zone = 0; zone < rest.playables.length; zone++)
    game.playables[zone] = rest.playables[zone];
}

/** An option, or its key; or a step that is no answer: `concede 1`, `reseed 7`. */
export type Answer = Option | string;

export interface Position {
  readonly start: Snapshot;
  /** Those given since `start`. There are none at a resting point. */
  readonly answers: readonly Answer[];
  /** The game as far as it has run. Views and options are read from it. */
  readonly live: Rules;
  readonly question: Question | undefined;
  /** The number of events since `start`. */
  readonly seen: number;
}

export function snapshotOf(state: GameState): Snapshot {
  return { state, derived: null, readStep: false, unsettled: true };
}

export function keyOfAnswer(answer: Answer): string {
  return typeof answer === 'string' ? answer : optionKey(answer);
}

/** The stored answers do not fit the questions that the rules ask. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

/** Not an `Error`, whose stack trace would double the cost of a paused game. */
const PAUSE = Object.freeze({ pause: true });

const STEP = /^(concede|reseed) (-?\d+)$/;

export function isStep(key: string): boolean {
  return STEP.test(key);
}

class Run implements Asker {
  readonly game: Rules;
  private readonly recorder: Recorder;
  private start: Snapshot;
  private answers: readonly Answer[];
  private used = 0;
  private paused: Question | undefined;

  constructor(
    environment: Environment,
    start: Snapshot,
    answers: readonly Answer[],
    recorder: Recorder,
  ) {
    this.start = start;
    this.answers = answers;
    this.recorder = recorder;
    const game = new Rules(copyState(start.state), environment.ruleset, this);
    game.derived = start.derived;
    game.readStep = start.readStep;
    game.unsettled = start.unsettled;
    if (!environment.isUnwatched || game.ruleset.extension !== null) game.observer = recorder;
    if (start.rest) resume(game, start.rest);
    this.game = game;
  }

  toNextQuestion(): Position {
    const { game } = this;
    try {
      let question = this.start.rest?.question ?? advance(game);
      while (question !== undefined && this.used < this.answers.length) {
        const choice = this.nextChoice(question, true);
        if (choice >= 0) take(game, question.options[choice]!);
        question = advance(game);
      }
      if (this.paused !== undefined) throw new Error('Rules code caught the signal to pause');
      const { state, derived, readStep, unsettled } = game;
      const start = { state, derived, readStep, unsettled, rest: restOf(game, question) };
      return { start, answers: NONE, live: game, question, seen: 0 };
    } catch (signal) {
      if (signal !== PAUSE) throw signal;
      const { start, answers, paused, recorder } = this;
      // A concession that ends the game abandons the segment for good.
      if (game.state.result !== null) return restingAtEnd(game);
      return { start, answers, live: game, question: paused, seen: recorder.seen };
    }
  }

  answer(question: Question): number {
    while (this.used < this.answers.length) {
      const choice = this.nextChoice(question, false);
      if (choice >= 0) return choice;
      if (this.game.state.result !== null) break;
      if (!this.game.isPlaying(question.player)) return 0;
    }
    this.paused = question;
    // eslint-disable-next-line @typescript-eslint/only-throw-error -- see PAUSE
    throw PAUSE;
  }

  checkpoint(): void {
    if (this.used < this.answers.length) return;
    const { state, derived, readStep, unsettled, work } = this.game;
    work.snapshots++;
    this.start = { state: copyState(state), derived, readStep, unsettled, rest: undefined };
    this.answers = NONE;
    this.used = 0;
    this.recorder.seen = this.recorder.delivered = 0;
  }

  /** The position of the next answer among the options, or -1 if it was a step of another kind. */
  private nextChoice(question: Question, resting: boolean): number {
    const answer = this.answers[this.used++]!;
    const same = typeof answer === 'string' ? -1 : question.options.indexOf(answer);
    if (same >= 0) return same;
    const step = typeof answer === 'string' ? STEP.exec(answer) : null;
    if (step?.[1] === 'reseed') this.game.state.random = seedRandom(Number(step[2]));
    if (step?.[1] === 'concede') this.concede(Number(step[2]) as PlayerId, resting);
    if (step !== null) return -1;
    const choice = question.options.findIndex((option) => isSame(option, answer));
    if (choice < 0) throw new ReplayError(`${keyOfAnswer(answer)} is not an option`);
    return choice;
  }

  /** CR 104.3a. Where others play on, the player's objects stay until the segment is over. */
  private concede(player: PlayerId, resting: boolean): void {
    const { game } = this;
    const { state } = game;
    game.editPlayer(player, Aspect.Nothing).conceded = true;
    game.unsettled = true;
    const gone = game.apnap().filter((one) => !game.isPlaying(one));
    if (gone.length >= game.apnap().length - 1) {
      const losses = gone.map((one) => ({ player: one, reason: 'concession' as const }));
      loseGame(game, losses);
    } else if (resting && state.stage === Stage.Priority) {
      state.stage = Stage.Settle;
    }
  }
}

function restingAtEnd(game: Rules): Position {
  return { start: snapshotOf(game.state), answers: NONE, live: game, question: undefined, seen: 0 };
}

function isSame(option: Option, answer: Answer): boolean {
  if (typeof answer === 'string') return optionKey(option) === answer;
  const { type, entity, value } = answer;
  return option.type === type && option.entity === entity && option.value === value;
}

/** Runs from a snapshot through the answers to the next question. New events go to `log`. */
export function restore(
  environment: Environment,
  start: Snapshot,
  answers: readonly Answer[],
  log: Logged[] | null,
): Position {
  const recorder = new Recorder(log);
  return new Run(environment, start, answers, recorder).toNextQuestion();
}

/** The position after one more answer. */
export function proceed(
  environment: Environment,
  position: Position,
  answer: Answer,
  log: Logged[] | null,
): Position {
  const recorder = new Recorder(log);
  recorder.delivered = position.seen;
  const run = new Run(environment, position.start, appended(position.answers, answer), recorder);
  return run.toNextQuestion();
}
