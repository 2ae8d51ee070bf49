/** Effects that depend on a condition. */
import type { EffectOf } from '../../model/definition/index.ts';
import { contains } from '../../model/definition/walk.ts';
import { conditionText } from './conditions.ts';
import { words } from './english.ts';
import { blockText } from './instructions.ts';
import type { PrintScope } from './scope.ts';
import { declareTargets } from './targets.ts';

function consequence(scope: PrintScope, effect: EffectOf<'if'>): string {
  const { condition, then } = effect;
  const only = then.length === 1 ? then[0] : undefined;
  // CR 603.12.
  if (condition.check === 'did' && only?.effect === 'reflexive') {
    const test = conditionText(scope, condition);
    return `when ${test}, ${blockText(scope, declareTargets(scope, only))}`;
  }
  // CR 603.4: an "if" straight after the trigger event would be checked as it triggers, too.
  const wouldIntervene = scope.firstAfterTrigger === effect;
  if (
    wouldIntervene &&
    only !== undefined &&
    !contains(only, (node) => node !== only && 'effect' in node)
  ) {
    return `${blockText(scope, then)} if ${conditionText(scope, condition)}`;
  }
  const opening = wouldIntervene ? 'as this ability resolves, if' : 'if';
  return `${opening} ${conditionText(scope, condition)}, ${blockText(scope, then)}`;
}

export function conditional(scope: PrintScope, effect: EffectOf<'if'>): string {
  const { condition, then, otherwise } = effect;
  const text = consequence(scope, effect);
  if (otherwise === undefined) return text;
  scope.focus();
  // After an inner condition, "otherwise" alone could belong to either.
  const isNested = contains(then, (node) => node.effect === 'if');
  const which = isNested && `(if ${conditionText(scope, condition, true)})`;
  return `${text}. ${words('Otherwise', which)}, ${blockText(scope, otherwise)}`;
}
