import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { TiltyardError } from '../engine/errors.ts';

// The same path leads there from src/server and from dist/cli.
const BUILD_SCRIPT = fileURLToPath(new URL('../../scripts/build.js', import.meta.url));

/** In a checkout, builds the pages if they are missing or stale. The package ships them built, and has no script. */
export function buildPagesInCheckout(): void {
  if (!existsSync(BUILD_SCRIPT)) return;
  const { status } = spawnSync(process.execPath, [BUILD_SCRIPT, 'web'], { stdio: ['ignore', 'ignore', 'inherit'] });
  if (status === 0) return;
  throw new TiltyardError('unsupported', {
    ru: 'Не удалось собрать страницы сайта. Попробуйте: npm start -- serve',
    en: 'The pages of the site could not be built. Try: npm start -- serve',
  });
}
