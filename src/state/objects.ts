import type {
  ActivatedAbility,
  Instructions,
  TriggeredAbility,
} from '../model/definition/index.ts';
import { type Entity, NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { Characteristics, Printing } from './characteristics.ts';
import type { Frame } from './frame.ts';
import { appended, NONE, without } from './lists.ts';
import { Zone } from './zones.ts';

export enum Flag {
  Tapped = 1 << 0,
  Token = 1 << 1,
  /** A copy of a spell. */
  Copy = 1 << 2,
  Ability = 1 << 3,
  Emblem = 1 << 4,
  Transformed = 1 << 5,
  /** It entered as a copy, so `base` is not one of its faces. */
  Disguised = 1 << 6,
  /** CR 704.5h. */
  Deathtouched = 1 << 7,
  Attacking = 1 << 8,
  Blocking = 1 << 9,
  Blocked = 1 << 10,
  /** It had first or double strike as the first combat damage step began (CR 510.4). */
  StruckFirst = 1 << 11,
  /**
   * Not in the object table: an object as it last existed or as it would be. Its `base` and
   * `controller` already include every continuous effect.
   */
  Detached = 1 << 12,
  /** `base` is what it shows, and `knownBy` says who may look at its front. */
  FaceDown = 1 << 13,
  /** CR 702.103b. */
  Bestowed = 1 << 14,
  /** CR 709.5c. */
  LeftUnlocked = 1 << 15,
  RightUnlocked = 1 << 16,
  /** Its zone is `Nowhere` meanwhile, so that no rule finds it (CR 702.26b). */
  PhasedOut = 1 << 17,
  /** It is in a zone of the ruleset's that not everyone may see. */
  Concealed = 1 << 18,
  /** In last known information: it left the battlefield before what it was attached to. */
  LeftItsHost = 1 << 19,
  /** A search has taken it in hand, so those who know the card do not know its place in the library. */
  Found = 1 << 20,
  /** CR 730.2. */
  Merged = 1 << 21,
  /** CR 730.2d: it is a card with a token on top, or a token with a card on top. `Token` is the top's. */
  TokenSwapped = 1 << 22,
  /** In last known information: a player had it as they left the game (CR 800.4i). */
  OfDepartedPlayer = 1 << 23,
  /** What a spell's face brings along to the permanent. */
  OfFace = Transformed | FaceDown | Bestowed | LeftUnlocked | RightUnlocked,
  NotCard = Token | Copy | Ability | Emblem,
  InCombat = Attacking | Blocking | Blocked | StruckFirst,
}

export interface CounterPile {
  readonly counter: string;
  readonly count: number;
  /** CR 613.7c. */
  readonly timestamp: number;
}

/** How a spell was cast. The permanent that it becomes keeps this (CR 400.7d). */
export interface CastRecord {
  readonly spell: ObjectId;
  /** `NO_PLAYER` for a copy, which was not cast (CR 707.10). */
  readonly by: PlayerId;
  readonly from: Zone;
  /** The labels of the optional and alternative costs that were paid. */
  readonly paid: readonly string[];
  /** One type's bit for each mana. */
  readonly spent: readonly number[];
  /** What was picked for its costs. */
  readonly taken: readonly Entity[];
  /** What paid in place of mana, and the life that paid for Phyrexian symbols. */
  readonly aids?: readonly ObjectId[];
  readonly life?: number;
  /** The origins of all of the mana that was spent, in a game with a card that asks. */
  readonly origins?: readonly string[];
  readonly x: number;
}

export type Choices = Pick<Memory, 'chosenColor' | 'chosenType'>;

/** Facts that few objects have. */
export interface Memory {
  readonly cast: CastRecord | null;
  readonly chosenColor: number;
  readonly chosenType: string;
  /** The object whose linked ability exiled this card, or put it onto the battlefield (CR 607.2a, 607.2c). */
  readonly exiledBy: ObjectId;
  readonly exiledOnTurn: number;
  /** The `link` of the ability that exiled it, and the choice of a permanent's copied abilities (CR 607.5). */
  readonly exileLink: number;
  readonly copiedChoice: (Choices & { readonly link: number }) | null;
  /** What it was before it was turned face down. */
  readonly faceUp: Characteristics | null;

  /** The game's clock when it last transformed (CR 701.27f). */
  readonly transformedAt: number;
  /** Designations, such as `monstrous`. One that starts with `#` is the rules' own note. */
  readonly marks: readonly string[];
}

export const NO_MEMORY: Memory = {
  cast: null,
  chosenColor: 0,
  chosenType: '',
  exiledBy: NO_OBJECT,
  exiledOnTurn: 0,
  exileLink: 0,
  copiedChoice: null,
  faceUp: null,
  transformedAt: 0,
  marks: NONE,
};

/** The choices made for an object on the stack. A spell's instructions are in its text. */
export interface Announcement {
  readonly ability: ActivatedAbility | TriggeredAbility | null;
  readonly frame: Frame;
  /** CR 702.47c: the text that was spliced onto a spell, each piece with its own choices. */
  readonly spliced?: readonly { readonly text: Instructions; readonly frame: Frame }[];
}

export interface ObjectDraft {
  id: ObjectId;
  printing: Printing;
  /** The characteristics that the layers start from (CR 613.1). */
  base: Characteristics;
  owner: PlayerId;
  /** Kept equal to the result of layer 2. The owner, off the battlefield and the stack. */
  controller: PlayerId;
  /** Who controls it without any effect (CR 110.2). */
  defaultController: PlayerId;
  /** The game's clock when its controller got it (CR 302.6). */
  controlledSince: number;
  zone: Zone;
  cameFrom: Zone;
  flags: number;
  damage: number;
  counters: readonly CounterPile[];
  attachedTo: Entity;
  timestamp: number;
  /** In a hidden zone, a bit for each player who knows this card. */
  knownBy: number;
  memory: Memory;
  announced: Announcement | null;
}

export type GameObject = Readonly<ObjectDraft>;

/** A new object, with no memory of any earlier one (CR 400.7). */
export function makeObject(
  id: ObjectId,
  printing: Printing,
  owner: PlayerId,
  zone: Zone,
  timestamp: number,
): ObjectDraft {
  return {
    id,
    printing,
    base: printing.front,
    owner,
    controller: owner,
    defaultController: owner,
    controlledSince: timestamp,
    zone,
    cameFrom: Zone.Nowhere,
    flags: 0,
    damage: 0,
    counters: NONE,
    attachedTo: NO_OBJECT,
    timestamp,
    knownBy: 0,
    memory: NO_MEMORY,
    announced: null,
  };
}

/** One literal, not a spread, which is twenty times slower. */
export function copyObject(from: GameObject): ObjectDraft {
  return {
    id: from.id,
    printing: from.printing,
    base: from.base,
    owner: from.owner,
    controller: from.controller,
    defaultController: from.defaultController,
    controlledSince: from.controlledSince,
    zone: from.zone,
    cameFrom: from.cameFrom,
    flags: from.flags,
    damage: from.damage,
    counters: from.counters,
    attachedTo: from.attachedTo,
    timestamp: from.timestamp,
    knownBy: from.knownBy,
    memory: from.memory,
    announced: from.announced,
  };
}

export function copyMemory(from: Memory): { -readonly [Key in keyof Memory]: Memory[Key] } {
  return {
    cast: from.cast,
    chosenColor: from.chosenColor,
    chosenType: from.chosenType,
    exiledBy: from.exiledBy,
    exiledOnTurn: from.exiledOnTurn,
    exileLink: from.exileLink,
    copiedChoice: from.copiedChoice,
    faceUp: from.faceUp,
    transformedAt: from.transformedAt,
    marks: from.marks,
  };
}

export function hasFlag(object: GameObject, flag: Flag): boolean {
  return (object.flags & flag) !== 0;
}

/** Counts one kind of counter, or all of them. */
export function countCounters(piles: readonly CounterPile[], counter?: string): number {
  let count = 0;
  for (const pile of piles) {
    if (counter === undefined || pile.counter === counter) count += pile.count;
  }
  return count;
}

/** Adds counters, or removes them when `change` is negative. */
export function withCounters(
  piles: readonly CounterPile[],
  counter: string,
  change: number,
  timestamp: number,
): readonly CounterPile[] {
  const old = piles.find((pile) => pile.counter === counter);
  const count = (old?.count ?? 0) + change;
  const others = old === undefined ? piles : without(piles, old);
  if (count <= 0) return others;
  return appended(others, { counter, count, timestamp: change > 0 ? timestamp : old!.timestamp });
}

/** CR 607.5, 607.5a: what was chosen for the abilities with this link. */
export function choicesFor(memory: Memory, link: number): Choices {
  if (link === 0) return memory;
  return memory.copiedChoice?.link === link ? memory.copiedChoice : NO_MEMORY;
}
