/** Spelling and agreement. Nothing here knows about card definitions. */

/** Joins the pieces that are present with spaces. */
export function words(...pieces: (string | false | undefined)[]): string {
  return pieces.filter(Boolean).join(' ');
}

export function list(items: readonly string[], conjunction = 'and'): string {
  if (items.length <= 2) return items.join(` ${conjunction} `);
  return `${items.slice(0, -1).join(', ')}, ${conjunction} ${items.at(-1)}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A closing quotation mark takes the full stop inside it, and a list of modes has its own. */
export function sentence(text: string): string {
  if (/\.["']*$/.test(text)) return capitalize(text);
  return capitalize(text.replace(/(["']*)$/, '.$1'));
}

/** The sentence around a quoted ability supplies its last full stop. */
export function quote(text: string): string {
  return `"${text.replaceAll('"', "'").replace(/\.('*)$/, '$1')}"`;
}

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

export function cardinal(number: number): string {
  return NUMBERS[number] ?? String(number);
}

const ORDINALS = 'zeroth first second third fourth fifth sixth seventh eighth ninth'.split(' ');

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  const ending = isTeen ? undefined : ['th', 'st', 'nd', 'rd'][number % 10];
  return ORDINALS[number] ?? `${number}${ending ?? 'th'}`;
}

export function withArticle(phrase: string): string {
  const vowelSound = /^(?!Unicorn|Utrom)([aeiou]|8|1[18]\/|X\b)/i.test(phrase);
  return `${vowelSound ? 'an' : 'a'} ${phrase}`;
}

const UNCHANGING = new RegExp(
  '(folk|kin|fish|Fish|born|Astartes|Aurochs|Bison|Caribou|Custodes|Djinn|Drix|Efreet|Eldrazi|' +
    'Elk|Equipment|Kavu|Kirin|Kor|Myr|Nephilim|Plains|Samurai|Sheep|Spawn|Thalakos|Vedalken)$',
);

const IRREGULAR_PLURALS = new Map([
  ['Child', 'Children'],
  ['Cyberman', 'Cybermen'],
  ['Cyclops', 'Cyclopes'],
  ['Fungus', 'Fungi'],
  ['Hero', 'Heroes'],
  ['Homunculus', 'Homunculi'],
  ['Mouse', 'Mice'],
  ['Ox', 'Oxen'],
  ['Pegasus', 'Pegasi'],
]);

function withS(word: string): string {
  if (/(s|x|ch|sh)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

export function pluralOf(noun: string): string {
  if (UNCHANGING.test(noun)) return noun;
  if (/(lf|arf)$/.test(noun)) return `${noun.slice(0, -1)}ves`;
  return IRREGULAR_PLURALS.get(noun) ?? withS(noun);
}

const POSSESSIVES = new Map([
  ['you', 'your'],
  ['it', 'its'],
  ['they', 'their'],
  ['them', 'their'],
]);

export function possessive(phrase: string): string {
  return POSSESSIVES.get(phrase) ?? (phrase.endsWith('s') ? `${phrase}'` : `${phrase}'s`);
}

/** The past tense, and the participle where it differs. */
const IRREGULAR_VERBS = new Map([
  ['become', ['became', 'become']],
  ['begin', ['began', 'begun']],
  ['behold', ['beheld']],
  ['cast', ['cast']],
  ['choose', ['chose', 'chosen']],
  ['come', ['came', 'come']],
  ['commit', ['committed']],
  ['deal', ['dealt']],
  ['draw', ['drew', 'drawn']],
  ['fight', ['fought']],
  ['get', ['got']],
  ['have', ['had']],
  ['leave', ['left']],
  ['lose', ['lost']],
  ['pay', ['paid']],
  ['put', ['put']],
  ['take', ['took', 'taken']],
  ['tap', ['tapped']],
  ['untap', ['untapped']],
  ['win', ['won']],
]);

function pastOf(verb: string): string {
  return (
    IRREGULAR_VERBS.get(verb)?.[0] ?? `${verb.replace(/e$/, '').replace(/(?<![aeiou])y$/, 'i')}ed`
  );
}

export function participleOf(verb: string): string {
  return IRREGULAR_VERBS.get(verb)?.[1] ?? pastOf(verb);
}

export function firstWord(phrase: string): string {
  return phrase.split(' ', 1)[0]!;
}

/** "Remove a counter" as "removing a counter". */
export function gerund(phrase: string): string {
  return phrase.replace(/^\w+/, (verb) => {
    return `${verb.replace(/e$/, '').replace(/^(put|get|tap|untap|win)$/, doubleLast)}ing`;
  });
}

function doubleLast(word: string): string {
  return word + word.slice(-1);
}

export type Tense = 'present' | 'past' | 'would' | "can't";

export interface Agreement {
  /** "You" agrees as a plural does. */
  plural: boolean;
  tense?: Tense;
  negated?: boolean;
}

/** Inflects a verb phrase, which begins with the plain form of its verb. */
export function inflect(phrase: string, agreement: Agreement): string {
  const verb = firstWord(phrase);
  return inflectVerb(verb, agreement) + phrase.slice(verb.length);
}

function inflectVerb(verb: string, { plural, tense = 'present', negated }: Agreement): string {
  if (verb === "can't" || verb === 'may' || verb === 'must') return verb;
  if (tense === 'would' || tense === "can't") return `${tense} ${verb}`;
  const past = tense === 'past';
  if (verb === 'be') {
    const forms = past ? ['was', 'were'] : ['is', 'are'];
    return forms[Number(plural)]! + (negated ? "n't" : '');
  }
  if (past) return negated ? `didn't ${verb}` : pastOf(verb);
  if (negated) return `${plural ? "don't" : "doesn't"} ${verb}`;
  if (plural) return verb;
  return verb === 'have' ? 'has' : withS(verb);
}
