/** `--mod` stands for the `--rules`, `--cards` and `--script` of a folder's or a zip's files. */
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { explainFileError } from '../cards/node/file-errors.ts';
import { cacheFolder } from '../cards/node/store.ts';
import { writeWhole } from '../cards/node/write-whole.ts';
import { InputError } from '../model/errors.ts';
import { checkModSize, fileNameOf, kindOf, readMod, unzipMod, type ModFile } from '../mods/mod.ts';
import type { CardOptions, ModuleOptions, RulesOptions } from './options.ts';

type Options = CardOptions & ModuleOptions & RulesOptions;

async function filesIn(folder: string): Promise<ModFile[]> {
  const paths = (await readdir(folder, { recursive: true })).filter(kindOf);
  const found = await Promise.all(paths.map((path) => stat(join(folder, path))));
  checkModSize(
    folder,
    found.map(({ size }) => size),
  );
  const read = async (path: string): Promise<ModFile> => {
    return { path, bytes: await readFile(join(folder, path)) };
  };
  return Promise.all(paths.filter((_, index) => found[index]!.isFile()).map(read));
}

/** Threads and workers read scripts from files, so a zip is unpacked into the cache. */
async function unpack(path: string, size: number): Promise<string> {
  checkModSize(path, [size]);
  const zip = await readFile(path);
  const files = unzipMod(path, zip);
  await readMod(path, files);
  const digest = createHash('sha256').update(zip).digest('hex').slice(0, 12);
  const folder = join(cacheFolder(), 'mods', `${parse(path).name}-${digest}`);
  await mkdir(folder, { recursive: true });
  for (const file of files)
    await writeWhole(join(folder, fileNameOf(file.path)), new TextDecoder().decode(file.bytes));
  return folder;
}

export async function withMod(path: string, options: Options): Promise<Options> {
  let folder: string;
  let files: ModFile[];
  try {
    const found = await stat(path);
    folder = found.isDirectory() ? path : await unpack(path, found.size);
    files = await filesIn(folder);
  } catch (error) {
    throw error instanceof InputError ? error : explainFileError(path, error);
  }
  const { rules } = await readMod(path, files);
  if (rules !== null && options.rules !== undefined)
    throw new InputError(`${path} has a ruleset of its own. Leave out --rules.`);
  const pathsOf = (kind: ReturnType<typeof kindOf>): string[] =>
    files
      .filter((file) => kindOf(file.path) === kind)
      .map((file) => resolve(folder, file.path))
      .sort();
  return {
    rules: options.rules ?? pathsOf('ruleset').find((one) => fileNameOf(one) === rules?.file),
    cards: [...pathsOf('cards'), ...(options.cards ?? [])],
    script: [...pathsOf('script'), ...(options.script ?? [])],
  };
}
