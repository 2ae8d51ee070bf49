import json from '../../data/cards/bundled.json' with { type: 'json' };
import type { CardDefinition } from '../model/definition/index.ts';
import { compileCard } from '../oracle/index.ts';
import { CardPool } from './pool.ts';

/** The compiler wrote the file. The type that TypeScript infers for JSON is too wide to check. */
const definitions: unknown = json;

let bundled: CardPool | undefined;

/** The cards that ship with the package. */
export function bundledCards(): CardPool {
  bundled ??= CardPool.of(definitions as CardDefinition[], compileCard);
  return bundled;
}
