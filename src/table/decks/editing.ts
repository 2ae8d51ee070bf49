/** Changes a deck by changing its text, so that its comments, printings and order stay. */
import { nameKey } from '../../cards/index.ts';
import { makeArenaDeck } from '../../decks/arena.ts';
import { parseDeck, type ParsedDeck } from '../../decks/parse.ts';
import { InputError } from '../../model/errors.ts';

export const SECTIONS = ['commanders', 'main', 'sideboard'] as const;

export type DeckSection = (typeof SECTIONS)[number];

export interface DeckChange {
  section: DeckSection;
  /** As the list spells it. */
  name: string;
  /** How many copies are added, or taken away if it is negative. */
  by: number;
}

export const NO_CARDS: ParsedDeck = { commanders: [], main: [], sideboard: [] };

const COMMENT = /^\s*(\/\/|#)/;

function changed(deck: ParsedDeck, { section, name, by }: DeckChange): ParsedDeck {
  let left = by;
  const entries = deck[section].map((entry) => {
    if (nameKey(entry.name) !== nameKey(name)) return entry;
    const count = Math.max(0, entry.count + left);
    left -= count - entry.count;
    return { ...entry, count };
  });
  if (left > 0) entries.push({ name, count: left });
  return { ...deck, [section]: entries };
}

/** Gives each entry's line its new count, and puts new entries at the end of their sections. */
function editLines(text: string, before: ParsedDeck, after: ParsedDeck): string {
  const lines = text.split(/\r\n?|\n/).map((line) => [line]);
  for (const section of SECTIONS) {
    const last = before[section].at(-1)?.line ?? lines.length;
    after[section].forEach(({ name, count, line }, index) => {
      if (line === undefined) lines[last - 1]!.push(`${count} ${name}`);
      else if (count === 0) lines[line - 1]!.shift();
      else if (count !== before[section][index]!.count) {
        lines[line - 1]![0] = lines[line - 1]![0]!.replace(/\d+/, String(count));
      }
    });
  }
  return lines.flat().join('\n');
}

function withoutEmpty(deck: ParsedDeck): ParsedDeck {
  const kept = SECTIONS.map((section) => [section, deck[section].filter(({ count }) => count > 0)]);
  return { ...deck, ...(Object.fromEntries(kept) as object) };
}

function says(text: string, deck: ParsedDeck): boolean {
  try {
    return makeArenaDeck(parseDeck(text)) === makeArenaDeck(deck);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** A list whose lines cannot be edited, such as CSV, is written afresh, with its comments. */
export function editDeck(text: string, changes: readonly DeckChange[]): string {
  const before = text.trim() === '' ? NO_CARDS : parseDeck(text);
  const after = changes.reduce(changed, before);
  const wanted = withoutEmpty(after);
  const edited = editLines(text, before, after);
  if (before !== NO_CARDS && says(edited, wanted)) return edited;
  const comments = text.split(/\r\n?|\n/).filter((line) => COMMENT.test(line));
  const notes = (before.notes ?? []).map((note) => `// ${note}`);
  const annotated = [makeArenaDeck(wanted).trimEnd(), ...comments, ...notes, ''].join('\n');
  // A comment such as "// Sideboard" is a heading.
  return says(annotated, wanted) ? annotated : makeArenaDeck(wanted);
}
