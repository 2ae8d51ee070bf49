/** What a worker thread runs for `compileAll`. */
import { Tinypool } from 'tinypool';
import type { OracleCard } from '../../model/definition/index.ts';
import { bundledCards } from '../bundled.ts';
import { outcomesOf, type CompileOutcome } from '../coverage/outcome.ts';
import type { CardPool } from '../pool.ts';

/** A module that is only ever imported on demand is built into a file of its own. */
export const filename = import.meta.url;

let pool: CardPool | undefined;

export default function compile(names: readonly string[]): CompileOutcome[] {
  pool ??= bundledCards().with(Tinypool.workerData as OracleCard[]);
  return outcomesOf(names, pool);
}
