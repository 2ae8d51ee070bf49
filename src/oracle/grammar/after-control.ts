/** "If they do", after a player is to gain control of a permanent. */
import type { Ref } from '../../model/definition/index.ts';
import { all, controlledBy, inZone, is, not } from '../../model/definition/shorthand.ts';
import type { Scope } from '../parser/scope.ts';

/** It is done if the permanent is there and is not theirs already, which is asked just before. */
export function watchControl(scope: Scope): Ref | undefined {
  const last = scope.effects.at(-1);
  const [rule, ...others] = last?.effect === 'apply' ? last.statics : [];
  if (rule?.static !== 'modify' || others.length > 0) return undefined;
  const [change] = rule.changes;
  if (change?.change !== 'control' || !['self', 'bound'].includes(rule.what.select))
    return undefined;
  const as = scope.newRef();
  const what = all([inZone('battlefield'), is(rule.what), not(controlledBy(change.player))]);
  scope.effects = scope.effects.toSpliced(-1, 0, { effect: 'pick', what, as });
  scope.lastAction = as;
  return as;
}
