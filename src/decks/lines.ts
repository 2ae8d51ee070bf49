import { readCardLine } from './card-line.ts';
import { readHeading } from './headings.ts';
import { MAX_DECK_CARDS, MAX_LINE_LENGTH } from './limits.ts';
import { LineError, type Line } from './line.ts';

const COMMENT = /^(\/\/+|#+)\s*/;
const TITLE = /^(?:deck ?name|name|title)\s*[:=]\s*(.*)$/i;
/** Lines about the deck that hold no cards. */
const NOTES = [
  /^(author|creator|player|format|date|source|url|event|description|comment|deck type)\s*[:=]/i,
  /^(about|\[metadata\])$/i,
  /^https?:\/\/\S+$/,
  /^(total( cards)?[\s:;=]*\d+( cards)?|\d+ (total )?cards( total)?)$/i,
  /^(count|quantity|qty|amount)[\s;]+(card ?name|card|name)$/i,
  /^(card ?name|card|name)[\s;]+(count|quantity|qty|amount)$/i,
];

/** Says what each line is, by itself. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let previous = '';
  let cardLines = 0;
  for (const row of text.split(/\r\r\n|\r\n|[\r\n\u2028\u2029]/)) {
    const content = row
      .replace(/\p{Cf}/gu, '')
      .replace(/[^\S\t]/g, ' ')
      .trim();
    const line = readLine(content, lines.length + 1, previous);
    if (line.kind === 'card' && ++cardLines > MAX_DECK_CARDS) throw tooManyCards(line.line);
    lines.push(line);
    previous = content;
  }
  return lines;
}

export function tooManyCards(line: number): LineError {
  const cause = `the deck passes the limit of ${MAX_DECK_CARDS} cards here`;
  return new LineError(line, `${cause}. Check the counts, and start a title with //.`);
}

function readLine(row: string, line: number, previous: string): Line {
  if (/^LAYOUT (MAIN|SIDEBOARD):/.test(row)) return { kind: 'comment', line };
  if (COMMENT.test(row)) return readComment(row.replace(COMMENT, ''), line);
  if (row.length > MAX_LINE_LENGTH) {
    const cause = `the line is longer than the limit of ${MAX_LINE_LENGTH} characters`;
    throw new LineError(line, `${cause}. Put each card on a line of its own.`);
  }
  // A spreadsheet leaves separators for its empty cells.
  const text = row.replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (/^[-=*~\s]*$/.test(text)) return { kind: 'blank', line };
  if (NOTES.some((note) => note.test(text))) return { kind: 'comment', line };

  // Arena gives the name as "Name ..." under "About".
  const title = (/^about$/i.test(previous) ? /^name (.*)$/i : TITLE).exec(text);
  if (title) return { kind: 'title', line, text: title[1]! };

  const heading = readHeading(text, line);
  if (heading) return heading;
  if (/^\D.*:$/.test(text)) return { kind: 'heading', line, text };
  return readCardLine(text, line);
}

function readComment(text: string, line: number): Line {
  if (text.length > MAX_LINE_LENGTH) return { kind: 'comment', line };
  const title = TITLE.exec(text);
  if (title) return { kind: 'title', line, text: title[1]! };
  const heading = readHeading(text, line);
  return heading ? { ...heading, commented: true } : { kind: 'comment', line };
}
