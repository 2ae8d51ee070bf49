/** A mod: a ruleset, cards, scripts and decks, in a folder or a zip. Reading one runs nothing. */
import { unzipSync } from 'fflate';
import { parseCardFile } from '../cards/import/card-file.ts';
import type { CardListing } from '../cards/import/catalogue.ts';
import { parseRuleset } from '../engine/rulesets/parse.ts';
import { InputError } from '../model/errors.ts';
import type { Ruleset } from '../model/ruleset.ts';
import type { Script } from './sandbox/machine.ts';

export interface ModFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** It is JSON. */
export interface Mod {
  readonly name: string;
  readonly rules: { readonly file: string; readonly ruleset: Ruleset } | null;
  readonly cards: readonly CardListing[];
  readonly scripts: readonly Script[];
  readonly decks: readonly { readonly name: string; readonly text: string }[];
}

export const MOST_MOD_BYTES = 4_000_000;
export const MOST_MOD_FILES = 100;

const KINDS = { ruleset: /\.toml$/i, cards: /\.ya?ml$/i, script: /\.m?js$/i, deck: /\.txt$/i };
const NOT_OF_THE_MOD = /(^|\/)(\.|__MACOSX\/|node_modules\/|(readme|licen[cs]e|notice)\b[^/]*$)/i;

export function fileNameOf(path: string): string {
  return path.split(/[/\\]/).at(-1)!;
}

/** Any other file is passed over. */
export function kindOf(path: string): keyof typeof KINDS | undefined {
  if (NOT_OF_THE_MOD.test(path.replaceAll('\\', '/'))) return undefined;
  return (Object.keys(KINDS) as (keyof typeof KINDS)[]).find((kind) => KINDS[kind].test(path));
}

/** `sizes` are those of its files, in bytes. */
export function checkModSize(name: string, sizes: readonly number[]): void {
  const bytes = sizes.reduce((total, size) => total + size, 0);
  if (sizes.length <= MOST_MOD_FILES && bytes <= MOST_MOD_BYTES) return;
  throw new InputError(
    `${name}: a mod is limited to ${MOST_MOD_FILES} files and ${MOST_MOD_BYTES / 1e6} MB.`,
  );
}

export function unzipMod(name: string, zip: Uint8Array): ModFile[] {
  checkModSize(name, [zip.length]);
  const sizes: number[] = [];
  try {
    const files = unzipSync(zip, {
      filter: ({ name: path, originalSize }) => {
        if (kindOf(path) === undefined) return false;
        sizes.push(originalSize);
        checkModSize(name, sizes);
        return true;
      },
    });
    return Object.entries(files).map(([path, bytes]) => ({ path, bytes }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: this is not a whole zip file. A mod is a zip or a folder.`);
  }
}

/** Files are known by their names, in whichever of its folders they lie. */
export async function readMod(name: string, all: readonly ModFile[]): Promise<Mod> {
  const files = all
    .filter(({ path }) => kindOf(path) !== undefined)
    .map(({ path, bytes }) => ({ file: fileNameOf(path), bytes, kind: kindOf(path) }))
    .sort((one, other) => Number(one.file > other.file) - Number(one.file < other.file));
  checkModSize(
    name,
    files.map(({ bytes }) => bytes.length),
  );
  const twice = files.find(({ file }, index) => files[index - 1]?.file === file);
  if (twice) throw new InputError(`${name}: two of its files are named ${twice.file}. Rename one.`);
  if (files.every(({ kind }) => kind === 'deck')) {
    const parts = 'a ruleset (.toml), cards (.yaml) or scripts (.js)';
    throw new InputError(`${name}: this is not a mod, which has ${parts}.`);
  }
  const textsOf = (wanted: keyof typeof KINDS): Script[] =>
    files
      .filter(({ kind }) => kind === wanted)
      .map(({ file, bytes }) => ({ file, source: new TextDecoder().decode(bytes) }));
  const cards: CardListing[] = [];
  for (const { file, bytes } of files.filter(({ kind }) => kind === 'cards'))
    cards.push(...(await parseCardFile(once(bytes), file)));
  return {
    name,
    rules: rulesOf(name, textsOf('ruleset')),
    cards,
    scripts: textsOf('script'),
    decks: textsOf('deck').map(({ file, source }) => {
      return { name: `${name}: ${file.replace(KINDS.deck, '')}`, text: source };
    }),
  };
}

async function* once(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield await Promise.resolve(bytes);
}

/** The one that no other extends. None can extend a file that is not in the mod. */
function rulesOf(name: string, texts: readonly Script[]): Mod['rules'] {
  const extended = new Set<string>();
  const read = ({ file, source }: Script, chain: readonly string[]): Ruleset =>
    parseRuleset(source, {
      file,
      resolve(wanted) {
        const base = texts.find((text) => text.file === wanted.replace(/^\.\//, ''));
        if (base === undefined || chain.includes(base.file)) return undefined;
        extended.add(base.file);
        return read(base, [...chain, base.file]);
      },
    });
  const all = texts.map((text) => ({ file: text.file, ruleset: read(text, [text.file]) }));
  const [top, another] = all.filter(({ file }) => !extended.has(file));
  if (top === undefined || another === undefined) return top ?? null;
  throw new InputError(`${name}: it has two rulesets, ${top.file} and ${another.file}. Keep one.`);
}
