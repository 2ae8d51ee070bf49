/** Checks that each ref has its value by the time that the rules read it. */
import type { Ability } from '../../model/definition/index.ts';
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import { SELF_CONTAINED, isUse } from './refs.ts';

function readsUnbound(value: unknown, outer: Set<unknown>): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const node = value as DefinitionNode;
  if (isUse(node)) return !outer.has(node.ref);
  // What a delayed or reflexive trigger binds is its own.
  const bound = node.effect === 'delay' || node.effect === 'reflexive' ? new Set(outer) : outer;
  for (const ref of Object.values(node.bind ?? {})) bound.add(ref);
  // Targets are chosen before anything is done, and after any cost has only been announced.
  if (readsUnbound(node.targets, bound)) return true;
  if ('ref' in node) bound.add(node.ref);
  for (const [key, child] of Object.entries(node)) {
    if (key !== 'targets' && !SELF_CONTAINED.includes(key) && readsUnbound(child, bound))
      return true;
  }
  outer.add(node.as).add(node.found);
  return false;
}

/** Why abilities that share their refs cannot work, if they cannot. Their refs are tidied. */
export function findBindingFault(abilities: readonly Ability[]): string | undefined {
  if (readsUnbound(abilities, new Set())) return 'it refers to something that is not known by then';
  const isUnread = contains(abilities, (node) => node.effect === 'pick' && node.as === undefined);
  return isUnread ? 'nothing refers to what is chosen' : undefined;
}
