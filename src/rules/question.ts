/** Decisions as the rules see them: with true ids. The engine turns them into public ones. */
import type { Action, DecisionKind } from '../model/decisions.ts';
import type { Effect } from '../model/definition/index.ts';
import { NO_OBJECT, isPlayer, type Entity, type ObjectId, type PlayerId } from '../model/ids.ts';
import { NONE } from '../state/lists.ts';

export interface Option<Payload = unknown> {
  readonly type: Exclude<Action['type'], 'concede' | 'cancel'>;
  /** With `type` and `value`, this tells the option from the question's others. */
  readonly entity: Entity;
  readonly value: number | string;
  /** A keyword or a verb, for an option of type `ability`. */
  readonly label: string;
  /** Whatever the asking code needs to act on the answer. */
  readonly payload: Payload;
}

export interface Question<Payload = unknown> {
  readonly player: PlayerId;
  readonly kind: DecisionKind;
  readonly reason: string;
  readonly source: ObjectId;
  /** The first option is the one that does least, where there is such a one. */
  readonly options: readonly Option<Payload>[];
  subject: ObjectId;
  lethal: number;
  effects: readonly Effect[];
  ref: number;
  /** In a series of picks: how many were made before this one, and the most there may be. */
  picked: number;
  most: number;
  /** Its options may depend on hidden cards, so having only one must not show. */
  isPrivate: boolean;
  /** It settles a detail, for which the first option serves. A scenario need not answer it. */
  isDetail: boolean;
  /** For a question that takes words beyond its options. It gives nothing for a word that will not do. */
  readWord: ((word: string) => Option<Payload> | undefined) | null;
}

/** In place of an answer: a player has left the game, so the question no longer stands. */
export const MOVED_ON = -2;

/** Makes a word one of the question's options, if the question takes it. Returns its position, or -1. */
export function admitWord(question: Question, word: string): number {
  const option = question.readWord?.(word);
  return option === undefined ? -1 : (question.options as Option[]).push(option) - 1;
}

/** Whoever answers for the players while a segment runs. */
export interface Asker {
  /** The player picks every source of mana, as with full control. */
  paysByHand?: boolean;
  /** Returns a position in `question.options` or `MOVED_ON`, or throws to pause the game. */
  answer(question: Question): number;
  /** Hears of a question that was not asked, because all of its options had to be taken. */
  skipped?(question: Question): void;
  /** Gives what `search` gave at this point of the last run of the segment, or else runs it. */
  recalled?<Verdict>(search: () => Verdict): Verdict;
  /** Called between segments, before one that is likely to ask. */
  checkpoint?(): void;
  /** Is told of a library's new order, just before the change. */
  libraryChanges?(owner: PlayerId, ids: readonly ObjectId[]): void;
  /** Whether the game stops at every priority, even where passing is the only option. */
  readonly holdsPriority?: boolean;
}

export function makeOption<Payload>(
  type: Option['type'],
  entity: Entity,
  value: number | string,
  payload: Payload,
  label = '',
): Option<Payload> {
  return { type, entity, value, label, payload };
}

export function makeQuestion<Payload>(
  player: PlayerId,
  kind: DecisionKind,
  reason: string,
  source: ObjectId,
  options: readonly Option<Payload>[],
): Question<Payload> {
  return {
    player,
    kind,
    reason,
    source,
    options,
    subject: NO_OBJECT,
    lethal: -1,
    effects: NONE,
    ref: -1,
    picked: 0,
    most: 1,
    isPrivate: false,
    isDetail: false,
    readWord: null,
  };
}

export function entityOption<Picked extends Entity>(entity: Picked): Option<Picked> {
  return makeOption(isPlayer(entity) ? 'player' : 'object', entity, 0, entity);
}

export function numberOption(value: number): Option<number> {
  return makeOption('number', NO_OBJECT, value, value);
}

export function wordOption<Payload>(word: string, payload: Payload): Option<Payload> {
  return makeOption('option', NO_OBJECT, word, payload);
}

export const DONE = makeOption('done', NO_OBJECT, 0, undefined);
export const PASS = makeOption('pass', NO_OBJECT, 0, undefined);
export const NO = makeOption('no', NO_OBJECT, 0, false);
export const YES = makeOption('yes', NO_OBJECT, 0, true);

/** Answers are stored by key, so that they survive a change in the order of the options. */
export function optionKey(option: Option): string {
  return `${option.type}:${option.entity}:${option.value}`;
}
