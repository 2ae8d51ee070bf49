/** Puts objects and card definitions into words. */
import type { Ability, CardDefinition, CardFace } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { BASIC_LAND_TYPES, withPlainSubtypes } from '../../model/subtypes.ts';
import type { FaceView, ObjectView } from '../../model/view.ts';
import { FLAG_KEYWORDS, isOneOf } from '../../model/words.ts';
import type { Card, Face } from '../scene.ts';
import { wordAbility } from './abilities.ts';
import { capitalize } from './words.ts';

/** A face, with the words that are printed on it if its card was imported. */
export type FoundFace = CardFace & { printedText?: string; isStandIn?: boolean };

/** Finds the printed face of a name, for what a view leaves out: loyalty, defense and a `*`. */
export type FaceFinder = (name: string) => FoundFace | undefined;

type Traits = Omit<FaceView, 'part' | 'manaValue' | 'power' | 'toughness'>;

const STAND_IN = 'A stand-in: it lacks the abilities that were not read.';

const MANA_LETTERS = ['W', 'U', 'B', 'R', 'G'];
const LAND_LETTERS = new Map(BASIC_LAND_TYPES.map((type, index) => [type, MANA_LETTERS[index]!]));

/** By the list of abilities, which the views of one card share. */
const printed = new WeakMap<readonly Ability[], Map<string, string[]>>();

function paragraphsOf(traits: Traits): string[] {
  const { name, abilities, types } = traits;
  const byBearer = printed.get(abilities) ?? new Map<string, string[]>();
  printed.set(abilities, byBearer);
  const bearer = [name, ...types].join();
  const known = byBearer.get(bearer);
  if (known !== undefined) return known;
  const paragraphs = abilities
    .filter((ability) => flagOf(ability).length === 0)
    .flatMap((ability) => wordAbility(ability, name || 'this permanent', traits).split('\n'));
  byBearer.set(bearer, paragraphs);
  return paragraphs;
}

function flagOf(ability: Ability): Traits['keywords'] {
  const isFlag = ability.ability === 'keyword';
  return isFlag && isOneOf(FLAG_KEYWORDS, ability.keyword) ? [ability.keyword] : [];
}

function manaMadeBy({ types, subtypes, abilities }: Traits): string[] {
  if (!types.includes('land')) return [];
  let symbols = subtypes.map((subtype) => LAND_LETTERS.get(subtype) ?? '').join('');
  walk(abilities, (node) => {
    if (node.effect === 'addMana') symbols += JSON.stringify(node.mana).match(/\{.\}/g)?.join('');
  });
  return MANA_LETTERS.filter((letter) => symbols.includes(letter));
}

function keywordLineOf(keywords: readonly string[]): string[] {
  return keywords.length > 0 ? [capitalize(keywords.join(', '))] : [];
}

function drawFace(traits: Traits, corner: string | null): Face {
  const { name, manaCost, colors, supertypes, types, subtypes, keywords } = traits;
  const kinds = [...supertypes, ...types].map(capitalize).join(' ');
  return {
    name,
    manaCost,
    colors,
    supertypes,
    types,
    subtypes,
    keywords,
    typeLine: subtypes.length > 0 ? `${kinds} — ${withPlainSubtypes(subtypes.join(' '))}` : kinds,
    text: [...keywordLineOf(keywords), ...paragraphsOf(traits)],
    corner,
    makes: manaMadeBy(traits),
  };
}

function cornerOf({ power, toughness, loyalty, defense }: CardFace): string | null {
  if (power !== undefined) return `${power}/${toughness}`;
  return (loyalty ?? defense)?.toString() ?? null;
}

