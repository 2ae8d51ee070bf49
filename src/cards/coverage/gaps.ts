/** Groups what the compiler could not read, so that the phrase worth adding next comes first. */
import type { Unread } from '../../model/definition/index.ts';
import { byName } from '../names.ts';

export interface RefusedCard {
  name: string;
  unread: readonly Unread[];
}

export interface Gap {
  /** The first words that were not read, or the reason why words that were read were refused. */
  name: string;
  /** The cards that have no other gap. */
  alone: string[];
  /** How many cards have it, with or without others. */
  cards: number;
  /** A line of rules text, with ▸ where reading stopped. */
  example: string;
}

const INSIDE_QUOTES = /^in "(.*?)": (.*)$/s;

export function rankGaps(refusals: readonly RefusedCard[], wordCount: number): Gap[] {
  const gaps = new Map<string, Gap>();
  for (const card of refusals) {
    const pieces = new Map(card.unread.map((piece) => [gapOf(card.name, piece, wordCount), piece]));
    for (const [name, piece] of pieces) {
      const gap = gaps.get(name) ?? { name, alone: [], cards: 0, example: marked(piece) };
      gaps.set(name, gap);
      gap.cards++;
      if (pieces.size > 1) continue;
      if (gap.alone.length === 0) gap.example = marked(piece);
      gap.alone.push(card.name);
    }
  }
  return [...gaps.values()].sort(
    (a, b) => b.alone.length - a.alone.length || b.cards - a.cards || byName(a, b),
  );
}

export function gapOf(cardName: string, piece: Unread, wordCount: number): string {
  const [, words = piece.words, reason = piece.reason] = INSIDE_QUOTES.exec(piece.reason) ?? [];
  const general = generalise(words, cardName).split(' ');
  if (!ranOut(reason)) return general.length === 1 ? `${general[0]} (${reason})` : `(${reason})`;
  // A keyword is one gap, whatever cost or number follows it.
  const cost = general.findIndex((word, index) => index > 0 && /^(\{M\}|N|—)$/.test(word));
  const end = piece.offset === 0 && cost > 0 ? Math.min(cost, wordCount) : wordCount;
  return general.slice(0, end).join(' ');
}

/** A grammar that ran out says what it expected. Any other reason is a judgement on the words. */
export function ranOut(reason: string): boolean {
  return /^(expected|the sentence ends)|is not understood here$/.test(reason);
}

/** Cards that differ only in a name, a number or a cost lack the same phrase. */
function generalise(words: string, cardName: string): string {
  return cardName
    .split(' // ')
    .reduce((text, name) => text.replaceAll(name, '~'), words)
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .replace(/(\{(?![tqe]\})[^{}]*\})+/g, '{M}')
    .replace(/\d+/g, 'N')
    .replace(/—/g, ' — ')
    .replace(/[.,;](?=\s|$)/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

export function marked({ line, offset }: Unread): string {
  return `${line.slice(0, offset)}▸${line.slice(offset)}`;
}
