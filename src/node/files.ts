import { createReadStream } from 'node:fs';
import { access, constants, mkdir, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { cleanText } from '../engine/names.ts';
import { replaceFile } from './replace-file.ts';

const NO_ACCESS = { ru: 'нет прав доступа', en: 'permission is denied' };
const NOT_FOUND = { ru: 'нет такого файла или папки', en: 'there is no such file or folder' };

const CAUSES: Record<string, Localized> = {
  ENOENT: NOT_FOUND,
  ENOTDIR: NOT_FOUND,
  EISDIR: { ru: 'это папка, а нужен файл', en: 'it is a folder, not a file' },
  EACCES: NO_ACCESS,
  EPERM: NO_ACCESS,
  EROFS: { ru: 'диск доступен только для чтения', en: 'the disk is read-only' },
  ENOSPC: { ru: 'на диске нет места', en: 'the disk is full' },
  EDQUOT: { ru: 'отведённое вам место на диске кончилось', en: 'your share of the disk is used up' },
  EFBIG: { ru: 'файл больше, чем разрешает система', en: 'the file is larger than the system allows' },
  EBUSY: { ru: 'файл занят другой программой', en: 'another program is using it' },
  ENAMETOOLONG: { ru: 'имя слишком длинное', en: 'the name is too long' },
};

export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

/** A failed read or write, in the user's words. */
export function fileError(action: 'read' | 'write', path: string, error: unknown): TiltyardError {
  const code = systemCode(error) ?? String(error);
  const cause = CAUSES[code] ?? { ru: code, en: code };
  return new TiltyardError('bad-file', {
    ru: `Не удалось ${action === 'read' ? 'прочитать' : 'записать'} «${cleanText(path)}»: ${cause.ru}.`,
    en: `Cannot ${action} "${cleanText(path)}": ${cause.en}.`,
  });
}

/** A file's bytes, or standard input's for `-`. Reading stops at the limit, so an endless file does no harm. */
export async function readBytes(path: string, megabytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > megabytes * 2 ** 20) break;
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  if (size <= megabytes * 2 ** 20) return Buffer.concat(chunks);
  throw new TiltyardError('bad-file', {
    ru: `«${cleanText(path)}»: файл больше предела в ${megabytes} МБ.`,
    en: `"${cleanText(path)}": the file is over the limit of ${megabytes} MB.`,
  });
}

/** Writes the whole text or leaves the old file as it was, even if the process dies half-way. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    await replaceFile(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/**
 * Throws, before the work whose result is to go there, unless the file can be written with nothing lost: there is none,
 * an empty one, or one of the kind about to be written. `refusal` follows the file's name.
 */
export async function requireRoom(
  path: string,
  refusal: Localized,
  isSameKind?: (path: string) => Promise<unknown>,
): Promise<void> {
  const fail = (error: unknown): never => {
    throw fileError('write', path, error);
  };
  const found = await stat(path).catch((error: unknown) => (systemCode(error) === 'ENOENT' ? undefined : fail(error)));
  if (found?.isDirectory() || /[/\\]$/.test(path)) fail('EISDIR');
  if (found && !(found.isFile() && (found.size === 0 || (await isSameKind?.(path).catch(() => false))))) {
    const name = cleanText(path);
    throw new TiltyardError('bad-file', { ru: `«${name}» ${refusal.ru}`, en: `"${name}" ${refusal.en}` });
  }
  await access(dirname(found ? await realpath(path) : path), constants.W_OK).catch(fail);
}

export async function makeFolder(path: string): Promise<void> {
  try {
    await mkdir(path, { recursive: true });
  } catch (error) {
    throw fileError('write', path, error);
  }
}
