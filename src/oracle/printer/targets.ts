/** Decides where each target is first mentioned. */
import type { Effect, Instructions, Ref, Target } from '../../model/definition/index.ts';
import { bound } from '../../model/definition/shorthand.ts';
import type { PrintScope } from './scope.ts';

/**
 * Makes the targets known, and returns the effects to print. A target is introduced where an
 * effect first uses it. If that would misstate when it is chosen, "choose target" comes first.
 */
export function declareTargets(
  scope: PrintScope,
  { targets = [], effects }: Instructions,
): Effect[] {
  for (const target of targets) scope.targets.set(target.ref, target);
  const modeless = targets.filter(({ mode }) => mode === undefined);
  return withChoices(modeless, effects);
}

export function withChoices(targets: readonly Target[], effects: readonly Effect[]): Effect[] {
  const choices = targets
    .filter(({ ref }) => !mentions([targets, effects], ref))
    .map(({ ref }): Effect => ({ effect: 'pick', what: bound(ref) }));
  return [...choices, ...effects];
}

/** Modes and later triggers have targets of their own, so a mention there does not count. */
function mentions(value: unknown, ref: Ref): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const node = value as Record<string, unknown>;
  if (node.select === 'bound') return node.ref === ref;
  if (node.effect === 'modes' || node.effect === 'reflexive' || 'ability' in node) return false;
  return Object.values(node).some((child) => mentions(child, ref));
}
