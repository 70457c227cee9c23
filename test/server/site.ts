import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { Random } from '../../src/engine/random.ts';
import { randomBuild } from '../../src/games/arena/builds.ts';
import { createApp } from '../../src/server/app.ts';
import { ALLOWANCES } from '../../src/server/http/rates.ts';
import { listen } from '../../src/server/listen.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { command, environment } from '../support/command.ts';
import { freshFile } from './databases.ts';

/** A legal build, whatever the prices are. */
export const buildFor = (name: string) => randomBuild(new Random(name, 'deal'));

/** The site in this process, until the running test ends. It is far cheaper than `startServer`. */
export async function startApp({ location = '', trustProxy = false, allowances = ALLOWANCES, shared = [] } = {}) {
  const database = await openDatabase(location || (await freshFile()));
  const reports: string[] = [];
  const stopping = new AbortController();
  const app = createApp(database, {
    trustProxy,
    allowances: allowances && { ...ALLOWANCES, ...allowances },
    report: ({ en }) => reports.push(en),
    stopping: stopping.signal,
    sharedOrigins: () => shared,
  });
  const site = await listen(app, '127.0.0.1', 0);
  const stop = async () => {
    if (stopping.signal.aborted) return;
    const drained = site.drain();
    stopping.abort();
    await drained;
    await database.queries.destroy();
  };
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${site.address.port}`, queries: database.queries, reports, stop };
}

/** The built `tiltyard serve` on a free port, until the running test ends. */
export async function startServer(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [command, 'serve', '--port', '0', '--lang', 'en', ...args], {
    env: { ...environment, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = once(child, 'close').then(([status]) => status);
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  const printed = async (text: string) => {
    while (!output.stdout.includes(text)) {
      const exited = await Promise.race([once(child.stdout, 'data').then(() => false), ended.then(() => true)]);
      if (exited && !output.stdout.includes(text)) throw new Error(`The server ended: ${output.stderr}`);
    }
  };
  await printed('Ctrl-C');
  return { url: /http:\S+/.exec(output.stdout)?.[0] ?? '', output, printed, stop, child };
}

/** A client with a cookie jar of its own. It follows no redirect. */
export class Guest {
  cookie = '';

  constructor(
    public url: string,
    protected readonly headers: Record<string, string> = {},
  ) {}

  async request(path: string, init: RequestInit = {}) {
    const headers = { cookie: this.cookie, ...this.headers, ...init.headers };
    const response = await fetch(this.url + path, { redirect: 'manual', ...init, headers });
    const owner = response.headers.getSetCookie().find((cookie) => cookie.startsWith('tiltyard_owner='));
    this.cookie = owner?.split(';')[0] ?? this.cookie;
    const text = await response.text();
    const body = text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body };
  }

  post(path: string, data?: unknown, headers: Record<string, string> = {}) {
    return this.request(path, { method: 'POST', body: JSON.stringify(data), headers });
  }

  submit(path: string, fields: Record<string, string> = {}, headers: Record<string, string> = {}) {
    return this.request(path, { method: 'POST', body: new URLSearchParams(fields), headers });
  }

  async enlist(name: string) {
    const { status, body } = await this.post('/api/fighters', { name, ...buildFor(name) });
    expect(status).toBe(201);
    return body;
  }
}
