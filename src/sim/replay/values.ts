/**
 * Turns JSON into rows, with each distinct part once, and a part that changed as a patch of what it
 * was. From one decision to the next nearly all of a view is the same, so a game's views take
 * little more room than its changes.
 */
import { haveSameItems } from './lists.ts';
import { LIST, shorten, type Row } from './rows.ts';

const NO_ROW: readonly number[] = [];

/** The last row stands for the value. */
export function makeRows(value: unknown): Row[] {
  const table = new ValueTable();
  table.add(value, undefined);
  return table.written;
}

class ValueTable {
  readonly written: Row[] = [];
  /** By position: a list or a record, and never a patch. */
  private readonly whole: (readonly number[])[] = [];
  private readonly plain = new Map<unknown, number>();
  private readonly composed = new Map<string, number>();
  private readonly met = new Map<object, number>();

  /** Returns the value's position. `similar` is the position of one that is probably much like it. */
  add(value: unknown, similar: number | undefined): number {
    if (typeof value !== 'object' || value === null) return this.addPlain((value ?? null) as Row);
    let position = this.met.get(value);
    if (position === undefined) {
      const base = similar === undefined ? NO_ROW : this.whole[similar]!;
      const row = Array.isArray(value) ? this.listRow(value, base) : this.recordRow(value, base);
      position = this.addComposed(row, similar);
      this.met.set(value, position);
    }
    return position;
  }

  /** An item is like the one that was in its place, or else like the one before it. */
  private listRow(items: readonly unknown[], base: readonly number[]): number[] {
    const row = [LIST];
    let previous: number | undefined;
    for (const item of items) {
      previous = this.add(item, base[row.length] ?? previous);
      row.push(previous);
    }
    return row;
  }

  private recordRow(value: object, base: readonly number[]): number[] {
    const record = value as Record<string, unknown>;
    const keys = Object.keys(record).filter((key) => record[key] !== undefined);
    const baseKeys = base[0] === LIST ? undefined : base[0];
    const row = [this.addComposed(this.listRow(keys, NO_ROW), baseKeys)];
    for (const key of keys) row.push(this.add(record[key], base[row.length]));
    return row;
  }

  private addPlain(value: Row): number {
    let position = this.plain.get(value);
    if (position === undefined) {
      position = this.append(value, NO_ROW);
      this.plain.set(value, position);
    }
    return position;
  }

  private addComposed(row: number[], similar: number | undefined): number {
    if (similar !== undefined && haveSameItems(row, this.whole[similar]!)) return similar;
    const key = row.join();
    let position = this.composed.get(key);
    if (position === undefined) {
      const written = similar === undefined ? row : shorten(row, this.whole[similar]!, similar);
      position = this.append(written, row);
      this.composed.set(key, position);
    }
    return position;
  }

  private append(written: Row, whole: readonly number[]): number {
    this.whole.push(whole);
    return this.written.push(written) - 1;
  }
}
