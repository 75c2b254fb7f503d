import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/editor/**', 'test/install/**', 'test/bench/**'],
    testTimeout: 60_000,
  },
});
