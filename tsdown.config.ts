import { defineConfig, type Rolldown } from 'tsdown';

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
const SLOW_TO_LOAD = [/^(edmonds-blossom-fixed|kysely|papaparse|yaml)$/, /^(openskill|ramda|sort-unwind|@stdlib\/)/];
const BUNDLED = [...NEEDED_AT_START, ...SLOW_TO_LOAD];

// A thread starts from a file of its own, which it expects beside the code that starts it.
const WORKER = { 'simulation-worker': 'src/node/simulation-worker.ts' };

// Each of these takes Node 4 ms to load at every start. Commander spawns only for commands in files of their own, of
// which we have none; and importing `node:process` runs every getter of the global that it stands for.
const STAND_INS = [
  { user: /[\\/]commander[\\/]/, id: 'node:child_process', code: 'export {};' },
  { user: /[\\/]env-paths[\\/]/, id: 'node:process', code: 'export default process;' },
];

const standIns: Rolldown.Plugin = {
  name: 'stand-ins',
  resolveId: {
    order: 'pre',
    handler: (id, importer = '') =>
      STAND_INS.some((one) => one.id === id && one.user.test(importer)) ? `\0${id}` : null,
  },
  load: (id) => STAND_INS.find((one) => `\0${one.id}` === id)?.code,
};

const cli = {
  ...shared,
  name: 'cli',
  outDir: 'dist/cli',
  dts: false,
  plugins: [standIns],
  // Node reads the whole file at each start, comments and all. The names stay, for stack traces.
  outputOptions: { comments: false },
  deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
};

export default defineConfig([
  {
    ...cli,
    entry: { tiltyard: 'src/terminal/main.ts' },
    // Left alone, the bundler cuts what every run needs into forty files, and Node takes a millisecond to load each.
    outputOptions: { ...cli.outputOptions, codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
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
