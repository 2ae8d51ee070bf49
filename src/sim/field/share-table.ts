/** A metagame as a spreadsheet: a column of decks, and one of their shares. */
import { parse } from 'csv-parse/browser/esm/sync';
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

/** `undefined` if the text is not such a table. */
export function parseShareTable(text: string, file: string): ShareRow[] | undefined {
  const header = /^.*$/m.exec(text.trimStart())![0];
  const delimiter = /[;\t]/.exec(header)?.[0] ?? ',';
  const titles = header
    .toLowerCase()
    .split(delimiter)
    .map((cell) => cell.replace(/[^a-z%]/g, ''));
  const deckAt = titles.findIndex((title) => DECK_COLUMN.test(title));
  const shareAt = titles.findIndex((title) => SHARE_COLUMN.test(title));
  if (deckAt < 0 || shareAt < 0) return undefined;
  const lines = text.split(/\r\n|[\r\n]/).map((row, index) => ({ row, line: index + 1 }));
  const [, ...rows] = lines.filter(({ row }) => /[^\s,;"]/.test(row));
  return rows.map(({ row, line }) => {
    const options = { delimiter, trim: true, relax_quotes: true, skip_records_with_error: true };
    const [cells = []] = parse(row, options);
    const [deck = '', share] = [cells[deckAt], parseShare(cells[shareAt] ?? '')];
    if (deck !== '' && share >= 0 && cells.length <= titles.length) return { deck, share, line };
    throw new InputError(
      `${file}, line ${line}: the row is not clear. Give a deck and its share, as in burn${delimiter}12.5.`,
    );
  });
}
