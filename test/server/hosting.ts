// The set-ups of docs/hosting.md, taken from its own text.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, SCHOOL_HOST } from '../../scripts/site.js';
import { root, sandbox } from '../support/command.ts';

const MANUAL = readFileSync(join(root, 'docs/hosting.md'), 'utf8');

export function documented(pattern: RegExp) {
  const match = pattern.exec(MANUAL);
  if (!match) throw new Error(`docs/hosting.md has nothing like ${pattern}`);
  return match[1] ?? match[0];
}

function pathOf(program: string) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** `test`, skipped while one of these programs is missing, unless TILTYARD_REQUIRE_ALL=1. */
export function testWith(...programs: string[]) {
  const missing = programs.filter((program) => !pathOf(program));
  const skipped = missing.length > 0 && process.env.TILTYARD_REQUIRE_ALL !== '1';
  if (skipped) process.stderr.write(`Skipped a test of hosting. It needs ${missing.join(' and ')}.\n`);
  return test.skipIf(skipped);
}

/** The files of a certificate that signs itself. */
export function certificate() {
  const folder = mkdtempSync(join(sandbox, 'tls-'));
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'pipe' });
  return { key, cert };
}

/** A real nginx in front of `url`, until the running test ends. Returns the public address. */
export async function nginxBefore(url: string, scheme: 'http' | 'https') {
  const folder = mkdtempSync(join(sandbox, 'nginx-'));
  const port = await freePort();
  const tls = scheme === 'https' && certificate();
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http {
      access_log off;
      ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
      server {
        listen 127.0.0.1:${port} ${tls ? `ssl; ssl_certificate ${tls.cert}; ssl_certificate_key ${tls.key}` : ''};
        ${documented(/```nginx\n(.*?)```/s).replace('http://127.0.0.1:3000', url)}
      }
    }`,
  );
  const nginx = spawn(pathOf('nginx') ?? 'nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  await once(nginx, 'spawn');
  const ended = once(nginx, 'close');
  onTestFinished(async () => {
    nginx.kill();
    await ended;
  });
  const knock = () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(() => socket.destroy());
  };
  await expect.poll(knock, { timeout: 30_000 }).toBeDefined();
  return `${scheme}://${SCHOOL_HOST}:${port}`;
}
