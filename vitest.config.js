import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The limit only catches a hang. Speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
