import {
  makeObjectId,
  NO_OBJECT,
  NO_PLAYER,
  slotOf,
  SLOTS,
  type ObjectId,
  type PlayerId,
} from '../model/ids.ts';
import type { Characteristics, Printing } from '../state/characteristics.ts';
import type { Command } from '../state/command.ts';
import type { Frame } from '../state/frame.ts';
import { NONE } from '../state/lists.ts';
import {
  choicesFor,
  copyObject,
  Flag,
  hasFlag,
  makeObject,
  type GameObject,
  type ObjectDraft,
} from '../state/objects.ts';
import { copyPlayer, turnOrder, type Player, type PlayerDraft } from '../state/players.ts';
import { copyState, type GameState } from '../state/state.ts';
import { BATTLEFIELD_INDEX, STACK_INDEX, Zone, zoneIndex } from '../state/zones.ts';
import { Aspect } from './aspects.ts';
import type { Board } from './board/board.ts';
import { deriveBoard } from './board/derive.ts';
import { mustAsk } from './choices.ts';
import { copyContext, NO_CONTEXT, type Context } from './context.ts';
import { Indexes } from './indexes.ts';
import { deriveLayers, type Layers } from './layers/layers.ts';
import { traitsOffBattlefield } from './layers/off-battlefield.ts';
import { MOVED_ON, type Asker, type Option, type Question } from './question.ts';
import { addressed } from './turn/control.ts';
import { afterDepartures } from './turn/losing.ts';
import type { CompiledRuleset, TurnStep } from './turn/ruleset.ts';
import type { Ruling } from './why/rulings.ts';

/** Is told of every event: the engine's log, and modules. */
export interface Observer {
  /** The kinds of event that it must be told of. It may be told of others. */
  readonly hears: number;
  see(game: Rules, event: Command): void;
  /** Called once the triggers of a batch of events have been noted. */
  react(game: Rules): void;
  /** Is told why things happen. No ruling is even made for an observer without this. */
  rule?(game: Rules, ruling: Ruling): void;
}

/** Counts of costly work. Tests guard speed with these instead of with a clock. */
export interface Work {
  layerPasses: number;
  boardBuilds: number;
  listings: number;
  /** The uses that were judged, and the searches for a player's sources of mana. */
  judgements: number;
  sourceScans: number;
  snapshots: number;
  /** The positions that the searches for a payment and for legal blocks have looked at. */
  paymentNodes: number;
  blockNodes: number;
  /** The actions that were reversed because their payment failed (CR 733.1). */
  reversals: number;
}

/** A state between two segments, with what was derived from it. Neither is changed any more. */
export interface Snapshot {
  readonly state: GameState;
  readonly indexes: Indexes;
}

const NOBODY: Asker = { answer: () => 0 };

/** A game that is being run: its state, what is derived from that, and who answers questions. */
export class Rules {
  readonly state: GameState;
  readonly ruleset: CompiledRuleset;
  readonly asker: Asker;
  readonly indexes: Indexes;
  readonly context: Context;
  /** The same game outside of any context, which is how the indexes must see it. */
  readonly root: Rules;
  readonly work: Work;
  observer: Observer | null;

  constructor(
    state: GameState,
    ruleset: CompiledRuleset,
    asker: Asker,
    indexes = Indexes.empty(state),
    work: Work = {
      layerPasses: 0,
      boardBuilds: 0,
      listings: 0,
      judgements: 0,
      sourceScans: 0,
      snapshots: 0,
      paymentNodes: 0,
      blockNodes: 0,
      reversals: 0,
    },
    context: Context = NO_CONTEXT,
    root?: Rules,
  ) {
    this.state = state;
    this.ruleset = ruleset;
    this.asker = asker;
    this.indexes = indexes;
    this.context = context;
    this.root = root ?? this;
    this.work = work;
    this.observer = root === undefined ? null : root.observer;
  }

  /** The same game, with one thing about its context changed. */
  within<Key extends keyof Context>(key: Key, value: Context[Key]): Rules {
    const context = copyContext(this.context);
    context[key] = value;
    return this.inContext(context);
  }

