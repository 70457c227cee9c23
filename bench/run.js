// Usage: npm run bench [-- PART…]
// A part is a file in bench/parts whose default export returns rows: see Row in bench/measure.ts.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join, parse } from 'node:path';
import { build, install, root, TARGETS } from '../scripts/checkout.js';

const folder = join(root, 'bench');
const parts = new Map(
  readdirSync(join(folder, 'parts')).map((file) => [parse(file).name, join(folder, 'parts', file)]),
);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : [...parts.keys()];
const unknown = wanted.filter((name) => !parts.has(name));
if (unknown.length > 0) {
  console.error(`Unknown part: ${unknown.join(', ')}. The parts are ${[...parts.keys()].join(', ')}.`);
  process.exit(2);
}

install();
build(TARGETS);
// Parts are bundled so that they can import the TypeScript source. `tiltyard` itself stays the built package.
const tsdown = await import('tsdown');
await tsdown.build({
  config: false,
  cwd: root,
  entry: Object.fromEntries(wanted.map((name) => [name, parts.get(name)])),
  outDir: join(folder, 'dist'),
  platform: 'node',
  fixedExtension: false,
  dts: false,
  logLevel: 'error',
  deps: { skipNodeModulesBundle: true, neverBundle: [/^tiltyard/] },
});

/** Each part gets a process of its own, so that none warms up or fills memory for the next. */
async function rowsOf(name) {
  let rows = [{ work: `The part "${name}"`, measured: 'failed', met: false }];
  const child = fork(join(folder, 'run-part.js'), [name], { cwd: root, stdio: ['ignore', 2, 2, 'ipc'] });
  child.on('message', (message) => {
    rows = message;
  });
  await once(child, 'close');
  return rows;
}

console.log(`Node ${process.versions.node}, ${process.platform}, ${availableParallelism()} × ${cpus()[0]?.model}\n`);
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|');
for (const name of wanted) {
  for (const { work, measured, target = '', met } of await rowsOf(name)) {
    console.log(`| ${work} | ${measured} | ${target} | ${met === undefined ? '' : met ? 'yes' : '**no**'} |`);
    if (met === false) process.exitCode = 1;
  }
}
