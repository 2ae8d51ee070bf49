import { nameKey } from '../names.ts';
import type { CompileOutcome } from './outcome.ts';

export type Digested = Pick<CompileOutcome, 'name' | 'digest'>;

/** Names of cards. */
export interface Changes {
  /** Supported now, and not before. */
  gained: string[];
  lost: string[];
  /** Supported both times, with different behaviour. */
  altered: string[];
  /** In only one of the two reports. */
  added: string[];
  removed: string[];
}

export function findChanges(before: readonly Digested[], after: readonly Digested[]): Changes {
  const changes: Changes = { gained: [], lost: [], altered: [], added: [], removed: [] };
  const earlier = new Map(before.map((card) => [nameKey(card.name), card]));
  for (const { name, digest } of after) {
    const old = earlier.get(nameKey(name));
    earlier.delete(nameKey(name));
    if (!old) changes.added.push(name);
    else if (old.digest === digest) continue;
    else if (old.digest === null) changes.gained.push(name);
    else if (digest === null) changes.lost.push(name);
    else changes.altered.push(name);
  }
  changes.removed = [...earlier.values()].map(({ name }) => name);
  return changes;
}
