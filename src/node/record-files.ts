import { TiltyardError } from '../engine/errors.ts';
import type { GameTypes } from '../engine/game.ts';
import { localized } from '../engine/language.ts';
import { cleanText } from '../engine/names.ts';
import { type AnySession, openRecord } from '../play/records.ts';
import type { Session } from '../play/session.ts';
import { readBytes, writeText } from './files.ts';

// The record of 10,000 fighters and their armoury takes about 12 MB.
const MOST_MEGABYTES = 64;

export async function loadRecord(path: string): Promise<AnySession> {
  const bytes = await readBytes(path, MOST_MEGABYTES);
  // Windows PowerShell and Notepad may save a copy as UTF-16.
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  try {
    return openRecord(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    throw new TiltyardError(
      error.code,
      localized((language) => `${cleanText(path)}: ${error.text[language]}`),
    );
  }
}

export async function saveRecord<T extends GameTypes>(
  path: string,
  session: Pick<Session<T>, 'record'>,
): Promise<void> {
  await writeText(path, `${JSON.stringify(session.record())}\n`);
}
