import { spawnSync } from 'node:child_process';
import { build, install, root, TARGETS } from './checkout.js';

install();
build(TARGETS);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: root, stdio: 'inherit' }).status ?? 1;
