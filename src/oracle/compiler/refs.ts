/** Gives refs their final numbers, so that the same behaviour always has the same definition. */
import type { Ability } from '../../model/definition/index.ts';
import { walk, type DefinitionNode } from '../../model/definition/walk.ts';

/** Granted abilities and tokens were compiled by themselves, with refs of their own. */
export const SELF_CONTAINED = ['abilities', 'face', 'back', 'means', 'dungeon'];
export const RESULT_FIELDS = [
  'as',
  'found',
  'dealt',
  'excess',
  'rest',
  'inLibrary',
  'odd',
  'even',
  'highest',
  'lost',
  'ballots',
];

export function isUse(node: DefinitionNode): boolean {
  const isAmount = ['bound', 'share', 'secretNumber'].includes(node.measure as string);
  return node.select === 'bound' || isAmount || node.check === 'did';
}

function collectUses(value: unknown, used: Set<unknown>): void {
  if (typeof value !== 'object' || value === null) return;
  if (isUse(value as DefinitionNode)) used.add((value as DefinitionNode).ref);
  for (const [key, child] of Object.entries(value)) {
    if (!SELF_CONTAINED.includes(key)) collectUses(child, used);
  }
}

/** Drops the results and event roles that nothing refers to, and numbers the rest from `first`. */
export function tidyRefs(abilities: Ability[], first: number): Ability[] {
  const used = new Set<unknown>();
  collectUses(abilities, used);
  const numbers = new Map<unknown, number>();
  const numberOf = (ref: unknown): number => {
    if (!numbers.has(ref)) numbers.set(ref, first + numbers.size);
    return numbers.get(ref)!;
  };

  const tidy = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(tidy);
    const result: DefinitionNode = {};
    for (const [key, child] of Object.entries(value)) {
      if (key === 'bind') {
        const roles = Object.entries(child as object).filter(([, ref]) => used.has(ref));
        const renumbered = roles.map(([role, ref]) => [role, numberOf(ref)]);
        if (roles.length > 0) result.bind = Object.fromEntries(renumbered);
      } else if (RESULT_FIELDS.includes(key)) {
        if (used.has(child)) result[key] = numberOf(child);
      } else if (key === 'ref' || key === 'shares') {
        result[key] = numberOf(child);
      } else if (child !== undefined) {
        result[key] = SELF_CONTAINED.includes(key) ? child : tidy(child);
      }
    }
    return result;
  };
  return tidy(abilities) as Ability[];
}

export function firstFreeRef(definition: unknown): number {
  let free = 0;
  walk(definition, (node) => {
    for (const field of ['ref', 'shares', ...RESULT_FIELDS]) {
      const used = node[field];
      if (typeof used === 'number') free = Math.max(free, used + 1);
    }
  });
  return free;
}
