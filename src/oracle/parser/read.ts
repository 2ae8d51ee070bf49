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

const MOST_SUGGESTIONS = 8;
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
  const wanted = input.expected(MOST_SUGGESTIONS + 1);
  const expected = wanted.slice(0, MOST_SUGGESTIONS).join(', ');
  const more = wanted.length > MOST_SUGGESTIONS ? ', ...' : '';
  const stop = tokens[input.furthest];
  const meant = stop && wordMeant(stop, input);
  const wish = meant ? `another word: did you mean "${meant}"?` : `${expected}${more}`;
  const reason = `${stop ? 'expected' : 'the sentence ends where it needs'} ${wish}`;
  const { offset } = stop ?? last;
  return { offset, end, reason, reach: offset };
}
