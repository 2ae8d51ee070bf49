/** What the readers of answers have in common. */
import type { Entity } from '../../model/ids.ts';
import type { Option, Question } from '../../rules/question.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Names } from '../naming/names.ts';
import type { AnswerQueue } from './queue.ts';

export interface Asking {
  readonly game: Rules;
  readonly names: Names;
  readonly queue: AnswerQueue;
  readonly strict: boolean;
  /** The question before this one, and what was chosen for it. */
  readonly previous: { question: Question; option: Option } | undefined;
  /** For a question that no answer fits. `fallback` is what it gets when not strict. */
  unanswered(question: Question, fallback: Option): Option;
}

/**
 * Settles questions by a step's own keys, or returns nothing to leave one to the answers.
 * A `forced` question is not really asked: all of its options are taken.
 */
export type Script = (question: Question, forced: boolean) => Option | undefined;

export function doneOf({ options }: Question): Option | undefined {
  return options.find(({ type }) => type === 'done');
}

export function entitiesOf({ options }: Question): Entity[] {
  return options.filter(({ type }) => type !== 'done').map(({ entity }) => entity);
}

export function optionFor({ options }: Question, entity: Entity | undefined): Option | undefined {
  return options.find((option) => option.entity === entity);
}

export function numberOf({ options }: Question, value: number | undefined): Option | undefined {
  return options.find((option) => option.type === 'number' && option.value === value);
}

/** Whether it asks whom a chosen source of mana taps or sacrifices. */
export function asksForHelper({ previous }: Asking, question: Question): boolean {
  const followsSource = previous?.question.kind === 'payment';
  return question.kind === 'choose' && followsSource && previous.option.entity === question.source;
}
