/** A game as one player may know it. All of it is JSON. */
import type { DecisionKind, GameResult, Handle } from './decisions.ts';
import type { Ability } from './definition/index.ts';
import type { CardType, Color, FlagKeyword, Supertype, ZoneName } from './words.ts';

export type EntityView = { player: number } | { object: Handle };

/** A face of a card that is not the one that it shows. */
export interface FaceView extends Pick<
  ObjectView,
  | 'name'
  | 'manaCost'
  | 'manaValue'
  | 'colors'
  | 'supertypes'
  | 'types'
  | 'subtypes'
  | 'power'
  | 'toughness'
  | 'keywords'
> {
  /** @internal */
  abilities: readonly Ability[];
  /** `front` is the face of a face-down card, for a viewer who may look at it. */
  part: 'front' | 'back' | 'left' | 'right' | 'inset';
}

/** An object with its current characteristics. */
export interface ObjectView {
  id: Handle;
  name: string;
  kind: 'card' | 'token' | 'copy' | 'ability' | 'emblem';
  owner: number;
  controller: number;
  /** Empty when there is no mana cost. */
  manaCost: string;
  manaValue: number;
  colors: readonly Color[];
  supertypes: readonly Supertype[];
  types: readonly CardType[];
  subtypes: readonly string[];
  allCreatureTypes: boolean;
  /** 0 for what is not a creature. */
  power: number;
  toughness: number;
  /** As printed or copied (CR 707.2), before counters and other effects. */
  printedPower: number;
  printedToughness: number;
  keywords: readonly FlagKeyword[];
  /** @internal Every other ability, in the compiled format. */
  abilities: readonly Ability[];
  tapped: boolean;
  /** Its controller has not controlled it since their turn began (CR 302.6). */
  sick: boolean;
  transformed: boolean;
  faceDown: boolean;
  faces: readonly FaceView[];
  /** Designations, such as `monstrous`, `saddled` or `level 2`. */
  marks: readonly string[];
  damage: number;
  counters: Readonly<Record<string, number>>;
  attachedTo: EntityView | null;
  /** `defender` is `null` once the attacked planeswalker has left combat (CR 506.4c). */
  attacking: { defender: EntityView | null; blocked: boolean } | null;
  blocking: Handle | null;
  /** The other attackers that it blocks, if there are any. */
  alsoBlocking?: readonly Handle[];
  /** `word` is any other choice: a name, a type of card or land, or a player's number. */
  chosen: { color: Color | null; creatureType: string | null; word: string | null } | null;
  /** What was announced for a spell or ability on the stack. */
  announced: { source: Handle; targets: EntityView[]; modes: readonly number[]; x: number } | null;
}

export interface PlayerView {
  life: number;
  counters: Readonly<Record<string, number>>;
  /** Symbols, such as `{R}{R}`. */
  mana: string;
  /** During a payment, each mana whose type is not settled yet, such as `{W} or {U}`. */
  undecidedMana: readonly string[];
  /** Designations: `monarch`, `initiative`, `city's blessing`. */
  marks: readonly string[];
  speed: number;
  /** The room of the dungeon that the player is in. */
  room: string | null;
  landsPlayed: number;
  mulligans: number;
  lost: boolean;
  handSize: number;
  /** The cards in hand that the viewer knows. */
  hand: ObjectView[];
  librarySize: number;
  /** The cards in the library that the viewer knows; depth 0 is the top. */
  library: { depth: number; card: ObjectView }[];
  /** Cards that the viewer knows to lie together from this depth down, in an unknown order. They are sorted by name. */
  jumbled: readonly { depth: number; names: string[] }[];
  /** Oldest first. */
  graveyard: ObjectView[];
}

export interface ZoneView {
  name: string;
  /** `null` for a shared zone. */
  player: number | null;
  size: number;
  /** Those that the viewer may see. The top card is last. */
  cards: ObjectView[];
}

export interface View {
  viewer: number;
  /** Counts every player's turns. It is 0 during mulligans. */
  turn: number;
  step: string;
  active: number;
  players: PlayerView[];
  battlefield: ObjectView[];
  phasedOut: ObjectView[];
  daytime: 'day' | 'night' | null;
  /** Bottom first. */
  stack: ObjectView[];
  exile: ObjectView[];
  command: ObjectView[];
  /** The zones that the ruleset adds. */
  zones: readonly ZoneView[];
  /** What modules have to tell the viewer. */
  notes: readonly string[];
  /** The attacks or blocks that the viewer has picked so far in the declaration under way. */
  declared: { creature: Handle; against: EntityView }[];
  pending: { player: number; kind: DecisionKind } | null;
  result: GameResult | null;
}

/** An object in an event. It is `null` where the viewer may not know it. */
export interface Named {
  object: Handle;
  name: string;
}

export type Recipient = { player: number } | Named;

export type GameEvent =
  | { type: 'step'; turn: number; step: string; player: number }
  | {
      type: 'move';
      /** The new object; `previous` was its handle in a public zone. */
      card: Named | null;
      previous: Handle | null;
      owner: number;
      /** `null` for a token that is created. */
      from: string | null; /** `null` for what ceases to exist or leaves the game. */
      to: string | null;
      /** `draw`, `discard`, `destroy`, `sacrifice`, `mill`, `counter`, `cast`, `play`, ... */
      cause: string;
    }
  | { type: 'cast' | 'activate' | 'trigger' | 'resolve' | 'copy'; player: number; source: Named }
  | { type: 'tap' | 'untap' | 'transform' | 'blocked'; permanent: Named }
  | { type: 'target'; source: Named; target: Recipient }
  | { type: 'attack'; attacker: Named; defender: Recipient }
  | { type: 'block'; blocker: Named; attacker: Named }
  | { type: 'attach'; permanent: Named; to: Recipient | null }
  | { type: 'control'; permanent: Named; player: number }
  | { type: 'damage'; source: Named; to: Recipient; amount: number; combat: boolean }
  | { type: 'gainLife' | 'loseLife'; player: number; amount: number }
  | { type: 'putCounters' | 'removeCounters'; on: Recipient; counter: string; amount: number }
  | { type: 'addMana'; player: number; mana: string }
  /** `what` is a keyword action, a designation gained or the result of a coin or a die. */
  | { type: 'action'; player: number; what: string; subject: Recipient }
  | { type: 'reveal'; player: number; name: string; from: ZoneName }
  | { type: 'choose'; player: number; choice: string }
  | { type: 'shuffle' | 'mulligan' | 'cancel'; player: number }
  | { type: 'lose'; player: number; reason: string };
