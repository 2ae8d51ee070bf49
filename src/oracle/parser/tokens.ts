/** Splits a line of rules text into words and symbols, each with its place in the line. */

export interface TextToken {
  /** In lower case. The card's own name is `~`, and a quotation is `"`. */
  readonly text: string;
  /** As it was written; for a quotation, what is between the marks. */
  readonly raw: string;
  readonly offset: number;
}

const TOKEN = new RegExp(
  [
    /\([^()]*\)/, // reminder text (CR 207.2a)
    /"[^"]*"/,
    /(?:\{[^{}]*\})+/,
    /[+-]?(?:\d+|X)\/[+-]?(?:\d+|X)/,
    /[+-](?:\d+|X)(?=:)/,
    /and\/or/,
    /(?<=s)'(?![\p{L}])|'s(?![\p{L}])/u,
    /[\p{L}\d]+(?:(?:-|'(?!s(?![\p{L}])))[\p{L}\d]+)*/u,
    /\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'uy',
);

/** Each of these stands for one character, so offsets stay true. */
export function normalize(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/−/g, '-').replace(/–/g, '—');
}

/** `names` are what the card calls itself, the longest first (CR 201.5). */
export function tokenize(line: string, names: readonly string[]): TextToken[] {
  const text = normalize(line);
  const tokens: TextToken[] = [];
  for (let offset = 0; offset < text.length;) {
    const name = names.find((one) => isWholeAt(text, one, offset));
    TOKEN.lastIndex = offset;
    const raw = name ?? TOKEN.exec(text)?.[0];
    if (raw === undefined) {
      offset++;
      continue;
    }
    if (name !== undefined) tokens.push({ text: '~', raw, offset });
    else if (raw.length > 1 && raw.startsWith('"')) tokens.push(...quotation(text, raw, offset));
    else if (raw.length === 1 || !raw.startsWith('('))
      tokens.push({ text: textOf(raw), raw, offset });
    offset += raw.length;
  }
  return tokens;
}

function isWholeAt(text: string, name: string, offset: number): boolean {
  return text.startsWith(name, offset) && !/[\p{L}\d-]/u.test(text[offset + name.length] ?? '');
}

function textOf(raw: string): string {
  if (raw === "'") return "'s";
  // A hyphen that stands alone is a dash as it is typed.
  return raw === '-' ? '—' : raw.toLowerCase();
}

/** Punctuation inside the closing mark may belong to the outer sentence too. */
function quotation(text: string, quoted: string, offset: number): TextToken[] {
  const inner = quoted.slice(1, -1);
  const end = offset + quoted.length;
  const mark = { text: '"', raw: inner.replace(/,$/, ''), offset };
  const endsSentence = inner.endsWith('.') && /^\s*($|\(|\p{Lu})/u.test(text.slice(end));
  if (!endsSentence && !inner.endsWith(',')) return [mark];
  const punctuation = inner.slice(-1);
  return [mark, { text: punctuation, raw: punctuation, offset: end - 2 }];
}

export function splitSentences(tokens: readonly TextToken[]): TextToken[][] {
  const sentences: TextToken[][] = [[]];
  for (const token of tokens) {
    if (token.text === '.') sentences.push([]);
    else sentences.at(-1)!.push(token);
  }
  return sentences.filter((sentence) => sentence.length > 0);
}
