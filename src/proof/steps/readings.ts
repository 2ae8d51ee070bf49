/**
 * A step can often be read in several ways: which of two Forests pays, or which instance of the
 * word "target" a name is for. They are tried in turn, each on a copy of the game.
 */
import { Cancellation, type Queued } from '../answers/queue.ts';
import { RefusedStep, failure } from '../problems.ts';
import type { ScenarioGame } from '../scenario-game.ts';

const MAX_READINGS = 5000;

/** A depth-first walk over the choices that an attempt makes. */
export class Reading {
  readonly #choices: { index: number; width: number }[] = [];
  #depth = 0;

  /** `items` has the likeliest meaning first, and is not empty. */
  choose<Item>(items: readonly Item[]): Item {
    const choice = (this.#choices[this.#depth++] ??= { index: 0, width: items.length });
    return items[choice.index]!;
  }

  /** Makes the same choices again. */
  rewind(): this {
    this.#depth = 0;
    return this;
  }

  /** Moves on to the next reading, if there is one. */
  next(): boolean {
    this.rewind();
    for (let last = this.#choices.at(-1); last !== undefined; last = this.#choices.at(-1)) {
      if (++last.index < last.width) return true;
      this.#choices.pop();
    }
    return false;
  }
}

export type Rehearsal = (table: ScenarioGame, reading: Reading) => void;

export type Verdict =
  | { is: 'legal'; reading: Reading }
  | { is: 'refused'; refusal: RefusedStep }
  | { is: 'cancelled'; answers: readonly Queued[] };

/** Leaves the table as it is. An action is refused only if every reading of it is. */
export function rehearse(table: ScenarioGame, attempt: Rehearsal): Verdict {
  const reading = new Reading();
  let refusal: RefusedStep | undefined;
  for (let tried = 0; tried < MAX_READINGS; tried++) {
    const trial = table.copy();
    try {
      attempt(trial, reading);
      return { is: 'legal', reading: reading.rewind() };
    } catch (error) {
      if (error instanceof Cancellation) return { is: 'cancelled', answers: trial.queue.entries };
      if (!(error instanceof RefusedStep)) throw error;
      refusal ??= error;
    }
    if (!reading.next()) return { is: 'refused', refusal };
  }
  throw failure(`this can be read in over ${MAX_READINGS} ways. Use labels, or give its answers`);
}

/** Keeps the first of each kind. */
export function distinctBy<Item>(items: readonly Item[], kindOf: (item: Item) => string): Item[] {
  const kinds = items.map(kindOf);
  return items.filter((_, index) => kinds.indexOf(kinds[index]!) === index);
}
