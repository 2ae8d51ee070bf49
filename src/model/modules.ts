/** The plugin boundary: what a module may read, and what it may have the engine do. */
import type { Action, Handle } from './decisions.ts';
import type { CardDefinition } from './definition/index.ts';
import type { EntityView, FaceView, GameEvent, ObjectView, View } from './view.ts';

/** An object as it truly is, even if no player may see it. */
export interface ModuleObject extends ObjectView {
  readonly zone: string;
  /** The same for a card in every zone, as its handle is not. It is `null` for what is no card. */
  readonly card: number | null;
}

export interface PlacedCommander extends Pick<ModuleObject, 'id' | 'zone' | 'owner'> {
  /** Its owner's seat. For a second commander, the number of seats is added. */
  readonly number: number;
  /** The melded or merged permanent that it is a part of, if that has another handle. */
  readonly partOf?: number;
}

/** The game as it is now. It is current again after each command that a generator yields. */
export interface ModuleContext<Data = unknown> {
  /** What the module last stored in this game, frozen. */
  readonly data: Data | undefined;
  /** The seats that are still in the game, starting with the active player. */
  readonly players: readonly number[];
  readonly active: number;
  readonly turn: number;
  readonly step: string;
  view(player: number): View;
  /** The top card is last. `player` picks one player's zone, or their objects in a shared one. */
  objects(zone: string, player?: number): ModuleObject[];
  object(handle: Handle): ModuleObject | undefined;
  commanderOf(player: number): ModuleObject | undefined;
  /** Where the commanders are: one player's, or everyone's in turn order. It is much quicker than `commanderOf`. */
  commanders(player?: number): PlacedCommander[];
  life(player: number): number;
  counters(player: number, counter: string): number;
  /** CR 307.1. */
  hasSorceryTiming(player: number): boolean;
  /** `mana` is symbols, such as `{2}{R}`. */
  canPay(player: number, mana: string): boolean;
  /** The front face of a card from a pool. */
  faceOf(card: CardDefinition): FaceView;
}

/** Each goes through the same pipeline as a card's effect. The comments say what `yield` returns. */
export type ModuleCommand =
  | { command: 'draw' | 'win' | 'lose'; player: number }
  | { command: 'gainLife' | 'loseLife'; player: number; amount: number }
  | { command: 'tap' | 'untap' | 'destroy' | 'sacrifice' | 'discard'; object: Handle }
  | { command: 'damage'; source: Handle; to: EntityView; amount: number }
  | { command: 'putCounters' | 'removeCounters'; on: EntityView; counter: string; amount: number }
  /** The new handle, or `null`. `player` becomes its owner. */
  | { command: 'move'; object: Handle; to: string; player?: number; bottom?: boolean }
  /** The new handle, or `null`. It is a card in the zone `to`, or without that a token. */
  | { command: 'create'; card: CardDefinition; player: number; to?: string }
  | { command: 'shuffle'; zone: string; player: number }
  | { command: 'pay'; player: number; mana: string }
  /** A whole number from 0 to just under `below`, from the game's own generator. */
  | { command: 'random'; below: number }
  /** `true` or `false`. */
  | { command: 'confirm'; player: number; reason: string; object?: Handle }
  /** One of the options. */
  | { command: 'ask'; player: number; reason: string; options: readonly string[] }
  /** One of the handles. */
  | { command: 'choose'; player: number; reason: string; objects: readonly Handle[] }
  /** Replaces the module's data, which must be JSON. */
  | { command: 'store'; data: unknown }
  /** In `onReplace`: the event happens after all, with these changes. */
  | { command: 'proceed'; amount?: number; to?: string };

/** A list, or a generator, which is handed the result of each command. */
export type ModuleCommands = Iterable<ModuleCommand, unknown, never> | undefined;

/** Something more that a player may do when they could act. */
export type ModuleAction =
  /** It is offered as a `special` action whose `way` is the name, and taken by `onAction`. */
  | { readonly name: string; readonly object?: Handle }
  /** The card may be cast from where it is, for so much more generic mana. */
  | { readonly cast: Handle; readonly extra?: number };

/** An event that is about to happen. */
export type ProposedEvent =
  | { type: 'move'; object: Handle; from: string | null; to: string | null; cause: string }
  | { type: 'draw'; player: number }
  | { type: 'gainLife' | 'loseLife'; player: number; amount: number }
  | { type: 'damage'; source: Handle; to: EntityView; amount: number; combat: boolean }
  | { type: 'putCounters'; on: EntityView; counter: string; amount: number };

/** One use of an effect that a card names: `<plunder 2> target opponent`. */
export interface EffectUse {
  readonly player: number;
  readonly source: Handle;
  readonly amount: number | undefined;
  readonly targets: readonly EntityView[];
}

/** It is written as a method, so that a module with data of any type is a `RulesModule`. */
export type NamedEffect<Data = unknown> = {
  run(context: ModuleContext<Data>, use: EffectUse): ModuleCommands;
}['run'];

/** It must be pure: a paused game replays part of its course, and calls the module again. */
export interface RulesModule<Data = unknown> {
  readonly name: string;
  /** Before the opening hands are drawn. */
  onStart?(context: ModuleContext<Data>): ModuleCommands;
  readonly hears?: readonly GameEvent['type'][];
  onEvent?(context: ModuleContext<Data>, event: GameEvent): ModuleCommands;
  /** After the state-based actions (CR 704.3), and again for as long as anything changes. */
  onSettle?(context: ModuleContext<Data>): ModuleCommands;
  actions?(context: ModuleContext<Data>, player: number): readonly ModuleAction[];
  onAction?(
    context: ModuleContext<Data>,
    player: number,
    action: { name: string; object?: Handle },
  ): ModuleCommands;
  /** Asked of each action but passing. */
  forbids?(context: ModuleContext<Data>, player: number, action: Action): boolean;
  readonly replaces?: readonly ProposedEvent['type'][];
  /** The commands are done in place of the event. `undefined` leaves it alone. */
  onReplace?(context: ModuleContext<Data>, event: ProposedEvent): ModuleCommands;
  readonly effects?: Readonly<Record<string, NamedEffect<Data>>>;
  /** Lines for a player to read, which their view has under `notes`. */
  notes?(context: ModuleContext<Data>, viewer: number): readonly string[];
}
