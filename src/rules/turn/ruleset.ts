/** Rulesets are data. This is Magic's own, and the form in which the turn reads any of them. */
import type { Ruleset, StepRules } from '../../model/ruleset.ts';
import { STEPS, type StepName } from '../../model/words.ts';
import { memoize } from '../memo.ts';

/** In the order of `STEPS`. */
export enum StepKind {
  Untap,
  Upkeep,
  Draw,
  Main1,
  BeginCombat,
  DeclareAttackers,
  DeclareBlockers,
  FirstStrikeDamage,
  CombatDamage,
  EndCombat,
  Main2,
  End,
  Cleanup,
}

export interface Step extends StepRules {
  readonly kind: StepKind;
  readonly isMain: boolean;
  readonly isCombat: boolean;
}

export interface CompiledRuleset {
  readonly definition: Ruleset;
  readonly steps: readonly Step[];
}

export const compileRuleset = memoize((definition: Ruleset): CompiledRuleset => {
  const steps = definition.steps.map(({ name, phase, like, priority }): Step => {
    const kind: StepKind = STEPS.indexOf(like);
    const isMain = kind === StepKind.Main1 || kind === StepKind.Main2;
    const isCombat = kind >= StepKind.BeginCombat && kind <= StepKind.EndCombat;
    return { name, phase, like, priority, kind, isMain, isCombat };
  });
  return { definition, steps };
});

function phase(name: string, ...steps: StepName[]): StepRules[] {
  // CR 502.4, 514.3.
  const hasPriority = (step: StepName): boolean => step !== 'untap' && step !== 'cleanup';
  return steps.map((step) => ({
    name: step,
    phase: name,
    like: step,
    priority: hasPriority(step),
  }));
}

export const MAGIC: Ruleset = {
  name: 'magic',
  players: { min: 2, max: 16 },
  startingLife: 20,
  startingHand: 7,
  maximumHand: 7,
  landsPerTurn: 1,
  poisonToLose: 10,
  mulligan: 'london',
  steps: [
    ...phase('beginning', 'untap', 'upkeep', 'draw'),
    ...phase('precombat main', 'main1'),
    ...phase(
      'combat',
      'beginCombat',
      'declareAttackers',
      'declareBlockers',
      'firstStrikeDamage',
      'combatDamage',
      'endCombat',
    ),
    ...phase('postcombat main', 'main2'),
    ...phase('ending', 'end', 'cleanup'),
  ],
};
