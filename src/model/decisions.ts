/** What a game asks of its players, and how they answer. All of it is JSON. */
import type { Effect } from './definition/index.ts';

/**
 * Names an object for one viewer. It is renewed when the object changes zones. Cards in libraries
 * and in other players' hands have negative handles, which hold only until the next action.
 */
export type Handle = number;

export type DecisionKind =
  | 'mulligan'
  | 'priority'
  /** Whether and what `source` attacks. */
  | 'attack'
  /** Whether and what `source` blocks. */
  | 'block'
  /** How much of `source`'s combat damage `subject` is assigned. */
  | 'assignDamage'
  | 'target'
  /** One object or player that is not a target. A choice of many is a series of these. */
  | 'choose'
  | 'confirm'
  | 'mode'
  | 'number'
  /** Which of an additional cost's options is paid; `done` declines an optional one. */
  | 'cost'
  /** The next source of mana; `done` leaves the rest to automatic payment. */
  | 'payment'
  /** Which triggered ability goes on the stack next. */
  | 'trigger'
  /** Which replacement effect applies next. */
  | 'replacement'
  /** A colour, a creature type, a kind of counter, the mana to spend or an effect's alternative. */
  | 'option';

export type Action =
  | { type: 'pass' }
  | { type: 'concede' }
  /** Abandons the spell or ability that is being announced (CR 733.1). */
  | { type: 'cancel' }
  | { type: 'keep' }
  | { type: 'mulligan' }
  | { type: 'yes' }
  | { type: 'no' }
  /** No further pick; in combat, no attack or no block. */
  | { type: 'done' }
  /**
   * `way` tells apart the ways to play one card: `normal`, `flashback`, `free` and so on.
   * For another face than the front, `name` is that face's and the way ends in its `part`.
   */
  | { type: 'play' | 'cast'; object: Handle; name: string; way: string }
  | { type: 'plot'; object: Handle; name: string }
  /** Another special action (CR 116): `foretell`, `suspend`, `morph`, `unlock left`, or one that a module adds. */
  | { type: 'special'; object: Handle; name: string; way: string }
  /** `ability` is a position in the object's list of abilities. */
  | { type: 'activate'; object: Handle; name: string; ability: number }
  | { type: 'object'; object: Handle; name: string }
  | { type: 'player'; player: number }
  | { type: 'number'; value: number }
  | { type: 'option'; value: string }
  /** A waiting trigger, a replacement effect or a way to pay; `index` tells twins apart. */
  | { type: 'ability'; object: Handle; name: string; label: string; index: number };

export interface Decision {
  player: number;
  kind: DecisionKind;
  /** What the answer is for, in a word: `discard`, `blight`, `x`, `creatureType`. */
  reason: string;
  /** The object whose rules ask. */
  source?: { object: Handle; name: string };
  /** The creature that damage is assigned to, or the permanent that counters come from. */
  subject?: { object: Handle; name: string };
  /** With `assignDamage`: the amount that is lethal to `subject`. */
  lethal?: number;
  /** @internal What will be done with the answer, in the compiled format. */
  effects?: readonly Effect[];
  /** @internal With `target`: the ref by which `effects` know this target. */
  ref?: number;
  /** Whether `{type: 'cancel'}` is accepted. Like conceding, it is not among the options. */
  cancellable: boolean;
  /** With a card's name: `{type: 'option', value}` is accepted for any name, though only those seen are listed. */
  anyName?: true;
  options: Action[];
}

export interface GameResult {
  /** `null` when nobody won. */
  winner: number | null;
  /** How the last player to leave lost; `rule` is a ruleset's or a module's own way, `loop` is CR 104.4b, and `limit` an exhausted budget. */
  reason: 'life' | 'library' | 'poison' | 'concession' | 'effect' | 'rule' | 'loop' | 'limit';
}
