import { SAVE_FORMAT } from '../../engine/saves/save.ts';
import { InputError } from '../../model/errors.ts';
import { makeScenario } from '../../proof/index.ts';
import { findModules, importModules } from '../../sim/code-files.ts';
import { Exit } from '../exit.ts';
import type { ModuleOptions, OutputOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { labelOf, readText } from '../read-text.ts';

export interface ScenarioOptions extends OutputOptions, ModuleOptions {
  readonly plain?: boolean;
}

export async function scenario(path: string, options: ScenarioOptions): Promise<CommandOutput> {
  const save = await readText(path, SAVE_FORMAT.mostMegabytes);
  const modules = await importModules(await findModules(options));
  try {
    const text = makeScenario(save, { plain: options.plain, modules });
    return { exit: Exit.Done, json: { scenario: text }, lines: text.trimEnd().split('\n') };
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${labelOf(path)}: ${error.message}`);
    throw error;
  }
}
