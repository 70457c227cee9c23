import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const command = join(root, 'dist/cli/tiltyard.js');

/** A folder that is empty for each test file. It is the command's home too, so no test touches a real user's data. */
export const sandbox = join(tmpdir(), `tiltyard-test-${process.pid}`);

export const environment = { PATH: process.env.PATH, HOME: sandbox, APPDATA: sandbox, LOCALAPPDATA: sandbox };

export function sandboxFile(name: string, content: string | Uint8Array) {
  writeFileSync(join(sandbox, name), content);
  return join(sandbox, name);
}

/** Runs the built command, piped, in the checkout's root. `input` is typed one line at a time. */
export function tiltyard(args: string[], input: string[] | Uint8Array = [], env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    cwd: root,
    env: { ...environment, ...env },
    input: Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

export function jsonLines(text: string) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
