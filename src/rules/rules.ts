import type { Effect } from '../model/definition/index.ts';
import {
  makeObjectId,
  NO_OBJECT,
  NO_PLAYER,
  type ObjectId,
  type PlayerId,
  slotOf,
  SLOTS,
} from '../model/ids.ts';
import type { Characteristics, Printing } from '../state/characteristics.ts';
import type { Command } from '../state/command.ts';
import type { Frame } from '../state/frame.ts';
import { NONE } from '../state/lists.ts';
import {
  copyObject,
  Flag,
  type GameObject,
  hasFlag,
  makeObject,
  type ObjectDraft,
} from '../state/objects.ts';
import {
  copyPlayer,
  type Player,
  type PlayerDraft,
  type Restriction,
  turnOrder,
} from '../state/players.ts';
import type { GameState } from '../state/state.ts';
import { BATTLEFIELD_INDEX, STACK_INDEX, Zone, zoneIndex } from '../state/zones.ts';
import { Aspect } from './aspects.ts';
import type { Board } from './layers/board.ts';
import { deriveBoard } from './layers/derive.ts';
import { traitsOffBattlefield } from './layers/off-battlefield.ts';
import type { Sources } from './mana/sources.ts';
import type { Asker, Option, Question } from './question.ts';
import type { PriorityOption } from './turn/listing.ts';
import type { Playables } from './turn/playables.ts';
import type { CompiledRuleset, Step } from './turn/ruleset.ts';

/** Is told of every event: the engine's log, and modules. */
export interface Observer {
  see(game: Rules, event: Command): void;
  /** Called once the triggers of a batch of events have been noted. */
  react(game: Rules): void;
}

export interface Sequel {
  readonly effects: readonly Effect[];
  readonly frame: Frame;
}

/** Counts of costly work. Tests guard speed with these instead of with a clock. */
export interface Work {
  layerPasses: number;
  plannerSearches: number;
  listings: number;
  snapshots: number;
}

/** A game that is being run: its state, what is derived from that, and who answers questions. */
export class Rules {
  readonly state: GameState;
  readonly ruleset: CompiledRuleset;
  asker: Asker;
  observer: Observer | null = null;
  /** Stop at every priority, even where passing is the only option. */
  holdPriority = false;
  readonly work: Work = { layerPasses: 0, plannerSearches: 0, listings: 0, snapshots: 0 };

  // Derived from the state, and dropped when what they were derived from changes.
  derived: Board | null = null;
  /** Whether state-based actions may have something to do. */
  unsettled = true;
  /** By player: a bit in the mask says that the entry in the list is current. */
  sourcesCurrent = 0;
  readonly sources: Sources[] = [];

  /** By `zoneIndex`. */
  readonly playables: (Playables | undefined)[];
  instantsCurrent = 0;
  /** The players whose listing stopped at the printed prices, which only their own things change. */
  dormant = 0;
  readonly instants: (readonly PriorityOption[])[] = [];

  /** Whether anything derived has read which step it is. Few cards do, and steps change often. */
  readStep = false;

  // These hold something only while a segment runs.
  /** What `{select: 'candidate'}` yields. */
  candidate: GameObject | null = null;
  candidatePlayer = NO_PLAYER;
  /** The defending player of an attack that is being considered. */
  supposedDefender: PlayerId | null = null;
  /** The choices made so far for `proposed`, while its cost is being worked out. */
  proposedFrame: Frame | null = null;
  /** Who controls the spell or ability whose effect is under way. */
  causer = NO_PLAYER;
  /** The replacement effects whose own effects are under way, which cannot apply to those (CR 614.5). */
  replacing: readonly string[] = NONE;
  /** What is to be done right after the batch under way (CR 615.5), or the casting under way. */
  aftermath: readonly Sequel[] = NONE;
  riders: readonly Restriction[] = NONE;
  /** Whether the resolving object has ended the turn (CR 724.1). */
  turnEnded = false;
  /** How many calls of modules are under way, one within another. */
  moduleDepth = 0;
  /** The power and toughness of a card off the battlefield are being worked out. */
  sizingCard = false;
  /** Whether a state-based action waits for an ability to leave the stack. */
  lingering = false;
  /** A card as the spell that it would be, while its casting is being considered. */
  proposed: GameObject | null = null;
  /** The commands that replacement effects are being applied to. */
  batch: readonly Command[] = NONE;
  /** The move that an entering replacement is changing. */
  entering: Command | null = null;
  /** The picks that were made for the part of a cost that is being paid. */
  picked: readonly ObjectId[] | null = null;
  /** What the payment under way has planned for each addition of mana, in order. */
  plannedMana: (readonly number[])[] | null = null;
  /** The types that the mana ability under way has added. */
  added = 0;
  /** The types that were produced by the mana ability whose triggers are resolving. */
  produced = 0;
  /** Whether the running effect is one that its player chose to do. */
  optional = false;
  /** The key of the resolving ability. */
  resolving = '';
  /** The copies that the resolving object has made. */
  copies: ObjectId[] = [];
  /** Whether the player with priority is announcing something that could still be abandoned. */
  announcing = false;