function drawSeenFace(face: Omit<FaceView, 'part'>, find: FaceFinder): Face {
  const found = face.types.length > 0 ? find(face.name) : undefined;
  const printedCorner = found ? cornerOf(found) : null;
  const isCreature = face.types.includes('creature');
  const drawn = drawFace(face, isCreature ? `${face.power}/${face.toughness}` : printedCorner);
  if (found?.isStandIn) return { ...drawn, text: [...drawn.text, STAND_IN] };
  if (found?.printedText === undefined) return drawn;
  // Once an effect has taken an ability away, the printed words would be false.
  const own = drawOwnWords(found);
  const isIntact =
    own.keywords.every((keyword) => face.keywords.includes(keyword)) &&
    paragraphsOf(traitsOf(found)).every((paragraph) => drawn.text.includes(paragraph));
  if (!isIntact) return drawn;
  const keywords = face.keywords.filter((keyword) => !own.keywords.includes(keyword));
  const gained = paragraphsOf(face).filter((paragraph) => !own.text.includes(paragraph));
  return {
    ...drawn,
    text: [...drawPrintedFace(found).text, ...keywordLineOf(keywords), ...gained],
  };
}

function isAsPrinted(face: Face, find: FaceFinder): boolean {
  const found = find(face.name);
  if (found?.printedText === undefined) return false;
  const wordsOf = ({ typeLine, text, corner }: Face): string => [typeLine, ...text, corner].join();
  return wordsOf(face) === wordsOf(drawPrintedFace(found));
}

/** CR 709.4: a split card that has the abilities of its two halves, and no others. */
function isBothHalves({ name, abilities, faces }: ObjectView): boolean {
  if (faces.length === 0 || name !== faces.map((half) => half.name).join(' // ')) return false;
  return abilities.length === faces.flatMap((half) => half.abilities).length;
}

function underItsName({ name, text: [first = '', ...rest] }: Face): string[] {
  return [`${name} — ${first}`, ...rest];
}

export function drawCard(object: ObjectView, find: FaceFinder): Card {
  const { abilities: _abilities, faces, ...state } = object;
  const face = drawSeenFace(object, find);
  if (object.kind === 'ability') {
    // An ability has no types of its own, so it is worded and framed like its source.
    const source = find(object.name);
    const text = paragraphsOf({ ...object, ...source, abilities: object.abilities });
    const typeLine = `${capitalize(object.abilities[0]?.ability ?? 'an')} ability`;
    return { otherFaces: [], ...state, ...face, text, typeLine, colors: source?.colors ?? [] };
  }
  const otherFaces = faces.map((other) => drawSeenFace(other, find));
  const text = isBothHalves(object) ? otherFaces.flatMap(underItsName) : face.text;
  // A literal that begins with a spread and adds keys would get a hidden class of its own each time.
  return { otherFaces, ...state, ...face, text, isAsPrinted: isAsPrinted(face, find) };
}

/** A card that is in no view, such as one that a search shows. */
export function drawUnseen(id: number, face: Face, owner: number): Card {
  return {
    ...face,
    id,
    kind: 'card',
    owner,
    controller: owner,
    manaValue: 0,
    allCreatureTypes: false,
    power: 0,
    toughness: 0,
    printedPower: 0,
    printedToughness: 0,
    tapped: false,
    sick: false,
    transformed: false,
    faceDown: false,
    marks: [],
    damage: 0,
    counters: {},
    attachedTo: null,
    attacking: null,
    blocking: null,
    chosen: null,
    announced: null,
    otherFaces: [],
  };
}

function traitsOf(face: CardFace): Traits {
  return { ...face, manaCost: face.manaCost ?? '', keywords: face.abilities.flatMap(flagOf) };
}

/** With its abilities in the engine's English. */
function drawOwnWords(face: CardFace): Face {
  return drawFace(traitsOf(face), cornerOf(face));
}

export function drawPrintedFace(face: FoundFace): Face {
  const text = face.printedText?.split('\n').filter((paragraph) => paragraph !== '');
  const drawn = drawOwnWords(face);
  return { ...drawn, text: face.isStandIn ? [...drawn.text, STAND_IN] : (text ?? drawn.text) };
}

/** A card's faces, front first. */
export function drawDefinition({ faces }: CardDefinition): Face[] {
  return faces.map(drawOwnWords);
}
