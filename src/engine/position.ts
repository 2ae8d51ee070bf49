/**
 * A game that waits: the last snapshot, and the answers given since. The next answer replays them.
 * A position is never changed, so forks share it.
 */
import { NO_OBJECT, type PlayerId } from '../model/ids.ts';
import { Aspect } from '../rules/aspects.ts';
import { Indexes } from '../rules/indexes.ts';
import { admitWord, MOVED_ON, optionKey, type Option, type Question } from '../rules/question.ts';
import type { Rules, Snapshot } from '../rules/rules.ts';
import { concede } from '../rules/turn/losing.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { appended, NONE } from '../state/lists.ts';
import { seedRandom } from '../state/random.ts';
import { copyState, type GameState } from '../state/state.ts';
import { Driver, WAIT } from './driver.ts';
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

/** Changes the hidden cards of a sampled world while a question waits. It is never saved. */
export type Redeal = (game: Rules) => void;

/** An option, or its key; or a step that is no answer: `concede 1`, `reseed 7`, `quick 0`, `byHand 1`. */
export type GivenAnswer = Option | string | Redeal;

export interface Position {
  readonly start: Start;
  /** Those given since `start`. There are none at a resting point. */
  readonly answers: readonly GivenAnswer[];
  /** The game as far as it has run. Views and options are read from it. */
  readonly live: Rules;
  readonly question: Question | undefined;
  /** The number of events since `start`. */
  readonly seen: number;
  /** What the searches for payments have found since `start`, in order, so that no replay repeats one. */
  readonly verdicts: readonly unknown[];
}

export function snapshotOf(state: GameState): Snapshot {
  return { state, indexes: Indexes.empty(state) };
}

export function keyOfAnswer(answer: GivenAnswer): string {
  if (typeof answer === 'function') return 'redeal';
  return typeof answer === 'string' ? answer : optionKey(answer);
}

/** The stored answers do not fit the questions that the rules ask. */
export class ReplayError extends Error {
  override name = 'ReplayError';
}

const STEP = /^(concede|reseed|quick|byHand) (-?\d+)$/;

/** The player picks every source of mana, for the rest of the segment. */
export const BY_HAND = 'byHand 1';

export function isStep(key: string): boolean {
  return STEP.test(key);
}

/** Gives the answer that stands for an earlier one, where a game is replayed with other cards. */
export type Adapter = (game: Rules, question: Question, answer: Option | string) => GivenAnswer;

class ReplayingDriver extends Driver {
  /** It lasts for one segment. */
  paysByHand = false;
  adapt: Adapter | undefined = undefined;
  verdicts: unknown[] = [];
  private readonly recorder: Recorder;
  private start: Start;
  private answers: readonly GivenAnswer[];
  private used = 0;
  private usedVerdicts = 0;

  constructor(
    { ruleset, isUnwatched }: Environment,
    start: Start,
    answers: readonly GivenAnswer[],
    recorder: Recorder,
  ) {
    super(ruleset, copyState(start.state), start.indexes.copy());
    this.start = start;
    this.answers = answers;
    this.recorder = recorder;
    // The segment's first question may be one that is only asked by hand.
    this.paysByHand = answers[0] === BY_HAND;
    if (!isUnwatched || ruleset.extension !== null) this.game.observer = recorder;
  }

  toNextQuestion(): Position {
    const question = this.run(this.start.question);
    const { game, start, answers, recorder, verdicts } = this;
    const { state, indexes } = game;
    // A concession that ends the game abandons the segment for good.
    if (this.isMidSegment && state.result === null)
      return {
        start,
        answers,
        live: game,
        question,
        seen: recorder.seen,
        verdicts: verdicts.slice(),
      };
    const rest = state.result === null ? question : undefined;
    return {
      start: { state, indexes, question: rest },
      answers: NONE,
      live: game,
      question: rest,
      seen: 0,
      verdicts: NONE,
    };
  }

