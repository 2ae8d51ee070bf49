/** An ability or effect that is in force, and whose it is. */
import type { NamedRule } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { DelayedTrigger } from '../../state/state.ts';
import type { Rule } from '../abilities/statics.ts';
import type { Layers } from '../layers/layers.ts';
import type { ManaSource } from '../mana/sources.ts';
import type { Replacer } from '../replacement/replacers.ts';
import type { Trigger } from '../triggers/load.ts';

export interface Active<Loaded> {
  readonly rule: Loaded;
  readonly frame: Frame;
}

export interface Listener extends Active<Trigger> {
  readonly delayed: DelayedTrigger | null;
}

/** A permanent with a mana ability. */
export interface Producer {
  readonly id: ObjectId;
  readonly controller: PlayerId;
  readonly types: number;
  /** What it is as a source, if all it does is tap for one mana. */
  readonly simple: ManaSource | null;
}

/**
 * The abilities and effects that are in force, and the permanents that each rule must look at, in
 * the order in which they came. This is an index: see `indexes.ts`.
 */
export class Board {
  /** What it was made from. */
  layers: Layers;
  permanents: readonly ObjectId[];

  creatures: readonly ObjectId[] = NONE;
  producers: readonly Producer[] = NONE;
  /** The permanents with an activated ability other than a plain mana ability, or a special action. */
  activators: readonly ObjectId[] = NONE;
  /** The permanents that the next five are made from. */
  remarkable: readonly ObjectId[] = NONE;
  /** Whether one has an ability that any player may activate. */
  isOpenToAll = false;
  /** Whether there is a planeswalker or a battle. */
  hasAttackables = false;
  /** Whether a Saga or a battle may be waiting for its ability to leave the stack (CR 704.5s, 704.5v). */
  awaitsStack = false;
  /** The flag keywords that the turn or the state must watch. */
  watched = 0;
  /** CR 303.4c: what an Aura may enchant can change, as when a tapped creature untaps. */
  enchantReads = 0;
  /** Whether an effect lasts "for as long as" something holds. */
  hasConditionalEffects = false;

  triggers: readonly Listener[] = NONE;
  /** How many of them are delayed, or are the rules' own. Those come last. */
  sourceless = 0;
  replacers: readonly Active<Replacer>[] = NONE;
  rules: readonly Active<Rule>[] = NONE;

  // `summarize` works out the rest from those three lists.
  /** The kinds of event that triggers wait for: after the event, and looking back (CR 603.10). */
  hears = 0;
  looksBack = 0;
  hasStateTriggers = false;
  /** Whether one adds mana of the type that a permanent was tapped for. */
  copiesMana = false;
  replaces = 0;
  ruleKinds = 0;
  named: readonly NamedRule[] = NONE;
  /** Whether an effect forbids abilities, or changes their costs. */
  barsAbilities = false;
  repricesAbilities = false;
  /** Whether an effect changes what permanents produce, or lets them be tapped sooner. */
  changesMana = false;
  /** What is read by the effects that bear on what a player can do, and on their mana. */
  optionsRead = 0;
  manaRead = 0;

  constructor(layers: Layers, permanents: readonly ObjectId[]) {
    this.layers = layers;
    this.permanents = permanents;
  }

  /** The copy shares the lists, which are never changed. */
  copy(layers: Layers, permanents: readonly ObjectId[]): Board {
    const copy = new Board(layers, permanents);
    copy.creatures = this.creatures;
    copy.producers = this.producers;
    copy.activators = this.activators;
    copy.remarkable = this.remarkable;
    copy.isOpenToAll = this.isOpenToAll;
    copy.hasAttackables = this.hasAttackables;
    copy.awaitsStack = this.awaitsStack;
    copy.watched = this.watched;
    copy.enchantReads = this.enchantReads;
    copy.hasConditionalEffects = this.hasConditionalEffects;
    copy.triggers = this.triggers;
    copy.sourceless = this.sourceless;
    copy.replacers = this.replacers;
    copy.rules = this.rules;
    copy.hears = this.hears;
    copy.looksBack = this.looksBack;
    copy.hasStateTriggers = this.hasStateTriggers;
    copy.copiesMana = this.copiesMana;
    copy.replaces = this.replaces;
    copy.ruleKinds = this.ruleKinds;
    copy.named = this.named;
    copy.barsAbilities = this.barsAbilities;
    copy.repricesAbilities = this.repricesAbilities;
    copy.changesMana = this.changesMana;
    copy.optionsRead = this.optionsRead;
    copy.manaRead = this.manaRead;
    return copy;
  }
}
