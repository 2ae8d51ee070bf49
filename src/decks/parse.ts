import type { Deck } from '../model/deck.ts';
import { InputError } from '../model/errors.ts';
import { countCards } from './count.ts';
import { MAX_DECK_CARDS, MAX_DECK_TEXT } from './limits.ts';
import { LineError, isCard, type Line } from './line.ts';
import { readLines, tooManyCards } from './lines.ts';
import { arrange } from './sections.ts';
import { findTitle, refuseUnclearNumbers, settleBracketedCounts } from './unclear.ts';

export interface ParseDeckOptions {
  /** Where the text came from, for messages. */
  file?: string;
  /** The deck's name, if the list has no title. */
  name?: string;
}

const EXPORT_AS_TEXT = 'Export the deck as plain text, with lines such as "4 Forest".';

/** Reads a plain text deck list. It throws an `InputError` where the list is not clear. */
export function parseDeck(text: string, options: ParseDeckOptions = {}): Deck {
  const source = options.file ?? options.name ?? 'Deck list';
  const refusal = refusalOf(text);
  if (refusal) throw new InputError(`${source}: ${refusal}`);
  try {
    const lines = settleBracketedCounts(readLines(text));
    if (!lines.some((line) => line.kind === 'card' || line.kind === 'heading')) {
      throw new InputError(`${source}: there are no cards in it. Write lines such as "4 Forest".`);
    }
    return deckOf(lines, options.name);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new InputError(`${source}, line ${error.line}: ${error.message}`);
  }
}

function deckOf(lines: readonly Line[], fallbackName: string | undefined): Deck {
  refuseUnclearNumbers(lines);
  refuseTooManyCards(lines);
  const title = findTitle(lines, (left) => sizeOf(without(lines, left)));
  const deck = arrange(without(lines, title));
  const [named] = [...lines.filter((line) => line.kind === 'title'), ...title];
  const name = named?.text || fallbackName;
  return name === undefined ? deck : { name, ...deck };
}

function without(lines: readonly Line[], left: readonly Line[]): Line[] {
  const leftOut = new Set(left);
  return lines.filter((line) => !leftOut.has(line));
}

function sizeOf(lines: readonly Line[]): number | undefined {
  try {
    const deck = arrange(lines);
    return countCards(deck.main) + countCards(deck.commanders);
  } catch (error) {
    if (error instanceof LineError) return undefined;
    throw error;
  }
}

function refuseTooManyCards(lines: readonly Line[]): void {
  let total = 0;
  for (const card of lines.filter(isCard)) {
    total += card.count;
    if (total > MAX_DECK_CARDS) throw tooManyCards(card.line);
  }
}

/** Why the text as a whole is not a list that can be read. */
function refusalOf(text: string): string | undefined {
  if (text.length > MAX_DECK_TEXT) {
    return 'it is larger than the limit of 1 MB. Check that it is a deck list.';
  }
  if (text.includes('\0')) return 'this is not UTF-8 text. Save the list as plain text in UTF-8.';
  const start = text.trimStart().slice(0, 2000);
  if (/^<[?!a-z]/i.test(start)) return `XML decks are not supported yet. ${EXPORT_AS_TEXT}`;
  if (/^(\[\s*)?\{/.test(start))
    return `this is JSON or rich text, not a deck list. ${EXPORT_AS_TEXT}`;
  if (isCsv(start)) return `CSV decks are not supported yet. ${EXPORT_AS_TEXT}`;
  return undefined;
}

/** A header row with a column of names. Two columns split by a tab or a semicolon are a list. */
function isCsv(start: string): boolean {
  const header = start.split(/[\r\n]/, 1)[0]!.replaceAll('"', '');
  if (header.startsWith('sep=')) return true;
  const columns = header.split(/[,;\t]/).map((column) => column.trim());
  const hasNames = columns.some((column) => /^(card ?name|card|name)$/i.test(column));
  return hasNames && (columns.length > 2 || header.includes(','));
}
