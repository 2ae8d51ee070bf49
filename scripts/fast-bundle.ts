/** Bundles code that plays games, with two rewrites that change its speed and nothing else. */
import { build, type BuildOptions } from 'esbuild';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BUNDLING } from './bundling.ts';
import { indexLoops } from './index-loops.ts';

/**
 * esbuild turns each top-level `const` into `var`, which V8 must read again at every use. A `let`
 * that is never assigned to is a constant. An enum reads its own name, so it stays a `var`.
 */
const TOP_LEVEL_VAR = /^var (?=[\w$]+ = (?!\/\* @__PURE__ \*\/ \(\())/gm;

export async function fastBundle(options: BuildOptions): Promise<void> {
  const { outputFiles } = await build({
    ...BUNDLING,
    ...options,
    plugins: [indexLoops()],
    write: false,
  });
  for (const { path, text } of outputFiles) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(TOP_LEVEL_VAR, 'let '));
  }
}
