/** The instructions of a spell or ability, loaded. */
import type { EffectOf, Instructions } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { loadEffects, type LoadedEffect } from '../effects/load.ts';
import { memoize } from '../memo.ts';
import { type Check, loadOptionalCondition } from '../references/conditions.ts';
import { type LoadedTarget, loadTarget } from './targets.ts';

export interface Program {
  readonly definition: Instructions;
  readonly targets: readonly LoadedTarget[];
  readonly effects: readonly LoadedEffect[];
  readonly modal: EffectOf<'modes'> | null;
  /** When the other counts of `modal` apply. */
  readonly modalInstead: Check | null;
  /** Whether the targets that there are depend on X. */
  readonly targetsReadX: boolean;
  readonly countsResolutions: boolean;
}

export const loadProgram = memoize((definition: Instructions): Program => {
  const modal = definition.effects.find((effect) => effect.effect === 'modes') ?? null;
  return {
    definition,
    targets: (definition.targets ?? []).map(loadTarget),
    effects: loadEffects(definition.effects),
    modal,
    modalInstead: loadOptionalCondition(modal?.instead?.condition),
    targetsReadX: contains(definition.targets, (node) => node.measure === 'x'),
    countsResolutions: contains(definition.effects, (node) => node.measure === 'resolutions'),
  };
});

/** The instructions of an object on the stack. */
export function programOf(object: GameObject): Program {
  const ability = object.announced?.ability;
  if (ability) return loadProgram(ability);
  const { spell, variant } = abilitiesOf(object.base);
  return variant !== null && object.memory.cast?.paid.includes(variant.label)
    ? variant.program
    : spell;
}
