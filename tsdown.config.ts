import { defineConfig } from 'tsdown';

const shared = { platform: 'node', target: 'node20', fixedExtension: false } as const;

// Every run of the command loads these, and one bundled file loads twice as fast as their many small ones.
const NEEDED_AT_START = [
  /^commander/,
  /^env-paths/,
  /^is-safe-filename/,
  /^fastest-levenshtein/,
  /^picocolors/,
  /^zod/,
];

// These load only when they are used, but from hundreds of files, or through Node's slow reading of CommonJS.
const SLOW_TO_LOAD = [/^(kysely|papaparse|yaml)$/, /^(openskill|ramda|sort-unwind|@stdlib\/)/];
const BUNDLED = [...NEEDED_AT_START, ...SLOW_TO_LOAD];

// A thread starts from a file of its own, which it expects beside the code that starts it.
const WORKER = { 'simulation-worker': 'src/node/simulation-worker.ts' };

const cli = {
  ...shared,
  name: 'cli',
  outDir: 'dist/cli',
  dts: false,
  deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
};

export default defineConfig([
  {
    ...cli,
    entry: { tiltyard: 'src/terminal/main.ts' },
    // Left alone, the bundler cuts what every run needs into forty files, and Node takes a millisecond to load each.
    outputOptions: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
  },
  // Built apart, so that a thread does not load the command.
  { ...cli, entry: WORKER },
  {
    ...shared,
    name: 'lib',
    entry: { index: 'src/index.ts', node: 'src/node.ts', ...WORKER },
    outDir: 'dist/lib',
    dts: true,
  },
]);
