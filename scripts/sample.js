// Usage: node scripts/sample.js
// Remakes the terminal sample in both READMEs from the real command's output.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, root } from './checkout.js';

export const READMES = { 'README.md': ['--lang', 'en'], 'README.ru.md': [] };

/** A command, and the part of its output to show. */
const SHOWN = [
  [['dragon', '--auto', '--seed', '2'], /^── \S+ 1 ─.*?(?=\n\n)/ms],
  [['odds', 'dragon'], /(?<=\n\n).*?(?=\n\n)/s],
];

export function sampleWith(flags) {
  const parts = SHOWN.map(([command, part]) => {
    const args = [...command, ...flags];
    const output = execFileSync(process.execPath, [join(root, 'dist/cli/tiltyard.js'), ...args], {
      encoding: 'utf8',
      env: { NO_COLOR: '1', TILTYARD_LANG: 'ru' },
    });
    return `$ npm start -- ${args.join(' ')}\n${part.exec(output)[0]}`;
  });
  return `\`\`\`console\n${parts.join('\n\n')}\n\`\`\``;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  build(['cli']);
  for (const [name, flags] of Object.entries(READMES)) {
    const readme = readFileSync(join(root, name), 'utf8');
    writeFileSync(
      join(root, name),
      readme.replace(/```console\n.*?```/s, () => sampleWith(flags)),
    );
  }
}
