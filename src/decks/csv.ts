/** A table with a header row, as collection sites export it and as people keep it. */
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { cellAt, columnsOf, sectionOfRow, type Columns } from './columns.ts';
import { readHeading } from './headings.ts';
import { MAX_COLUMNS, MAX_DECK_CARDS } from './limits.ts';
import { LineError, type Line } from './line.ts';
import { readEntry, readLine, refuseLongLine, tidy, tooManyCards } from './lines.ts';
import { settleColumns } from './other-columns.ts';

export interface Header {
  /** From 1. */
  line: number;
  delimiter: string;
  columns: Columns;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title, a date and some empty rows may stand above the header. */
const LAST_HEADER_LINE = 12;
const LONGEST_HEADER = 5000;

/** Hand-made sheets have spaces around quotes, quotes inside names, and rows of any length. */
const LENIENT = {
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  record_delimiter: '\n',
};

/** Excel's note of the delimiter. */
const SEPARATOR_NOTE = /^"?sep=/i;
const NO_COUNT = /^(0+|null|none|n\/a|-)$/i;
const TOTAL = /^(grand |sub)?(totals?|sum)( cards)?:?$/i;

export function findHeader(text: string): Header | undefined {
  for (const [index, row] of text.split('\n', LAST_HEADER_LINE).entries()) {
    if (row.length > LONGEST_HEADER || !/name|card/i.test(row) || /^\s*\/\//.test(row)) continue;
    for (const delimiter of DELIMITERS) {
      const columns = columnsOf(cellsOf(row, delimiter));
      if (columns) return { line: index + 1, delimiter, columns };
    }
  }
  return undefined;
}

function cellsOf(row: string, delimiter: string): string[] {
  const options = { ...LENIENT, delimiter, skip_records_with_error: true };
  const [cells = []] = parse(row.replace(/\p{Cf}/gu, ''), options);
  return cells.map(tidy);
}

export function readCsv(text: string, header: Header): Line[] {
  const rows = text.split('\n');
  const lines = rows.slice(0, header.line - 1).map((row, index) => readPreamble(row, index + 1));
  for (const { line, text } of lines.filter((one) => one.kind === 'title').slice(1)) {
    lines.push({
      kind: 'omitted',
      line,
      text: `"${text}" is above the header row, and is left out.`,
    });
  }
  if (header.columns.count === undefined) {
    const note = 'no column is headed Count or Quantity, so each row is read as one card.';
    lines.push({ kind: 'omitted', line: header.line, text: note });
  }
  const table: { cells: string[]; number: number }[] = [];
  forEachRow(rows.slice(header.line), header, (cells, number) => table.push({ cells, number }));
  const whole = table
    .map(({ cells }) => cells)
    .filter((cells) => cells.length <= header.columns.total);
  const columns = settleColumns(header.columns, whole, header.line);
  let cards = 0;
  for (const { cells, number } of table) {
    const line = readRow(cells, columns, number);
    if (line.kind === 'card' && ++cards > MAX_DECK_CARDS) throw tooManyCards(number);
    lines.push(line);
  }
  return lines;
}

/** Above the header, only a line with a count can be a card. */
function readPreamble(row: string, number: number): Line {
  const text = tidy(row).replace(/^"(.*)"(?=[,;\t]*$)/, '$1');
  if (SEPARATOR_NOTE.test(text)) return { kind: 'comment', line: number };
  refuseLongLine(text, number);
  if (!/\p{L}/u.test(text)) return { kind: 'comment', line: number };
  const line = readLine(text, number, '');
  if (line.kind !== 'card') return line;
  if (!/^\d{1,2}x?\W/.test(text)) return { kind: 'title', line: number, text: line.text };
  throw new LineError(
    number,
    `"${text}" is above the header row. Move it below, or start it with //.`,
  );
}

function forEachRow(
  rows: readonly string[],
  header: Header,
  visit: (cells: string[], line: number) => void,
): void {
  let line = header.line + 1;
  const onRecord = (cells: string[]): null => {
    if (cells.length > MAX_COLUMNS) {
      throw new LineError(
        line,
        `the row has more than the limit of ${MAX_COLUMNS} cells. Remove some.`,
      );
    }
    // A stray quote takes in the rows below it, up to the next quote.
    if (cells.some((cell) => cell.startsWith('"') && cell.includes('\n'))) throw strayQuote(line);
    if (cellAt(cells, header.columns.name).trim().includes('\n')) {
      throw new LineError(line, 'the name goes on to the next line. Check the quotes around it.');
    }
    visit(cells.map(tidy), line);
    line += cells.join('').split('\n').length;
    return null;
  };
  try {
    parse(rows.join('\n'), { ...LENIENT, delimiter: header.delimiter, on_record: onRecord });
  } catch (error) {
    throw error instanceof CsvError ? strayQuote(line) : error;
  }
}

function strayQuote(line: number): LineError {
  const fix = 'Put quotes around the whole cell, and double any quotes inside it';
  return new LineError(line, `the quotes in this row do not pair up. ${fix}.`);
}

function readRow(row: readonly string[], columns: Columns, line: number): Line {
  const filled = row.filter((cell) => cell !== '');
  const [first] = filled;
  if (first === undefined) return { kind: 'blank', line };
  // A spreadsheet's errors, such as #REF!, also start with #.
  const isRemark = /^(\/\/|#+\s)/.test(row[0]!) || (filled.length === 1 && /^(\/\/|#)/.test(first));
  if (isRemark) return readLine(first, line, '');
  const isTotal = TOTAL.test(first) && !/\p{L}/u.test(cellAt(row, columns.name));
  if (isTotal || columnsOf(row)?.name === columns.name) return { kind: 'comment', line };

  const cells = fitted(row, columns, line);
  const name = cellAt(cells, columns.name);
  const count = cellAt(cells, columns.count);
  refuseLongLine(name + count, line);
  if (TOTAL.test(name)) return { kind: 'comment', line };
  if (filled.length === 1) {
    // A heading, or a row typed as plain text.
    const alone = readLine(first, line, '');
    if (alone.kind !== 'card' || alone.counted === 'plainly') return alone;
  }
  const heading = count === '' ? readHeading(name, line) : undefined;
  if (heading) return heading;
  if (NO_COUNT.test(count)) {
    return { kind: 'omitted', line, text: `"${name}" has the count ${count}, and is left out.` };
  }
  if (name === '')
    throw new LineError(line, 'the row has no card name. Add one, or remove the row.');
  const card = readEntry(count || '1', name, line);
  return { ...card, section: sectionOfRow(cells, columns, line) ?? card.section };
}

/** The cells of a row that may be longer than the header, because a comma in it has no quotes. */
function fitted(row: readonly string[], columns: Columns, line: number): readonly string[] {
  const { total, name, count } = columns;
  const cells = row.slice(0, row.findLastIndex((cell) => cell !== '') + 1);
  const extra = cells.length - total;
  if (extra <= 0) return cells;
  if (total === 2) {
    return cells.toSpliced(name, extra + 1, cells.slice(name, name + extra + 1).join(', '));
  }
  const { board, category, part, sideboard, commander, maybeboard } = columns;
  const onlyEndsMatter =
    name === 0 &&
    count === total - 1 &&
    (board ?? category ?? part ?? sideboard ?? commander ?? maybeboard) === undefined;
  if (onlyEndsMatter) return cells.toSpliced(1, extra);
  const cause = `the row has ${cells.length} cells, and the header has ${total}`;
  throw new LineError(line, `${cause}. Put quotes around a name that has a comma.`);
}
