import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These run on the source, and need no build.
const QUICK = ['src/**/*.test.{ts,tsx}', 'test/conformance.test.ts', 'test/golden/*.test.ts'];
const BROWSER = ['test/browser/*.test.ts'];

export default defineConfig({
  test: {
    // Left alone, Vitest keeps one core free, which on two cores means one file at a time. And many tests wait.
    maxWorkers: availableParallelism() + 1,
    // A worker loads the source and the libraries once, as plain modules, for all the files that it runs.
    isolate: false,
    execArgv: ['--max-semi-space-size=64', '--import', new URL('test/support/plain-modules.js', import.meta.url).href],
    server: { deps: { external: [/\/src\/.*(?<!\.test)\.tsx?$/] } },
    setupFiles: ['test/support/each-file.ts'],
    // Only a guard against a hang: no test asserts anything about time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'browser', include: BROWSER, globalSetup: 'test/support/shared-site.ts' } },
      { extends: true, test: { name: 'built', include: ['test/**/*.test.ts'], exclude: [...QUICK, ...BROWSER] } },
      { extends: true, test: { name: 'quick', include: QUICK } },
    ],
  },
});
