import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { TiltyardError } from '../engine/errors.ts';
import type { PageAssets } from '../views/layout.tsx';

// The same path leads there from src/server and from dist/cli.
const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url));

interface Chunk {
  readonly file: string;
  readonly css?: readonly string[];
  readonly imports?: readonly string[];
}

type Manifest = Readonly<Record<string, Chunk>>;

let manifest: Manifest | undefined;

function readManifest(): Manifest {
  const file = join(BUILT, 'manifest.json');
  if (existsSync(file)) return JSON.parse(readFileSync(file, 'utf8'));
  throw new TiltyardError('unsupported', {
    ru: 'Страницы сайта ещё не собраны. Запустите: npm start -- serve',
    en: 'The pages of the site are not built yet. Run: npm start -- serve',
  });
}

/** A chunk after all that it imports, which is the order that their stylesheets need. */
function withImports(chunks: Manifest, key: string, seen = new Set<string>()): Chunk[] {
  const chunk = chunks[key];
  if (!chunk || seen.has(key)) return [];
  seen.add(key);
  return [...(chunk.imports ?? []).flatMap((name) => withImports(chunks, name, seen)), chunk];
}

/** What a page loads: the site's stylesheet, and whatever was built from `src/web/ENTRY/entry.*`. */
export function pageAssets(entry?: string): PageAssets {
  manifest ??= readManifest();
  const chunks = manifest;
  const keys = Object.keys(chunks);
  const entries = ['site', entry].flatMap((name) => keys.filter((key) => key.startsWith(`${name}/entry.`)));
  const needed = entries.flatMap((key) => withImports(chunks, key));
  const files = [...new Set(needed.flatMap(({ file, css = [] }) => [file, ...css]))].map((file) => `/${file}`);
  const code = files.filter((file) => file.endsWith('.js'));
  const scripts = code.filter((file) => entries.some((key) => file === `/${chunks[key]?.file}`));
  return {
    styles: files.filter((file) => file.endsWith('.css')),
    scripts,
    preloads: code.filter((file) => !scripts.includes(file)),
  };
}

/** The built files. Those under /assets carry a hash in their names, and so never change. */
export function assetRoutes(): Hono {
  manifest ??= readManifest();
  const files = (caching: string): ReturnType<typeof serveStatic> =>
    serveStatic({ root: BUILT, precompressed: true, onFound: (_path, c) => c.header('Cache-Control', caching) });
  return new Hono()
    .get('/assets/*', files('public, max-age=31536000, immutable'))
    .on('GET', ['/icons.svg', '/favicon.svg', '/font-licences.txt'], etag(), files('no-cache'));
}
