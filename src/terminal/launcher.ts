#!/usr/bin/env node
// Compiling is a third of a short run, so the build leaves V8's compiled form of the command beside it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const start = join(__dirname, 'start.js');
// Compiled code suits only the Node that made it. Any other finds no file, and compiles as usual.
const compiled = join(__dirname, `start-${process.version}-${process.platform}-${process.arch}.cache`);

function readCompiled(): Buffer | undefined {
  try {
    return readFileSync(compiled);
  } catch {
    return undefined;
  }
}

const script = new Script(
  `(function (exports, require, module, __filename, __dirname) {${readFileSync(start, 'utf8')}\n})`,
  {
    filename: start,
    cachedData: readCompiled(),
  },
);
// At the end of a run, when the functions that it called have been compiled too.
if (process.env.TILTYARD_SAVE_COMPILED) process.on('exit', () => writeFileSync(compiled, script.createCachedData()));

// What a command loads later requires that file, and must get this run of it.
require.cache[start] = module;
script.runInThisContext()(module.exports, require, module, start, __dirname);
