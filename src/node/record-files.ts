import { TiltyardError } from '../engine/errors.ts';
import type { GameTypes } from '../engine/game.ts';
import { localized } from '../engine/language.ts';
import { LIMITS } from '../engine/limits.ts';
import { cleanText } from '../engine/names.ts';
import { recordText } from '../engine/record.ts';
import type { AnySession } from '../play/records.ts';
import type { Session } from '../play/session.ts';
import { readBytes, writeText } from './files.ts';

export async function loadRecord(path: string): Promise<AnySession> {
  const bytes = await readBytes(path, LIMITS.recordMegabytes);
  // It brings every game, which the command must not load at each start.
  const { openRecord } = await import('../play/records.ts');
  try {
    return openRecord(recordText(bytes));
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
