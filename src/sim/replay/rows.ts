/** The rows that a replay's file holds: how one is written as a patch, and how all are read. */
import { InputError } from '../../model/errors.ts';

/**
 * A plain value, or the positions of earlier rows. A list is `LIST` and then its items. A record is
 * the list of its keys and then its values. The first number is the head, and the rest are parts.
 *
 * Since version 2, either may be written as `PATCH`, the position of an earlier row with the same
 * head, and then its parts. There `-count, from` stands for that many parts of the earlier row.
 */
export type Row = string | number | boolean | null | number[];

export const LIST = -1;
export const PATCH = -2;

/** A run takes two numbers to write. */
const SHORTEST_RUN = 3;

/** Rows that refer to rows can stand for far more than their own size. */
const MOST_VALUES_IN_A_FRAME = 1_000_000_000;
const MOST_DEPTH = 200;
const MOST_COPIED_PARTS = 20_000_000;

/** The shorter way to write `row`: as it is, or as a patch of `base`, which is at `position`. */
export function shorten(row: number[], base: readonly number[], position: number): number[] {
  if (row[0] !== base[0]) return row;
  const patch = [PATCH, position];
  let places: Map<number, number> | undefined;
  let from = 1;
  for (let index = 1; index < row.length;) {
    const part = row[index]!;
    // The items of a list move when one before them comes or goes. A record's values never do.
    if (row[0] === LIST && base[from] !== part) {
      places ??= new Map(base.map((item, place) => [item, place]));
      from = places.get(part) ?? from;
    }
    let count = 0;
    while (index + count < row.length && row[index + count] === base[from + count]) count++;
    if (count >= SHORTEST_RUN) {
      patch.push(-count, from);
    } else {
      patch.push(part);
      count = 1;
    }
    index += count;
    from += count;
  }
  return patch.length < row.length ? patch : row;
}

/** The value of the last row. */
export function parseRows(rows: readonly Row[]): unknown {
  const reader = new RowReader();
  // The last row is the replay, whose list of frames may be of any length.
  rows.forEach((row, position) => reader.read(row, position === rows.length - 1));
  return reader.values.at(-1);
}

class RowReader {
  readonly values: unknown[] = [];
  /** With their patches written out. */
  private readonly rows: Row[] = [];
  private readonly sizes: number[] = [];
  private readonly depths: number[] = [];
  private copiedParts = 0;

  read(written: Row, isLast: boolean): void {
    const row = Array.isArray(written) && written[0] === PATCH ? this.expand(written) : written;
    let size = 1;
    let depth = 0;
    if (Array.isArray(row)) {
      for (let index = 1; index < row.length; index++) {
        const part = row[index]!;
        check(isBetween(part, 0, this.rows.length - 1));
        check(isLast || this.sizes[part]! <= MOST_VALUES_IN_A_FRAME);
        size += this.sizes[part]!;
        depth = Math.max(depth, this.depths[part]! + 1);
      }
      check(depth <= MOST_DEPTH);
    }
    this.values.push(Array.isArray(row) ? this.compose(row) : row);
    this.rows.push(row);
    this.sizes.push(size);
    this.depths.push(depth);
  }

  private expand(patch: readonly number[]): number[] {
    check(isBetween(patch[1], 0, this.rows.length - 1));
    const base = this.rows[patch[1]!];
    check(Array.isArray(base));
    const row = [base[0]!];
    for (let index = 2; index < patch.length; index++) {
      const step = patch[index]!;
      check(Number.isInteger(step));
      if (step >= 0) {
        row.push(step);
        continue;
      }
      const count = -step;
      const from = patch[++index]!;
      this.copiedParts += count;
      check(isBetween(from, 1, base.length - count) && this.copiedParts <= MOST_COPIED_PARTS);
      for (let offset = 0; offset < count; offset++) row.push(base[from + offset]!);
    }
    // A list that grew by pushes has room to spare, and all of these are kept.
    return row.slice();
  }

  private compose(row: readonly number[]): unknown {
    const parts = row.slice(1).map((position) => this.values[position]);
    if (row[0] === LIST) return parts;
    check(Number.isInteger(row[0]));
    const keys = this.values[row[0]!];
    check(Array.isArray(keys) && keys.length === parts.length && keys.every(isText));
    return Object.fromEntries(keys.map((key, index) => [key, parts[index]]));
  }
}

function check(isSound: boolean): asserts isSound {
  if (!isSound) throw new InputError('This replay is damaged, or holds far more than a game does.');
}

function isBetween(value: number | undefined, least: number, most: number): boolean {
  return Number.isInteger(value) && value! >= least && value! <= most;
}

function isText(value: unknown): value is string {
  return typeof value === 'string';
}
