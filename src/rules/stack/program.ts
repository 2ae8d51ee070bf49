/** The instructions of a spell or ability, loaded. */
import type { EffectOf, Instructions } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { loadEffects, type Step } from '../effects/load.ts';
import { memoize } from '../memo.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import { loadTarget, type LoadedTarget } from './targets.ts';

export interface Program {
  readonly definition: Instructions;
  readonly targets: readonly LoadedTarget[];
  readonly effects: readonly Step[];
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
  return ability ? loadProgram(ability) : abilitiesOf(object.base).spell;
}
