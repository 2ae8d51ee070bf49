/** A designer's keyword stands for rules text, which takes its place before the card is read. */
import type { Compiled, OracleCard, OracleFace, OwnKeyword } from '../../model/definition/index.ts';
import { isKeywordName } from '../../oracle/index.ts';
import { bracedMana } from './symbols.ts';

const NAME = String.raw`\p{L}[\p{L}'-]*(?: (?![NX]\b|COST\b)\p{L}[\p{L}'-]*){0,2}`;
const NUMBER = String.raw` (\d{1,4}|X)(?![\p{L}\d])`;
/** Mana with or without its braces, or any cost after a dash. */
const COST = String.raw`(?: ((?:\{[^{}]+\})+|[\dXWUBRGC]+(?![\p{L}\d]))| ?[—-] ?([^.()\n]+)\.?)`;
export const REMINDER = String.raw`\(([^()\n]+)\)`;

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const MOST_KEYWORD_TEXT = 1000;
/** One keyword's text may use another. */
const MOST_ROUNDS = 4;
const LONGEST_TEXT = 5000;

/** `heading` is `Tinker`, `Tinker N` or `Tinker COST`. A string says what is wrong. */
export function parseKeyword(heading: string, text: string): OwnKeyword | string {
  const pattern = new RegExp(`^(${NAME})(?:[ —-]+[[<{]?(N|COST|[Cc]ost)[\\]>}]?)?$`, 'u');
  const [, typed, parameter] = pattern.exec(heading.trim().replace(/ cost$/, ' COST')) ?? [];
  if (typed === undefined) return 'write its name, and then N or COST if it takes one';
  const name = typed.toLowerCase();
  if (isKeywordName(name)) return 'the rules have a keyword of this name. Rename yours';
  if (text.length > MOST_KEYWORD_TEXT)
    return `its text is over ${MOST_KEYWORD_TEXT} characters long`;
  const marked = text.trim().replace(/\[cost\]/gi, 'COST');
  if (parameter === undefined) return { name, text: marked };
  const [takes, word] =
    parameter === 'N' ? (['number', 'N'] as const) : (['cost', 'COST'] as const);
  if (new RegExp(`\\b${word}\\b`).test(marked)) return { name, takes, text: marked };
  return `its text must say where the ${takes} goes, with ${word}`;
}

const REMINDED = new RegExp(
  `(?:^|[,:] |\\bthen )(${NAME})(?:${NUMBER}|${COST})?\\.? ${REMINDER}\\.? *$`,
  'gmu',
);

/** The keywords that end a line with their reminder text. */
export function keywordsInReminders(text: string): OwnKeyword[] {
  if (text.length > LONGEST_TEXT || !text.includes('(')) return [];
  return [...text.matchAll(REMINDED)].flatMap(([whole, typed, number, mana, other, reminder]) => {
    const name = typed!.toLowerCase().replace(/^then /, '');
    const isFlavorWord = other !== undefined && /^(when|at |if |as )/i.test(other);
    // "Draw a card. (Take the top one.)" is a sentence with a remark.
    const beginsLine = !/^([,:]|then) /.test(whole);
    const isSentence = beginsLine && (number ?? other) === undefined && whole.includes('. (');
    if (isKeywordName(name) || isFlavorWord || isSentence) return [];
    const rules = capitalised(reminder!.replace(new RegExp(`^To ${name}[^,]*, `, 'i'), ''));
    if (number !== undefined) return withNumber(name, number, rules);
    const cost = mana ?? other;
    return cost === undefined ? { name, text: rules } : withCost(name, cost, rules);
  });
}

/** Where the number stands in the reminder just once, any other can take its place. */
function withNumber(name: string, number: string, reminder: string): OwnKeyword {
  const spelled = `(?:${number}|${NUMBER_WORDS[Number(number)] ?? number})`;
  // A counter's name holds no amount.
  const pattern = new RegExp(`[+-]1/[+-]1(?= counter)|[+-]?\\w+/[+-]?\\w+|\\b${spelled}\\b`, 'g');
  let places = 0;
  const text = reminder.replace(pattern, (found, at: number) => {
    if (reminder.startsWith(' counter', at + found.length) && found.includes('/')) return found;
    const marked = found.replace(new RegExp(`\\b${spelled}\\b`, 'g'), 'N');
    places += Number(marked !== found);
    return marked;
  });
  const takes = 'number';
  return places === 1 ? { name, takes, text } : { name, takes, text: reminder, only: number };
}

