/** Finds the subtypes and keywords that a designer's cards introduce, and tells each card of those it uses. */
import { distance } from 'fastest-levenshtein';
import type { OracleCard, OracleFace, OwnKeyword } from '../../model/definition/index.ts';
import { SUBTYPE_SETS, type SubtypeSet } from '../../model/subtypes.ts';
import { asksAbout } from './asked-keywords.ts';
import { keywordsInReminders, mentionsKeyword } from './keywords.ts';
import { patternOfSubtype } from './subtypes.ts';
import { printedTypeLine } from './typing.ts';

/** CR 205.3d. A type that could be of several sets is of the first. */
const SETS_BY_TYPE: readonly (readonly [RegExp, SubtypeSet])[] = [
  [/\b(creature|kindred|tribal)\b/i, 'creature'],
  [/\bplaneswalker\b/i, 'planeswalker'],
  [/\bland\b/i, 'land'],
  [/\bartifact\b/i, 'artifact'],
  [/\benchantment\b/i, 'enchantment'],
  [/\b(instant|sorcery)\b/i, 'spell'],
];

/** A file with more is no designer's set. */
const MOST_WORDS = 200;

function facesOf(card: OracleCard): readonly OracleFace[] {
  return card.card_faces ?? [card];
}

function newSubtypesOf({ type_line }: OracleFace): { word: string; sets: SubtypeSet[] }[] {
  const [types = '', subtypes = ''] = printedTypeLine(type_line).split(' — ');
  const sets = SETS_BY_TYPE.filter(([pattern]) => pattern.test(types)).map(([, set]) => set);
  return (subtypes.match(/Time Lord|\S+/g) ?? [])
    .filter((word) => /^\p{L}[\p{L}'-]{1,30}$/u.test(word) && !SUBTYPE_SETS.has(word))
    .map((word) => ({ word: word[0]!.toUpperCase() + word.slice(1), sets }));
}

/** The first of each name that the texts mention, or that those keywords' own texts do. */
function keywordsUsed(texts: readonly string[], known: readonly OwnKeyword[]): OwnKeyword[] {
  const used = new Map<string, OwnKeyword>();
  const unread = [...texts];
  for (const text of unread) {
    for (const keyword of known) {
      if (used.has(keyword.name) || !mentionsKeyword(text, keyword)) continue;
      used.set(keyword.name, keyword);
      unread.push(keyword.text);
    }
  }
  return known.filter(
    (keyword, index) => used.get(keyword.name) === keyword && known.indexOf(keyword) === index,
  );
}

function namesAskedAbout(
  cards: readonly OracleCard[],
  keywords: readonly OwnKeyword[],
): Set<string> {
  if (keywords.length === 0) return new Set();
  const texts = [
    ...cards.flatMap(facesOf).map(({ oracle_text = '' }) => oracle_text),
    ...keywords.map(({ text }) => text),
  ];
  const asked = keywords.filter((keyword) =>
    texts.some((text) => mentionsKeyword(text, keyword) && asksAbout(text, keyword)),
  );
  return new Set(asked.map(({ name }) => name));
}

/** `defined` are the keywords that the file spells out. The others are known by their reminder text. */
export function withOwnWords(
  cards: readonly OracleCard[],
  defined: readonly OwnKeyword[] = [],
): OracleCard[] {
  const possible = new Map<string, SubtypeSet[]>();
  const reminded = new Map<string, OwnKeyword>();
  for (const face of cards.flatMap(facesOf)) {
    for (const { word, sets } of newSubtypesOf(face)) {
      const shared = (possible.get(word) ?? sets).filter((set) => sets.includes(set));
      if (possible.has(word) || possible.size < MOST_WORDS) possible.set(word, shared);
    }
    for (const keyword of keywordsInReminders(face.oracle_text ?? '')) {
      const earlier = reminded.get(keyword.name);
      const isBetter = !earlier || (earlier.only !== undefined && keyword.only === undefined);
      if (isBetter && reminded.size < MOST_WORDS) reminded.set(keyword.name, keyword);
    }
  }
  const types = [...possible].flatMap(([word, [set]]) =>
    set === undefined ? [] : { word, set, pattern: patternOfSubtype(word) },
  );
  const asked = namesAskedAbout(cards, [...defined, ...reminded.values()]);
  return cards.map((card) => {
    const printed = facesOf(card).map(({ oracle_text = '' }) => oracle_text);
    // A card's own reminder text says what it does, whatever an earlier card's says.
    const known = [...defined, ...printed.flatMap(keywordsInReminders), ...reminded.values()];
    const keywords = keywordsUsed(printed, known).map((keyword): OwnKeyword =>
      asked.has(keyword.name) ? { ...keyword, isAsked: true } : keyword,
    );
    const texts = [...printed, ...keywords.map(({ text }) => text)];
    const own = facesOf(card).flatMap((face) => newSubtypesOf(face).map(({ word }) => word));
    const subtypes = types
      .filter(
        ({ word, pattern }) =>
          own.includes(word) || texts.some((text) => text.search(pattern) >= 0),
      )
      .map(({ word, set }) => ({ word, set }));
    return subtypes.length + keywords.length === 0
      ? card
      : { ...card, own: { subtypes, keywords } };
  });
}

/** For each new subtype of its type line that may be a slip of the keyboard. */
export function nearMisses(card: OracleCard): string[] {
  const own = facesOf(card).flatMap((face) => newSubtypesOf(face).map(({ word }) => word));
  return (card.own?.subtypes ?? []).flatMap(({ word, set }) => {
    // Two letters that changed places are two edits.
    const isNear = (real: string): boolean => {
      const edits = distance(word.toLowerCase(), real.toLowerCase());
      const isSwap = edits === 2 && [...word].sort().join() === [...real].sort().join();
      return edits <= (word.length > 7 ? 2 : 1) || isSwap;
    };
    const [near] = [...SUBTYPE_SETS].find(([real, its]) => its === set && isNear(real)) ?? [];
    if (near === undefined || !own.includes(word)) return [];
    return `"${word}" is taken as a new ${set} type. Did you mean ${near}?`;
  });
}
