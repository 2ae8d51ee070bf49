import type { CostKeyword, FlagKeyword, ShorthandKeyword, ZoneName } from '../words.ts';
import type { Static } from './continuous.ts';
import type { Cost, Effect } from './effects.ts';
import type { Amount, Condition, EventBindings, EventPattern, Filter, Ref } from './references.ts';

/** One instance of the word "target" (CR 115.1). Without `max`, any number. */
export interface Target {
  ref: Ref;
  filter: Filter;
  min: Amount;
  max?: Amount;
  /** The mode that it belongs to, from 0. */
  mode?: number;
  /** What must hold of the chosen objects together. */
  group?: 'differentControllers' | 'sharedCreatureType' | 'sharedColor';
}

/** What a spell or ability does when it resolves. */
export interface Instructions {
  targets?: Target[];
  effects: Effect[];
}

interface Labelled {
  /** The keyword that this ability spells out. Only the rules set it, never the compiler. */
  label?: string;
}

/** CR 113.3a. */
export interface SpellAbility extends Instructions {
  ability: 'spell';
}

/** CR 602. It functions on the battlefield unless `zone` says otherwise (CR 113.6). */
export interface ActivatedAbility extends Instructions, Labelled {
  ability: 'activated';
  cost: Cost;
  zone?: ZoneName;
  sorcery?: true;
  oncePerTurn?: true;
  onlyIf?: Condition;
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
}

/** CR 604. */
export interface StaticAbility {
  ability: 'static';
  statics: Static[];
  while?: Condition;
  zone?: ZoneName;
  /** A characteristic-defining ability (CR 604.3). */
  defining?: true;
}

export type KeywordAbility =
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
}

/** CR 118.9. */
export interface AlternativeCost extends Labelled {
  ability: 'alternativeCost';
  /** It also lets the card be cast from this zone, and from nowhere else. */
  zone?: ZoneName;
  cost: Cost;
  if?: Condition;
}

export type Ability =
  | SpellAbility
  | ActivatedAbility
  | TriggeredAbility
  | StaticAbility
  | KeywordAbility
  | AdditionalCost
  | AlternativeCost
  /** CR 103.6a: the card may begin the game on the battlefield. */
  | { ability: 'openingHand' }
  /** CR 113.6n: a deck may hold any number of this card. */
  | { ability: 'anyNumberInDeck' };
