import type { BuildOptions } from 'esbuild';

export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  logLevel: 'warning',
} satisfies BuildOptions;
