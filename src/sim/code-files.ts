/** A user's code, which is run only because a command line names its file. */
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../model/errors.ts';
import type { RulesModule } from '../model/modules.ts';

/** Each thread imports it. */
export interface CodeFile {
  /** The path as the user gave it. */
  readonly name: string;
  readonly url: string;
  /** Of the file's bytes. Workers on other machines know it by this. */
  readonly digest: string;
  /** It is a module that runs in the sandbox. */
  readonly isScript?: true;
}

/** `what` is what the file should hold, for the message. */
export async function findCode(path: string, what: string): Promise<CodeFile> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'ENOENT' ? 'there is no such file' : error.message;
    throw new InputError(`${path}: ${cause}. Give the path of ${what}.`);
  });
  return {
    name: path,
    url: pathToFileURL(path).href,
    digest: createHash('sha256').update(bytes).digest('hex'),
  };
}

/** The paths of `--module` and of `--script`. */
export interface ModulePaths {
  readonly module?: readonly string[];
  readonly script?: readonly string[];
}

export function findModules({ module = [], script = [] }: ModulePaths): Promise<CodeFile[]> {
  const find = (path: string): Promise<CodeFile> => findCode(path, "a module's JavaScript file");
  const findScript = async (path: string): Promise<CodeFile> => {
    return { ...(await find(path)), isScript: true };
  };
  return Promise.all([...module.map(find), ...script.map(findScript)]);
}

export function importModules(files: readonly CodeFile[] = []): Promise<RulesModule[]> {
  return Promise.all(
    files.map(async ({ name, url, isScript }) => {
      if (isScript) {
        const { sandboxed } = await import('../mods/node.ts');
        return sandboxed(name, await readFile(fileURLToPath(url), 'utf8'));
      }
      const exported = (await import(url).catch((error: unknown) => {
        throw new InputError(`${name}: the module could not be loaded. ${String(error)}`);
      })) as { default?: Partial<RulesModule> };
      if (typeof exported.default !== 'object' || typeof exported.default?.name !== 'string') {
        throw new InputError(
          `${name}: this is not a module. Its default export must be an object with a name.`,
        );
      }
      return exported.default as RulesModule;
    }),
  );
}
