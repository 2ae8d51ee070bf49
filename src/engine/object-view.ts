/** One object as a player sees it. */
import { NO_OBJECT, serialOf, type ObjectId, type PlayerId } from '../model/ids.ts';
import { SUBTYPE_SETS, withPlainSubtypes } from '../model/subtypes.ts';
import type { FaceView, ObjectView } from '../model/view.ts';
import { CARD_TYPES, COLORS, FLAG_KEYWORDS, SUPERTYPES } from '../model/words.ts';
import { defenderOf } from '../rules/combat/combat.ts';
import { spokenName } from '../rules/effects/naming.ts';
import { knows } from '../rules/knowledge.ts';
import type { Rules } from '../rules/rules.ts';
import { targetsOf } from '../rules/stack/targets.ts';
import { Type, wordsOf, type Characteristics } from '../state/characteristics.ts';
import { NONE } from '../state/lists.ts';
import {
  choicesFor,
  Flag,
  hasFlag,
  type Choices,
  type CounterPile,
  type GameObject,
} from '../state/objects.ts';
import { Zone } from '../state/zones.ts';
import { handleOf, viewEntity } from './describe.ts';

export function isNewlyControlled(
  game: Rules,
  { zone, controller, controlledSince }: GameObject,
): boolean {
  return zone === Zone.Battlefield && controlledSince > game.player(controller).turnBegan;
}

const NO_COUNTERS = {};

export function viewCounters(piles: readonly CounterPile[]): Readonly<Record<string, number>> {
  if (piles.length === 0) return NO_COUNTERS;
  const counters: Record<string, number> = {};
  for (const { counter, count } of piles) counters[counter] = count;
  return counters;
}

/** The words of a mask, worked out once for each mask that occurs. */
function wordLists<Word>(all: readonly Word[]): (mask: number) => readonly Word[] {
  const lists = new Map<number, readonly Word[]>();
  return (mask) => {
    if (mask === 0) return NONE;
    let list = lists.get(mask);
    if (list === undefined) lists.set(mask, (list = wordsOf(all, mask)));
    return list;
  };
}

const colorsOf = wordLists(COLORS);
const supertypesOf = wordLists(SUPERTYPES);
const typesOf = wordLists(CARD_TYPES);
const keywordsOf = wordLists(FLAG_KEYWORDS);

function kindOf(object: GameObject): ObjectView['kind'] {
  if (!hasFlag(object, Flag.NotCard)) return 'card';
  if (hasFlag(object, Flag.Token)) return 'token';
  if (hasFlag(object, Flag.Ability)) return 'ability';
  return hasFlag(object, Flag.Copy) ? 'copy' : 'emblem';
}

export function viewObject(game: Rules, viewer: PlayerId, object: GameObject): ObjectView {
  const traits = game.traits(object);
  const isCreature = (traits.types & Type.Creature) !== 0;
  const printed = traits.copiable ?? traits;
  const { memory, announced, attachedTo } = object;
  const choices = choicesFor(memory, traits.link);
  const hasChosen = choices.chosenColor !== 0 || choices.chosenType !== '';
  const view: ObjectView = {
    id: handleOf(game, viewer, object),
    name: traits.name,
    kind: kindOf(object),
    owner: object.owner,
    controller: object.controller,
    manaCost: traits.cost?.text ?? '',
    manaValue: traits.manaValue,
    colors: colorsOf(traits.colors),
    supertypes: supertypesOf(traits.supertypes),
    types: typesOf(traits.types),
    subtypes: plainSubtypes(traits.subtypes),
    allCreatureTypes: traits.allCreatureTypes,
    power: isCreature ? traits.power : 0,
    toughness: isCreature ? traits.toughness : 0,
    printedPower: printed.power,
    printedToughness: printed.toughness,
    keywords: keywordsOf(traits.keywords),
    abilities: announced?.ability ? [announced.ability] : traits.text.abilities,
    tapped: hasFlag(object, Flag.Tapped),
    sick: isNewlyControlled(game, object),
    transformed: hasFlag(object, Flag.Transformed),
    faceDown: hasFlag(object, Flag.FaceDown),
    faces: viewFaces(viewer, object),
    marks: memory.marks.length === 0 ? NONE : memory.marks.filter((mark) => !mark.startsWith('#')),
    damage: object.damage,
    counters: viewCounters(object.counters),
    attachedTo: attachedTo === NO_OBJECT ? null : viewEntity(attachedTo),
    attacking: hasFlag(object, Flag.Attacking) ? viewAttack(game, object) : null,
    blocking: hasFlag(object, Flag.Blocking) ? blockedBy(game, object) : null,
    chosen: hasChosen ? viewChoices(choices) : null,
    announced: announced && {
      source: serialOf(announced.frame.source),
      targets: targetsOf(object).map(viewEntity),
      modes: announced.frame.modes.map((mode) => mode + 1),
      x: announced.frame.x,
    },
  };
  return view.blocking === null ? view : withFurtherBlocks(game, object, view);
}

