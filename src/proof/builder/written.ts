/** A scenario as an author writes it. docs/scenarios.md and docs/proofs.md give the meanings. */
import type { OracleCard } from '../../model/definition/index.ts';
import type { Color, FlagKeyword, StepName, ZoneName } from '../../model/words.ts';
import type {
  BySeat,
  CardExpectation,
  Entry,
  PlayerZone,
  Seat,
  SetupZone,
  StackEntry,
} from '../format/scenario.ts';

export type Names = string | readonly string[];

/** Such as `{2}{R}`. */
export type Mana = `{${string}}`;

export type Answer =
  | boolean
  | number
  | Names
  | { modes: readonly number[] }
  | { order: readonly string[] }
  | { divide: Record<string, number> | readonly Record<string, number>[] }
  | { type: string }
  | { color: string }
  | { option: string };

export interface PlayerSetup extends Partial<Record<SetupZone, readonly (string | Entry)[]>> {
  life?: number;
  poison?: number;
  counters?: Record<string, number>;
  mana?: Mana;
  landsPlayed?: number;
  onTop?: string;
}

export interface Setup extends BySeat<PlayerSetup> {
  turn?: number;
  active?: Seat;
  step?: StepName;
  beginning?: boolean;
  answers?: BySeat<readonly Answer[]>;
  byHand?: readonly Move[];
  /** From the top. */
  stack?: readonly (string | StackEntry)[];
  priority?: Seat;
  /** What `game.save()` returned, in place of the other keys but `answers`. */
  save?: string;
}

export interface StandIn {
  name: string;
  /** A type line, such as `Legendary Creature - Elf Druid`. */
  types: string;
  cost?: Mana;
  colors?: readonly Color[];
  pt?: `${number}/${number}`;
  loyalty?: number;
  keywords?: readonly string[];
  /** Each a line of rules text, such as `Other creatures you control get +1/+1.` */
  effects?: readonly string[];
}

/** Everything but the steps. */
export interface Position {
  name: string;
  why?: string;
  strict?: boolean;
  seed?: number;
  /** For `solve`: how many turns A has to win in, counting everyone's. */
  turns?: number;
  cards?: readonly OracleCard[];
  standIns?: readonly StandIn[];
  /** Figures to report in place of the board, such as `B.life`. */
  show?: readonly string[];
  setup: Setup;
}

export interface Actor {
  by?: Seat;
  answers?: readonly Answer[];
}

export interface Casting extends Actor {
  targets?: readonly string[];
  modes?: readonly number[];
  x?: number;
  using?: readonly string[];
  pay?: readonly string[];
}

export interface Activation extends Casting {
  ability?: string;
}

export type Special = Omit<Casting, 'targets' | 'modes'>;

/** A name, or `{Name: Defender}`. */
export type Attackers = readonly (string | Record<string, string>)[];

/** `{Blocker: Attacker}`, or a list of such maps where a name repeats. */
export type Blocks = Record<string, string> | readonly Record<string, string>[];

export type Action =
  | ({ play: string } & Actor)
  | ({ cast: string } & Casting)
  | ({ activate: string } & Activation)
  | ({ plot: string; pay?: readonly string[] } & Actor)
  | ({ special: string } & Special)
  | ({ attack: Attackers } & Actor)
  | ({ block: Blocks } & Actor);

type ZoneCheck = number | readonly string[] | Record<string, number>;

export interface PlayerCheck extends Partial<Record<SetupZone, ZoneCheck>> {
  life?: number;
  poison?: number;
  mana?: number | Mana | '';
  sorceryTiming?: boolean;
}

export interface Check extends BySeat<PlayerCheck> {
  winner?: Seat | 'draw' | 'none';
  turn?: number;
  step?: StepName;
  stack?: number | readonly string[];
  cards?: Record<string, CardExpectation>;
}

interface Targeting {
  targets?: readonly string[];
  zone?: ZoneName;
}

interface StatedCast extends Targeting {
  mana: Mana;
  modes?: readonly number[];
  x?: number;
  anyTime?: boolean;
}

type Until = 'endOfTurn' | 'endOfCombat' | 'yourNextTurn' | 'forever';
type Boost = `${'+' | '-'}${number}/${'+' | '-'}${number}`;

interface Changes {
  copyOf?: string;
  types?: readonly string[];
  colors?: readonly Color[];
  loses?: readonly FlagKeyword[] | 'all';
  gains?: readonly string[];
  base?: `${number}/${number}`;
  pt?: Boost;
  switch?: boolean;
  until?: Until;
}

/** A move by hand. */
export type Move = { by?: Seat } & (
  | ({ cast: string; from?: Exclude<ZoneName, 'battlefield' | 'stack'> } & StatedCast)
  | ({ flashback: string } & StatedCast)
  | ({ jumpStart: string; discarding: string } & StatedCast)
  | { splice: string; onto: string; mana: Mana }
  | ({ activate: string; mana?: Mana; tapping?: boolean } & Targeting)
  | ({ loyalty: string; cost: number } & Targeting)
  | ({ trigger: string } & Targeting)
  | ({ copy: string } & Targeting)
  | { counter: string }
  | { resolve: string; do?: readonly Move[] }
  | { target: string; zone?: ZoneName; source?: string }
  | { tapForMana: string; mana: Mana }
  | { addMana: Mana }
  | { spendMana: Mana }
  | { attack: Attackers }
  | { exert: Names }
  | { mentor: string; onto: string }
  | { combatDamage: Record<string, Names> | readonly Record<string, Names>[] }
  | { tap: Names }
  | { untap: Names }
  | { damage: number; to: Names; source?: string }
  | { fight: string; with: string }
  | { destroy: Names }
  | { sacrifice: Names }
  | { discard: Names }
  | { exile: Names; from?: PlayerZone | 'stack' }
  | { move: Names; to: PlayerZone; from?: PlayerZone | 'stack'; tapped?: boolean; bottom?: boolean }
  | { attach: string; to: string }
  | { create: string; count?: number }
  | { counters: Record<string, number>; on: string }
  | { pump: Names; pt: Boost }
  | ({ effect: Names } & Changes)
  | { control: Names; to: Seat; until?: Until }
  | { perform: string; source?: string; targets?: readonly string[]; modes?: readonly number[] }
  | { gainLife: number }
  | { loseLife: number }
  | { setLife: number }
  | { draw: number }
  | { goto: StepName }
  | { forceStep: StepName }
  | { hold: readonly Move[] }
  | { stateBasedActions: 'run' }
);
