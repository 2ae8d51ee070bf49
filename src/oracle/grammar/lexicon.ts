/** Single words: numbers, types, colours, symbols and kinds of counter. */
import type { Amount } from '../../model/definition/index.ts';
import { parseManaCost } from '../../model/mana.ts';
import { BASIC_LAND_TYPES, SUBTYPE_SETS } from '../../model/subtypes.ts';
import {
  CARD_TYPES,
  type CardType,
  COLORS,
  isOneOf,
  KEYWORD_COUNTERS,
  MANA_TYPES,
  type ManaType,
  SUPERTYPES,
} from '../../model/words.ts';
import {
  literal,
  many,
  oneOf,
  optional,
  phrase,
  type Phrase,
  rule,
  token,
  words,
} from '../parser/phrase.ts';
import type { Scope } from '../parser/scope.ts';

const NUMBER_WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const TENS = new Map([
  ['thirty', 30],
  ['forty', 40],
  ['fifty', 50],
]);
const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** Far above any printed number, and low enough that no effect on one runs away. */
const DIGITS = /^\d{1,4}$/;

export const number: Phrase<number> = token('a number', ({ text }) => {
  if (DIGITS.test(text)) return Number(text);
  return NUMBER_WORDS.includes(text) ? NUMBER_WORDS.indexOf(text) : TENS.get(text);
});

export const ordinal: Phrase<number> = token('an ordinal', ({ text }) => {
  return ORDINALS.indexOf(text) + 1 || undefined;
});

export function x(scope: Scope): Amount {
  scope.usesX = true;
  return { measure: 'x' };
}

/** A number as it stands before a noun. */
export const numeral: Phrase<Amount> = rule(() =>
  oneOf<Amount>(
    number,
    literal('x').map((_, scope) => x(scope)),
  ),
);

export const color = token('a color', ({ text }) => (isOneOf(COLORS, text) ? text : undefined));

export const supertype = token('a supertype', ({ text }) => {
  return isOneOf(SUPERTYPES, text) ? text : undefined;
});

const SAME_IN_PLURAL = /(folk|kin|fish|sheep|eldrazi|kor|myr|samurai|elk|bison|plains|equipment)$/;
const MAY_BE_PLURAL =
  /^(kavu|djinn|efreet|spacecraft|zubera|arcane|astartes|custodes|vedalken|aetherborn|nephilim|spawn|kree|aurochs)$/;
const IRREGULAR: Record<string, string> = {
  mouse: 'mice',
  ox: 'oxen',
  fungus: 'fungi',
  homunculus: 'homunculi',
  cyclops: 'cyclopes',
  pegasus: 'pegasi',
  hero: 'heroes',
  child: 'children',
};

