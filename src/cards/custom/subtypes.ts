/**
 * The grammar knows only the rules' subtypes. So a card is read with a real subtype of the same set
 * in the place of each new one, and the new one is put back in its definition.
 */
import type { Compiled, OracleCard, OracleFace, OwnSubtype } from '../../model/definition/index.ts';
import { ownSubtype, type SubtypeSet } from '../../model/subtypes.ts';

/** No rule reads these, and their plurals end in a plain s. */
const UNDERSTUDIES: Record<SubtypeSet, readonly string[]> = {
  creature: [
    'Zubera',
    'Volver',
    'Pentavite',
    'Masticore',
    'Metathran',
    'Noggle',
    'Lammasu',
    'Beeble',
  ],
  planeswalker: ['Zariel', 'Vronos', 'Sivitri', 'Ellywick'],
  land: ['Lair', 'Sphere', 'Town', 'Cave'],
  artifact: ['Bobblehead', 'Book', 'Stone'],
  enchantment: ['Cartouche', 'Rune', 'Shrine'],
  spell: ['Trap', 'Arcane'],
  battle: [],
};

/** A list this long is of all the types of a set, as in "every nonbasic land type". */
const WHOLE_SET = 10;

interface Swap extends OwnSubtype {
  readonly understudy: string;
}

function pluralsOf(word: string): string[] {
  return [word.replace(/y$/, 'ies'), word.replace(/f$/, 'ves'), `${word}es`, `${word}s`];
}

/** It also finds the word in "Gearlingcycling" and "Grovewalk". */
export function patternOfSubtype(word: string): RegExp {
  const forms = [word, ...pluralsOf(word)].join('|');
  return new RegExp(`(?<!\\p{L})(?:${forms})(?=cycling|walk|(?!\\p{L}))`, 'gu');
}

export function compileWithSubtypes(
  card: OracleCard,
  compile: (card: OracleCard) => Compiled,
): Compiled {
  const written = JSON.stringify(card).toLowerCase();
  const swaps: Swap[] = [];
  for (const subtype of card.own?.subtypes ?? []) {
    const understudy = UNDERSTUDIES[subtype.set].find(
      (word) =>
        !written.includes(word.toLowerCase()) && !swaps.some((one) => one.understudy === word),
    );
    if (understudy !== undefined) swaps.push({ ...subtype, understudy });
  }
  if (swaps.length === 0) return compile(card);
  const swapped = (face: OracleFace): OracleFace => swaps.reduce(withUnderstudy, face);
  const compiled = compile(
    card.card_faces ? { ...card, card_faces: card.card_faces.map(swapped) } : swapped(card),
  );
  const inWords = (text: string): string =>
    swaps.reduce((sofar, { word, understudy }) => sofar.replaceAll(understudy, word), text);
  if (compiled.supported) return restored(compiled, swaps, inWords) as Compiled;
  const unread = compiled.unread.map(({ line, words, offset, reason }) => ({
    line: inWords(line),
    words: inWords(words),
    offset: inWords(line.slice(0, offset)).length,
    reason: inWords(reason),
  }));
  return { ...compiled, unread };
}

function withUnderstudy(face: OracleFace, { word, set, understudy }: Swap): OracleFace {
  const isOfTypeLine = (typed: string): boolean => typed.toLowerCase() === word.toLowerCase();
  const inText = (text: string): string =>
    // A planeswalker calls itself by its type.
    set === 'planeswalker'
      ? text.replaceAll(`${word} planeswalker`, `${understudy} planeswalker`)
      : text.replace(patternOfSubtype(word), (found) =>
          found === word ? understudy : `${understudy}s`,
        );
  const { name, oracle_text: text } = face;
  const around = name === word ? [text ?? ''] : (text ?? '').split(name);
  return {
    ...face,
    type_line: face.type_line.replace(/\p{L}[\p{L}'-]*/gu, (typed) => {
      // "Creature-Gearling" is two words.
      const parts = isOfTypeLine(typed) ? [typed] : typed.split('-');
      return parts.map((part) => (isOfTypeLine(part) ? understudy : part)).join('-');
    }),
    ...(text !== undefined && { oracle_text: around.map(inText).join(name) }),
  };
}

function restored(
  value: unknown,
  swaps: readonly Swap[],
  inWords: (text: string) => string,
): unknown {
  const inner = (part: unknown): unknown => restored(part, swaps, inWords);
  if (typeof value === 'string') {
    const swap = swaps.find(({ understudy }) => understudy === value);
    return swap ? ownSubtype(swap.word, swap.set) : inWords(value);
  }
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(part)]));
  const list = value as unknown[];
  const isWholeSet = list.length >= WHOLE_SET && typeof list[0] === 'string';
  return isWholeSet ? [...new Set([...list, ...list.map(inner)])] : list.map(inner);
}
