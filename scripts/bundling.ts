import type { BuildOptions } from 'esbuild';

/** The benchmark is bundled like the package, so that it times the code that users run. */
export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  logLevel: 'warning',
} satisfies BuildOptions;
