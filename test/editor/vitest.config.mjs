import { defineConfig } from 'vitest/config';

// Every wait is for a condition, so a generous limit costs nothing until a test fails.
export default defineConfig({
  test: {
    include: ['test/editor/*.test.ts'],
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
