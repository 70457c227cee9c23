import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isLanguage, type Language } from '../engine/language.ts';
import { makeFolder, writeText } from '../node/files.ts';
import { folders } from '../node/folders.ts';

const file = join(folders.config, 'preferences.json');

/** The language last chosen in the menu. */
export function rememberedLanguage(): Language | undefined {
  try {
    const { language } = JSON.parse(readFileSync(file, 'utf8'));
    return isLanguage(language) ? language : undefined;
  } catch {
    // A missing or broken preference must not stop a game.
    return undefined;
  }
}

export async function rememberLanguage(language: Language): Promise<void> {
  await makeFolder(dirname(file));
  await writeText(file, `${JSON.stringify({ language })}\n`);
}
