/** The entry point `apnap/node`, for what needs the user's files. */
import { installedCards } from './cards/node/installed.ts';
import { readListings } from './cards/node/read-card-file.ts';
import type { CardPool } from './cards/pool.ts';
import type { RulesModule } from './model/modules.ts';
import { findModules, importModules } from './sim/code-files.ts';

/**
 * The bundled cards, and those of `apnap cards sync` and `apnap cards import`. Each of `files` adds
 * its cards, as with `--cards`.
 */
export async function importedCards(...files: string[]): Promise<CardPool> {
  const warn = (problem: string): void => process.emitWarning(problem);
  const added = await Promise.all(files.map((path) => readListings(path, warn)));
  return installedCards(added.flat(), warn);
}

/** Runs a module's file in a sandbox. What it gives goes into `modules`, as any module does. */
export async function loadScript(path: string): Promise<RulesModule> {
  const [module] = await importModules(await findModules({ script: [path] }));
  return module!;
}
