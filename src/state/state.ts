import type { GameResult } from '../model/decisions.ts';
import type { Dungeon, Duration, Static, TriggeredAbility } from '../model/definition/index.ts';
import type { Entity, ObjectId, PlayerId } from '../model/ids.ts';
import type { Characteristics } from './characteristics.ts';
import { Kind, type Command } from './command.ts';
import type { Frame } from './frame.ts';
import { NONE } from './lists.ts';
import type { GameObject } from './objects.ts';
import { makePlayer, type Player } from './players.ts';
import type { RandomState } from './random.ts';
import { type Zone, zoneCount } from './zones.ts';

/** The segment that runs next. */
export enum Stage {
  /** The opening hands are drawn. */
  Deal,
  /** `priority` declares whether to mulligan. */
  Mulligan,
  /** Those who declared one take their mulligans, or the game begins. */
  Redraw,
  BeginStep,
  /** The first of `undeclared` is declared. */
  Attack,
  Block,
  /** State-based actions and triggers (CR 117.5). */
  Settle,
  Priority,
  Resolve,
  EndStep,
  /** The player with priority is announcing something that could still be abandoned. */
  Announce,
}

/** What a change needs from the game: a player, a choice, two numbers or copiable values. */
export type Measured =
  number | string | readonly [number | null, number | null] | Characteristics | null;

/** A continuous effect from a resolved spell or ability (CR 611.2). */
export interface LastingEffect {
  readonly static: Static;
  readonly frame: Frame;
  /** For a change of characteristics: fixed when the effect began (CR 611.2c, 611.2d). */
  readonly affected: readonly Entity[];
  /** For a prevention shield that has been used, what is left of it. */
  readonly measured: readonly Measured[];
  readonly timestamp: number;
  readonly turn: number;
  readonly until: Duration;
}

/** CR 603.7. */
export interface DelayedTrigger {
  readonly ability: TriggeredAbility;
  readonly frame: Frame;
  readonly until: Duration;
  readonly repeats: boolean;
}

/** An ability that has triggered and is not yet on the stack (CR 603.3). */
export interface WaitingTrigger {
  readonly ability: TriggeredAbility;
  readonly frame: Frame;
  /** The ability has this mark once it is on the stack. */
  readonly mark?: string;
  /** Set if its triggering has triggered other abilities, which have this as their `cause` (CR 603.3b). */
  readonly serial?: number;
  readonly cause?: number;
}

/** CR 610.3. */
export interface Banishment {
  readonly source: ObjectId;
  readonly object: ObjectId;
  readonly from: Zone;
}

/** An attack on a player or planeswalker, or a block of an attacker. */
export interface Engagement {
  readonly creature: ObjectId;
  readonly against: Entity;
  readonly defendingPlayer: PlayerId;
  /** CR 506.4c: the planeswalker or battle was removed from combat. */
  readonly defenderLeft?: true;
  /** CR 702.22e: the same for the attackers of one band. */
  readonly band?: number;
}

/** CR 702.26a: it phases in during that player's untap step, or with `NO_PLAYER` during the next one. */
export interface PhasedOut {
  readonly object: ObjectId;
  readonly player: PlayerId;
}

/** Counts what an object's ability, named by its key, has done this turn. */
export interface Use {
  readonly object: ObjectId;
  readonly key: string;
}

/** A position in a chain of resolutions that may be a loop. */
export interface Fingerprint {
  readonly position: string;
  readonly lives: readonly number[];
}

/** How much there is of each thing that a long chain of resolutions could use up. */
export interface Stock {
  readonly clock: number;
  readonly random: string;
  readonly amounts: Readonly<Record<string, number>>;
}

/** Cards that lie together in a library, which some players know as a set but not in their order. */
export interface Jumble {
  readonly cards: readonly ObjectId[];
  /** A bit for each such player. */
  readonly knownBy: number;
}

/**
 * The whole game, as JSON. Only this record and its first three tables are ever written to;
 * everything in them is replaced instead, so a copy of those is an independent game.
 */
export interface GameState {
  /** By slot. A card keeps its slot; tokens and abilities take free ones. */
  readonly objects: (GameObject | null)[];
  readonly players: Player[];
  /** By `zoneIndex`. The top of a library, a graveyard and the stack is last. */
  readonly zones: (readonly ObjectId[])[];
  /** The slots below this one hold the players' cards. */
  firstFreeSlot: number;
  random: RandomState;
  /** Gives out timestamps (CR 613.7) and the serial numbers of ids. */
  clock: number;

  stage: Stage;
  turn: number;
  active: PlayerId;
  /** Whose turn came last in the normal order, which extra turns do not disturb. */
  rotation: PlayerId;
  extraTurns: readonly PlayerId[];
  /** A position in the ruleset's steps. */
  step: number;
  /** The position that the turn goes on from, after `extraSteps`. */
  resumeStep: number;
  extraSteps: readonly number[];
  /** Phases that were added to follow the current one, as positions (CR 500.8). */
  extraPhases: readonly number[];
  /** CR 514.3a. */
  repeatStep: boolean;
  priority: PlayerId;
  /** How many players have passed in succession (CR 117.4). */
  passes: number;
  /** A bit for each player who has not kept a hand yet. */
  undecided: number;

