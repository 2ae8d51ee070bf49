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

/** Puts a remark after each row of a table's lines. The first line is the heading, and gets none. */
export function withRemarks(lines: readonly string[], remarks: readonly string[]): string[] {
  return lines.map((line, index) => `${line}  ${remarks[index - 1] ?? ''}`.trimEnd());
}

const LINE_WIDTH = 96;

/** Lines of the pieces, with spaces between. No piece is split. */
export function wrapped(pieces: readonly string[]): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last === undefined || last.length + piece.length >= LINE_WIDTH) lines.push(piece);
    else lines[lines.length - 1] = `${last} ${piece}`;
  }
  return lines;
}
