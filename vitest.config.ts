import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These run on the source, and need no build.
const QUICK = { include: ['src/**/*.test.{ts,tsx}', 'test/conformance.test.ts', 'test/golden/*.test.ts'] };
const ALL = { include: ['src/**/*.test.{ts,tsx}', 'test/**/*.test.ts'], globalSetup: 'test/support/shared-site.ts' };

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === 'quick' ? QUICK : ALL),
    // Left alone, Vitest keeps one core free, which on two cores means one file at a time. And many tests wait.
    maxWorkers: availableParallelism() + (mode === 'quick' ? 0 : 1),
    // A worker loads the source and the libraries once, as plain modules, for all the files that it runs.
    isolate: false,
    execArgv: ['--import', new URL('test/support/plain-modules.js', import.meta.url).href],
    server: { deps: { external: [/\/src\/.*(?<!\.test)\.tsx?$/] } },
    setupFiles: ['test/support/each-file.ts'],
    // Only a guard against a hang: no test asserts anything about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