function plainSubtypes(subtypes: readonly string[]): readonly string[] {
  return subtypes.some((one) => one.includes(':')) ? subtypes.map(withPlainSubtypes) : subtypes;
}

function viewChoices({ chosenColor, chosenType }: Choices): ObjectView['chosen'] {
  const isCreatureType = SUBTYPE_SETS.get(chosenType) === 'creature';
  return {
    color: colorsOf(chosenColor)[0] ?? null,
    creatureType: isCreatureType ? chosenType : null,
    word: isCreatureType || chosenType === '' ? null : spokenName(chosenType),
  };
}

export function viewFace(part: FaceView['part'], face: Characteristics): FaceView {
  const { name, manaValue, subtypes, power, toughness } = face;
  return {
    part,
    name,
    manaCost: face.cost?.text ?? '',
    manaValue,
    colors: colorsOf(face.colors),
    supertypes: supertypesOf(face.supertypes),
    types: typesOf(face.types),
    subtypes: plainSubtypes(subtypes),
    power,
    toughness,
    keywords: keywordsOf(face.keywords),
    abilities: face.text.abilities,
  };
}

function viewFaces(viewer: PlayerId, object: GameObject): readonly FaceView[] {
  const { front, back, parts } = object.printing;
  if (hasFlag(object, Flag.FaceDown))
    return knows(viewer, object) ? [viewFace('front', front)] : NONE;
  // CR 730.2i. The card may also lie face down under the others.
  if (hasFlag(object, Flag.Merged)) return NONE;
  if (back !== null)
    return [hasFlag(object, Flag.Transformed) ? viewFace('front', front) : viewFace('back', back)];
  if (parts.length < 2) return parts.length === 0 ? NONE : [viewFace('inset', parts[0]!)];
  return [viewFace('left', parts[0]!), viewFace('right', parts[1]!)];
}

function viewAttack(game: Rules, attacker: GameObject): ObjectView['attacking'] {
  const attack = game.state.attacks.findLast(({ creature }) => creature === attacker.id)!;
  const defender = defenderOf(game, attack);
  const blocked = hasFlag(attacker, Flag.Blocked);
  return { defender: defender === null ? null : viewEntity(defender), blocked };
}

function blockedBy(game: Rules, blocker: GameObject): number {
  const block = game.state.blocks.find(({ creature }) => creature === blocker.id)!;
  return serialOf(block.against as ObjectId);
}

function withFurtherBlocks(game: Rules, blocker: GameObject, view: ObjectView): ObjectView {
  const [, ...others] = game.state.blocks.filter(({ creature }) => creature === blocker.id);
  if (others.length === 0) return view;
  return { ...view, alsoBlocking: others.map(({ against }) => serialOf(against as ObjectId)) };
}
