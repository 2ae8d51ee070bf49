/** The one table of every kind of effect. A new kind needs an entry here or in a part of it. */
import type { Effect } from '../../../model/definition/index.ts';
import { walk } from '../../../model/definition/walk.ts';
import { roleMask, type EffectEntry, type Entries } from './entry.ts';
import { flowEntries } from './flow.ts';
import { objectEntries } from './objects.ts';
import { playerEntries } from './players.ts';

let table: Entries | undefined;

/** Entries call back into the appraisal, so the table is put together on first use. */
export function entryOf(effect: Effect): EffectEntry<Effect> {
  table ??= { ...flowEntries(), ...objectEntries(), ...playerEntries() };
  return table[effect.effect] as EffectEntry<Effect>;
}

/** What effects yield each time, in no game in particular. */
export function yieldOf(effects: readonly Effect[]): number {
  let total = 0;
  for (const effect of effects) {
    const { typical } = entryOf(effect);
    total += typeof typical === 'number' ? typical : typical(effect);
  }
  return total;
}

/** A bit for each of `ROLES` that an effect somewhere in the definition has. */
export function rolesIn(definition: unknown): number {
  let roles = 0;
  walk(definition, (node) => {
    if (typeof node.effect !== 'string') return;
    const effect = node as Effect;
    const { role } = entryOf(effect);
    if (role !== null) roles |= roleMask(typeof role === 'string' ? role : role(effect));
  });
  return roles;
}
