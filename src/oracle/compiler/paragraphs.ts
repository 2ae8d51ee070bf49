import { normalize, tokenize } from '../parser/tokens.ts';

/** How rules text is set out: lines, the rows that hang from them, and the headings in front. */

/** Part of a line. Messages quote the whole line, so the heading stays in it. */
export interface Span {
  readonly line: string;
  readonly from: number;
}

/** A line, and the modes or the results of a die that follow it. */
export interface Paragraph extends Span {
  readonly rows: string[];
}

export const DIE_ROW = /^(\d{1,3})(?:[—-](\d{1,3})|(\+))? \| /;

export function paragraphsOf(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const line of text.split(/\r\n|[\r\n]/).map((one) => one.trim())) {
    const last = paragraphs.at(-1);
    const isResult = DIE_ROW.test(normalize(line)) && /\broll/i.test(last?.line ?? '');
    if (last !== undefined && (/^(•|\+ \{|\{P\})/.test(line) || isResult)) last.rows.push(line);
    else if (tokenize(line, []).length > 0) paragraphs.push({ line, from: 0, rows: [] });
  }
  return paragraphs;
}

/** The words of a span without reminder text, with a typed hyphen as a dash. */
export function plainText({ line, from }: Span): string {
  return dashed(line)
    .slice(from)
    .replace(/\s*\([^()]*\)/g, '')
    .trim();
}

function dashed(line: string): string {
  return normalize(line).replaceAll(' - ', ' — ');
}

/** What the pattern captures at the start of a span, and the span after it. */
export function heading<Part extends Span>(
  span: Part,
  pattern: RegExp,
): { found: string[]; rest: Part } | undefined {
  const match = pattern.exec(dashed(span.line).slice(span.from));
  if (match === null) return undefined;
  return { found: match.slice(1), rest: { ...span, from: span.from + match[0].length } };
}

/** Keywords that are written with a dash, which must never be passed over as flavor. */
const DASHED_KEYWORDS =
  `boast exhaust forecast power-up companion solved to visit prize max escalate craft partner
  recover mutate splice emerge champion freerunning prowl miracle cleave transfigure fortify encore reconfigure
  ward equip kicker flashback madness evoke cycling escape buyback entwine morph echo cumulative choose`.split(
    /\s+/,
  );

const SMALL_WORDS = 'a an and at by for from in into of on or the to with'.split(' ');

/** CR 207.2d: a flavor word has no rules meaning. */
export function afterFlavorWord<Part extends Span>(span: Part): Part | undefined {
  const flavor = heading(span, /^((?:\. \. \. )?\p{Lu}[\p{L}\d'&!?,. -]{0,45}) — (?=\S)/u);
  if (flavor === undefined) return undefined;
  const words = flavor.found[0]!.split(' ');
  const isTitle = words.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.includes(word));
  const isKeyword =
    (DASHED_KEYWORDS.includes(words[0]!.toLowerCase()) && !SMALL_WORDS.includes(words[1]!)) ||
    words[0] === 'To' ||
    /^[IVX, ]+$/.test(flavor.found[0]!);
  return isTitle && !isKeyword ? flavor.rest : undefined;
}
