/** Everything on a face but its rules text: cost, type line, colours and numbers. */
import type { PrintedSize } from '../../model/definition/card.ts';
import type { CardFace, OracleFace, Unread } from '../../model/definition/index.ts';
import { colorsOfCost, parseManaCost } from '../../model/mana.ts';
import { SUBTYPE_SETS } from '../../model/subtypes.ts';
import { CARD_TYPES, COLORS, MANA_TYPES, SUPERTYPES, isOneOf } from '../../model/words.ts';
import { normalize } from '../parser/tokens.ts';
import { wholeLine } from './lines.ts';

type CardFrame = Omit<CardFace, 'abilities'>;

/** These types and subtypes come with rules of their own that are not implemented. */
const UNIMPLEMENTED = ['Attraction', 'Contraption', 'Fortification'];

function readTypeLine(
  line: string,
  unread: Unread[],
): Pick<CardFrame, 'supertypes' | 'types' | 'subtypes'> {
  const [left = '', right = ''] = normalize(line).split(/\s[—-]+\s|—/);
  const words = left.toLowerCase().replace('tribal', 'kindred').split(/\s+/).filter(Boolean);
  const subtypes = right.match(/Time Lord|\S+/g) ?? [];
  const types = words.filter((word) => isOneOf(CARD_TYPES, word));
  const supertypes = words.filter((word) => isOneOf(SUPERTYPES, word));
  const refuse = (word: string, reason: string): void => {
    const offset = Math.max(0, line.toLowerCase().indexOf(word.toLowerCase()));
    unread.push({ line, words: line.slice(offset, offset + word.length), offset, reason });
  };
  for (const word of [...words, ...subtypes]) {
    const known = isOneOf(CARD_TYPES, word) || isOneOf(SUPERTYPES, word) || SUBTYPE_SETS.has(word);
    if (UNIMPLEMENTED.includes(word)) refuse(word, 'the rules of this type are not implemented');
    else if (!known) refuse(word, 'this is not a type in the rules (CR 205)');
  }
  if (types.length === 0 && unread.length === 0)
    unread.push(wholeLine(line, 'there is no card type'));
  return { supertypes, types, subtypes };
}

export function readNumber(text: string | undefined, what: string, unread: Unread[]): PrintedSize {
  if (text !== undefined && /^-?\d{1,4}$/.test(text)) return Number(text);
  const isStat = what === 'power' || what === 'toughness';
  // CR 208.2: the ability that defines "1+*" gives all of its value.
  if (isStat && text === '*') return '*';
  const isSum = isStat && /^(\d\+\*|\*\+\d)$/.test(text ?? '');
  if (isSum) return `${Number(text!.replace(/\D/g, ''))}+*`;
  unread.push(wholeLine(text ?? what, `the ${what} must be a number`));
  return 0;
}

/** CR 107.3g, 107.3m: it is 0, but the permanent enters with as many counters as were paid for. */
export function hasLoyaltyX({ loyalty, mana_cost }: OracleFace): boolean {
  return loyalty === 'X' && mana_cost?.includes('X') === true;
}

/** Adds to `unread` whatever is wrong with it. */
export function readFrame(face: OracleFace, unread: Unread[]): CardFrame {
  const typeLine = readTypeLine(face.type_line, unread);
  const manaCost = face.mana_cost?.trim().toUpperCase() ?? '';
  const cost = parseManaCost(manaCost);
  if (cost === undefined)
    unread.push(wholeLine(manaCost, 'these mana symbols are not implemented'));
  // CR 202.2. A colour indicator shows only in `colors`.
  const hues = cost === undefined ? 0 : colorsOfCost(cost);
  const colors = COLORS.filter((_, index) =>
    face.colors ? face.colors.includes(MANA_TYPES[index]!) : (hues & (1 << index)) !== 0,
  );
  const frame: CardFrame = {
    name: face.name,
    ...(manaCost !== '' && { manaCost }),
    colors,
    ...typeLine,
  };
  // CR 301.7a.
  if (frame.types.includes('creature') || frame.subtypes.includes('Vehicle')) {
    frame.power = readNumber(face.power, 'power', unread);
    frame.toughness = readNumber(face.toughness, 'toughness', unread);
  }
  // A back face that is reached only by transforming has no loyalty of its own.
  if (frame.types.includes('planeswalker') && (manaCost !== '' || face.loyalty !== undefined)) {
    frame.loyalty = hasLoyaltyX(face) ? 0 : (readNumber(face.loyalty, 'loyalty', unread) as number);
  }
  if (frame.types.includes('battle')) {
    frame.defense = readNumber(face.defense, 'defense', unread) as number;
    if (!frame.subtypes.includes('Siege'))
      unread.push(wholeLine(face.type_line, 'a battle must be a Siege'));
  }
  return frame;
}

/** CR 201.5c: a legendary card may call itself by the first part of its name. Longest first. */
export function namesOf({ name, supertypes, types }: CardFrame): string[] {
  const full = normalize(name);
  if (!supertypes.includes('legendary')) return [full];
  const short = full.split(/, | the | of /)[0]!;
  const given = full.includes(',') || !types.includes('creature') ? short : short.split(' ')[0]!;
  const isName = (word: string): boolean =>
    (SUBTYPE_SETS.get(word) ?? 'planeswalker') === 'planeswalker' && !/^(The|An?)$/.test(word);
  const names = [full, ...[short, given].filter(isName)];
  // Some exports of Oracle text have a quotation mark where a name has an ampersand.
  return [...new Set(names.flatMap((one) => [one, one.replace('&', '"')]))];
}
