import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

const CLONE = { npm_lifecycle_event: 'start', npm_package_name: 'tiltyard' };
const POWERSHELL = { PSModulePath: 'Modules' };

test.each([
  ['win32', { ...CLONE, ...POWERSHELL }, 'games\\a.json', 'npm.cmd start -- resume games\\a.json'],
  ['win32', { npm_command: 'exec' }, 'my game', 'npx.cmd tiltyard resume "my game"'],
  ['win32', POWERSHELL, "Ann's $5", "tiltyard.cmd resume 'Ann''s $5'"],
  ['darwin', { ...CLONE, ...POWERSHELL }, '0,5', `npm start '--' resume "0,5"`],
  ['linux', CLONE, 'бой.json', 'npm start -- resume бой.json'],
  ['linux', {}, "Ann's $5", "tiltyard resume 'Ann'\\''s $5'"],
])('on %s with %j, a command for %s is one that the shell takes', async (platform, env, file, line) => {
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform }, env: { value: env } }));
  // With a query Vitest loads the module itself, and so can load it afresh.
  const { commandLine } = await import('./invocation.ts?afresh');
  expect(commandLine(['resume', file])).toBe(line);
});
