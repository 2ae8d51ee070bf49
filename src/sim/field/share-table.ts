/** A metagame as a spreadsheet: a column of decks, and one of their shares. */
import { parse } from 'csv-parse/browser/esm/sync';
import { tidy } from '../../decks/lines.ts';
import { InputError } from '../../model/errors.ts';

export interface ShareRow {
  readonly deck: string;
  /** In any unit. */
  readonly share: number;
  readonly line: number;
}

const DECK_COLUMN = /^(deck|archetype|list|file|name)(name)?$/;
const SHARE_COLUMN = /^(meta(game)?|field)?(share|weight|percent(age)?|%)(percent|%)?$/;

/** `NaN` if it is no number. A decimal comma is taken, and a percent sign is passed over. */
export function parseShare(text: string): number {
  const digits = /^\s*(\d+[.,]?\d*|[.,]\d+)\s*%?\s*$/.exec(text)?.[1];
  return Number(digits?.replace(',', '.'));
}

interface Header {
  readonly delimiter: string;
  readonly width: number;
  readonly deckAt: number;
  readonly shareAt: number;
}

/** A title and some empty rows may stand above the header. */
const LAST_HEADER_LINE = 12;
const TOTAL = /^(total|sum):?$/i;

function headerOf(row: string): Header | undefined {
  const delimiter = /[;\t|]/.exec(row)?.[0] ?? ',';
  const titles = row
    .toLowerCase()
    .split(delimiter)
    .map((cell) => cell.replace(/[^a-z%]/g, ''));
  const deckAt = titles.findIndex((title) => DECK_COLUMN.test(title));
  const shareAt = titles.findIndex((title) => SHARE_COLUMN.test(title));
  return deckAt < 0 || shareAt < 0
    ? undefined
    : { delimiter, width: titles.length, deckAt, shareAt };
}

/** `undefined` if the text is not such a table. */
export function parseShareTable(text: string, file: string): ShareRow[] | undefined {
  const rows = text.split(/\r\n|[\r\n]/).map(tidy);
  const start = rows.slice(0, LAST_HEADER_LINE).findIndex(headerOf);
  if (start < 0) return undefined;
  const { delimiter, width, deckAt, shareAt } = headerOf(rows[start]!)!;
  const options = { delimiter, trim: true, relax_quotes: true, skip_records_with_error: true };
  return rows.flatMap((row, index) => {
    if (index <= start || /^[\s,;|"]*($|#|\/\/)/.test(row) || headerOf(row)) return [];
    const [cells = []] = parse(row, options);
    const [deck = '', share, line] = [cells[deckAt], parseShare(cells[shareAt] ?? ''), index + 1];
    if (TOTAL.test(deck)) return [];
    if (deck !== '' && share >= 0 && cells.slice(width).join('') === '')
      return { deck, share, line };
    throw new InputError(
      `${file}, line ${line}: the row is not clear. Give a deck and its share, as in burn${delimiter}12.5.`,
    );
  });
}
