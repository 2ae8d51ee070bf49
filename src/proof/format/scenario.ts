/** A scenario with its shape checked and its shorthands written out. */
import type { PlayerId } from '../../model/ids.ts';
import type { Color, StepName, ZoneName } from '../../model/words.ts';
import type { Move } from '../by-hand/hands.ts';

// prettier-ignore
export const SEATS = [
  'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J', 'K', 'L', 'M', 'N', 'O', 'P',
] as const;
export type Seat = (typeof SEATS)[number];
export type BySeat<Value> = Partial<Record<Seat, Value>>;

export const PLAYER_ZONES = ['library', 'hand', 'graveyard', 'exile', 'battlefield'] as const;
export type PlayerZone = (typeof PLAYER_ZONES)[number];
/** A card that is set up in the command zone is a commander. */
export const SETUP_ZONES = [...PLAYER_ZONES, 'command', 'sideboard'] as const;
export type SetupZone = (typeof SETUP_ZONES)[number];

/** CR 701.40a, 701.58a. With `true`, a permanent is as its own morph or disguise makes it. */
export type FaceDown = boolean | 'manifested' | 'cloaked';

export function playerAt(seat: Seat): PlayerId {
  return SEATS.indexOf(seat) as PlayerId;
}

/** The letter of a seat that the game does not have is free to be a label. */
export function isSeatAmong(players: number, name: string): name is Seat {
  return SEATS.slice(0, players).includes(name as Seat);
}

export function seatOf(player: PlayerId): Seat {
  return SEATS[player]!;
}

export interface Scenario {
  name: string;
  strict: boolean;
  seed: number;
  goal?: 'win';
  turns: number;
  /** Records with Scryfall's field names. */
  cards: unknown[];
  standIns: StandIn[];
  show?: string[];
  setup: Setup;
  /** A puzzle has none. */
  steps?: ScenarioStep[];
}

export interface StandIn {
  name: string;
  types: string;
  cost?: string;
  colors?: Color[];
  pt?: string;
  loyalty?: number;
  keywords: string[];
  effects: string[];
}

export interface Setup extends BySeat<PlayerSetup> {
  turn: number;
  active: Seat;
  step: StepName;
  beginning?: boolean;
  answers: BySeat<Answer[]>;
  byHand: Move[];
  /** From the top. */
  stack: StackEntry[];
  priority?: Seat;
  /** What `game.save()` returned. Only `answers` may stand beside it. */
  save?: string;
}

export interface PlayerSetup extends Partial<Record<SetupZone, Entry[]>> {
  life?: number;
  poison?: number;
  counters?: Record<string, number>;
  landsPlayed?: number;
  onTop?: string;
  /** One type's bit for each mana. */
  mana?: number[];
}

export interface Entry {
  /** It may start with a count, which only the card pool can tell from a part of the name. */
  card: string;
  count?: number;
  as?: string;
  tapped?: boolean;
  sick?: boolean;
  damage?: number;
  counters?: Record<string, number>;
  attachedTo?: string;
  attacking?: boolean | string;
  transformed?: boolean;
  token?: boolean;
  owner?: Seat;
  chosen?: string;
  exiledWith?: string;
  commander?: boolean;
  faceDown?: FaceDown;
}

/** A spell or, with `ability`, an ability of that card. */
export interface StackEntry {
  card: string;
  /** The start of its text, or `true` for the card's only one. */
  ability?: string | true;
  by?: Seat;
  as?: string;
  owner?: Seat;
  targets?: string[];
  modes?: number[];
  x?: number;
  using?: string[];
}

export type Share = readonly [name: string, amount: number];

export type Answer =
  /** A bare word, which may also be a colour or a type, or a list, which is one whole choice. */
  | { kind: 'names'; names: string[]; isList: boolean }
  | { kind: 'boolean'; value: boolean }
  | { kind: 'number'; value: number }
  | { kind: 'option'; word: string }
  | { kind: 'modes'; modes: number[] }
  | { kind: 'order'; names: string[] }
  | { kind: 'divide'; shares: Share[] }
  | { kind: 'cancel' };

export interface CardAction {
  verb: 'play' | 'cast' | 'activate' | 'plot' | 'special';
  name: string;
  ability?: string;
  targets?: string[];
  modes?: number[];
  x?: number;
  using?: string[];
  pay?: string[];
}

/** A creature, and what it attacks or blocks. */
export type Pairing = readonly [creature: string, against: string | undefined];

export interface CombatAction {
  verb: 'attack' | 'block';
  pairings: Pairing[];
}

export interface Destination {
  turn?: number;
  step: StepName;
}

/** What any step may carry. */
export interface Actor {
  by?: Seat;
  answers?: Answer[];
}

export type ActionStep = Actor & (CardAction | CombatAction);

/** In place of a group's steps. Its names are checked only as it runs. */
export type Manual = { moves: Move[] } | { choices: string[] };

export type ScenarioStep =
  | ActionStep
  | (Actor &
      (
        | { verb: 'resolve'; what: string }
        | { verb: 'goto'; destination: Destination }
        | { verb: 'answer'; queued: BySeat<Answer[]> }
        | { verb: 'expect'; expectation: Expectation }
        | { verb: 'illegal'; action: ActionStep }
        | { verb: 'step' | 'fork'; title: string; steps: ScenarioStep[]; manual?: Manual }
      ));

export interface Expectation extends BySeat<PlayerExpectation> {
  winner?: Seat | 'draw' | 'none';
  turn?: number;
  step?: StepName;
  stack?: number | string[];
  cards?: Record<string, CardExpectation>;
}

export type ZoneExpectation = number | string[] | Record<string, number>;

export interface PlayerExpectation extends Partial<Record<SetupZone, ZoneExpectation>> {
  life?: number;
  poison?: number;
  mana?: number | number[];
  sorceryTiming?: boolean;
}

export interface CardExpectation {
  zone?: ZoneName;
  gone?: boolean;
  controller?: Seat;
  owner?: Seat;
  pt?: string;
  tapped?: boolean;
  damage?: number;
  counters?: Record<string, number>;
  attachedTo?: string | null;
  attacking?: boolean | string;
  blocking?: boolean;
  token?: boolean;
  transformed?: boolean;
  faceDown?: boolean;
  has?: string[];
  lacks?: string[];
  is?: string[];
  isNot?: string[];
}

export function isCombat(action: CardAction | CombatAction): action is CombatAction {
  return action.verb === 'attack' || action.verb === 'block';
}
