// What `npm start` and `npm test` need before they can run. Plain Node, because nothing may be installed yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const BUILDERS = {
  cli: ['node_modules/tsdown/dist/run.mjs', '--filter', 'cli'],
  lib: ['node_modules/tsdown/dist/run.mjs', '--filter', 'lib'],
  web: ['node_modules/vite/bin/vite.js', 'build'],
};

export const TARGETS = Object.keys(BUILDERS);

/** Quiet unless it fails, and then on stderr, so that a game's output can be piped. */
function runOrExit(command, args, options = {}) {
  const { status, error, stdout, stderr } = spawnSync(command, args, {
    cwd: root,
    stdio: ['ignore', 'pipe', 'pipe'],
    ...options,
  });
  if (status === 0) return;
  console.error(error?.message ?? `${stdout}${stderr}`);
  process.exit(status ?? 1);
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(join(root, lockFile), 'utf8')).packages;
}

function isInstalled() {
  const installedLock = 'node_modules/.package-lock.json';
  if (!existsSync(join(root, installedLock))) return false;
  const installed = packagesIn(installedLock);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

export function install() {
  if (isInstalled()) return;
  console.error('Устанавливаем зависимости… / Installing dependencies…');
  // Scripts are skipped because `prepare` would build the web site, which a terminal game does not need.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) runOrExit(process.execPath, [npm, ...args]);
  else runOrExit('npm', args, { shell: process.platform === 'win32' });
}

function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** Contents, not dates, decide what is stale: git and archives set dates as they please. */
function sourceHash() {
  const configs = readdirSync(root).filter((name) =>
    /^(package(-lock)?\.json|tsconfig\.json|.*\.config\.ts)$/.test(name),
  );
  const hash = createHash('sha256');
  for (const file of [...configs, ...filesUnder('src')].filter((name) => !name.includes('.test.')).sort()) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** A battle, played once so that the launcher has compiled code to start from. It gets none of the user's variables. */
function saveCompiled() {
  const battle = ['dist/cli/tiltyard.js', 'arena', '--seed', '1', '--lang', 'ru'];
  runOrExit(process.execPath, battle, { env: { HOME: root, TILTYARD_SAVE_COMPILED: '1' } });
}

/** Builds those of the targets that are missing or stale. */
export function build(targets) {
  const hash = sourceHash();
  for (const target of targets) {
    const stamp = join(root, 'dist', `${target}.stamp`);
    if (existsSync(join(root, 'dist', target)) && existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) continue;
    rmSync(stamp, { force: true });
    runOrExit(process.execPath, BUILDERS[target]);
    if (target === 'cli') saveCompiled();
    mkdirSync(join(root, 'dist'), { recursive: true });
    writeFileSync(stamp, hash);
  }
}
