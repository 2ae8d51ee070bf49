/** The faces that an object can show besides its front: face down, bestowed, a Room's doors. */

import type { Ability, Guise } from '../model/definition/index.ts';
import { inZone, ofType } from '../model/definition/shorthand.ts';
import { NO_OBJECT } from '../model/ids.ts';
import { colorsOfCost, manaValueOf, parseManaCost } from '../model/mana.ts';
import {
  copyTraits,
  makeText,
  Type,
  type Characteristics,
  type Printing,
} from '../state/characteristics.ts';
import type { Placement } from '../state/command.ts';
import { NONE } from '../state/lists.ts';
import {
  copyMemory,
  copyObject,
  Flag,
  hasFlag,
  type GameObject,
  type ObjectDraft,
} from '../state/objects.ts';
import { blankFace, makeCharacteristics } from '../state/printing.ts';
import { objectHas } from './abilities/statics.ts';
import { Aspect } from './aspects.ts';
import { removeMark } from './designations/marks.ts';
import { everyone } from './knowledge.ts';
import { copiableValues } from './layers/changes.ts';
import { settleEffects } from './layers/settle.ts';
import { memoize } from './memo.ts';
import { putCounters } from './pipeline/commands.ts';
import { perform, reportAction } from './pipeline/perform.ts';
import type { Rules } from './rules.ts';

function twoTwo(abilities: Ability[]): Characteristics {
  return makeCharacteristics({
    ...blankFace('', abilities),
    types: ['creature'],
    power: 2,
    toughness: 2,
  });
}

/** CR 708.2a. */
export const FACE_DOWN = twoTwo([]);
/** CR 701.58a, 702.168a. */
export const DISGUISED = twoTwo([{ ability: 'keyword', keyword: 'ward', cost: { mana: '{2}' } }]);
/** CR 406.3a. */
export const FACE_DOWN_IN_EXILE = makeCharacteristics(blankFace(''));

const ENCHANT_CREATURE: Ability = {
  ability: 'keyword',
  keyword: 'enchant',
  filter: [inZone('battlefield'), ofType('creature')],
};

/** CR 702.103b. */
const bestowed = memoize((front: Characteristics): Characteristics => {
  const aura = copyTraits(front);
  aura.types = Type.Enchantment;
  aura.subtypes = ['Aura'];
  aura.text = makeText([...front.text.abilities, ENCHANT_CREATURE]);
  aura.copiable = front;
  return aura;
});

/** The face that a card is cast as. */
export function faceInGuise({ front, back }: Printing, guise: Guise): Characteristics {
  switch (guise) {
    case 'faceDown':
      return FACE_DOWN;
    case 'disguised':
      return DISGUISED;
    case 'transformed':
      return back ?? front;
    case 'bestowed':
      return bestowed(front);
    case 'fused':
      return front;
    default: {
      // CR 718.3b.
      const prototype = copyTraits(front);
      prototype.cost = parseManaCost(guise.manaCost)!;
      prototype.manaValue = manaValueOf(prototype.cost);
      prototype.colors = colorsOfCost(prototype.cost);
      prototype.power = guise.power;
      prototype.toughness = guise.toughness;
      return prototype;
    }
  }
}

/** The flags of a spell that shows this face. */
export function flagsOfFace(
  { front, back, layout, parts }: Printing,
  face: Characteristics,
): number {
  if (face === FACE_DOWN || face === DISGUISED) return Flag.FaceDown;
  if (face === back) return Flag.Transformed;
  if (layout === 'room' && face !== front)
    return face === parts[0] ? Flag.LeftUnlocked : Flag.RightUnlocked;
  return face.copiable === front ? Flag.Bestowed : 0;
}

/** By which doors are unlocked, as two bits. */
const facesOfRoom = memoize((whole: Characteristics): Characteristics[] => {
  const [left, right, locked] = whole.halves!;
  return [locked!, left!, right!, whole].map((shown) => {
    const face = copyTraits(shown);
    face.copiable = whole;
    return face;
  });
});

