/**
 * A game that waits: the last snapshot, and the answers given since. The next answer replays them.
 * A position is never changed, so forks share it.
 */
import type { PlayerId } from '../model/ids.ts';
import { Aspect } from '../rules/aspects.ts';
import { Indexes } from '../rules/indexes.ts';
import { optionKey, type Option, type Question } from '../rules/question.ts';
import type { Rules, Snapshot } from '../rules/rules.ts';
import { loseGame } from '../rules/turn/losing.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { appended, NONE } from '../state/lists.ts';
import { seedRandom } from '../state/random.ts';
import { copyState, Stage, type GameState } from '../state/state.ts';
import { Driver, MOVED_ON, WAIT } from './driver.ts';
import type { Logged } from './events.ts';
import { Recorder } from './recorder.ts';

export interface Environment {
  readonly ruleset: CompiledRuleset;
  /** Nobody will ever ask for events, so those that no card or module hears need not be made. */
  readonly isUnwatched?: boolean;
}

export interface Start extends Snapshot {
  /** Where the game rested at this state: its question, which a run need not work out again. */
  readonly question?: Question | undefined;
}

/** An option, or its key; or a step that is no answer: `concede 1`, `reseed 7`. */
export type Answer = Option | string;

export interface Position {
  readonly start: Start;
  /** Those given since `start`. There are none at a resting point. */
  readonly answers: readonly Answer[];
  /** The game as far as it has run. Views and options are read from it. */
  readonly live: Rules;
  readonly question: Question | undefined;
  /** The number of events since `start`. */
  readonly seen: number;
}

export function snapshotOf(state: GameState): Snapshot {
  return { state, indexes: Indexes.empty(state) };
}

export function keyOfAnswer(answer: Answer): string {
  return typeof answer === 'string' ? answer : optionKey(answer);
}

/** The stored answers do not fit the questions that the rules ask. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

const STEP = /^(concede|reseed) (-?\d+)$/;

export function isStep(key: string): boolean {
  return STEP.test(key);
}

class Replay extends Driver {
  private readonly recorder: Recorder;
  private start: Start;
  private answers: readonly Answer[];
  private used = 0;

  constructor(
    { ruleset, isUnwatched }: Environment,
    start: Start,
    answers: readonly Answer[],
    recorder: Recorder,
  ) {
    super(ruleset, copyState(start.state), start.indexes.copy());
    this.start = start;
    this.answers = answers;
    this.recorder = recorder;
    if (!isUnwatched || ruleset.extension !== null) this.game.observer = recorder;
  }

  toNextQuestion(): Position {
    const question = this.run(this.start.question);
    const { game, start, answers, recorder } = this;
    const { state, indexes } = game;
    // A concession that ends the game abandons the segment for good.
    if (this.isMidSegment && state.result === null)
      return { start, answers, live: game, question, seen: recorder.seen };
    const rest = state.result === null ? question : undefined;
    return {
      start: { state, indexes, question: rest },
      answers: NONE,
      live: game,
      question: rest,
      seen: 0,
    };
  }

  protected choose(question: Question): number {
    const isResting = question === this.resting;
    while (this.used < this.answers.length) {
      const choice = this.nextChoice(question, isResting);
      if (choice >= 0 || isResting) return choice;
      if (this.game.state.result !== null) break;
      if (!this.game.isPlaying(question.player)) return 0;
    }
    return WAIT;
  }

  checkpoint(): void {
    if (this.used < this.answers.length) return;
    this.game.work.snapshots++;
    this.start = this.game.snapshot();
    this.answers = NONE;
    this.used = 0;
    this.recorder.seen = this.recorder.delivered = 0;
  }

  /** The position of the next answer among the options, or `MOVED_ON` for a step of another kind. */
  private nextChoice(question: Question, resting: boolean): number {
    const answer = this.answers[this.used++]!;
    const same = typeof answer === 'string' ? -1 : question.options.indexOf(answer);
    if (same >= 0) return same;
    const step = typeof answer === 'string' ? STEP.exec(answer) : null;
    if (step?.[1] === 'reseed') this.game.state.random = seedRandom(Number(step[2]));
    if (step?.[1] === 'concede') this.concede(Number(step[2]) as PlayerId, resting);
    if (step !== null) return MOVED_ON;
    const choice = question.options.findIndex((option) => isSame(option, answer));
    if (choice < 0) throw new ReplayError(`${keyOfAnswer(answer)} is not an option`);
    return choice;
  }

  /** CR 104.3a. Where others play on, the player's objects stay until the segment is over. */
  private concede(player: PlayerId, resting: boolean): void {
    const { game } = this;
    const { state } = game;
    game.editPlayer(player, Aspect.Other).conceded = true;
    game.indexes.unsettled = true;
    const gone = game.apnap().filter((one) => !game.isPlaying(one));
    if (gone.length >= game.apnap().length - 1) {
      const losses = gone.map((one) => ({ player: one, reason: 'concession' as const }));
      loseGame(game, losses);
    } else if (resting && state.stage === Stage.Priority) {
      state.stage = Stage.Settle;
    }
  }
}

function isSame(option: Option, answer: Answer): boolean {
  if (typeof answer === 'string') return optionKey(option) === answer;
  const { type, entity, value } = answer;
  return option.type === type && option.entity === entity && option.value === value;
}

/** Runs from a snapshot through the answers to the next question. New events go to `log`. */
export function restore(
  environment: Environment,
  start: Start,
  answers: readonly Answer[],
  log: Logged[] | null,
): Position {
  const recorder = new Recorder(log);
  return new Replay(environment, start, answers, recorder).toNextQuestion();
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
  const run = new Replay(environment, position.start, appended(position.answers, answer), recorder);
  return run.toNextQuestion();
}
