/** The words of `is` and `has`. */
import { SUBTYPE_SETS } from '../../model/subtypes.ts';
import {
  CARD_TYPES,
  COLORS,
  COST_KEYWORDS,
  FLAG_KEYWORDS,
  SUPERTYPES,
  isOneOf,
} from '../../model/words.ts';
import { isKeywordName } from '../../oracle/index.ts';
import { hasSubtype, makeMask, type Characteristics } from '../../state/characteristics.ts';
import { countBits } from '../../state/lists.ts';
import { startsLike } from './ability-text.ts';

type QualityTest = (traits: Characteristics) => boolean;

export function lettersOf(word: string): string {
  return word.toLowerCase().replace(/[^a-z]/g, '');
}

function maskTests(
  words: readonly string[],
  field: 'types' | 'supertypes' | 'colors',
): [string, QualityTest][] {
  return words.map((word) => [word, (traits) => (traits[field] & makeMask(words, [word])) !== 0]);
}

const QUALITIES = new Map<string, QualityTest>([
  ...[...SUBTYPE_SETS.keys()].map((subtype): [string, QualityTest] => [
    lettersOf(subtype),
    (traits) => hasSubtype(traits, subtype),
  ]),
  ...maskTests(CARD_TYPES, 'types'),
  ...maskTests(SUPERTYPES, 'supertypes'),
  ...maskTests(COLORS, 'colors'),
  ['colorless', ({ colors }) => colors === 0],
  ['monocolored', ({ colors }) => countBits(colors) === 1],
  ['multicolored', ({ colors }) => countBits(colors) > 1],
]);

function qualityTest(word: string): QualityTest | undefined {
  return QUALITIES.get(lettersOf(word).replace('colour', 'color'));
}

export function isQuality(word: string): boolean {
  return qualityTest(word) !== undefined;
}

export function hasQuality(traits: Characteristics, word: string): boolean {
  return qualityTest(word)!(traits);
}

/** The keywords that more words may follow, as in `ward {2}` and `protection from red`. */
const OPEN_KEYWORDS = [...COST_KEYWORDS, 'enchant', 'protection', 'hexproof from', 'affinity'];

export function isKeyword(word: string): boolean {
  const key = word.toLowerCase();
  if (isKeywordName(key)) return true;
  return key.endsWith('cycling') || OPEN_KEYWORDS.some((keyword) => key.startsWith(keyword));
}

export function hasKeyword(traits: Characteristics, word: string): boolean {
  const key = word.toLowerCase();
  if (isOneOf(FLAG_KEYWORDS, key)) return (traits.keywords & makeMask(FLAG_KEYWORDS, [key])) !== 0;
  return traits.text.abilities.some((ability) => {
    if (ability.ability !== 'keyword') return false;
    return ability.keyword === key || startsLike(key, ability, traits.name);
  });
}
