/** All that the page is told about a game. It is JSON, and its words are ready to show. */
import type { Action, DecisionKind, Handle } from '../model/decisions.ts';
import type { EntityView, FaceView, ObjectView, PlayerView } from '../model/view.ts';
import type { PuzzleNotes } from './puzzles/notes.ts';
import type { DeckText } from './shelf.ts';

export type { Action, EntityView, Handle };

export interface Face extends Pick<
  FaceView,
  'name' | 'manaCost' | 'colors' | 'supertypes' | 'types' | 'subtypes' | 'keywords'
> {
  typeLine: string;
  /** A paragraph for each ability. */
  text: string[];
  /** What is printed in the corner: power and toughness, loyalty or defense. */
  corner: string | null;
  /** The letters of the mana that a land makes, which colour its frame. */
  makes: string[];
}

export interface Card extends Face, Omit<ObjectView, keyof Face | 'abilities' | 'faces'> {
  otherFaces: Face[];
  isCommander?: boolean;
  /** Its text, size and types are those of the imported card. */
  isAsPrinted?: boolean;
}

export interface Seat extends Omit<PlayerView, 'hand' | 'library' | 'jumbled' | 'graveyard'> {
  name: string;
  hand: Card[];
  /** The known cards, from the top down. */
  library: { depth: number; card: Card }[];
  /** A sentence for each group of cards that is known to lie together there, in an unknown order. */
  jumbled: string[];
  graveyard: Card[];
  exile: Card[];
  command: Card[];
  /** The tax on the player's commander, and the commander damage that they have taken. */
  tallies: string[];
}

export interface DrawnBoard {
  viewer: number;
  turn: number;
  step: string;
  active: number;
  /** The player whom the game waits for. */
  waitingFor: number | null;
  seats: Seat[];
  battlefield: Card[];
  phasedOut: Card[];
  /** Bottom first. */
  stack: Card[];
  zones: { name: string; player: number | null; size: number; cards: Card[] }[];
  notes: string[];
}

export interface LogLine {
  kind: 'turn' | 'play' | 'combat' | 'life' | 'gain' | 'detail' | 'end';
  text: string;
}

/** One option of a decision. */
export interface Choice {
  action: Action;
  label: string;
  /** What is clicked to take it. */
  on?: EntityView;
  /** Its card, if that is not on the battlefield, on the stack or in the viewer's hand. */
  card?: Card;
  /** The permanents that automatic payment would use. */
  pays?: Handle[];
  /** It only taps a land for mana. */
  isPlainMana?: boolean;
}

export interface Pairing {
  creature: Handle;
  against: EntityView;
}

export interface Share {
  to: EntityView;
  name: string;
  least: number;
  suggested: number;
  lethal?: number;
}

/** A stretch of the player's latest plays that could begin again now. */
export interface Repeatable {
  /** How many plays back it begins. */
  plays: number;
  labels: string[];
}

export type Control =
  | { type: 'mulligan'; hand: Card[] }
  | { type: 'priority'; plays: Choice[]; loops: Repeatable[] }
  /** A whole declaration of attackers or of blockers. */
  | { type: 'combat'; verb: 'attack' | 'block'; possible: Pairing[]; required: Pairing[] }
  /** Things that are clicked where they lie, or in a tray if they lie out of sight. */
  | { type: 'pick'; choices: Choice[]; others: Card[] }
  /** With `canStand`, the answer may be given for the rest of the game. */
  | { type: 'buttons'; choices: Choice[]; canStand?: boolean }
  | { type: 'list'; choices: Choice[] }
  /** A card's name: one of the choices, or any that is typed. */
  | { type: 'name'; choices: Choice[] }
  | { type: 'number'; values: number[] }
  | { type: 'order'; choices: Choice[] }
  /** Scry and surveil. `away` is where the cards go that do not stay on top. */
  | { type: 'sift'; choices: Choice[]; away: string }
  | { type: 'divide'; total: number; shares: Share[] }
  | { type: 'triggers'; choices: Choice[] };

export interface Prompt {
  /** It differs from that of any other prompt of the game. */
  id: number;
  kind: DecisionKind;
  title: string;
  detail: string;
  source: Card | null;
  /** The cards that the question is about, if its control does not show them. */
  shown: Card[];
  control: Control;
  /** The option that ends a series of picks, declines or passes. */
  finish: Choice | null;
  /** What was picked earlier in this series. */
  picked: EntityView[];
  cancellable: boolean;
  /** There is nothing to choose. Any answer but `cancel` agrees to all that is offered. */
  isForced?: boolean;
  /** Whether automatic payment is still to come, and can be turned off for this announcement. */
  canPayByHand: boolean;
  /** While a spell or ability is announced: what automatic payment would use. */
  pays: Handle[];
}

