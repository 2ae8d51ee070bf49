/**
 * A paragraph that is one of a kind gets no phrase in the grammar. It gets a rewording: English that
 * says exactly the same, and that the grammar reads. It is tied to the printed words by their hash, so
 * an erratum voids it.
 */
import { hashText } from '../../model/hash.ts';
import { tokenize } from '../parser/tokens.ts';
import { paragraphsOf, type Paragraph } from './paragraphs.ts';

import rows from './rewordings.json' with { type: 'json' };

export interface Rewording {
  /** A card that has these paragraphs. It is only a label: any card with the same words is reworded. */
  readonly card: string;
  /** The hash of each paragraph, in order. */
  readonly printed: readonly string[];
  readonly text: string;
}

export const REWORDINGS: readonly Rewording[] = rows;

const BY_FIRST_PARAGRAPH = new Map(REWORDINGS.map((one) => [one.printed[0]!, one]));

/** It leaves out reminder text, spacing and the card's name. */
export function hashParagraph({ line, rows: more }: Paragraph, names: readonly string[]): string {
  const tokens = [line, ...more].flatMap((part) => tokenize(part, names));
  const words = tokens.map(({ text, raw }) => (text === '"' ? raw : text)).join(' ');
  return [1, 2].map((seed) => (hashText(words, seed) >>> 0).toString(16).padStart(8, '0')).join('');
}

/** The text with each rewording in place, and those rewordings. In them `~` is the card's name. */
export function reword(
  text: string,
  names: readonly string[],
): { text: string; reworded: string[] } {
  const paragraphs = paragraphsOf(text);
  const hashes = paragraphs.map((paragraph) => hashParagraph(paragraph, names));
  const lines: string[] = [];
  const reworded: string[] = [];
  for (let index = 0; index < paragraphs.length; index++) {
    const found = BY_FIRST_PARAGRAPH.get(hashes[index]!);
    if (found?.printed.every((hash, offset) => hash === hashes[index + offset])) {
      reworded.push(found.text.replaceAll('~', names[0]!));
      lines.push(reworded.at(-1)!);
      index += found.printed.length - 1;
    } else {
      lines.push(paragraphs[index]!.line, ...paragraphs[index]!.rows);
    }
  }
  return { text: reworded.length > 0 ? lines.join('\n') : text, reworded };
}
