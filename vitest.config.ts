import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against a hang: no test asserts anything about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
