/** What the columns of a deck's table mean. */
import { sectionNamed } from './headings.ts';
import { LineError, type Section } from './line.ts';

/** Indexes. A table always has a column of names. */
export interface Columns {
  total: number;
  /** The header's cells as they are written, and in lower case without marks. */
  headings: readonly string[];
  titles: readonly string[];
  name: number;
  count?: number;
  /** Its cells name a section. */
  board?: number;
  /** Its cells may name a section, or any category of the owner's. */
  category?: number;
  /** As a category, but found by its cells. */
  part?: number;
  /** Their cells say yes or no. */
  sideboard?: number;
  commander?: number;
  maybeboard?: number;
}

const YES = /^(yes|y|true|1|x)$/i;
const NO = /^(no|n|false|0|)$/i;

const COUNT_TITLES = [
  ...[
    'totalqty',
    'totalquantity',
    'totalcount',
    'quantity',
    'count',
    'qty',
    'amount',
    'copies',
    'quantityx',
  ],
  ...[
    'cardcount',
    'numberofcopies',
    'anzahl',
    'menge',
    'quantité',
    'cantidad',
    'quantità',
    'quantidade',
  ],
];

/** `undefined` if the cell says neither. */
export function isYesOrNo(cell: string): boolean | undefined {
  return YES.test(cell) || NO.test(cell) ? YES.test(cell) : undefined;
}

/** `undefined` if the row is not a header. */
export function columnsOf(cells: readonly string[]): Columns | undefined {
  const titles = cells.map((cell) => cell.toLowerCase().replace(/[\s_.:-]/g, ''));
  const find = (...candidates: string[]): number | undefined =>
    candidates.map((title) => titles.indexOf(title)).find((index) => index >= 0);
  const name = find('cardname', 'name', 'card');
  if (name === undefined || titles.filter((title) => title !== '').length < 2) return undefined;
  // Beside other columns, "Number" may as well be the collector number.
  const vague = titles.length === 2 ? ['number', 'no', '#', 'n'] : [];
  return {
    total: cells.length,
    headings: cells,
    titles,
    name,
    count: find(...COUNT_TITLES, ...vague),
    board: find('board', 'section', 'zone'),
    category: find('category', 'categories'),
    sideboard: find('sideboarded', 'sideboard', 'sb', 'insideboard', 'issideboard'),
    commander: find('commander', 'iscommander'),
    maybeboard: find('maybeboard'),
  };
}

export function cellAt(cells: readonly string[], column: number | undefined): string {
  return column === undefined ? '' : (cells[column] ?? '');
}

/** The section that a row's own cells give, if they give one. */
export function sectionOfRow(
  cells: readonly string[],
  columns: Columns,
  line: number,
): Section | undefined {
  const isMarked = (column: 'sideboard' | 'commander' | 'maybeboard'): boolean => {
    const cell = cellAt(cells, columns[column]);
    const answer = isYesOrNo(cell);
    if (answer !== undefined) return answer;
    throw new LineError(line, `the ${column} column has "${cell}". Write yes or no there.`);
  };
  if (isMarked('commander')) return 'commanders';
  if (isMarked('sideboard')) return 'sideboard';
  if (isMarked('maybeboard')) return 'outside';
  const board = cellAt(cells, columns.board);
  if (board === '')
    return (
      sectionNamed(cellAt(cells, columns.part)) ??
      sectionNamed(cellAt(cells, columns.category).split(/[,{]/)[0]!)
    );
  const section = /^(maybe|acquire)$/i.test(board) ? 'outside' : sectionNamed(board);
  if (section) return section;
  const fix = 'Write main, sideboard, commander or maybeboard';
  throw new LineError(line, `"${board}" is not a part of a deck. ${fix}.`);
}
