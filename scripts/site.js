// The built site in a real browser, for the tests and the screenshot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root } from './checkout.js';

/** The program at the path that the user has set, or else the first of these on PATH. */
export function programPath(names, chosen) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (chosen ? [chosen] : names.flatMap((name) => folders.map((folder) => join(folder, name)))).find(existsSync);
}

// The headless shell has no windows to open, and runs the tests twice as fast.
export const chromiumPath = programPath(
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'chrome', 'chrome.exe'],
  process.env.CHROMIUM,
);

export const NO_CHROMIUM =
  'Chromium was not found: install it (apt install chromium-headless-shell), or set CHROMIUM to its path.';

/** A name that the browser takes to this machine, and does not trust as it trusts localhost. */
export const SCHOOL_HOST = 'school.test';

export function chromiumOptions() {
  if (!chromiumPath) throw new Error(NO_CHROMIUM);
  const args = ['--disable-background-networking', `--host-resolver-rules=MAP ${SCHOOL_HOST} 127.0.0.1`];
  return { executablePath: chromiumPath, args };
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts `tiltyard serve` on a free loopback port, with its data under `home`. */
export async function startSite(home) {
  const port = await freePort();
  const server = spawn(process.execPath, [join(root, 'dist/cli/tiltyard.js'), 'serve', '--port', String(port)], {
    env: { PATH: process.env.PATH, HOME: home, APPDATA: home, LOCALAPPDATA: home },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(url, { method: 'HEAD' }).catch(() => false))) {
    if (server.exitCode !== null) throw new Error(`The server ended with status ${server.exitCode}.`);
    await pause(50);
  }
  const stop = async () => {
    server.kill();
    await exited;
  };
  return { url, stop };
}