/** CR 709.5: a Room has the name, cost and text of just its unlocked doors. */
export function faceOfRoom(whole: Characteristics, flags: number): Characteristics {
  return facesOfRoom(whole)[
    (flags & Flag.LeftUnlocked ? 1 : 0) + (flags & Flag.RightUnlocked ? 2 : 0)
  ]!;
}

/** What a permanent with these values shows: for a Room, what its doors let it. */
export function withDoors(face: Characteristics, flags: number): Characteristics {
  const whole = copiableValues(face);
  return whole.halves === null ? face : faceOfRoom(whole, flags);
}

/** The halves of a permanent that is a Room, or a copy of one. */
export function doorsOf(traits: Characteristics): readonly Characteristics[] | null {
  return copiableValues(traits).halves;
}

/** CR 709.5h, 709.5i. */
export function unlock(game: Rules, room: GameObject, door: Flag): void {
  const draft = game.edit(room.id, Aspect.Board);
  draft.flags |= door;
  draft.base = withDoors(room.base, draft.flags);
  reportUnlocking(game, draft, door);
}

export function reportUnlocking(game: Rules, room: GameObject, door: number): void {
  const doors = doorsOf(game.traits(room));
  if (doors === null) return;
  const { name } = doors[door & Flag.LeftUnlocked ? 0 : 1]!;
  reportAction(game, `unlock ${name}`, room.controller, room.id);
  if (hasFlag(room, Flag.LeftUnlocked) && hasFlag(room, Flag.RightUnlocked))
    reportAction(game, 'fully unlock', room.controller, room.id);
}

/** The permanent as it would be face up. One that entered as a copy is that copy again (CR 707.3). */
export function faceUpOf(permanent: GameObject): ObjectDraft {
  const faceUp = copyObject(permanent);
  faceUp.flags &= ~Flag.FaceDown;
  faceUp.base = withDoors(permanent.memory.faceUp ?? permanent.printing.front, faceUp.flags);
  return faceUp;
}

/** CR 708.8, 613.7f. An instant or a sorcery stays face down (CR 701.40g). */
export function turnFaceUp(
  game: Rules,
  permanent: GameObject,
  counters: Placement['counters'] = NONE,
  x = 0,
): boolean {
  const { id, controller } = permanent;
  const { base, flags } = faceUpOf(permanent);
  if (!hasFlag(permanent, Flag.FaceDown) || !(base.types & Type.Permanent)) return false;
  if (objectHas(game, 'cantTurnFaceUp', permanent)) return false;
  const draft = game.edit(id, Aspect.Board);
  draft.flags = flags;
  draft.base = base;
  draft.timestamp = game.tick();
  removeMark(game, id, 'manifested');
  // CR 702.37b, 614.16: the counters come from a replacement effect, which is an effect.
  const replacing = game.within('resolution', { controller, key: '', copies: [] });
  perform(
    replacing,
    counters.map(({ counter, count }) => putCounters(id, counter, count, controller)),
  );
  settleEffects(game);
  reportAction(game, 'turn face up', controller, id, x);
  return true;
}

/** CR 708.2a, 708.2b, 712.16. */
export function turnFaceDown(game: Rules, permanent: GameObject, face: Characteristics): boolean {
  if (hasFlag(permanent, Flag.FaceDown) || permanent.printing.back !== null) return false;
  const draft = game.edit(permanent.id, Aspect.Board);
  draft.flags |= Flag.FaceDown;
  // CR 730.2f: a face-down card that has been covered is turned up with the rest.
  const isCovered = draft.base === FACE_DOWN || draft.base === DISGUISED;
  if (!isCovered) draft.memory = Object.assign(copyMemory(draft.memory), { faceUp: draft.base });
  draft.base = face;
  draft.knownBy = everyone(game);
  draft.timestamp = game.tick();
  return true;
}

/** CR 702.103e, 702.103f. */
export function endBestowal(game: Rules, object: GameObject): GameObject {
  const draft = game.edit(object.id, Aspect.Board);
  draft.flags &= ~Flag.Bestowed;
  draft.base = object.printing.front;
  draft.attachedTo = NO_OBJECT;
  return draft;
}
