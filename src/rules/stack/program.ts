/** The instructions of a spell or ability, loaded. */
import type { EffectOf, Instructions } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import type { Characteristics } from '../../state/characteristics.ts';
import { NONE } from '../../state/lists.ts';
import type { GameObject } from '../../state/objects.ts';
import { abilitiesOf } from '../abilities/ability-set.ts';
import { keyOf } from '../abilities/key.ts';
import { aspectsRead } from '../aspects.ts';
import { loadEffects, type LoadedEffect } from '../effects/load.ts';
import { memoize } from '../memo.ts';
import { loadOptionalCondition, type Check } from '../references/conditions.ts';
import { loadTarget, type LoadedTarget } from './targets.ts';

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
  readonly countsActivations: boolean;
  /** What decides whether its modes and targets can be chosen. */
  readonly reads: number;
  /** For each mode that can be chosen only once: the note that it has been. */
  readonly modeKeys: readonly string[];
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
    reads: aspectsRead([definition.targets, modal?.instead, modal?.costs, modal?.escalate]),
    modeKeys: modal?.fresh === undefined ? NONE : modal.modes.map((mode) => `#${keyOf(mode)}`),
    countsResolutions: contains(definition.effects, (node) => node.measure === 'resolutions'),
    countsActivations: contains(definition.effects, (node) => node.measure === 'activations'),
  };
});

/** The instructions of an object on the stack. */
export function programOf(object: GameObject): Program {
  const ability = object.announced?.ability;
  if (ability) return loadProgram(ability);
  return spellProgram(object.base, object.memory.cast?.paid ?? NONE);
}

export function spellProgram(traits: Characteristics, paid: readonly string[]): Program {
  const { spell, variant } = abilitiesOf(traits);
  return variant !== null && paid.includes(variant.label) ? variant.program : spell;
}
