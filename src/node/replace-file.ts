import { rmSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { newSeed } from '../engine/random.ts';

// write-file-atomic and atomically both take a short write for a whole one, so a full disk would cut the file.

/** On Windows an antivirus or an indexer holds a new file for a moment. */
const BLOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const WAITS_MS = [10, 20, 50, 100, 200, 400, 800, 1600];

async function renameOnceFree(from: string, to: string): Promise<void> {
  for (const wait of WAITS_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!BLOCKED.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await setTimeout(wait);
    }
  }
  await rename(from, to);
}

async function writeCopy(path: string, text: string, original: string): Promise<void> {
  const old = await stat(original).catch(() => undefined);
  const file = await open(path, 'wx', old?.mode);
  try {
    await file.writeFile(text);
    // Not every user may give a file away, and not every disk keeps owners and modes.
    if (old) await Promise.allSettled([file.chown(old.uid, old.gid), file.chmod(old.mode)]);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function replace(path: string, text: string): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const copy = join(dirname(target), `.tiltyard-${newSeed()}.tmp`);
  const tidy = (): void => rmSync(copy, { force: true });
  process.once('exit', tidy);
  try {
    await writeCopy(copy, text, target);
    await renameOnceFree(copy, target);
  } catch (error) {
    await rm(copy, { force: true }).catch(() => undefined);
    throw error;
  } finally {
    process.off('exit', tidy);
  }
}

let lastWrite: Promise<unknown> = Promise.resolve();

/** Puts the whole text in a file's place, or leaves the old file as it was. Writes land in the order of their calls. */
export function replaceFile(path: string, text: string): Promise<void> {
  const write = lastWrite.then(() => replace(path, text));
  lastWrite = write.catch(() => undefined);
  return write;
}
