import { printable } from './output.ts';

/** Groups thousands, without the start-up cost of `Intl`. */
export function whole(value: number): string {
  return value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(fraction: number): string {
  return Number.isNaN(fraction) ? '-' : `${(fraction * 100).toFixed(1)}%`;
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

/** The first `textColumns` are aligned to the left, and the figures after them to the right. */
export function table(rows: readonly (readonly string[])[], textColumns: number): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((row) => row[column]!.length)));
  const align = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]!) : cell.padStart(widths[column]!);
  return cells.map((row) => row.map(align).join('  '));
}
