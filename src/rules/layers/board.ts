import type { NamedRule } from '../../model/definition/index.ts';
import type { ObjectId, PlayerId } from '../../model/ids.ts';
import type { Traits } from '../../state/characteristics.ts';
import type { Frame } from '../../state/frame.ts';
import { NONE } from '../../state/lists.ts';
import type { DelayedTrigger } from '../../state/state.ts';
import type { Rule } from '../abilities/statics.ts';
import { Aspect } from '../aspects.ts';
import type { Replacer } from '../replacement/replacers.ts';
import type { Trigger } from '../triggers/load.ts';
import type { Applying } from './modifiers.ts';

/** An ability or effect that is in force, and whose it is. */
export interface Active<Loaded> {
  readonly rule: Loaded;
  readonly frame: Frame;
}

export interface Listener extends Active<Trigger> {
  readonly delayed: DelayedTrigger | null;
}

/**
 * Everything that follows from the state by the continuous effects in force. It is never changed
 * once derived, so forks share it; a write to anything in `reads` drops it.
 */
export class Board {
  reads: number = Aspect.Board;

  /** By slot. A permanent that no effect touches has no entry, and shares its printed record. */
  traits: (Traits | undefined)[] | null = null;
  /** By slot, when any control-changing effect exists or has just ended. */
  controllers: PlayerId[] | null = null;
  playerKeywords: number[] | null = null;
  /** The effects that change objects in other zones, in timestamp order. */
  offBattlefield: Applying[] = [];
  /** Whether any effect changes characteristics or control, and whether one removes abilities. */
  layered = false;
  strips = false;
  /** The effects of the static abilities that change permanents. */
  statics: Applying[] = [];

  /** The permanents with an activated ability other than a plain mana ability, or a special action. */
  activators: ObjectId[] = [];
  /** Whether one of those has an ability that any player may activate. */
  isOpenToAll = false;
  /** Whether there is a planeswalker or a battle. */
  hasAttackables = false;
  /** Whether a Saga or a battle may be waiting for its ability to leave the stack (CR 704.5s, 704.5v). */
  awaitsStack = false;

  triggers: Listener[] = [];
  /** The kinds of event that triggers wait for: after the event, and looking back (CR 603.10). */
  hears = 0;
  looksBack = 0;
  hasStateTriggers = false;
  /** Whether one adds mana of the type that a permanent was tapped for. */
  copiesMana = false;
  /** Whether any is delayed, or is one of the rules' own. Those come last. */
  hasSourcelessTriggers = false;

  replacers: Active<Replacer>[] = [];
  replaces = 0;

  rules: Active<Rule>[] = [];
  ruleKinds = 0;
  named: readonly NamedRule[] = NONE;
  /** Whether an effect forbids abilities, or changes their costs. */
  barsAbilities = false;
  repricesAbilities = false;
  /** Whether an effect may change what a spell costs, or when it can be cast. */
  repricesSpells = false;
  hastensSpells = false;
  /** Whether an effect gives abilities to cards that are neither permanents nor spells. */
  changesCards = false;
  /** The flag keywords of the permanents that have one that the turn or the state must watch. */
  watched = 0;

  /** Whether an effect lasts "for as long as" something holds. */
  hasConditionalEffects = false;

  /** For more abilities to be indexed. It shares the results of the layers. */
  copy(): Board {
    const copy = new Board();
    copy.reads = this.reads;
    copy.traits = this.traits;
    copy.controllers = this.controllers;
    copy.playerKeywords = this.playerKeywords;
    copy.offBattlefield = this.offBattlefield;
    copy.layered = this.layered;
    copy.strips = this.strips;
    copy.statics = this.statics;
    copy.activators = this.activators.slice();
    copy.isOpenToAll = this.isOpenToAll;
    copy.hasAttackables = this.hasAttackables;
    copy.awaitsStack = this.awaitsStack;

    copy.triggers = this.triggers.slice();
    copy.hears = this.hears;
    copy.copiesMana = this.copiesMana;
    copy.looksBack = this.looksBack;
    copy.hasStateTriggers = this.hasStateTriggers;
    copy.hasSourcelessTriggers = this.hasSourcelessTriggers;
    copy.replacers = this.replacers.slice();
    copy.replaces = this.replaces;
    copy.rules = this.rules.slice();
    copy.ruleKinds = this.ruleKinds;
    copy.named = this.named;
    copy.barsAbilities = this.barsAbilities;
    copy.repricesAbilities = this.repricesAbilities;
    copy.repricesSpells = this.repricesSpells;
    copy.hastensSpells = this.hastensSpells;
    copy.changesCards = this.changesCards;
    copy.watched = this.watched;
    copy.hasConditionalEffects = this.hasConditionalEffects;
    return copy;
  }
}
