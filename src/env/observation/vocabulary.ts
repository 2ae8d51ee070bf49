/** The numbers by which observations name cards. */
import { walk } from '../../model/definition/walk.ts';
import { InputError } from '../../model/errors.ts';
import type { Printing } from '../../state/characteristics.ts';

/** What has no name gets 0, and a name that is not in the list gets 1. */
const RESERVED = ['', 'other'];
const MOST_NAMES = 2 ** 15 - RESERVED.length;

export class Vocabulary {
  /** By number. */
  readonly names: readonly string[];
  private readonly numbers: ReadonlyMap<string, number>;

  /** It also takes the `names` of another. */
  constructor(given: readonly string[]) {
    if (!Array.isArray(given) || !given.every((name) => typeof name === 'string'))
      throw new InputError("vocabulary must be a list of cards' names.");
    this.names = [...new Set([...RESERVED, ...given])];
    if (this.names.length > MOST_NAMES + RESERVED.length)
      throw new InputError(`A vocabulary holds at most ${MOST_NAMES} names, not ${given.length}.`);
    this.numbers = new Map(this.names.map((name, number) => [name, number]));
  }

  numberOf(name: string): number {
    return this.numbers.get(name) ?? 1;
  }
}

/** The sorted names of these cards' faces, and of the tokens that they make. */
export function namesOf(printings: readonly Printing[]): string[] {
  const names = new Set<string>();
  for (const { front, back, parts } of new Set(printings)) {
    for (const face of [front, back ?? front, ...parts]) {
      names.add(face.name);
      walk(face.text.abilities, ({ name, types }) => {
        if (typeof name === 'string' && Array.isArray(types)) names.add(name);
      });
    }
  }
  return [...names].sort();
}
