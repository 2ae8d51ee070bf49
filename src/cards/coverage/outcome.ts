import type { Compiled, Unread } from '../../model/definition/index.ts';
import { behaviourDigest } from '../digest.ts';
import type { CardPool } from '../pool.ts';

/** What came of compiling a card, without the definition itself. */
export interface CompileOutcome {
  name: string;
  /** Null for a card that is not supported. */
  digest: string | null;
  unread: Unread[];
  /** Whether a paragraph of it is read from a rewording. */
  reworded: boolean;
}

/** Every name must be in the pool. */
export function outcomesOf(names: readonly string[], pool: CardPool): CompileOutcome[] {
  return names.map((name) => {
    try {
      return outcomeOf(pool.find(name)!);
    } catch (cause) {
      const trace = (cause as Error).stack ?? String(cause);
      throw new Error(`The compiler failed on "${name}": ${trace}`, { cause });
    }
  });
}

function outcomeOf(compiled: Compiled): CompileOutcome {
  if (!compiled.supported)
    return { name: compiled.name, digest: null, unread: compiled.unread, reworded: false };
  const { definition } = compiled;
  return {
    name: definition.name,
    digest: behaviourDigest(definition),
    unread: [],
    reworded: definition.reworded !== undefined,
  };
}
