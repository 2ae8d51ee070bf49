import type { Ref } from '../model/definition/index.ts';
import type { Entity, ObjectId, PlayerId } from '../model/ids.ts';
import { joined, NONE } from './lists.ts';

export type Value = readonly Entity[] | number | null;

/**
 * What the words of one ability refer to: "you", "this", its targets, X. A frame in the state is
 * never changed; running effects work on a copy.
 */
export interface Frame {
  source: ObjectId;
  controller: PlayerId;
  /** By ref. */
  values: readonly Value[];
  x: number;
  modes: readonly number[];
  /** Pairs of an old id and the new one that this ability may follow it to (CR 400.7e, 400.7j). */
  moved: readonly ObjectId[];
  /** A colour's bit, or 0. */
  chosenColor: number;
  /** Any other choice, as a word: a type, a name or a player's number. Else the empty string. */
  chosenType: string;
  /** The game's clock when the ability was activated, triggered or created. */
  since: number;
  /** CR 607.5: the `link` that its source had. */
  link: number;
}

export function makeFrame(source: ObjectId, controller: PlayerId): Frame {
  return {
    source,
    controller,
    values: NONE,
    x: 0,
    modes: NONE,
    moved: NONE,
    chosenColor: 0,
    chosenType: '',
    since: 0,
    link: 0,
  };
}

export function copyFrame(from: Readonly<Frame>): Frame {
  return {
    source: from.source,
    controller: from.controller,
    values: from.values,
    x: from.x,
    modes: from.modes,
    moved: from.moved,
    chosenColor: from.chosenColor,
    chosenType: from.chosenType,
    since: from.since,
    link: from.link,
  };
}

export function bind(frame: Frame, ref: Ref, value: Value): void {
  const old = frame.values;
  const values = new Array<Value>(Math.max(old.length, ref + 1));
  for (let index = 0; index < values.length; index++)
    values[index] = index < old.length ? old[index]! : null;
  values[ref] = value;
  frame.values = values;
}

export function boundEntities(frame: Frame, ref: Ref): readonly Entity[] {
  const value = frame.values[ref];
  return typeof value === 'object' && value !== null ? value : NONE;
}

/** A list counts as its length, so any bound value says whether something was done. */
export function boundNumber(frame: Frame, ref: Ref): number {
  const value = frame.values[ref];
  return typeof value === 'number' ? value : (value?.length ?? 0);
}

/** The id that an object has after the moves that this ability may follow. */
export function follow(frame: Frame, id: ObjectId): ObjectId {
  let current = id;
  for (let index = 0; index < frame.moved.length; index += 2) {
    if (frame.moved[index] === current) current = frame.moved[index + 1]!;
  }
  return current;
}

export function noteMove(frame: Frame, from: ObjectId, to: ObjectId): void {
  frame.moved = frame.moved.length === 0 ? [from, to] : joined(frame.moved, [from, to]);
}
