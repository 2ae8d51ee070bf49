/** The mod that was dropped on the table, and the scripts that a game runs. */
import type { RulesModule } from '../model/modules.ts';
import type { Mod } from '../mods/mod.ts';
import type { Script } from '../mods/sandbox/machine.ts';
import type { Given } from './shelf.ts';

/** What the browser supplies. */
export interface ModSupplies {
  read: () => Promise<Mod | undefined>;
  write: (mod: Mod | undefined) => Promise<void>;
  /** QuickJS's WebAssembly. */
  quickJs: () => Promise<Uint8Array>;
}

/** A zip, or one of the files of a folder. */
export interface DroppedFile {
  path: string;
  blob: Blob;
}

/** Its ruleset and its scripts take the place of the command line's. */
export function withMod(given: Given, mod: Mod | undefined): Given {
  if (mod === undefined) return given;
  return {
    ...given,
    cards: [...given.cards, ...mod.cards],
    ruleset: mod.rules?.ruleset ?? null,
    scripts: mod.scripts,
  };
}

export async function readDropped(name: string, dropped: readonly DroppedFile[]): Promise<Mod> {
  const { checkModSize, kindOf, readMod, unzipMod } = await import('../mods/mod.ts');
  const isZip = dropped.length === 1 && /\.zip$/i.test(dropped[0]!.path);
  const wanted = isZip ? dropped : dropped.filter(({ path }) => kindOf(path));
  checkModSize(
    name,
    wanted.map(({ blob }) => blob.size),
  );
  const files = await Promise.all(
    wanted.map(async ({ path, blob }) => ({
      path,
      bytes: new Uint8Array(await blob.arrayBuffer()),
    })),
  );
  return readMod(name.replace(/\.zip$/i, ''), isZip ? unzipMod(name, files[0]!.bytes) : files);
}

/** Loads the sandbox when a script is first wanted, and keeps the last game's scripts. */
export class Sandboxes {
  readonly #quickJs: ModSupplies['quickJs'];
  #wasm: Uint8Array | undefined;
  #last: { key: string; modules: RulesModule[] } | undefined;

  constructor(quickJs: ModSupplies['quickJs']) {
    this.#quickJs = quickJs;
  }

  async modulesOf(scripts: readonly Script[] = []): Promise<RulesModule[]> {
    if (scripts.length === 0) return [];
    const key = JSON.stringify(scripts);
    if (this.#last?.key === key) return this.#last.modules;
    const { loadScript } = await import('../mods/script.ts');
    const wasm = (this.#wasm ??= await this.#quickJs());
    const modules = await Promise.all(scripts.map((script) => loadScript(script, wasm)));
    this.#last = { key, modules };
    return modules;
  }
}
