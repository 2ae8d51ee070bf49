import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { OPTIMISER_FLAGS } from './src/cli/optimiser.ts';
import { compiledSource } from './test/support/compiled.js';

/** These replace source files with mocks, which only Vitest's own loader can do. */
const MOCKING = ['test/cli/faults.test.ts'];

const common = {
  // No test may see the user's imported cards, or reach Scryfall.
  env: { APNAP_CACHE: join(tmpdir(), `apnap-${randomUUID()}`), APNAP_SCRYFALL_API: 'none' },
  execArgv: OPTIMISER_FLAGS,
  // The limit only catches a hang. Speed is measured by the benchmark.
  testTimeout: 120_000,
  hookTimeout: 120_000,
};

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [compiledSource],
        test: {
          ...common,
          name: 'compiled',
          include: ['test/**/*.test.ts'],
          exclude: MOCKING,
          // Files that share a process load the cards and optimise the rules only once.
          isolate: false,
          restoreMocks: true,
          unstubGlobals: true,
          globalSetup: 'test/support/compiled.js',
        },
      },
      { test: { ...common, name: 'mocked', include: MOCKING } },
    ],
  },
});
