import { stringify } from 'csv-stringify/sync';
import type { Report } from './report.ts';

export type Cell = string | number | null;

/** A spreadsheet would run a name that starts like a formula, so that gets an apostrophe. */
export function makeCsvLines(rows: readonly (readonly Cell[])[]): string {
  const number = (value: number): { value: string; escape_formulas: false } => ({
    value: String(Number(value.toFixed(6))),
    escape_formulas: false,
  });
  return stringify(rows as Cell[][], { escape_formulas: true, cast: { number } });
}

/** Without the byte order mark, Excel misreads accents. */
export function makeCsvHeader(columns: readonly string[]): string {
  return stringify([columns], { bom: true });
}

export function makeCsv({ sections, remarks }: Report): string {
  const header = ['table', 'deck', 'item', 'games', 'wins', 'rate', 'low', 'high'];
  const rows = sections.flatMap((section) =>
    section.rows.map(({ deck, item, series, games, wins, rate, interval }) => {
      const table = series === undefined ? section.table : `${section.table}: ${series}`;
      return [table, deck, item, games, wins, rate, ...interval];
    }),
  );
  const said = remarks.flatMap(({ table, rows: items }) =>
    items.map(({ deck, item }) => [table, deck, item, null, null, null, null, null]),
  );
  return makeCsvHeader(header) + makeCsvLines([...rows, ...said]);
}
