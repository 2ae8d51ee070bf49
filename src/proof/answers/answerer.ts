/** Answers the rules' questions from a scenario's queues. */
import { NO_OBJECT } from '../../model/ids.ts';
import type { Option, Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import { seatOf } from '../format/scenario.ts';
import type { Names } from '../naming/names.ts';
import { failure } from '../problems.ts';
import type { Asking, Script } from './asking.ts';
import { Divisions } from './divisions.ts';
import { labelsOf, optionLabelled, showLabel } from './labels.ts';
import { Orders } from './orders.ts';
import { Picks } from './picks.ts';
import { showAnswer, type AnswerQueue } from './queue.ts';
import { Modes, answerConfirm, answerCost, answerNumber, answerOption, onlyWord } from './words.ts';

const MAX_OPTIONS_SHOWN = 12;

export class Answerer implements Asking {
  readonly game: Rules;
  readonly names: Names;
  readonly queue: AnswerQueue;
  readonly strict: boolean;
  previous: Asking['previous'];
  /** Under `illegal`, every option of an unanswered question is tried. */
  explore: ((options: readonly Option[]) => Option) | undefined;

  #script: Script | undefined;
  readonly #picks = new Picks(this);
  readonly #modes = new Modes(this);
  readonly #orders = new Orders(this);
  readonly #divisions = new Divisions(this);

  constructor(game: Rules, names: Names, queue: AnswerQueue, strict: boolean) {
    this.game = game;
    this.names = names;
    this.queue = queue;
    this.strict = strict;
  }

  following(script: Script, run: () => void): void {
    this.#script = script;
    run();
    this.#script = undefined;
    this.#divisions.endAnnouncement(this.explore !== undefined);
  }

  decide(question: Question, forced: boolean): Option {
    const option = this.#script?.(question, forced) ?? this.#fromQueue(question, forced);
    this.previous = { question, option };
    return option;
  }

  /** A player has priority, so no answer is still being worked through. */
  rest(): void {
    this.previous = undefined;
    this.#picks.finish();
    this.#orders.finish();
    this.#divisions.finish();
  }

  #fromQueue(question: Question, forced: boolean): Option {
    switch (question.kind) {
      case 'target':
      case 'choose':
        return (
          this.#divisions.point(question) ??
          this.#divisions.counter(question, forced) ??
          this.#picks.answer(question, forced)
        );
      case 'confirm':
        return answerConfirm(this, question, forced);
      case 'number':
        return answerNumber(this, question, forced);
      case 'option':
        return answerOption(this, question, forced);
      case 'cost':
        return answerCost(this, question);
      case 'mode':
        return this.#modes.answer(question, forced);
      case 'trigger':
        return this.#orders.trigger(question, forced);
      case 'replacement':
        return this.#orders.replacement(question, forced);
      case 'assignDamage':
        return this.#divisions.damage(question, forced);
      // Mana is paid automatically, and nothing attacks or blocks unless it must.
      case 'payment':
      case 'attack':
      case 'block':
      case 'mulligan':
      case 'priority':
        return question.options[0]!;
    }
  }

  unanswered(question: Question, fallback: Option): Option {
    const { player, kind, reason, source, options } = question;
    const labelled = this.queue.take(player, !this.strict, (answer) => {
      const word = onlyWord(answer);
      return word === undefined ? undefined : optionLabelled(this.names, question, word);
    });
    if (labelled !== undefined) return labelled;
    if (this.explore) return this.explore(options);
    if (!this.strict || question.isDetail) return fallback;
    const topic = reason === kind ? kind : `${kind}: ${reason}`;
    const asker = source === NO_OBJECT ? '' : ` for ${this.names.describe(source)}`;
    const shown = labelsOf(this.names, question).slice(0, MAX_OPTIONS_SHOWN).map(showLabel);
    if (options.length > shown.length) shown.push('…');
    const waiting = this.queue.of(player).map(showAnswer);
    throw failure(
      `${seatOf(player)} has no answer to a question${asker} (${topic}). ` +
        `On offer: ${shown.join(', ')}` +
        (waiting.length > 0 ? `. These answers do not fit: ${waiting.join(', ')}` : ''),
    );
  }
}
