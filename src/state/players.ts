import type { ManaRestriction } from '../model/definition/index.ts';
import type { PlayerId } from '../model/ids.ts';
import type { Frame } from './frame.ts';
import { NONE } from './lists.ts';
import type { CounterPile } from './objects.ts';

/** CR 106.6. The frame gives meaning to words such as "the chosen type". */
export interface Restriction {
  readonly only: ManaRestriction;
  readonly frame: Frame;
}

/** One mana in a pool. */
export interface Mana {
  /** The type's bit. During a payment it has several for as long as the choice makes no difference. */
  readonly type: number;
  readonly restriction: Restriction | null;
  /** CR 107.4h. */
  readonly snow?: true;
  /** What its source was, in a game with a card that asks. */
  readonly origins?: readonly string[];
  /** It stays in the pool until then. */
  readonly lasts?: 'endOfCombat' | 'endOfTurn';
  /** In a very large pool: how many others like it have no entry of their own. */
  readonly more?: number;
}

export interface PlayerDraft {
  life: number;
  counters: readonly CounterPile[];
  pool: readonly Mana[];
  landsPlayed: number;
  /** The game's clock when this player's most recent turn began (CR 302.6). */
  turnBegan: number;
  /** When their most recent upkeep began, and the one before it (CR 702.30a). */
  upkeepBegan: number;
  previousUpkeepBegan: number;
  /** How many turns they have begun. */
  turns: number;
  marks: readonly string[];
  /** CR 702.179. */
  speed: number;
  /** The room that their venture marker is in (CR 309.4), or -1. */
  room: number;
  mulligans: number;
  /** The slot of their commander, or -1, and the colours of its identity (CR 903.3, 903.4). */
  commander: number;
  identity: number;
  /** The slot of their second commander, or -1 (CR 702.124). */
  partner: number;
  /** A commander's slot for each time that they have cast it from the command zone. */
  commanderCasts: readonly number[];
  /** In the whole game. It is kept only where the state remembers casting. */
  spellsCast: number;
  /** CR 704.5b. */
  drewFromEmptyLibrary: boolean;

  lost: boolean;
  /** Is offered every mana ability, picks every source of mana and always gets priority. */
  fullControl: boolean;
  /** They get priority even when they can only pass, and their mana is still paid for them. */
  alwaysAsked: boolean;
}

export type Player = Readonly<PlayerDraft>;

/** By the number of seats, and then by the first player. */
const TURN_ORDERS: (readonly PlayerId[])[][] = [];

export function turnOrder(seats: number, first: PlayerId): readonly PlayerId[] {
  return (TURN_ORDERS[seats] ??= turnOrders(seats))[first]!;
}

function turnOrders(seats: number): PlayerId[][] {
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  return everyone.map((first) => everyone.map((offset) => ((first + offset) % seats) as PlayerId));
}

export function makePlayer(life: number): Player {
  return copyPlayer({
    life,
    counters: NONE,
    pool: NONE,
    landsPlayed: 0,
    turnBegan: 0,
    upkeepBegan: 0,
    previousUpkeepBegan: 0,
    turns: 0,
    marks: NONE,
    speed: 0,
    room: -1,
    mulligans: 0,
    commander: -1,
    identity: 0,
    partner: -1,
    commanderCasts: NONE,
    spellsCast: 0,
    drewFromEmptyLibrary: false,

    lost: false,
    fullControl: false,
    alwaysAsked: false,
  });
}

export function copyPlayer(from: Player): PlayerDraft {
  return {
    life: from.life,
    counters: from.counters,
    pool: from.pool,
    landsPlayed: from.landsPlayed,
    turnBegan: from.turnBegan,
    upkeepBegan: from.upkeepBegan,
    previousUpkeepBegan: from.previousUpkeepBegan,
    turns: from.turns,
    marks: from.marks,
    speed: from.speed,
    room: from.room,
    mulligans: from.mulligans,
    commander: from.commander,
    identity: from.identity,
    partner: from.partner,
    commanderCasts: from.commanderCasts,
    spellsCast: from.spellsCast,
    drewFromEmptyLibrary: from.drewFromEmptyLibrary,

    lost: from.lost,
    fullControl: from.fullControl,
    alwaysAsked: from.alwaysAsked,
  };
}
