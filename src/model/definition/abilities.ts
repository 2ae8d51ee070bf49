import type { CostKeyword, FlagKeyword, ShorthandKeyword, ZoneName } from '../words.ts';
import type { Static } from './continuous.ts';
import type { Cost, Effect } from './effects.ts';
import type {
  Amount,
  Condition,
  EventBindings,
  EventPattern,
  Filter,
  Ref,
  Selector,
  Stat,
} from './references.ts';

/** One instance of the word "target" (CR 115.1). Without `max`, any number. */
export interface Target {
  ref: Ref;
  filter: Filter;
  min: Amount;
  max?: Amount;
  /** Who chooses it, if not the controller (CR 601.7, 603.3d). */
  chooser?: Selector;
  /** Nobody chooses it: it is picked at random among the legal ones. */
  random?: true;
  /** The mode that it belongs to, from 0. */
  mode?: number;
  /** What must hold of the chosen objects together. */
  group?:
    | 'differentControllers'
    | 'sameController'
    | 'sharedCreatureType'
    | 'sharedColor'
    | 'differentManaValues'
    | 'differentNames';
  /** The most that their mana values come to together. */
  budget?: Amount;
  /** What the budget is of, if not of mana values. */
  budgetStat?: Stat;
  /** It is a target only if this held as the spell was cast (CR 601.2c). */
  if?: Condition;
  /** CR 601.2d. `shares` receives each target once for each point that it is to get. */
  divide?: { total: Amount; shares: Ref; /** Less than the total may be divided. */ upTo?: true };
  /** Each is of another opponent, and must stay so. `ref` receives their controllers. */
  perOpponent?: { ref: Ref; /** There is one for each player who has a legal one. */ each?: true };
}

/** What a spell or ability does when it resolves. */
export interface Instructions {
  targets?: Target[];
  effects: Effect[];
}

interface Labelled {
  /** The keyword that this ability spells out.  */
  label?: string;
}

/** CR 113.3a. */
export interface SpellAbility extends Instructions {
  ability: 'spell';
  /** It takes the place of the other when this cost was paid (CR 702.96a). */
  with?: string;
}

/** CR 602. It functions on the battlefield unless `zone` says otherwise (CR 113.6). */
export interface ActivatedAbility extends Instructions, Labelled {
  ability: 'activated';
  cost: Cost;
  zone?: ZoneName;
  sorcery?: true;
  /** A mana ability that cannot be activated in the middle of a payment (CR 602.5e). */
  instant?: true;
  oncePerTurn?: true;
  onlyIf?: Condition;
  /** It can be activated only once, or so often in a turn. */
  once?: true;
  perTurn?: number;
  /** Which of several objects it is borrowed from, where each one's ability has a limit of its own. */
  lender?: number;
  anyPlayer?: true;
  uncopyable?: true;
  /** A special action (CR 116), which does not use the stack. `castable` gives it a spell's timing. */
  special?: 'anyTime' | 'castable' | 'faceDown';
}

/** CR 603. Any of the events triggers it; with `state` it is a state trigger (CR 603.8). */
export interface TriggeredAbility extends Instructions, Labelled {
  ability: 'triggered';
  events: EventPattern[];
  state?: Condition;
  bind?: EventBindings;
  zone?: ZoneName;
  /** The intervening "if" (CR 603.4). */
  if?: Condition;
  oncePerTurn?: true;
  /** It triggers only twice each turn. Each grant of it has its own count, so the rules fill in the giver. */
  twicePerTurn?: { giver: Selector };
  /** It happens as the event does, without the stack, as exerting does (CR 508.1g). */
  atOnce?: true;
  /** It resolves even if all of its targets are illegal, despite CR 608.2b. */
  resolvesAnyway?: true;
  /** The ability that made this reflexive one, where its text says "this ability". The rules fill it in. */
  origin?: ActivatedAbility | TriggeredAbility;
}

/** CR 604. */
export interface StaticAbility {
  ability: 'static';
  statics: Static[];
  while?: Condition;
  zone?: ZoneName;
  /** A characteristic-defining ability (CR 604.3). */
  defining?: true;
  /** From its `zone` it affects other things, and not its own card (CR 113.6b). */
  outward?: true;
}

/** A keyword that stands for other abilities (CR 702.1). The compiler has written them out. */
export interface DefinedKeyword {
  ability: 'keyword';
  keyword: 'defined';
  name: string;
  /** What follows the name, to be shown. */
  terms?: { amount?: Amount; cost?: Cost; words?: string };
  means: Ability[];
}

export type KeywordAbility =
  | DefinedKeyword
  | { ability: 'keyword'; keyword: 'toxic'; amount: number }
  | { ability: 'keyword'; keyword: FlagKeyword | ShorthandKeyword }
  /** Typecycling (CR 702.29e) is cycling with a filter. */
  | { ability: 'keyword'; keyword: CostKeyword; cost: Cost; filter?: Filter }
  | {
      ability: 'keyword';
      keyword: 'enchant' | 'protection' | 'hexproof from' | 'affinity';
      filter: Filter;
    };

/** CR 118.8. The caster pays one of the options, or none if it is optional. */
export interface AdditionalCost extends Labelled {
  ability: 'additionalCost';
  options: Cost[];
  optional?: true;
  /** It can be paid any number of times. */
  repeats?: true;
  /** CR 702.47a: it is a cost of such spells, which then do what this card does too. */
  splice?: Filter;
}

/** What a card is cast as, in place of its front face. */
export type Guise =
  | 'faceDown'
  /** Face down with ward {2}. */
  | 'disguised'
  | 'transformed'
  /** CR 702.103b. */
  | 'bestowed'
  /** Both halves of a split card (CR 702.102b). */
  | 'fused'
  /** CR 718.3b. */
  | { manaCost: string; power: number; toughness: number };

/** CR 118.9. */
export interface AlternativeCost extends Labelled {
  ability: 'alternativeCost';
  /** It also lets the card be cast from this zone, and from nowhere else. */
  zone?: ZoneName;
  cost: Cost;
  if?: Condition;
  /** The spell may then be cast as though it had flash. */
  flash?: true;
  /** The mana cost is paid as well, so this is only a way to cast it. */
  plusManaCost?: true;
  guise?: Guise;
}

export type Ability =
  | SpellAbility
  | ActivatedAbility
  | TriggeredAbility
  | StaticAbility
  | KeywordAbility
  | AdditionalCost
  | AlternativeCost
  /** CR 103.6: what may be done with the card before the game. Without `effects`, it begins on the battlefield. */
  | { ability: 'openingHand'; if?: Condition; effects?: Effect[] }
  /** CR 103.5b: what may be done with the card in place of declaring a mulligan. */
  | { ability: 'atMulligan'; effects: Effect[] }
  /** CR 702.139a: what must hold of the starting deck. */
  | { ability: 'companion'; if: Condition }
  /** CR 113.6n: a deck may hold any number of this card. */
  | { ability: 'anyNumberInDeck' }
  /** CR 903.3a. */
  | { ability: 'canBeCommander' };
