/** Turns a card as a designer types it into the card as it would be printed. */
import type { Compiled, OracleCard, OracleFace } from '../../model/definition/index.ts';
import { BASIC_LAND_TYPES, CREATURE_TYPES, SUBTYPE_SETS } from '../../model/subtypes.ts';
import { CARD_TYPES, SUPERTYPES, isOneOf } from '../../model/words.ts';
import { inCurrentWording } from './older-wording.ts';
import { bracedMana, withBracedSymbols } from './symbols.ts';

const SUBTYPES = new Map([...SUBTYPE_SETS.keys()].map((name) => [name.toLowerCase(), name]));
/** Other subtypes, such as Gold and Room, are too often plain words in lower case. */
const SUBTYPE_WORDS = new Set(
  [
    ...CREATURE_TYPES,
    ...BASIC_LAND_TYPES,
    'Aura',
    'Equipment',
    'Vehicle',
    'Treasure',
    'Food',
    'Clue',
  ]
    .map((name) => name.toLowerCase())
    .flatMap((word) => [
      word,
      `${word}s`,
      `${word}es`,
      word.replace(/f$/, 'ves'),
      word.replace(/y$/, 'ies'),
    ]),
);
/** The compiler refuses longer text, so there is no use in working on it. */
const LONGEST_TEXT = 5000;

/** A card that can be read as it stands is never rewritten. */
export function compileAsTyped(
  card: OracleCard,
  compile: (card: OracleCard) => Compiled,
): Compiled {
  const asWritten = compile(card);
  const printed = asWritten.supported ? undefined : asPrinted(card);
  if (!printed) return asWritten;
  const rewritten = compile(printed);
  // A refusal quotes the designer's own words, unless rewriting them took the reading further.
  return lengthUnread(rewritten) < lengthUnread(asWritten) ? rewritten : asWritten;
}

function lengthUnread(compiled: Compiled): number {
  return compiled.supported
    ? -1
    : compiled.unread.reduce((sum, { words }) => sum + words.length, 0);
}

/** `undefined` if the card is written that way already. */
export function asPrinted(card: OracleCard): OracleCard | undefined {
  const printed = card.card_faces
    ? { ...card, card_faces: card.card_faces.map(printedFace) }
    : printedFace(card);
  return JSON.stringify(printed) === JSON.stringify(card) ? undefined : printed;
}

function printedFace(face: OracleFace): OracleFace {
  const { mana_cost: cost, oracle_text: text } = face;
  return {
    ...face,
    type_line: printedTypeLine(face.type_line),
    ...(cost && { mana_cost: bracedMana(cost) ?? cost }),
    ...(text && text.length <= LONGEST_TEXT && { oracle_text: printedText(text, face) }),
  };
}

/** The dash stands after the card types, whatever was typed there (CR 205.3b). */
export function printedTypeLine(line: string): string {
  const words = line.replace(/^([a-z ]+)-(?=\w)/i, splitAfterType).split(/\s+-+\s*|[\s—–]+/);
  const first = words.findIndex((word) => !isTypeWord(word));
  const subtypes = words.slice(first).filter((word) => word !== '');
  if (first <= 0 || subtypes.length === 0) return line;
  const spelled = subtypes.map((word) => SUBTYPES.get(word.toLowerCase()) ?? word);
  return `${words.slice(0, first).join(' ')} — ${spelled.join(' ')}`;
}

/** "Creature-Fox" is two words, and "Assembly-Worker" is one. */
function splitAfterType(typed: string, words: string): string {
  return isTypeWord(words.trim().split(' ').at(-1)!) ? `${words} ` : typed;
}

function isTypeWord(word: string): boolean {
  const lower = word.toLowerCase();
  return isOneOf(CARD_TYPES, lower) || isOneOf(SUPERTYPES, lower) || lower === 'tribal';
}

function printedText(text: string, face: OracleFace): string {
  const punctuated = withPunctuation(withOwnName(text, face.name));
  const braced = withBracedSymbols(inCurrentWording(punctuated), face.loyalty !== undefined);
  return withCapitalSubtypes(braced);
}

function withOwnName(text: string, name: string): string {
  const marked = text.replace(/\bCARDNAME\b/g, '~').replace(`to cast ${name},`, 'to cast ~,');
  // In lower case, a name of one word is more likely the word itself.
  const mistyped = marked.replaceAll(name, '').toLowerCase().includes(name.toLowerCase());
  if (!mistyped || !name.includes(' ')) return marked;
  const pattern = name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return marked.replace(new RegExp(`(?<!\\w)${pattern}(?!\\w)`, 'gi'), () => name);
}

function withPunctuation(text: string): string {
  return text
    .replace(/ ?--+ ?/g, ' — ')
    .replace(/^ *[-*·–] +(?=\S)/gm, '• ')
    .replace(/\b(choose [a-z ]{3,20}):$/gim, '$1 —')
    .replace(/^(ward|equip|flashback|kicker)-(?=\w)/gim, '$1—')
    .replace(/–(?=[\dX]+[/:])|(?<=\/)–(?=[\dX])/g, '-')
    .replace(/\b(has|have|gains?|with) ['‘]([^"“\n]+\.)['’](?=\s|$)/g, '$1 "$2"');
}

/** Reminder text and the names of counters are left as they are. */
function withCapitalSubtypes(text: string): string {
  return text.replace(/\([^()]*\)|(?<![\p{L}'’])[a-z]{3,}(?![\p{L}'’]| counters?\b)/gu, (word) =>
    SUBTYPE_WORDS.has(word) ? word[0]!.toUpperCase() + word.slice(1) : word,
  );
}
