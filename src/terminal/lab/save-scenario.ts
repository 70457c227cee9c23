import { extname } from 'node:path';
import { hashText } from '../../engine/hash.ts';
import { cleanText } from '../../engine/names.ts';
import { filledIn } from '../../games/arena/wardrobe.ts';
import { readBytes, requireRoom, writeText } from '../../node/files.ts';
import { FILE_LIMITS } from '../../scenario/data.ts';
import type { ScenarioGame, SettingsOf } from '../../scenario/types.ts';
import { plainScenario, writeScenario } from '../../scenario/write.ts';
import { badValue } from '../options.ts';
import type { Screen } from '../screen.ts';

/** The reader goes by content, but other programs would take such a name at its word. */
const OTHER_FORMATS = /\.(csv|tsv|xlsx?|ods|py)$/i;

const SEAL_NOTE = {
  ru: 'Пока файл не правили, --save может его заменить.',
  en: 'Until this file is edited, --save may replace it.',
};

const NOT_OURS = {
  ru: 'уже существует и оставлен как есть: --save заменяет только свой YAML, который не правили. Назовите новый файл.',
  en: 'already exists, and is left alone: --save replaces only its own unedited YAML. Name a new file.',
};

function sealOf(text: string): string {
  return `(${(hashText(text)[0] >>> 0).toString(16)})`;
}

/** Whether the first line's seal still fits the rest, so that nothing there is a person's own work. */
async function isUntouched(file: string): Promise<boolean> {
  const [first = '', ...rest] = new TextDecoder().decode(await readBytes(file, FILE_LIMITS.megabytes)).split(/\r?\n/);
  return first.endsWith(sealOf(rest.join('\n')));
}

/** Throws unless a scenario can be saved there with nothing lost. */
export async function requireRoomForScenario(file: string): Promise<void> {
  if (!file || OTHER_FORMATS.test(file)) {
    throw badValue('--save', file, { ru: 'имя файла .yaml или .json', en: 'the name of a .yaml or .json file' });
  }
  await requireRoom(file, NOT_OURS, isUntouched);
}

/** Writes YAML under a `remark`, or JSON if the name asks for it. `-` prints the YAML. */
export async function saveScenario(
  screen: Screen,
  file: string,
  game: ScenarioGame,
  given: SettingsOf[ScenarioGame],
  remark: string,
): Promise<void> {
  // The reader warns of an armoury of bare names, unless their zeros are written out.
  const isBare = 'things' in given && given.things?.every((thing) => Object.keys(thing).length === 1);
  const settings = isBare ? { ...given, things: given.things?.map(filledIn) } : given;
  const yaml = `# ${cleanText(remark)}\n${writeScenario(game, settings, screen.language)}`;
  if (file === '-') return screen.print(yaml.trimEnd());
  // The file may have been made or edited during a long search.
  await requireRoomForScenario(file);
  const text =
    extname(file).toLowerCase() === '.json'
      ? `${JSON.stringify(plainScenario(settings, screen.language), undefined, 2)}\n`
      : `# ${screen.say(SEAL_NOTE)} ${sealOf(yaml)}\n${yaml}`;
  await writeText(file, text);
}
