import { build } from 'esbuild';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

import { SUBPATHS, writeDeclarations } from './declarations.ts';
import { BUNDLING, THREADS } from './bundling.ts';
import { buildSite } from './site.ts';

const COMMAND = 'dist/cli.js';

async function bundle(): Promise<void> {
  // Chunks lie beside the entries, so `new URL('./worker.js', import.meta.url)` holds in each.
  await build({
    ...BUNDLING,
    entryPoints: { ...SUBPATHS, cli: 'src/cli/main.ts', ...THREADS },
    outdir: 'dist',
    splitting: true,
  });
}

function makeExecutable(path: string): void {
  const code = readFileSync(path, 'utf8');
  if (!code.startsWith('#!')) writeFileSync(path, `#!/usr/bin/env node\n${code}`);
  chmodSync(path, 0o755);
}

rmSync('dist', { recursive: true, force: true });
await bundle();
makeExecutable(COMMAND);
await buildSite('dist/table');
writeDeclarations();