export type Answer =
  | { type: 'act'; action: Action; byHand?: boolean; always?: boolean }
  /** Makes the latest `plays` again, so many times. */
  | { type: 'repeat'; plays: number; times: number }
  | { type: 'declare'; pairings: Pairing[] }
  | { type: 'divide'; amounts: number[] }
  /** Picks in order, from the top down. */
  | { type: 'order'; actions: Action[] }
  | { type: 'sift'; top: Action[]; away: Action[] }
  | { type: 'anyOrder' }
  | { type: 'payByHand' }
  | { type: 'passUntil' };

/** `able` stops only when there is something to cast or to activate. */
export type Stop = 'always' | 'able';

export interface Habits {
  /** By step. */
  stops: Record<'own' | 'other', Partial<Record<string, Stop>>>;
  fullControl: boolean;
}

export interface Outcome {
  title: string;
  detail: string;
  isWin: boolean;
}

/** Damage to a permanent. */
export interface Hit {
  object: Handle;
  amount: number;
}

/** Which match of a draft or sealed pod is played. */
export interface PodMatch {
  id: string;
  kind: 'draft' | 'sealed';
  /** From 0. */
  round: number;
  format: string;
}

export interface SeriesScore {
  /** Which game of the match is on the table, from 1. */
  game: number;
  wins: number[];
  isOver: boolean;
  /** Whoever has won more games. */
  winner: number | null;
  pod?: PodMatch;
}

/** A person's deck between two games of a match. */
export interface Sideboard {
  seat: number;
  deck: DeckText;
  format: string;
  /** The fewest cards that the main deck may have. */
  least: number;
  choosesOrder: boolean;
}

export interface Intermission {
  /** It differs from that of any other intermission. */
  key: string;
  sideboards: Sideboard[];
}

export interface Scene {
  board: DrawnBoard;
  steps: string[];
  log: LogLine[];
  /** Since the scene before. */
  hits: Hit[];
  /** `online` and `spectator` are games on a server, which go on without being told to. */
  mode: 'bot' | 'friends' | 'watch' | 'puzzle' | 'online' | 'spectator';
  puzzle: ({ name: string; goal: string } & PuzzleNotes) | null;
  /** With neither a prompt nor an outcome, the game goes on when it is told to. */
  prompt: Prompt | null;
  outcome: Outcome | null;
  /** Every person is out, and the bots play on. */
  knockout: Outcome | null;
  series: SeriesScore | null;
  /** How long this moment deserves to be looked at, in beats. */
  beats: number;
  canUndo: boolean;
  /** The loop that is being repeated. */
  loop: { done: number; times: number } | null;
  /** The questions that the viewer has answered for the rest of the game. */
  standing: string[];
  /** Something to tell the viewer once. */
  remark: string | null;
  /** In an online game: the undo that a player has asked for. */
  undoRequest?: UndoRequest | null;
}

export interface UndoRequest {
  id: number;
  by: number;
  /** The players who have not yet agreed. */
  waitingFor: number[];
}

/** Why a card is as it is, and why it cannot be used. */
export interface Reasons {
  layers: string[];
  refusals: string[];
}

/**
 * All that the table's screen asks of a game, wherever that game runs. A game on a server sends its
 * scenes as they come about, so its methods give `null` in place of one.
 */
export interface TableSession {
  /** The game as it stands, or `null` if there is none or the page has it already. */
  resume(): Promise<Scene | null>;
  proceed(): Promise<Scene | null>;
  answer(prompt: number, answer: Answer): Promise<Scene | null>;
  /** `null` if the scene stays as it is. */
  adopt(habits: Habits): Promise<Scene | null>;
  takeOver(what: 'loop' | 'questions'): Promise<Scene | null>;
  undo(): Promise<Scene | null>;
  concede(): Promise<Scene | null>;
  intermission(): Promise<Intermission>;
  /** `lists` are the sideboarded decks, by seat. `playsFirst` is the choice of the last loser. */
  nextGame(lists: Partial<Record<number, string>>, playsFirst: boolean): Promise<Scene | null>;
  /** The same players and decks with `seed`, unless the game had a chosen seed or a set position. */
  again(seed: number): Promise<Scene | null>;
  reasons(handle: Handle): Promise<Reasons>;
  /** The text of a replay of the game so far. */
  record(): Promise<string>;
}
