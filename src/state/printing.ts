/** The characteristics of a card's faces. */

import type { PrintedSize } from '../model/definition/card.ts';
import type { Ability, CardDefinition, CardFace, Layout } from '../model/definition/index.ts';
import { manaValueOf, parseManaCost } from '../model/mana.ts';
import { CARD_TYPES, COLORS, SUPERTYPES } from '../model/words.ts';
import {
  copyTraits,
  intrinsicAbilities,
  Keyword,
  makeMask,
  makeText,
  NO_TEXT,
  splitAbilities,
  type Characteristics,
  type Printing,
} from './characteristics.ts';
import { NONE } from './lists.ts';

/** `front` gives the back face of a transforming card its mana value (CR 712.8e). */
export function makeCharacteristics(face: CardFace, front?: Characteristics): Characteristics {
  const cost = face.manaCost === undefined ? null : parseManaCost(face.manaCost)!;
  const [keywords, abilities] = splitAbilities(face.abilities);
  return copyTraits({
    name: face.name,
    cost,
    manaValue: front?.manaValue ?? (cost === null ? 0 : manaValueOf(cost)),
    // CR 702.114a.
    colors: keywords & Keyword.Devoid ? 0 : makeMask(COLORS, face.colors),
    supertypes: makeMask(SUPERTYPES, face.supertypes),
    types: makeMask(CARD_TYPES, face.types),
    subtypes: face.subtypes,
    // CR 702.73a. Being characteristic-defining, it applies before every other type change.
    allCreatureTypes: (keywords & Keyword.Changeling) !== 0,
    power: sizeOf(face.power),
    toughness: sizeOf(face.toughness),
    loyalty: face.loyalty ?? face.defense ?? 0,
    keywords,
    text: makeText([...intrinsicAbilities(face.subtypes), ...abilities]),
    copiable: null,
    halves: null,
    link: 0,
  });
}

export function makePrinting(
  faces: CardDefinition['faces'],
  layout: Layout = 'transform',
): Printing {
  const [first, second] = faces;
  const front = makeCharacteristics(first);
  if (second === undefined) return singleFaced(front);
  if (layout === 'transform' || layout === 'modal') {
    const back = makeCharacteristics(second, layout === 'transform' ? front : undefined);
    return { front, back, layout, parts: NONE };
  }
  const part = makeCharacteristics(second);
  if (layout !== 'split' && layout !== 'room') return { front, back: null, layout, parts: [part] };
  const whole = copyTraits(makeCharacteristics(bothHalves(first, second)));
  if (layout === 'room') whole.halves = halvesOfRoom(whole, [front, part]);
  return { front: whole, back: null, layout, parts: [front, part] };
}

/** The two doors, and then what is left with both locked (CR 709.5). */
export function halvesOfRoom(
  whole: Characteristics,
  doors: readonly Characteristics[],
): Characteristics[] {
  const locked = copyTraits(whole);
  Object.assign(locked, {
    name: '',
    cost: null,
    manaValue: 0,
    colors: 0,
    keywords: 0,
    text: NO_TEXT,
  });
  return [...doors, locked];
}

export function singleFaced(front: Characteristics): Printing {
  return { front, back: null, layout: 'normal', parts: NONE };
}

/** CR 709.4. */
function bothHalves(left: CardFace, right: CardFace): CardFace {
  const union = <Word>(one: Word[], other: Word[]): Word[] => [...new Set([...one, ...other])];
  return {
    name: `${left.name} // ${right.name}`,
    manaCost: (left.manaCost ?? '') + (right.manaCost ?? ''),
    colors: union(left.colors, right.colors),
    supertypes: union(left.supertypes, right.supertypes),
    types: union(left.types, right.types),
    subtypes: union(left.subtypes, right.subtypes),
    abilities: [...left.abilities, ...right.abilities],
  };
}

export function blankFace(name: string, abilities: Ability[] = []): CardFace {
  return { name, colors: [], supertypes: [], types: [], subtypes: [], abilities };
}

/** For an emblem or an ability on the stack, which has a name here only to be shown. */
export function makeBlankPrinting(name: string, abilities: Ability[] = []): Printing {
  return makePrinting([blankFace(name, abilities)]);
}

/** CR 208.2a: a star that no ability defines is 0, so "1+*" is 1. */
function sizeOf(printed: PrintedSize = 0): number {
  return typeof printed === 'number' ? printed : parseInt(printed, 10) || 0;
}