  attacks: readonly Engagement[];
  blocks: readonly Engagement[];
  /** The declaration under way, and the creatures that are still to be asked about. */
  declared: readonly Engagement[];
  undeclared: readonly ObjectId[];

  effects: readonly LastingEffect[];
  delayed: readonly DelayedTrigger[];
  triggered: readonly WaitingTrigger[];
  /** The triggers of the round that is being put on the stack. */
  stacking: readonly WaitingTrigger[];
  banished: readonly Banishment[];
  /** Objects that have left the battlefield or the stack and may still be asked about. */
  lastKnown: readonly GameObject[];
  /** Tokens and copies that are to cease to exist (CR 704.5d, 704.5e). */
  strays: readonly ObjectId[];
  /** This turn's events of the kinds in `remembers`. */
  history: readonly Command[];
  lastTurn: readonly Command[];
  phasedOut: readonly PhasedOut[];
  jumbles: readonly Jumble[];
  /** CR 731.1. */
  daytime: 'day' | 'night' | 'neither';
  /** The rooms of the dungeons that cards have brought into the game. */
  dungeon: Dungeon | null;
  uses: readonly Use[];

  /** The kinds of event that some card in this game looks back on. */
  remembers: number;
  /** The kinds of event that some card in this game answers from a graveyard or from exile. */
  graveyardHears: number;

  /** Resolutions since a player last did anything but pass, and the states seen among them. */
  unprompted: number;
  fingerprints: readonly Fingerprint[];
  stocks: readonly Stock[];
  /** Resolutions this turn. */
  work: number;
  /**
   * A player is not asked where they have no choice, even if that tells the others something of their
   * hidden cards. It is for games in which no seat sees when another is asked.
   */
  quick: boolean;
  /** Each module's data, by its name. */
  modules: Readonly<Record<string, unknown>>;
  result: GameResult | null;
}

export function makeState(players: number, life: number, random: RandomState): GameState {
  const first = 0 as PlayerId;
  return copyState({
    objects: [],
    players: Array.from({ length: players }, () => makePlayer(life)),
    zones: Array.from({ length: zoneCount(players) }, () => NONE),
    firstFreeSlot: 0,
    random,
    clock: 0,
    stage: Stage.Deal,
    turn: 0,
    active: first,
    rotation: first,
    extraTurns: NONE,
    step: 0,
    resumeStep: 0,
    extraSteps: NONE,
    extraPhases: NONE,
    repeatStep: false,
    priority: first,
    passes: 0,
    undecided: 0,
    attacks: NONE,
    blocks: NONE,
    declared: NONE,
    undeclared: NONE,
    effects: NONE,
    delayed: NONE,
    triggered: NONE,
    stacking: NONE,
    banished: NONE,
    lastKnown: NONE,
    strays: NONE,
    history: NONE,
    lastTurn: NONE,
    phasedOut: NONE,
    daytime: 'neither',
    dungeon: null,
    uses: NONE,
    remembers: 0,
    graveyardHears: 0,
    unprompted: 0,
    fingerprints: NONE,
    stocks: NONE,
    jumbles: NONE,
    work: 0,
    quick: true,
    modules: {},
    result: null,
  });
}

export function copyState(from: GameState): GameState {
  return {
    objects: from.objects.slice(),
    players: from.players.slice(),
    zones: from.zones.slice(),
    firstFreeSlot: from.firstFreeSlot,
    random: from.random,
    clock: from.clock,
    stage: from.stage,
    turn: from.turn,
    active: from.active,
    rotation: from.rotation,
    extraTurns: from.extraTurns,
    step: from.step,
    resumeStep: from.resumeStep,
    extraSteps: from.extraSteps,
    extraPhases: from.extraPhases,
    repeatStep: from.repeatStep,
    priority: from.priority,
    passes: from.passes,
    undecided: from.undecided,
    attacks: from.attacks,
    blocks: from.blocks,
    declared: from.declared,
    undeclared: from.undeclared,
    effects: from.effects,
    delayed: from.delayed,
    triggered: from.triggered,
    stacking: from.stacking,
    banished: from.banished,
    lastKnown: from.lastKnown,
    strays: from.strays,
    history: from.history,
    lastTurn: from.lastTurn,
    phasedOut: from.phasedOut,
    daytime: from.daytime,
    dungeon: from.dungeon,
    uses: from.uses,
    remembers: from.remembers,
    graveyardHears: from.graveyardHears,
    unprompted: from.unprompted,
    fingerprints: from.fingerprints,
    stocks: from.stocks,
    jumbles: from.jumbles,
    work: from.work,
    quick: from.quick,
    modules: from.modules,
    result: from.result,
  };
}

/** Outside of a quick game each player is asked about their first draw of a turn, for miracle. */
export function rememberedKinds({ remembers, quick }: GameState): number {
  return quick ? remembers : remembers | Kind.Draw;
}
