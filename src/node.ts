/** The entry point `apnap/node`, for what needs the user's files. */
import { installedCards } from './cards/node/installed.ts';
import type { CardPool } from './cards/pool.ts';
import type { RulesModule } from './model/modules.ts';
import { findModules, importModules } from './sim/code-files.ts';

/** The bundled cards, and those of `apnap cards sync` and `apnap cards import`. */
export function importedCards(): Promise<CardPool> {
  return installedCards([], (problem) => process.emitWarning(problem));
}

/** Runs a module's file in a sandbox. What it gives goes into `modules`, as any module does. */
export async function loadScript(path: string): Promise<RulesModule> {
  const [module] = await importModules(await findModules({ script: [path] }));
  return module!;
}
