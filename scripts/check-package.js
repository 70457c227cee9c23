// Installs Tiltyard as a user would, from a tarball and from a git URL, and tries the command, the imports and the types.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './checkout.js';

const TYPED_PROGRAM = `
import { dragon, duelOdds, Paladin, Session } from 'tiltyard';
import { saveRecord } from 'tiltyard/node';

export const damage: number = new Paladin('A', 100, 10, 0.1).takeDamage(40);
export const win: number = duelOdds({ hero: { hp: 500 } }).win;
const session = Session.start(dragon);
// @ts-expect-error: if this passes, the declarations have lost their types
session.play('dance');
await saveRecord('game.json', session);
`;

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

async function checkSite(command, database) {
  const server = spawn(command, ['serve', '--port', '0', '--database', database], { stdio: ['ignore', 'pipe', 2] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (!address) continue;
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${address}/dragon`)).text());
      for (const path of [script, '/api/health', '/arena/random'])
        assert.equal((await fetch(address + path)).status, 200);
      return;
    }
    assert.fail('serve printed no address');
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

async function checkInstalled(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{"type": "module", "private": true}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  const command = join(folder, 'node_modules/.bin/tiltyard');

  assert.match(run(folder, command, 'arena', '--seed', '1'), /наносит удар по/);
  writeFileSync(join(folder, 'student.py'), "hero = {'hp': 400}\ndragon = {'hp': 900}\n");
  const odds = JSON.parse(run(folder, command, 'odds', 'dragon', 'student.py', '--policy', 'attack', '--json'));
  assert.equal(odds.win.toFixed(10), '0.5927013234');
  const simulation = run(folder, command, 'simulate', 'dragon', '--runs', '2000000', '--workers', '2', '--json');
  assert.equal(JSON.parse(simulation).runs, 2_000_000);
  await checkSite(command, join(folder, 'site.db'));

  copyFileSync(join(root, 'examples/own-class.js'), join(folder, 'own-class.js'));
  assert.notEqual(run(folder, process.execPath, 'own-class.js'), '');
  writeFileSync(join(folder, 'typed.ts'), TYPED_PROGRAM);
  const strict = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', 'typed.ts'];
  execFileSync(process.execPath, [join(root, 'node_modules/typescript/bin/tsc'), ...strict], {
    cwd: folder,
    stdio: 'inherit',
  });
  console.log(`Works when installed from ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'tiltyard-package-'));
try {
  run(root, 'npm', 'pack', '--loglevel=error', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  console.log(run(root, join(root, 'node_modules/.bin/publint'), '--strict', tarball));
  await checkInstalled(join(scratch, 'from-tarball'), tarball);
  const commit = run(root, 'git', 'rev-parse', 'HEAD').trim();
  await checkInstalled(join(scratch, 'from-git'), `git+${pathToFileURL(root).href.replace(/\/$/, '')}#${commit}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
