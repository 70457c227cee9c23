// Lets Node load the source as ordinary modules. Through Vitest's own loader every use of an import is a getter's
// call, and the lab's inner loops run three times slower.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';

// A stack's lines in the source are exact under NODE_OPTIONS=--enable-source-maps, which costs a tenth of the time.
if (isMainThread) register(import.meta.url);

export async function load(url, context, nextLoad) {
  if (url.endsWith('.css')) return { format: 'module', source: '', shortCircuit: true };
  if (!/\.tsx?$/.test(url)) return nextLoad(url, context);
  const { transformWithOxc } = await import('vite');
  const { code, map } = await transformWithOxc(await readFile(new URL(url), 'utf8'), fileURLToPath(url));
  const source = `${code}\n//# sourceMappingURL=data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  return { format: 'module', source, shortCircuit: true };
}
