import type { Ability, CardFace } from '../../../model/definition/index.ts';
import type { FaceView, ObjectView } from '../../../model/view.ts';
import { FLAG_KEYWORDS, isOneOf, type FlagKeyword } from '../../../model/words.ts';
import { priceOf } from './mana.ts';

/** A face as it would look in a hand. */
export function viewOfFace(face: CardFace, id = 0, controller = 0): ObjectView {
  const keywords: FlagKeyword[] = [];
  const abilities: Ability[] = [];
  for (const ability of face.abilities) {
    if (ability.ability === 'keyword' && isOneOf(FLAG_KEYWORDS, ability.keyword)) {
      keywords.push(ability.keyword);
    } else {
      abilities.push(ability);
    }
  }
  return {
    id,
    name: face.name,
    kind: 'card',
    owner: controller,
    controller,
    manaCost: face.manaCost ?? '',
    manaValue: priceOf(face.manaCost).total,
    colors: face.colors,
    supertypes: face.supertypes,
    types: face.types,
    subtypes: face.subtypes,
    allCreatureTypes: keywords.includes('changeling'),
    power: typeof face.power === 'number' ? face.power : 0,
    toughness: typeof face.toughness === 'number' ? face.toughness : 0,
    printedPower: typeof face.power === 'number' ? face.power : 0,
    printedToughness: typeof face.toughness === 'number' ? face.toughness : 0,
    keywords,
    abilities,
    tapped: false,
    sick: false,
    transformed: false,
    faceDown: false,
    faces: [],
    marks: [],
    damage: 0,
    counters: {},
    attachedTo: null,
    attacking: null,
    blocking: null,
    chosen: null,
    announced: null,
  };
}

/** An object as it would look with another of its faces up. One literal keeps all views in one hidden class. */
export function withFace(object: ObjectView, face: FaceView): ObjectView {
  return {
    id: object.id,
    name: face.name,
    kind: object.kind,
    owner: object.owner,
    controller: object.controller,
    manaCost: face.manaCost,
    manaValue: face.manaValue,
    colors: face.colors,
    supertypes: face.supertypes,
    types: face.types,
    subtypes: face.subtypes,
    allCreatureTypes: face.keywords.includes('changeling'),
    power: face.power,
    toughness: face.toughness,
    printedPower: object.printedPower,
    printedToughness: object.printedToughness,
    keywords: face.keywords,
    abilities: face.abilities,
    tapped: object.tapped,
    sick: object.sick,
    transformed: object.transformed,
    faceDown: false,
    faces: [],
    marks: object.marks,
    damage: object.damage,
    counters: object.counters,
    attachedTo: object.attachedTo,
    attacking: object.attacking,
    blocking: object.blocking,
    chosen: object.chosen,
    announced: object.announced,
  };
}

/** CR 708.2a. */
export function turnedDown(object: ObjectView): ObjectView {
  const blank = { name: '', colors: [], supertypes: [], subtypes: [], abilities: [] };
  const face = viewOfFace(
    { ...blank, types: ['creature'], power: 2, toughness: 2 },
    object.id,
    object.controller,
  );
  return Object.assign(face, { faceDown: true });
}
