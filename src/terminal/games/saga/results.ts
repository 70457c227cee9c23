import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TiltyardError } from '../../../engine/errors.ts';
import { localized } from '../../../engine/language.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { recordText } from '../../../engine/record.ts';
import type { SagaTypes } from '../../../games/saga/types.ts';
import { makeFolder, readBytes, writeText } from '../../../node/files.ts';
import { folders } from '../../../node/folders.ts';
import { readRuns, resultsOf, type SagaRun, withRun, writeRuns } from '../../../play/saga-results.ts';
import type { Session } from '../../../play/session.ts';
import type { Screen } from '../../screen.ts';

const FILE = join(folders.data, 'saga-results.json');

/** Trouble with the results is worth a warning, and not the game. */
async function orWarn<Result>(screen: Screen, job: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await job();
  } catch (error) {
    if (!(error instanceof TiltyardError)) throw error;
    const { text } = error;
    screen.warn(text.en.includes(FILE) ? text : localized((language) => `${FILE}: ${text[language]}`));
    return undefined;
  }
}

/** Nothing if the file cannot be read. */
export function storedRuns(screen: Screen): Promise<readonly SagaRun[] | undefined> {
  return orWarn(screen, async () =>
    existsSync(FILE) ? readRuns(recordText(await readBytes(FILE, LIMITS.recordMegabytes))) : [],
  );
}

/** Adds a saga that has just ended, and returns all the runs. */
export async function keepRun(screen: Screen, session: Session<SagaTypes>): Promise<readonly SagaRun[]> {
  const before = await storedRuns(screen);
  if (!before) return [];
  const runs = withRun(before, session);
  if (runs === before) return runs;
  await orWarn(screen, async () => {
    await makeFolder(folders.data);
    await writeText(FILE, writeRuns(runs));
  });
  return runs;
}

export function printResults(screen: Screen, runs: readonly SagaRun[]): void {
  const figures = resultsOf(runs).map(({ label, value }) => `${screen.say(label)}: ${screen.say(value)}.`);
  if (figures.length > 0) screen.paragraph('guard', figures.join(' '));
}
