import type { BuildOptions } from 'esbuild';

export const BUNDLING = {
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  logLevel: 'warning',
} satisfies BuildOptions;

/** The programs that the package starts in threads. */
export const THREADS = {
  worker: 'src/sim/worker.ts',
  'host-games': 'src/online/games/thread.ts',
  'host-desk': 'src/online/desk/jobs.ts',
};
