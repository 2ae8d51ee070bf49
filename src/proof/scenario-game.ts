/** A scenario's game between two steps: a player has priority, or the game is over. */
import { Recorder } from '../engine/recorder.ts';
import type { PlayerId } from '../model/ids.ts';
import { PASS, type Option, type Question } from '../rules/question.ts';
import { Rules } from '../rules/rules.ts';
import { advance, take } from '../rules/turn/machine.ts';
import type { CompiledRuleset } from '../rules/turn/ruleset.ts';
import { copyState, type GameState } from '../state/state.ts';
import { Answerer } from './answers/answerer.ts';
import type { AnswerQueue } from './answers/queue.ts';
import type { Explainer } from './explain/explainer.ts';
import { seatOf } from './format/scenario.ts';
import { Names, type Glossary } from './naming/names.ts';
import { RefusedStep, failure, invalid } from './problems.ts';
import type { Rest, Trails } from './trail.ts';

/** How far a game has come. `resumeStep` counts only a turn's ordinary steps. */
export type Moment = Pick<GameState, 'turn' | 'step' | 'resumeStep'>;

/** A scenario knows a step by Magic's name for it, which a ruleset may give with `like`. */
export function placeOfStep({ steps, definition }: CompiledRuleset, name: string): number {
  const named = steps.findIndex((step) => step.name === name);
  const place = named >= 0 ? named : definition.steps.findIndex(({ like }) => like === name);
  if (place < 0) throw invalid(`the ruleset "${definition.name}" has no ${name} step`);
  return place;
}

export class ScenarioGame {
  readonly game: Rules;
  readonly names: Names;
  readonly queue: AnswerQueue;
  readonly answerer: Answerer;
  readonly strict: boolean;
  /** The last step before this one in which players had priority. */
  before: Moment;
  /** Only where a proof's completeness is to be checked, and never on a table that is for a trial. */
  trails: Trails | undefined;
  lastRest: Rest | undefined;
  /** Likewise, only where the scenario is to be explained. */
  explainer: Explainer | undefined;
  /** The game was saved while nobody had priority. It waits there until a step moves it on. */
  isPaused = false;

  constructor(
    state: GameState,
    ruleset: CompiledRuleset,
    glossary: Glossary,
    queue: AnswerQueue,
    strict: boolean,
  ) {
    this.game = new Rules(state, ruleset, {
      answer: (question) => question.options.indexOf(this.#decide(question, false)),
      skipped: (question) => void this.#decide(question, true),
      holdsPriority: true,
    });
    if (ruleset.extension !== null) this.game.observer = new Recorder(null);
    this.names = new Names(this.game, glossary);
    this.queue = queue;
    this.strict = strict;
    this.answerer = new Answerer(this.game, this.names, queue, strict);
    this.before = this.now;
  }

  get now(): Moment {
    const { turn, step, resumeStep } = this.game.state;
    return { turn, step, resumeStep };
  }

  get isOver(): boolean {
    return this.game.state.result !== null;
  }

  /** An independent game with its own queues, and no observer but for its modules. */
  copy(): ScenarioGame {
    const { game, names, queue, strict } = this;
    const copy = new ScenarioGame(
      copyState(game.state),
      game.ruleset,
      names.glossary,
      queue.copy(),
      strict,
    );
    copy.before = this.before;
    copy.isPaused = this.isPaused;
    return copy;
  }

  /** Comes before the first step. */
  open(): void {
    if (this.isPaused) this.lastRest = this.trails?.after(undefined, this.game);
    else this.settle();
  }

  /** Comes before whatever needs a player to have priority. */
  resume(): void {
    if (this.isPaused) this.settle();
  }

  /** Runs on to the next priority. */
  settle(): void {
    const { game, answerer } = this;
    this.isPaused = false;
    for (let question = advance(game); question !== undefined; question = advance(game)) {
      this.lastRest = this.trails?.after(this.lastRest, game);
      if (question.kind === 'priority') break;
      take(game, this.#decide(question, false));
    }
    answerer.rest();
    if (game.state.result?.reason === 'limit') {
      throw failure('the game passed a limit of the engine, and has no result');
    }
  }

  /** Takes an option of the player who has priority. */
  take(question: Question, option: Option): void {
    if (option.type === 'pass' && this.game.stack.length === 0) this.before = this.now;
    this.trails?.hear(this.game, question, [option]);
    take(this.game, option);
    this.settle();
  }

  /** CR 117.4: the top of the stack resolves, or else the step ends. */
  passAll(): void {
    if (this.isPaused) return this.settle();
    if (this.game.stack.length === 0) this.before = this.now;
    do this.#pass();
    while (!this.isOver && this.game.state.passes > 0);
  }

  /** Nothing resolves, since no step leaves a pass standing. */
  passTo(player: PlayerId): void {
    this.resume();
    if (this.isOver) throw new RefusedStep('The game is over', '104.1');
    if (!this.game.isPlaying(player)) {
      throw new RefusedStep(`${seatOf(player)} has left the game`, '800.4a');
    }
    while (this.game.state.priority !== player) this.#pass();
  }

  #decide(question: Question, forced: boolean): Option {
    const option = this.answerer.decide(question, forced);
    this.trails?.hear(this.game, question, forced ? question.options : [option]);
    if (!forced) this.explainer?.hearChoice(this.game, question, option);
    return option;
  }

  #pass(): void {
    take(this.game, PASS);
    this.settle();
  }
}