function withCost(name: string, cost: string, reminder: string): OwnKeyword {
  const [before, after, ...more] = reminder.split(cost);
  if (after !== undefined && more.length === 0)
    return { name, takes: 'cost', text: `${before}COST${after}` };
  return { name, takes: 'cost', text: reminder, only: cost };
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Each of its words may begin with a capital. */
export function patternOfName({ name }: OwnKeyword): string {
  const words = name.split(' ').map((word) => `(?:${word}|${capitalised(word)})`);
  return `(?<![\\p{L}'-])${words.join(' ')}(?![\\p{L}'])`;
}

export function mentionsKeyword(text: string, keyword: OwnKeyword): boolean {
  return text.toLowerCase().includes(keyword.name);
}

/** Only where the compiler stops at a keyword is it written out, so no real word is ever replaced. */
export function compileWithKeywords(
  card: OracleCard,
  compile: (card: OracleCard) => Compiled,
): Compiled {
  let current = card;
  let compiled = compile(card);
  for (let round = 0; round < MOST_ROUNDS && !compiled.supported; round++) {
    const { unread } = compiled;
    const wanted = (card.own?.keywords ?? []).filter((keyword) =>
      unread.some(({ line, offset }) =>
        // The compiler may stop in the middle of a name of several words.
        mentionsKeyword(line.slice(Math.max(0, offset - keyword.name.length)), keyword),
      ),
    );
    const expand = (face: OracleFace): OracleFace => {
      const text = face.oracle_text;
      if (text === undefined || text.length > LONGEST_TEXT) return face;
      return { ...face, oracle_text: wanted.reduce(writtenOut, text) };
    };
    const { card_faces: faces } = current;
    const next = faces ? { ...current, card_faces: faces.map(expand) } : expand(current);
    if (JSON.stringify(next) === JSON.stringify(current)) break;
    current = next;
    compiled = compile(current);
  }
  return compiled;
}

/** Its name with its number or cost, which one of the groups holds. */
export function patternOfUse(keyword: OwnKeyword, mayBeBare = false): string {
  const argument = { number: NUMBER, cost: COST, none: '' }[keyword.takes ?? 'none'];
  return `${patternOfName(keyword)}(?:${argument})${mayBeBare ? '?' : ''}`;
}

function writtenOut(text: string, keyword: OwnKeyword): string {
  const use = new RegExp(patternOfUse(keyword), 'u');
  const lines = text.split('\n').flatMap((line) => {
    const plain = line.replace(new RegExp(` ?${REMINDER}`, 'g'), '').trim();
    const found = use.exec(plain);
    const rules = found && rulesFor(keyword, found[1] ?? found[2]);
    if (!found || !rules) return line;
    const [before, after] = [
      plain.slice(0, found.index),
      plain.slice(found.index + found[0].length),
    ];
    return inPlace(before, rules, after) ?? line;
  });
  return lines.join('\n').slice(0, LONGEST_TEXT);
}

export function rulesFor(
  { takes, text, only }: OwnKeyword,
  given: string | undefined,
): string | null {
  if (only !== undefined) return only === given ? text : null;
  if (takes === undefined) return text;
  if (takes === 'number') return text.replace(/\bN\b/g, given!);
  const cost = bracedMana(given!) ?? given!;
  // Within a sentence, a cost that is an action is no longer "paid" and begins in lower case.
  const isMana = cost.startsWith('{');
  const inSentence = isMana ? cost : cost.charAt(0).toLowerCase() + cost.slice(1);
  return text
    .replace(/\bpay COST\b/g, () => (isMana ? `pay ${cost}` : inSentence))
    .replace(/\bCOST\b/g, () => cost);
}

/** The lines that say the same as one with the keyword between `before` and `after`. */
function inPlace(before: string, rules: string, after: string): string[] | undefined {
  const listed = amongKeywords(before, rules, after);
  if (listed !== undefined || rules.includes('\n')) return listed;
  const line = granted(before, rules, after) ?? asInstruction(before, rules, after);
  return line === undefined ? undefined : [line];
}

const OF_A_SENTENCE = /[.:"]|\b(when|whenever|if|at|has|have|gains?|gets?)\b/i;

function amongKeywords(before: string, rules: string, after: string): string[] | undefined {
  if (!/^$|[,;] $/.test(before) || !/^\.?$|^[,;] /.test(after)) return undefined;
  const [earlier, later] = [before.replace(/[,;] $/, ''), after.replace(/^\.$|^[,;] /, '')];
  if (OF_A_SENTENCE.test(`${earlier} ${later}`)) return undefined;
  return [earlier, rules, capitalised(later)].filter((line) => line !== '');
}

function granted(before: string, rules: string, after: string): string | undefined {
  const isGranted =
    /\b(has|have|gains?|with)( [a-z ,]*(,| and))? $/.test(before) && !/\blife\b/.test(before);
  if (!isGranted || rules.includes('"')) return undefined;
  return after === '.' ? `${before}"${rules}"` : `${before}"${rules.replace(/\.$/, '')}"${after}`;
}

function asInstruction(before: string, rules: string, after: string): string | undefined {
  if (!/^$|([,:.•]|\bthen) $/.test(before) || !/^[.,]/.test(after)) return undefined;
  // A condition would cover only one of several sentences.
  const isQualified = /\b(if|unless|may|each|for)\b/i.test(before) || !after.startsWith('.');
  if (isQualified && /\.\s/.test(rules)) return undefined;
  const beginsSentence = /^$|[:.•] $/.test(before);
  const words = beginsSentence ? rules : rules.charAt(0).toLowerCase() + rules.slice(1);
  return `${before}${words.replace(/\.$/, '')}${after}`;
}