function pluralOf(word: string): string {
  if (SAME_IN_PLURAL.test(word)) return word;
  if (/(lf|rf)$/.test(word)) return `${word.slice(0, -1)}ves`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return IRREGULAR[word] ?? (/(s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`);
}

/** `plural` is `undefined` for a word such as "Merfolk", which is both. */
export interface Inflected<Word> {
  readonly word: Word;
  readonly plural: boolean | undefined;
}

function inflections<Word extends string>(all: Iterable<Word>): Map<string, Inflected<Word>> {
  const forms = new Map<string, Inflected<Word>>();
  for (const word of all) {
    const singular = word.toLowerCase();
    const plural = pluralOf(singular);
    forms.set(plural, { word, plural: true });
    forms.set(singular, {
      word,
      plural: plural === singular || MAY_BE_PLURAL.test(singular) ? undefined : false,
    });
  }
  return forms;
}

export const TYPE_FORMS = inflections<CardType>(CARD_TYPES);
export const SUBTYPE_FORMS = inflections(SUBTYPE_SETS.keys());

/** CR 205.3i. */
export const NONBASIC_LAND_TYPES = [...SUBTYPE_SETS.keys()].filter(
  (type) => SUBTYPE_SETS.get(type) === 'land' && !BASIC_LAND_TYPES.includes(type),
);

export const cardType = token('a card type', ({ text }) => TYPE_FORMS.get(text));

/** Subtypes are capitalised, which tells "Spawn" and "Will" from ordinary words. */
export const subtype: Phrase<Inflected<string>> = rule(() =>
  oneOf(
    token('a subtype', ({ text, raw }) => (raw === text ? undefined : SUBTYPE_FORMS.get(text))),
    words({ "urza 's": "Urza's", 'time lord': 'Time Lord' }).map((word) => ({
      word,
      plural: false,
    })),
  ),
);

/** Mana symbols that the rules implement, in their printed form. */
export const manaSymbols: Phrase<string> = token('mana symbols', ({ text }) => {
  const symbols = text.toUpperCase();
  return text.startsWith('{') && parseManaCost(symbols) ? symbols : undefined;
});

/** Symbols that stand for actual mana, one type each. */
export const manaTypes: Phrase<ManaType[]> = token('mana symbols', ({ text }) => {
  const letters = text.toUpperCase().slice(1, -1).split('}{');
  const isMana = text.startsWith('{') && letters.every((letter) => isOneOf(MANA_TYPES, letter));
  return isMana ? letters : undefined;
});

function sizePair(what: string, pattern: RegExp): Phrase<[Amount, Amount]> {
  const part = (text: string, scope: Scope): Amount => {
    if (!text.endsWith('x')) return Number(text) || 0;
    return text.startsWith('-') ? { measure: 'times', factor: -1, of: x(scope) } : x(scope);
  };
  return token(what, ({ text }) => pattern.exec(text) ?? undefined).map(
    ([, power, toughness], scope) => [part(power!, scope), part(toughness!, scope)],
  );
}

/** "2/2". */
export const size = sizePair('a power and toughness', /^(\d{1,4}|x)\/(\d{1,4}|x)$/);
/** "+1/-1". */
export const sizeChange = sizePair('+N/+N', /^([+-](?:\d{1,4}|x))\/([+-](?:\d{1,4}|x))$/);

/** The rules give these counters effects that are not implemented (CR 122.1). */
const UNIMPLEMENTED_COUNTERS = `hone decayed exalted shadow ticket`.split(/\s+/);
const NOT_NAMES = `a an any all each that those the more of additional another other no x and or
  many target with your fewer different kind had has have those its their on`.split(/\s+/);

export const counterKind: Phrase<string> = rule(() =>
  oneOf<string>(
    token('+1/+1', ({ text }) => (/^[+-]\d\/[+-]\d$/.test(text) ? text : undefined)),
    ...KEYWORD_COUNTERS.filter((keyword) => keyword.includes(' ')).map((keyword) =>
      literal(keyword).means(keyword),
    ),
    token('a kind of counter', ({ text }) => {
      const barred = [...UNIMPLEMENTED_COUNTERS, ...NOT_NAMES, ...NUMBER_WORDS].includes(text);
      return /^[a-z]+$/.test(text) && !barred ? text : undefined;
    }),
  ),
);

/** "counter" gives `undefined`, and "stun counter" gives its kind. */
export const counters: Phrase<string | undefined> = rule(() =>
  oneOf<string | undefined>(
    literal('counter|counters').means(undefined),
    phrase`${counterKind} counter|counters`.map(([kind]) => kind),
  ),
);

export const stat = rule(() =>
  words({ power: 'power', toughness: 'toughness', 'mana value': 'manaValue' }),
);

/** CR 207.2c: these have no rules meaning. */
export const abilityWord = rule(() =>
  oneOf(
    ...`adamant, addendum, alliance, battalion, bloodrush, celebration, channel, chroma, cohort,
      constellation, converge, coven, delirium, descend 4, descend 8, disappear, domain, eerie,
      eminence, enrage, fateful hour, fathomless descent, ferocious, flurry, formidable, grandeur,
      hellbent, heroic, imprint, infusion, inspired, join forces, kinship, landfall, lieutenant,
      magecraft, metalcraft, morbid, opus, pack tactics, paradox, parley, radiance, raid, rally,
      renew, repartee, revolt, spell mastery, strive, survival, sweep, threshold, undergrowth, corrupted,
      valiant, vivid, void, tempting offer, council 's dilemma, will of the council, secret council`
      .split(',')
      .map(literal),
  ),
);

/** {E} symbols, as their number (CR 107.14). */
export const energy: Phrase<number> = token('{E}', ({ text }) =>
  /^(\{e\})+$/.test(text) ? text.length / 3 : undefined,
);

/** A name of capitalised words: "Humble Merchant", "Scion of the Deep". */
export const properName: Phrase<string> = rule(() => {
  const capitalised = token('a name', ({ text, raw }) =>
    text !== '"' && /^(l')?\p{Lu}/u.test(raw) ? raw : undefined,
  );
  const joint = words({
    "'s": "'s ",
    ',': ', ',
    of: ' of ',
    'of the': ' of the ',
    the: ' the ',
    ', the': ', the ',
    to: ' to ',
    '&|"': ' & ',
  });
  const later = phrase`${optional(joint)} ${capitalised}`.map(
    ([between = ' ', word]) => between + word,
  );
  return phrase`${capitalised} ${many(later)}`.map(([first, rest]) => first + rest.join(''));
});
