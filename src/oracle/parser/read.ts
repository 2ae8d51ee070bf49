import { distance } from 'fastest-levenshtein';
import { Input, token, type Phrase } from './phrase.ts';
import { Rejection, type Scope } from './scope.ts';
import type { TextToken } from './tokens.ts';

export interface Failure {
  /** Where in the line reading stopped, and where the sentence ends. */
  readonly offset: number;
  readonly end: number;
  readonly reason: string;
  /** How far the words could be read. All of a sentence that makes no sense can be. */
  readonly reach: number;
}

/** A longer list of the words that would have done helps nobody. */
const MOST_SUGGESTIONS = 3;
const END = token('the end of the sentence', () => undefined);

/** A shorter word is one slip away from too many others. */
const SHORTEST_TYPO = 4;

/** Names the word that would have done, if the one at which reading stopped is a slip of it. */
function wordMeant({ text }: TextToken, input: Input): string | undefined {
  if (text.length < SHORTEST_TYPO) return undefined;
  return input.expected(Infinity).find((word) => isSlip(text, word));
}

/** One letter is wrong, missing or extra, or two have changed places. */
function isSlip(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  const edits = distance(typed, word);
  return edits === 1 || (edits === 2 && [...typed].sort().join() === [...word].sort().join());
}

function reasonFor(stop: TextToken | undefined, input: Input): string {
  const wanted = input.expected(MOST_SUGGESTIONS + 1);
  const wish =
    wanted.length <= MOST_SUGGESTIONS
      ? new Intl.ListFormat('en', { type: 'disjunction' }).format(wanted.map(inQuotes))
      : undefined;
  if (stop === undefined)
    return wish ? `the sentence ends where it needs ${wish}` : 'the sentence ends too early';
  const meant = wordMeant(stop, input);
  if (meant) return `expected another word: did you mean "${meant}"?`;
  return wish ? `expected ${wish} here` : `"${stop.raw}" is not understood here`;
}

/** A kind of word, such as "a number", needs none. */
function inQuotes(what: string): string {
  return what.includes(' ') ? what : `"${what}"`;
}

/** Reads a whole sentence, every word of it, and returns the scope after it. */
export function readSentence(
  tokens: readonly TextToken[],
  grammar: Phrase<unknown>,
  scope: Scope,
): Scope | Failure {
  const matches = grammar.parse(new Input(tokens, false), 0);
  const last = tokens.at(-1)!;
  const end = last.offset + last.raw.length + (last.text === '"' ? 2 : 0);
  const reasons: string[] = [];
  for (const match of matches) {
    if (match.end < tokens.length) continue;
    const attempt = scope.copy();
    try {
      match.build(attempt);
      return attempt;
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
      reasons.push(error.message);
    }
  }
  if (reasons.length > 0) {
    const reason = reasons.find((one) => !one.includes('does not agree')) ?? reasons[0]!;
    return { offset: tokens[0]!.offset, end, reason, reach: end };
  }
  if (scope.isTrial) return { offset: 0, end, reason: '', reach: 0 };
  // Noting what was expected is dear, so it waits until a sentence has failed.
  const input = new Input(tokens, true);
  for (const match of grammar.parse(input, 0)) input.miss(match.end, END);
  const stop = tokens[input.furthest];
  const reason = reasonFor(stop, input);
  const { offset } = stop ?? last;
  return { offset, end, reason, reach: offset };
}