  protected choose(question: Question): number {
    const isOver = this.game.state.result !== null;
    return this.used < this.answers.length && !isOver ? this.nextChoice(question) : WAIT;
  }

  recalled<Verdict>(search: () => Verdict): Verdict {
    if (this.usedVerdicts === this.verdicts.length) this.verdicts.push(search());
    return this.verdicts[this.usedVerdicts++] as Verdict;
  }

  checkpoint(): void {
    if (this.used < this.answers.length) return;
    this.game.work.snapshots++;
    this.start = this.game.snapshot();
    this.answers = NONE;
    this.paysByHand = false;
    this.used = this.usedVerdicts = this.verdicts.length = 0;
    this.recorder.seen = this.recorder.delivered = 0;
  }

  /** The position of the next answer among the options, or `MOVED_ON` for a step of another kind. */
  private nextChoice(question: Question): number {
    let answer = this.answers[this.used++]!;
    if (
      this.adapt !== undefined &&
      typeof answer !== 'function' &&
      !(typeof answer === 'string' && isStep(answer))
    ) {
      answer = this.adapt(this.game, question, answer);
      this.answers = this.answers.with(this.used - 1, answer);
    }
    return (
      giveAgain(this.game, question, answer, question === this.resting) ?? this.choose(question)
    );
  }
}

/**
 * The position of an answer among the options. After a step of another kind it is `MOVED_ON`, or
 * nothing if the question stands as it is.
 */
export function giveAgain(
  game: Rules,
  question: Question,
  answer: GivenAnswer,
  isResting: boolean,
): number | undefined {
  if (typeof answer === 'function') return void answer(game);
  const same = typeof answer === 'string' ? -1 : question.options.indexOf(answer);
  if (same >= 0) return same;
  const step = typeof answer === 'string' ? STEP.exec(answer) : null;
  if (step === null) return findAnswer(question, answer);
  const value = Number(step[2]);
  if (step[1] === 'reseed') game.state.random = seedRandom(value);
  if (step[1] === 'concede') concede(game.root, value as PlayerId);
  if (step[1] === 'byHand') game.asker.paysByHand = value === 1;
  if (step[1] === 'quick') {
    game.state.quick = value === 1;
    game.changed(Aspect.All);
  }
  // A question between two segments is worked out afresh anyway.
  return step[1] === 'concede' || isResting ? MOVED_ON : undefined;
}

const WORD = `option:${NO_OBJECT}:`;

function findAnswer(question: Question, answer: Option | string): number {
  let choice = question.options.findIndex((option) => isSame(option, answer));
  const key = choice < 0 ? keyOfAnswer(answer) : '';
  if (key.startsWith(WORD)) choice = admitWord(question, key.slice(WORD.length));
  if (choice < 0) throw new ReplayError(`${key} is not an option`);
  return choice;
}

function isSame(option: Option, answer: Option | string): boolean {
  if (typeof answer === 'string') return optionKey(option) === answer;
  const { type, entity, value } = answer;
  return option.type === type && option.entity === entity && option.value === value;
}

/** Runs from a snapshot through the answers to the next question. New events go to `log`. */
export function restore(
  environment: Environment,
  start: Start,
  answers: readonly GivenAnswer[],
  log: Logged[] | null,
  adapt?: Adapter,
): Position {
  const driver = new ReplayingDriver(environment, start, answers, new Recorder(log));
  driver.adapt = adapt;
  return driver.toNextQuestion();
}

/** The position after one more answer. */
export function proceed(
  environment: Environment,
  position: Position,
  answer: GivenAnswer,
  log: Logged[] | null,
): Position {
  const recorder = new Recorder(log);
  recorder.delivered = position.seen;
  const run = new ReplayingDriver(
    environment,
    position.start,
    appended(position.answers, answer),
    recorder,
  );
  // Paying by hand can change how the segment began.
  if (answer !== BY_HAND) run.verdicts = position.verdicts.slice();
  return run.toNextQuestion();
}
