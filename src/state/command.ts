/**
 * A command is an event that is about to happen (CR 614.1). Replacement effects edit it, and
 * once it is committed the same record is the event that triggers and the turn's history read.
 */
import type { Effect } from '../model/definition/index.ts';
import { type Entity, NO_OBJECT, type ObjectId, type PlayerId } from '../model/ids.ts';
import type { Characteristics, Printing } from './characteristics.ts';
import type { Frame } from './frame.ts';
import { NONE } from './lists.ts';
import type { GameObject } from './objects.ts';
import { Zone } from './zones.ts';

/** Each kind is a bit, so that one mask says what anything in a game listens for. */
export enum Kind {
  Move = 1 << 0,
  Draw = 1 << 1,
  GainLife = 1 << 2,
  LoseLife = 1 << 3,
  CreateTokens = 1 << 4,
  Damage = 1 << 5,
  PutCounters = 1 << 6,
  RemoveCounters = 1 << 7,
  Tap = 1 << 8,
  Untap = 1 << 9,
  Transform = 1 << 10,
  Attach = 1 << 11,
  // These report what the rules did; there is nothing to commit.
  TapForMana = 1 << 12,
  Cast = 1 << 13,
  Target = 1 << 14,
  Attack = 1 << 15,
  Block = 1 << 16,
  Blocked = 1 << 17,
  Step = 1 << 18,
  /** Of interest to observers only; `detail` says what it is. */
  Note = 1 << 19,
  // These narrow a move, so that a land drop does not wake every dies trigger.
  Enters = 1 << 20,
  Leaves = 1 << 21,
  ToGraveyard = 1 << 22,
  Sacrifice = 1 << 23,
  Discard = 1 << 24,
  Counter = 1 << 25,
  /** A keyword action that cards watch for; `detail` names it. */
  KeywordAction = 1 << 26,
  Destroy = 1 << 27,
  /** An instruction to draw some cards, before it is split into single draws (CR 121.2a). */
  Draws = 1 << 28,
}

/** Among the kinds that graveyards hear, where no trigger has it: a card there replaces draws. */
export const REPLACES_DRAWS = Kind.Draws;
/** In the same mask: a card cares about the order of graveyards, or is revealed as it is drawn. */
export const ORDERS_GRAVEYARDS = 1 << 29;
/** A card has a static ability that affects others from outside the battlefield. */
export const WORKS_OUTWARD = Kind.Attach;
/** A card can pair creatures. */
export const PAIRS = 1 << 30;
export const HEARS_OWN_DRAW = Kind.Note;
/** A card asks what kind of source its mana came from. */
export const ASKS_MANA_ORIGIN = Kind.Transform;

export const BOTTOM = -1;

/** The details of a move that most moves do without. */
export interface Placement {
  controller: PlayerId;
  tapped: boolean;
  attacking: boolean;
  /** Whom it attacks, or what it is attached to, once that is known. */
  defender: Entity;
  attachTo: Entity;
  /** Those with `ifType` are only for a permanent that enters with that card type or subtype. */
  counters: readonly {
    readonly counter: string;
    readonly count: number;
    readonly ifType?: string;
  }[];
  /** The copiable values that it enters with, if it enters as a copy. */
  copy: Characteristics | null;
  /** What it is again at the end of the turn. */
  afterCopy?: Characteristics;
  /** The face that it shows, if not its front, and the flags that go with that. */
  face: Characteristics | null;
  flags: number;
  marks: readonly string[];
  /** What a created token is. */
  printing: Printing | null;
  chosenColor: number;
  chosenType: string;
  exiledBy: ObjectId;
  exileLink: number;
  /** Run as the permanent enters, before anything can trigger. */
  becomes: readonly Effect[] | null;
  /** Run once the move has happened. */
  followUps: readonly { readonly effects: Effect[]; readonly frame: Frame }[];
}

/** `subject`, `player`, `source` and `amount` have the roles that `EventName` lists. */
export interface Command {
  kind: Kind;
  /** `kind`, and whatever else the event counts as. */
  bits: number;
  subject: Entity;
  player: PlayerId;
  source: Entity;
  amount: number;
  /** A move's cause, a kind of counter, a step's name, or `combat` for combat damage. */
  detail: string;
  from: Zone;
  to: Zone;
  /** In a library: from the top, or `BOTTOM`. For counters, how many there are afterwards; for damage, the excess; for attaching, the former host. */
  position: number;
  placement: Placement | null;
  /** The subject of a move as it last existed, or the source of damage. */
  before: GameObject | null;
  /** The subject as it would enter the battlefield, and then the object that it became. */
  after: GameObject | null;
  /** The replacement effects that have had their one chance (CR 614.5). */
  applied: readonly string[];
  /** Whether it happened. */
  done: boolean;
}

export function makeCommand(
  kind: Kind,
  subject: Entity,
  player: PlayerId,
  amount = 0,
  detail = '',
): Command {
  return {
    kind,
    bits: kind,
    subject,
    player,
    source: NO_OBJECT,
    amount,
    detail,
    from: Zone.Nowhere,
    to: Zone.Nowhere,
    position: 0,
    placement: null,
    before: null,
    after: null,
    applied: NONE,
    done: false,
  };
}

export function makePlacement(controller: PlayerId): Placement {
  return {
    controller,
    tapped: false,
    attacking: false,
    defender: NO_OBJECT,
    attachTo: NO_OBJECT,
    counters: NONE,
    copy: null,
    face: null,
    flags: 0,
    marks: NONE,
    printing: null,
    chosenColor: 0,
    chosenType: '',
    exiledBy: NO_OBJECT,
    exileLink: 0,
    becomes: null,
    followUps: NONE,
  };
}
