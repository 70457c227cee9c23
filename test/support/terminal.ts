import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { command, environment, root, sandbox } from './command.ts';

export const KEYS = { enter: '\r', down: '\u001b[B', up: '\u001b[A', ctrlC: '\u0003', ctrlD: '\u0004' };

/** An environment with a home folder of its own. */
export function newHome() {
  const home = mkdtempSync(join(sandbox, 'home-'));
  return { HOME: home, APPDATA: home, LOCALAPPDATA: home };
}

/** Runs the built command as if on a terminal. */
export function onTerminal(args: string[], env: Record<string, string> = newHome()) {
  const preload = new URL('as-terminal.js', import.meta.url).href;
  const child = spawn(process.execPath, ['--import', preload, command, ...args], {
    cwd: root,
    env: { ...environment, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let raw = '';
  let stderr = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    raw += chunk;
  });
  child.stderr.setEncoding('utf8').on('data', (chunk) => {
    stderr += chunk;
  });
  const closed = once(child, 'close');
  const text = () => stripVTControlCharacters(raw);
  return {
    child,
    /** Waits for a text that has not been waited for yet, then presses the keys. */
    async after(expected: string, keys = '') {
      await vi.waitFor(
        () => {
          const at = text().indexOf(expected, seen);
          if (at < 0) throw new Error(`"${expected}" did not appear in:\n${text().slice(seen)}\n${stderr}`);
          seen = at + expected.length;
        },
        { timeout: 60_000, interval: 10 },
      );
      if (keys) child.stdin.write(keys);
    },
    async ended() {
      const [status] = await closed;
      return { status, raw, text: text(), stderr };
    },
  };
}
