/**
 * Phrases are built from other phrases. Reading has two passes. The first finds every way to
 * cover the words, and knows nothing of meaning. The second runs the `map` callbacks of one such
 * way, in the order of the text, with a scope that tracks what "it" refers to; a callback can
 * reject the reading, and the next one is tried.
 */
import type { Scope } from './scope.ts';
import type { TextToken } from './tokens.ts';
import { SUBTYPE_SETS } from '../../model/subtypes.ts';

export interface PhraseMatch<Value> {
  readonly end: number;
  readonly build: (scope: Scope) => Value;
}

/** One sentence, and what is known about reading it. */
export class Input {
  readonly tokens: readonly TextToken[];
  /** A number for each token, and 0 for the end. Tokens with the same one are alike to every phrase. */
  readonly keys: readonly number[];
  /** What each rule has found, by place and then by the rule's number. */
  readonly known: (readonly PhraseMatch<unknown>[] | undefined)[][] = [];
  /** The first word that no reading got past, and the phrases that would have done there. */
  furthest = 0;
  private wanted: Pick<Phrase<unknown>, 'opening'>[] = [];

  private readonly notesMisses: boolean;

  constructor(tokens: readonly TextToken[], notesMisses: boolean) {
    this.tokens = tokens;
    this.keys = [...tokens.map(keyOf), 0];
    this.notesMisses = notesMisses;
  }

  miss(at: number, wanted: Pick<Phrase<unknown>, 'opening'>): readonly never[] {
    if (!this.notesMisses) return NO_MATCH;
    if (at > this.furthest) {
      this.furthest = at;
      this.wanted = [];
    }
    if (at === this.furthest) this.wanted.push(wanted);
    return NO_MATCH;
  }

  /** The first few words that would have done where reading stopped. */
  expected(most: number): string[] {
    const names = new Set<string>();
    for (const { opening } of this.wanted) {
      for (const { what } of opening.tokens) {
        if (names.add(what).size >= most) return [...names];
      }
    }
    return [...names];
  }
}

interface TokenKind {
  readonly what: string;
  readonly read: (token: TextToken) => unknown;
}

/** How a phrase can begin. It lets a choice pass over most of its options without trying them. */
interface Opening {
  readonly tokens: readonly TokenKind[];
  readonly mayBeEmpty: boolean;
}

function merged(openings: readonly Opening[], mayBeEmpty: boolean): Opening {
  return { tokens: [...new Set(openings.flatMap(({ tokens }) => tokens))], mayBeEmpty };
}

const NO_MATCH: readonly never[] = [];

/** More readings of the same words than this are dropped, the least preferred first. */
const MOST_READINGS = 32;

type Parse<Value> = (input: Input, at: number) => readonly PhraseMatch<Value>[];

export class Phrase<Value> {
  readonly parse: Parse<Value>;

  private readonly findOpening: () => Opening;
  private knownOpening: Opening | undefined = undefined;

  constructor(parse: Parse<Value>, findOpening: () => Opening) {
    this.parse = parse;
    this.findOpening = findOpening;
  }

  get opening(): Opening {
    return (this.knownOpening ??= this.findOpening());
  }

  map<Result>(meaning: (value: Value, scope: Scope) => Result): Phrase<Result> {
    return new Phrase(
      (input, at) => {
        const matches = this.parse(input, at);
        if (matches.length === 0) return NO_MATCH;
        return matches.map(({ end, build }) => ({
          end,
          build: (scope) => meaning(build(scope), scope),
        }));
      },
      () => this.opening,
    );
  }

  means<const Result>(value: Result): Phrase<Result> {
    return this.map(() => value);
  }
}

function keep<Value>(matches: PhraseMatch<Value>[], match: PhraseMatch<Value>): void {
  let readings = 0;
  for (const { end } of matches) if (end === match.end) readings++;
  if (readings < MOST_READINGS) matches.push(match);
}

let rules = 0;