  constructor(state: GameState, ruleset: CompiledRuleset, asker: Asker) {
    this.state = state;
    this.ruleset = ruleset;
    this.asker = asker;
    this.playables = new Array<Playables | undefined>(state.zones.length);
  }

  get board(): Board {
    return this.derived ?? deriveBoard(this);
  }

  get step(): Step {
    return this.ruleset.steps[this.state.step]!;
  }

  get battlefield(): readonly ObjectId[] {
    return this.state.zones[BATTLEFIELD_INDEX]!;
  }

  get stack(): readonly ObjectId[] {
    return this.state.zones[STACK_INDEX]!;
  }

  zone(zone: Zone, owner = 0 as PlayerId): readonly ObjectId[] {
    return this.state.zones[zoneIndex(zone, owner)]!;
  }

  setZone(zone: Zone, owner: PlayerId, ids: readonly ObjectId[]): void {
    this.state.zones[zoneIndex(zone, owner)] = ids;
  }

  player(player: PlayerId): Player {
    return this.state.players[player]!;
  }

  /** An object that is known to exist, such as one listed in a zone. */
  object(id: ObjectId): GameObject {
    return this.state.objects[slotOf(id)]!;
  }

  /** The object, unless it has changed zones or ceased to exist. */
  find(id: ObjectId): GameObject | undefined {
    if (id === NO_OBJECT) return undefined;
    const object = this.state.objects[slotOf(id)];
    return object?.id === id ? object : undefined;
  }

  /** The object, or its last known information (CR 608.2h). */
  recall(id: ObjectId): GameObject | undefined {
    if (this.proposed?.id === id) return this.proposed;
    return this.find(id) ?? this.lastKnown(id);
  }

  private lastKnown(id: ObjectId): GameObject | undefined {
    const { lastKnown } = this.state;
    for (let index = lastKnown.length - 1; index >= 0; index--) {
      if (lastKnown[index]!.id === id) return lastKnown[index];
    }
    return undefined;
  }

  /** An object's characteristics after every continuous effect. */
  traits(object: GameObject): Characteristics {
    if (object.flags & Flag.Detached) return object.base;
    if (object.zone !== Zone.Battlefield) return this.traitsElsewhere(object);
    return this.board.traits?.[slotOf(object.id)] ?? object.base;
  }

  /** Apart from `traits`, which keeps that small enough to be inlined everywhere. */
  private traitsElsewhere(object: GameObject): Characteristics {
    const untouched = this.board.offBattlefield.length === 0 && !object.base.text.defining;
    return untouched ? object.base : traitsOffBattlefield(this, object);
  }

  /** Unlike `object.controller`, this is also right in the middle of a pass through the layers. */
  controllerOf(object: GameObject): PlayerId {
    const controllers = this.derived?.controllers;
    if (!controllers || object.zone !== Zone.Battlefield) return object.controller;
    return hasFlag(object, Flag.Detached) ? object.controller : controllers[slotOf(object.id)]!;
  }

  /** A copy of an object that keeps its present characteristics whatever happens later. */
  freeze(object: GameObject): ObjectDraft {
    const frozen = copyObject(object);
    frozen.base = this.traits(object);
    frozen.flags |= Flag.Detached;
    return frozen;
  }

