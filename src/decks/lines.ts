import { readCardLine } from './card-line.ts';
import { readHeading } from './headings.ts';
import { MAX_DECK_CARDS, MAX_LINE_LENGTH } from './limits.ts';
import { LineError, type CardLine, type Line } from './line.ts';

const COMMENT = /^(\/\/+|#+)\s*/;
const TITLE = /^(?:deck ?name|name|title)\s*[:=]\s*(.*)$/i;
/** A count or a heading that a spreadsheet has put in quotes, or an empty cell. */
const QUOTED_CELL = /(?<=^|[,;\t])"(\d*|deck|sideboard|commander)"(?=$|[,;\t])/gi;
/** Forge's sections for the cards of casual variants. */
const FORGE_EXTRAS = /^\[(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)\]$/i;
/** Arena's heading over the deck's name, in its languages, and the line of the name. */
const ABOUT = /^(about|à propos|über|info(rmazioni)?|acerca de|sobre)$/i;
const ARENA_NAME = /^(?:name|nom|nombre|nome) (.*)$/i;
/** Lines about the deck that hold no cards. */
const NOTES = [
  /^(author|creator|player|format|date|source|url|event|description|comment|deck type)\s*[:=]/i,
  ABOUT,
  /^\[metadata\]$/i,
  /^```\w*$/,
  /^https?:\/\/\S+$/,
  /^(total( cards)?[\s:;=]*\d+( cards)?|\d+ (total )?cards( total)?)$/i,
  /^(count|quantity|qty|amount)[\s;]+(card ?name|card|name)$/i,
  /^(card ?name|card|name)[\s;]+(count|quantity|qty|amount)$/i,
];

/** Says what each line is, by itself. Lines end in a line feed. */
export function readLines(text: string): Line[] {
  const lines: Line[] = [];
  let previous = '';
  let inMetadata = false;
  let cardLines = 0;
  for (const row of text.split('\n')) {
    const content = tidy(row);
    const number = lines.length + 1;
    // Forge's settings, of which only the name matters here.
    if (content.startsWith('[')) inMetadata = /^\[metadata\]$/i.test(content);
    const isSetting = inMetadata && /^[\w ]+=/.test(content) && !TITLE.test(content);
    const line: Line = isSetting
      ? { kind: 'comment', line: number }
      : readLine(content, number, previous);
    if (line.kind === 'card' && ++cardLines > MAX_DECK_CARDS) throw tooManyCards(line.line);
    lines.push(line);
    previous = content;
  }
  return lines;
}

/** Without unseen characters and unusual spaces. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[^\S\t]/g, ' ')
    .trim();
}

/** A card whose count and name the file gives apart, as XML and CSV do. */
export function readEntry(count: string, name: string, line: number): CardLine {
  refuseLongLine(count + name, line);
  // A spreadsheet may write a whole number as 4.0.
  const digits = /^[x×]? ?(\d+)(?:[.,]0{1,2})? ?[x×]?$/i.exec(count.normalize('NFKC'))?.[1];
  if (digits === undefined) {
    throw new LineError(line, `the count of "${name}" is "${count}". Give a whole number.`);
  }
  return readCardLine(`${digits} ${name}`, line);
}

export function refuseLongLine(text: string, line: number): void {
  if (text.length <= MAX_LINE_LENGTH) return;
  const cause = `the line is longer than the limit of ${MAX_LINE_LENGTH} characters`;
  throw new LineError(line, `${cause}. Put each card on a line of its own.`);
}

export function tooManyCards(line: number): LineError {
  const cause = `the deck passes the limit of ${MAX_DECK_CARDS} cards here`;
  return new LineError(line, `${cause}. Check the counts, and start a title with //.`);
}

export function readLine(row: string, line: number, previous: string): Line {
  if (/^LAYOUT (MAIN|SIDEBOARD):/.test(row)) return { kind: 'comment', line };
  if (COMMENT.test(row)) return readComment(row.replace(COMMENT, ''), line);
  refuseLongLine(row, line);
  // A spreadsheet leaves separators for its empty cells.
  const text = row.replace(QUOTED_CELL, '$1').replace(/^[\s,;]+|[\s,;]+$/g, '');
  if (/^[-=*~\s]*$/.test(text)) return { kind: 'blank', line };
  if (NOTES.some((note) => note.test(text))) return { kind: 'comment', line };

  // Arena gives the name as "Name ..." under "About".
  const title = (ABOUT.test(previous) ? ARENA_NAME : TITLE).exec(text);
  if (title) return { kind: 'title', line, text: title[1]! };

  if (FORGE_EXTRAS.test(text)) return { kind: 'heading', line, text, section: 'outside' };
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
