/** Checks that each ref has its value by the time that the rules read it. */
import type { Ability } from '../../model/definition/index.ts';
import { contains, type DefinitionNode } from '../../model/definition/walk.ts';
import { RESULT_FIELDS, SELF_CONTAINED, isUse } from './refs.ts';

function readsUnbound(value: unknown, outer: Set<unknown>): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const node = value as DefinitionNode;
  if (isUse(node)) return !outer.has(node.ref);
  // What a delayed or reflexive trigger binds is its own.
  const bound = node.effect === 'delay' || node.effect === 'reflexive' ? new Set(outer) : outer;
  // An event's roles are known only once it has matched.
  if (readsUnbound(node.events, bound)) return true;
  for (const ref of Object.values(node.bind ?? {})) bound.add(ref);
  // Targets are chosen before anything is done, and after any cost has only been announced.
  if (readsUnbound(node.targets, bound)) return true;
  bound.add(node.ref).add(node.shares);
  if (node.replace === 'prevent') bound.add(node.as);
  for (const [key, child] of Object.entries(node)) {
    if (key !== 'targets' && !SELF_CONTAINED.includes(key) && readsUnbound(child, bound))
      return true;
  }
  for (const field of RESULT_FIELDS) outer.add(node[field]);
  return false;
}

/** Whether the candidate is read where no test has put one in scope. */
function lacksCandidate(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const node = value as DefinitionNode;
  if (node.test === 'holds' || node.test === 'compare') return false;
  if (node.exactly !== undefined) return lacksCandidate({ ...node, exactly: undefined });
  return node.select === 'candidate' || Object.values(node).some(lacksCandidate);
}

/** Why abilities that share their refs cannot work, if they cannot. Their refs are tidied. */
export function findBindingFault(abilities: readonly Ability[]): string | undefined {
  if (readsUnbound(abilities, new Set())) return 'it refers to something that is not known by then';
  if (contains(abilities, (node) => lacksCandidate(node.events)))
    return 'it is unclear whose this is';
  if (contains(abilities, (node) => node.effect === 'piles' && node.as === undefined))
    return 'nobody chooses a pile';
  const isUnread = abilities.some(
    (one) =>
      !('means' in one) && contains(one, (node) => node.effect === 'pick' && node.as === undefined),
  );
  return isUnread ? 'nothing refers to what is chosen' : undefined;
}
