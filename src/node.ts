/** The entry point `apnap/node`, for what needs the user's files. */
import { installedCards } from './cards/node/installed.ts';
import type { CardPool } from './cards/pool.ts';

/** The bundled cards, and those of `apnap cards sync` and `apnap cards import`. */
export function importedCards(): Promise<CardPool> {
  return installedCards([], (problem) => process.emitWarning(problem));
}
