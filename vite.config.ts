import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

const require = createRequire(import.meta.url);
const source = fileURLToPath(new URL('src', import.meta.url));
const web = join(source, 'web');

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name));
}

/** Gathers every icon that the source names as "game-icons:NAME" into one sprite. */
function iconSprite(): Plugin {
  return {
    name: 'icon-sprite',
    generateBundle() {
      const { icons } = require('@iconify-json/game-icons/icons.json');
      const text = filesUnder(source)
        .filter((file) => /\.tsx?$/.test(file))
        .map((file) => readFileSync(file, 'utf8'))
        .join('\n');
      const symbols = [...new Set(text.match(/(?<=game-icons:)[a-z0-9-]+/g))].sort().map((name) => {
        const icon = icons[name] ?? this.error(`game-icons has no icon "${name}"`);
        return `<symbol id="${name}" viewBox="0 0 512 512">${icon.body}</symbol>`;
      });
      const sprite = `<svg xmlns="http://www.w3.org/2000/svg">${symbols.join('')}</svg>`;
      this.emitFile({ type: 'asset', fileName: 'icons.svg', source: sprite });
    },
  };
}

/** The fonts' licence must travel with them, and Vite gathers only those of scripts. */
function fontLicences(): Plugin {
  return {
    name: 'font-licences',
    generateBundle() {
      const styles = readFileSync(join(web, 'site/entry.css'), 'utf8');
      const texts = [...new Set(styles.match(/@fontsource\/[\w-]+/g))].map(
        (font) => `${font}\n\n${readFileSync(require.resolve(`${font}/LICENSE`), 'utf8')}`,
      );
      this.emitFile({ type: 'asset', fileName: 'font-licences.txt', source: texts.join('\n\n') });
    },
  };
}

/** The server sends these as they are, and spends no time on compression. */
function gzipCopies(): Plugin {
  return {
    name: 'gzip-copies',
    async writeBundle({ dir = '' }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css|svg)$/.test(file))) {
        await this.fs.writeFile(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
      }
    },
  };
}

export default defineConfig({
  root: web,
  plugins: [iconSprite(), fontLicences(), gzipCopies()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    // The oldest browsers that docs/playing.md names.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    emptyOutDir: true,
    manifest: 'manifest.json',
    // The package ships libraries inside the pages, so their notices go with them.
    license: { fileName: 'licences.md' },
    // The content security policy refuses data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input: filesUnder(web).filter((file) => /[\\/]entry\.(tsx?|css)$/.test(file)) },
  },
});