/** A named rule. It is defined on first use, so rules can refer to each other, and read once a place. */
export function rule<Value>(define: () => Phrase<Value>): Phrase<Value> {
  let body: Phrase<Value> | undefined;
  const number = rules++;
  const self: Phrase<Value> = new Phrase(
    (input, at) => {
      const known = (input.known[at] ??= new Array<undefined>(rules));
      return (known[number] ??= (body ??= define()).parse(
        input,
        at,
      )) as readonly PhraseMatch<Value>[];
    },
    () => (body ??= define()).opening,
  );
  return self;
}

/** Where several fit the same words, the earlier is preferred. */
export function oneOf<Value>(...options: Phrase<Value>[]): Phrase<Value> {
  const byWord = new Map<number, Phrase<Value>[]>();
  const optionsFor = (key: number, next: TextToken | undefined): Phrase<Value>[] => {
    let open = byWord.get(key);
    if (open === undefined) {
      open = options.filter(({ opening }) => canBegin(opening, next));
      byWord.set(key, open);
    }
    return open;
  };
  const parse: Parse<Value> = (input, at) => {
    const open = optionsFor(input.keys[at]!, input.tokens[at]);
    input.miss(at, self);
    let matches: readonly PhraseMatch<Value>[] = NO_MATCH;
    for (const option of open) {
      const found = option.parse(input, at);
      if (found.length === 0) continue;
      if (matches.length === 0) {
        matches = found;
        continue;
      }
      const all = [...matches];
      for (const match of found) keep(all, match);
      matches = all;
    }
    return matches;
  };
  const self: Phrase<Value> = new Phrase(parse, () => {
    const openings = options.map(({ opening }) => opening);
    return merged(
      openings,
      openings.some(({ mayBeEmpty }) => mayBeEmpty),
    );
  });
  return self;
}

const KEYS = new Map<string, number>();

function keyOf({ text, raw }: TextToken): number {
  // A name is like any other, unless it is a subtype too.
  const isAnonymous = text === '"' || (text === '~' && !SUBTYPE_SETS.has(raw));
  const word = isAnonymous ? text : text === '~' ? `~${raw}` : raw;
  if (!KEYS.has(word)) KEYS.set(word, KEYS.size + 1);
  return KEYS.get(word)!;
}

function canBegin({ tokens, mayBeEmpty }: Opening, next: TextToken | undefined): boolean {
  return mayBeEmpty || (next !== undefined && tokens.some(({ read }) => read(next) !== undefined));
}

/** Takes no words, but can read or change the scope at its place in the text. */
export function here<Value>(meaning: (scope: Scope) => Value): Phrase<Value> {
  return new Phrase(
    (_, at) => [{ end: at, build: meaning }],
    () => merged([], true),
  );
}

export function optional<Value>(inner: Phrase<Value>): Phrase<Value | undefined> {
  return oneOf<Value | undefined>(
    inner,
    here(() => undefined),
  );
}

/** One token that `read` knows. `what` names it in messages. */
export function token<Value>(
  what: string,
  read: (token: TextToken) => Value | undefined,
): Phrase<Value> {
  const self: Phrase<Value> = new Phrase(
    (input, at) => {
      const next = input.tokens[at];
      const value = next && read(next);
      return value === undefined ? input.miss(at, self) : [{ end: at + 1, build: () => value }];
    },
    () => ({ tokens: [{ what, read }], mayBeEmpty: false }),
  );
  return self;
}

/** A table from words, or runs of words, to their meanings. */
export function words<const Value>(table: Record<string, Value>): Phrase<Value> {
  return oneOf(...Object.entries(table).map(([text, value]) => literal(text).means(value)));
}

/** Adds one more phrase to each partial reading. */
function extend<Value>(
  input: Input,
  partial: readonly PhraseMatch<Value[]>[],
  next: Phrase<Value>,
  keepsValue: boolean,
): PhraseMatch<Value[]>[] {
  const longer: PhraseMatch<Value[]>[] = [];
  for (const before of partial) {
    for (const { end, build } of next.parse(input, before.end)) {
      keep(longer, {
        end,
        build(scope) {
          const values = before.build(scope);
          const value = build(scope);
          if (keepsValue) values.push(value);
          return values;
        },
      });
    }
  }
  return longer;
}

