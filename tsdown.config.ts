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

// These load only when they are used, but from many files.
const SLOW_TO_LOAD = [
  /^(edmonds-blossom-fixed|kysely|papaparse|yaml)$/,
  /^(openskill|ramda|sort-unwind|@stdlib\/)/,
  /^(hono|@hono\/)/,
];

// These exist only as ES modules, or import one, and Node 22.12 warns the user when such a module is required.
const ONLY_ES = [/^(preact|saxen)/, /^(@clack\/|sisteransi|fast-string-|fast-wrap-ansi)/];
const BUNDLED = [...NEEDED_AT_START, ...SLOW_TO_LOAD, ...ONLY_ES];

// A thread starts from a file of its own, which it expects beside the code that starts it.
const WORKER = { 'simulation-worker': 'src/node/simulation-worker.ts' };

// It takes Node 4 ms to load at every start, and Commander spawns only for commands in files of their own, of which we
// have none.
const noSpawning: Rolldown.Plugin = {
  name: 'no-spawning',
  resolveId: {
    order: 'pre',
    handler: (id, importer = '') =>
      id === 'node:child_process' && /[\\/]commander[\\/]/.test(importer) ? '\0empty' : null,
  },
  load: (id) => (id === '\0empty' ? 'export {};' : null),
};

// The launcher can give V8 compiled code only for a plain script, so the command is built as CommonJS.
const commonJsFolder: Rolldown.Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

const cli = {
  ...shared,
  name: 'cli',
  outDir: 'dist/cli',
  dts: false,
  format: 'cjs',
  outExtensions: () => ({ js: '.js' }),
  // Node reads the whole file at each start, comments and all. The names stay, for stack traces.
  outputOptions: { comments: false, strict: true },
  deps: { alwaysBundle: BUNDLED, onlyBundle: BUNDLED },
};

export default defineConfig([
  {
    ...cli,
    entry: { start: 'src/terminal/main.ts' },
    plugins: [noSpawning, commonJsFolder],
    // Left alone, the bundler cuts what every run needs into forty files, and Node takes a millisecond to load each.
    outputOptions: { ...cli.outputOptions, codeSplitting: { groups: [{ name: 'initial', tags: ['$initial'] }] } },
  },
  { ...cli, entry: { tiltyard: 'src/terminal/launcher.ts' } },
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