  inContext(context: Context): Rules {
    const { state, ruleset, asker, indexes, work, root } = this;
    return new Rules(state, ruleset, asker, indexes, work, context, root);
  }

  /** A copy to try something on, outside of any context. Nobody sees it, and nobody is asked. */
  fork(): Rules {
    const { state, indexes } = this.snapshot();
    return new Rules(state, this.ruleset, NOBODY, indexes, this.work);
  }

  snapshot(): Snapshot {
    return { state: copyState(this.state), indexes: this.indexes.copy() };
  }

  get layers(): Layers {
    return this.indexes.layers ?? deriveLayers(this.root);
  }

  get board(): Board {
    return this.indexes.board ?? deriveBoard(this.root);
  }

  get step(): TurnStep {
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
    if (zone === Zone.Library) this.asker.libraryChanges?.(owner, ids);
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
    const { proposed } = this.context;
    if (proposed !== null && proposed.id === id) return proposed.object;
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
    return this.layers.traitsOf(object);
  }

  /** Apart from `traits`, which keeps that small enough to be inlined everywhere. */
  private traitsElsewhere(object: GameObject): Characteristics {
    return this.isChangedElsewhere(object.base) ? traitsOffBattlefield(this, object) : object.base;
  }

  /** Whether any effect could change an object like this off the battlefield. */
  isChangedElsewhere(base: Characteristics): boolean {
    return base.text.defining || this.layers.offBattlefield.length > 0;
  }

  /** Unlike `object.controller`, this is also right in the middle of a pass through the layers. */
  controllerOf(object: GameObject): PlayerId {
    const controllers = this.indexes.layers?.controllers;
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

  /** Drops what was derived from these aspects. Pass `player` if only their things changed. */
  changed(aspects: Aspect, player = NO_PLAYER): void {
    this.indexes.drop(aspects, player);
  }

  /** Steps change often, and few cards read them. */
  stepChanged(): void {
    if (this.indexes.readsStep) this.changed(Aspect.Step);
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
    const { objects, firstFreeSlot } = this.state;
    const room = SLOTS - reserve - count;
    if (objects.length <= room) return true;
    // The slots of the cards are never used again, even when their owner has left.
    if (firstFreeSlot + objects.slice(firstFreeSlot).filter(Boolean).length <= room) return true;
    this.state.result ??= { winner: null, reason: 'limit' };
    return false;
  }

  /** The frame of an object's own abilities. */
  frameOf(object: GameObject): Frame {
    const mayBeCopy = this.state.effects.length > 0 && object.zone === Zone.Battlefield;
    const { link } = mayBeCopy ? this.traits(object) : object.base;
    const { chosenColor, chosenType } = choicesFor(object.memory, link);
    return {
      source: object.id,
      controller: this.controllerOf(object),
      values: NONE,
      x: object.memory.cast?.x ?? 0,
      modes: NONE,
      moved: NONE,
      chosenColor,
      chosenType,
      since: 0,
      link,
    };
  }

  ask<Payload>(question: Question<Payload>): Payload {
    return this.askForOption(question).payload;
  }

  /** A question with one answer is not asked, unless that would tell of hidden cards. */
  askForOption<Payload>(asked: Question<Payload>): Option<Payload> {
    const { state, asker, context } = this;
    if (asked.options.length === 0) throw new Error(`No option for a ${asked.kind} question`);
    if (context.guide !== null && asked.options.length > 1)
      return context.guide(asked) as Option<Payload>;
    let question = this.isPlaying(asked.player)
      ? addressed(this, asked)
      : afterDepartures(this, asked);
    for (;;) {
      const { options } = question;
      const isChoice = options.length > 1 || question.readWord !== null;
      if (!isChoice && !mustAsk(this, question)) {
        asker.skipped?.(question);
        return options[0]!;
      }
      if (state.result !== null) return options[0]!;
      const choice = asker.answer(question);
      // CR 104.4b: a loop with a choice in it, other than the order of triggers, is not mandatory.
      if (isChoice && question.kind !== 'trigger') state.unprompted = 0;
      if (choice !== MOVED_ON) return options[choice]!;
      question = afterDepartures(this, question);
    }
  }

  isPlaying(player: PlayerId): boolean {
    return !this.player(player).lost;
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