/** Any number in a row, or one or more with a separator. Fewer items are preferred. */
export function many<Value>(item: Phrase<Value>, separator?: Phrase<unknown>): Phrase<Value[]> {
  const later = separator ? phrase`${separator} ${item}`.map(([, value]) => value) : item;
  return new Phrase(
    (input, at) => {
      let partial: PhraseMatch<Value[]>[] = [{ end: at, build: () => [] }];
      if (separator) partial = extend(input, partial, item, true);
      const matches: PhraseMatch<Value[]>[] = [];
      while (partial.length > 0) {
        for (const match of partial) keep(matches, match);
        partial = extend(input, partial, later, true);
      }
      return matches;
    },
    () => merged([item.opening], separator === undefined),
  );
}

/** Two or more: "a or b", "a, b, or c". */
export function series<Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> {
  const joint = literal(`,? ${conjunction}`);
  return phrase`${many(item, literal(','))} ${joint} ${item}`.map(([first, , last]) => [
    ...first,
    last,
  ]);
}

/** One, or a series. */
export function listOf<Value>(item: Phrase<Value>, conjunction: string): Phrase<Value[]> {
  return oneOf(
    item.map((value) => [value]),
    series(item, conjunction),
  );
}

/** `draw[s]` and `[have|has]` are verbs, which must agree with their subject. */
function verb(pattern: string): Phrase<unknown> | undefined {
  const parts = /^([a-z]*)\[(?:([a-z']+)\|)?([a-z']+)\]$/.exec(pattern);
  if (parts === null) return undefined;
  const base = parts[1]! + (parts[2] ?? '');
  const forms = new Map<string, Scope['verbForm']>([
    [base, 'base'],
    [parts[1]! + parts[3]!, 'third'],
    [`${base.replace(/e$/, '').replace(/^tap$/, 'tapp')}ing`, 'gerund'],
  ]);
  return token(base, ({ text }) => forms.get(text)).map((form, scope) => {
    scope.require(form === scope.verbForm, `"${base}" does not agree with its subject`);
  });
}

const WORDS = new Map<string, Phrase<unknown>>();

/** `a|an` is either word, and `also?` may be left out. */
function wordPattern(pattern: string): Phrase<unknown> {
  if (pattern.length > 1 && pattern.endsWith('?'))
    return optional(wordPattern(pattern.slice(0, -1)));
  const choices = pattern.split('|');
  let known = WORDS.get(pattern);
  known ??= verb(pattern) ?? token(choices[0]!, ({ text }) => choices.includes(text) || undefined);
  WORDS.set(pattern, known);
  return known;
}

function noValues(): never[] {
  return [];
}

function sequence(parts: readonly (readonly [Phrase<unknown>, boolean])[]): Phrase<unknown[]> {
  const findOpening = (): Opening => {
    const solid = parts.findIndex(([part]) => !part.opening.mayBeEmpty);
    const leading = solid < 0 ? parts : parts.slice(0, solid + 1);
    return merged(
      leading.map(([part]) => part.opening),
      solid < 0,
    );
  };
  return new Phrase((input, at) => {
    let partial: PhraseMatch<unknown[]>[] = [{ end: at, build: noValues }];
    for (const [part, keepsValue] of parts) {
      partial = extend(input, partial, part, keepsValue);
      if (partial.length === 0) break;
    }
    return partial;
  }, findOpening);
}

function wordsIn(text: string): [Phrase<unknown>, boolean][] {
  const patterns = text
    .replace(/,(?![?|])/g, ' , ')
    .split(/\s+/)
    .filter(Boolean);
  return patterns.map((pattern) => [wordPattern(pattern), false]);
}

export function literal(text: string): Phrase<unknown> {
  const parts = wordsIn(text);
  return parts.length === 1 ? parts[0]![0].means(true) : sequence(parts);
}

/** Words with other phrases among them. Its value is the list of theirs. */
export function phrase<Values extends unknown[]>(
  text: TemplateStringsArray,
  ...inner: { [Index in keyof Values]: Phrase<Values[Index]> }
): Phrase<Values> {
  const parts = text.flatMap((piece, index): [Phrase<unknown>, boolean][] => {
    const next = (inner as Phrase<unknown>[])[index];
    return next === undefined ? wordsIn(piece) : [...wordsIn(piece), [next, true]];
  });
  return sequence(parts) as Phrase<Values>;
}