  /** Replaces an object's record with a copy for the caller to change. */
  edit(id: ObjectId, aspects: Aspect): ObjectDraft {
    const draft = copyObject(this.object(id));
    this.state.objects[slotOf(id)] = draft;
    this.changed(aspects, draft.controller);
    return draft;
  }

  editPlayer(player: PlayerId, aspects: Aspect): PlayerDraft {
    const draft = copyPlayer(this.player(player));
    this.state.players[player] = draft;
    this.changed(aspects, player);
    return draft;
  }

  /** Every write to the state reports here. `player`: it is to them, or to what they control. */
  changed(aspects: Aspect, player = NO_PLAYER): void {
    const { derived } = this;
    this.instantsCurrent &= player === NO_PLAYER ? 0 : this.dormant & ~(1 << player);
    if (derived === null) {
      this.sourcesCurrent = this.instantsCurrent = 0;
    } else if (derived.reads & aspects) {
      this.derived = null;
      this.sourcesCurrent = this.instantsCurrent = 0;
      this.unsettled = true;
    } else if (aspects & Aspect.Tapped) {
      const isLocal = player !== NO_PLAYER && !derived.barsAbilities;
      this.sourcesCurrent &= isLocal ? ~(1 << player) : 0;
    }
  }

  stepChanged(): void {
    if (!this.readStep) return;
    this.readStep = false;
    this.changed(Aspect.Board);
  }

  tick(): number {
    return ++this.state.clock;
  }

  /** Puts a new object in a free slot, but in no zone's list. */
  create(printing: Printing, owner: PlayerId, zone: Zone): ObjectDraft {
    const { objects, firstFreeSlot } = this.state;
    const free = objects.indexOf(null, firstFreeSlot);
    const slot = free < 0 ? objects.length : free;
    const serial = this.tick();
    const object = makeObject(makeObjectId(serial, slot), printing, owner, zone, serial);
    objects[slot] = object;
    return object;
  }

  /** Ends the game if that many more objects would not fit in the table. */
  hasRoomFor(count: number): boolean {
    const reserve = 64;
    const { objects } = this.state;
    const room = SLOTS - reserve - count;
    if (objects.length <= room || objects.filter(Boolean).length <= room) return true;
    this.state.result ??= { winner: null, reason: 'limit' };
    return false;
  }

  /** The frame of an object's own abilities. */
  frameOf(object: GameObject): Frame {
    return {
      source: object.id,
      controller: this.controllerOf(object),
      values: NONE,
      x: object.memory.cast?.x ?? 0,
      modes: NONE,
      moved: NONE,
      chosenColor: object.memory.chosenColor,
      chosenType: object.memory.chosenType,
      since: 0,
    };
  }

  /** A question with one answer is not asked, nor is a player who is out of the game. */
  ask<Payload>(question: Question<Payload>): Payload {
    const { options } = question;
    if (options.length === 0) throw new Error(`No option for a ${question.kind} question`);
    let option: Option<Payload> = options[0]!;
    if (options.length === 1) {
      this.asker.skipped?.(question);
    } else if (this.state.result === null && this.isPlaying(question.player)) {
      option = options[this.asker.answer(question)]!;
      // CR 104.4b: a loop with a choice in it, other than the order of triggers, is not mandatory.
      if (question.kind !== 'trigger') this.state.unprompted = 0;
    }
    return option.payload;
  }

  isPlaying(player: PlayerId): boolean {
    const { lost, conceded } = this.player(player);
    return !lost && !conceded;
  }

  /** The next player in turn order who has not lost. */
  nextPlayer(after: PlayerId): PlayerId {
    const { players } = this.state;
    let next: number = after;
    do next = next + 1 === players.length ? 0 : next + 1;
    while (players[next]!.lost && next !== after);
    return next as PlayerId;
  }

  /** CR 101.4: the players who have not lost, starting with the active player. */
  apnap(): readonly PlayerId[] {
    const { players, active } = this.state;
    const order = turnOrder(players.length, active);
    for (const { lost } of players) if (lost) return this.stillIn(order);
    return order;
  }

  private stillIn(players: readonly PlayerId[]): PlayerId[] {
    return players.filter((player) => !this.player(player).lost);
  }
}
