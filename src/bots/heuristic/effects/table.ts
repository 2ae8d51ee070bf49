/** The one table of every kind of effect. A new kind needs an entry here or in a part of it. */
import type { Effect } from '../../../model/definition/index.ts';
import { walk } from '../../../model/definition/walk.ts';
import { roleMask, type EffectEntry, type Entries } from './entry.ts';
import { flowEntries } from './flow.ts';
import { objectEntries } from './objects.ts';
import { playerEntries } from './players.ts';

const ONE_ATTACK = 0.25;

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
    const worth = typeof typical === 'number' ? typical : typical(effect);
    total += lastingShare(effect, effects) * worth;
  }
  return total;
}

/** The share of its worth that an effect keeps: tokens that are gone after a turn get one attack. */
export function lastingShare(effect: Effect, list: readonly Effect[]): number {
  if (effect.effect !== 'createTokens' || effect.as === undefined) return 1;
  const removesThem = (later: Effect): boolean =>
    (later.effect === 'sacrifice' || (later.effect === 'move' && later.to === 'exile')) &&
    later.what.select === 'bound' &&
    later.what.ref === effect.as;
  const isFleeting = list.some(
    (other) => other.effect === 'delay' && other.trigger.effects.some(removesThem),
  );
  return isFleeting ? ONE_ATTACK : 1;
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
