// Usage: node scripts/test.js [--quick] [VITEST ARGUMENTS…]
import { spawnSync } from 'node:child_process';
import { build, install, root, TARGETS } from './checkout.js';

const given = process.argv.slice(2);
const isQuick = given[0] === '--quick';

install();
if (!isQuick) build(TARGETS);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', ...(isQuick ? ['--mode=quick', ...given.slice(1)] : given)];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: root, stdio: 'inherit' }).status ?? 1;
