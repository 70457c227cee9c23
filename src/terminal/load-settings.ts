import { createInterface } from 'node:readline';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { DUEL_RULES } from '../games/dragon/types.ts';
import { LIFEBOAT_RULES } from '../games/lifeboat/types.ts';
import { readBytes } from '../node/files.ts';
import type { ListRole, Mend, ScenarioGame, ScenarioSource, SettingsOf } from '../scenario/types.ts';
import { INTERRUPTED } from './exit.ts';
import { parseChoice } from './options.ts';
import type { Screen } from './screen.ts';

type Warner = Pick<Screen, 'warn'>;

/** `-` on a terminal. readline takes Ctrl-D as a key, so the input stays open for the game that follows. */
async function readTypedScenario(screen: Warner): Promise<string> {
  screen.warn({
    ru: 'Введите имена по одному в строке или вставьте сценарий. В конце нажмите Ctrl-D на пустой строке.',
    en: 'Type names, one a line, or paste a scenario. To finish, press Ctrl-D on an empty line.',
  });
  const reader = createInterface({ input: process.stdin, output: process.stderr, prompt: '', terminal: true });
  reader.on('SIGINT', () => {
    reader.close();
    process.exit(INTERRUPTED);
  });
  let text = '';
  for await (const line of reader) text += `${line}\n`;
  return text;
}

/** The flags that change a game's settings. */
export interface SettingFlags {
  readonly set?: readonly string[];
  readonly list?: readonly string[];
  readonly rules?: string;
  readonly opponent?: string;
  readonly fighters?: number;
  readonly draft?: boolean;
  readonly elves?: boolean;
  readonly heroes?: boolean;
  readonly teams?: number;
  readonly roster?: readonly string[];
  readonly things?: readonly string[];
}

const GAMES_OF_FLAG: Readonly<Record<Exclude<keyof SettingFlags, 'set' | 'list' | 'draft'>, readonly ScenarioGame[]>> =
  {
    rules: ['lifeboat', 'dragon'],
    opponent: ['dragon'],
    fighters: ['arena'],
    elves: ['arena'],
    heroes: ['arena'],
    teams: ['arena'],
    roster: ['arena'],
    things: ['arena'],
  };

function checkFlags(game: ScenarioGame, flags: SettingFlags): void {
  const faults = keysOf(GAMES_OF_FLAG)
    .filter((flag) => flags[flag] !== undefined && !GAMES_OF_FLAG[flag].includes(game))
    .map((flag) => ({
      ru: `Флаг --${flag} не относится к игре ${game}: он для ${GAMES_OF_FLAG[flag].join(' и ')}.`,
      en: `The flag --${flag} does not apply to the game ${game}: it is for ${GAMES_OF_FLAG[flag].join(' and ')}.`,
    }));
  if (faults.length > 0) throw new TiltyardError('bad-settings', faults);
}

/** The flag or the command that mends what the reader has found. */
function adviceOn(game: ScenarioGame, mend: Mend): Localized | undefined {
  switch (mend.kind) {
    case 'role':
      return mend.roles.length > 1
        ? {
            ru: 'Укажите файл как --roster ФАЙЛ (бойцы) или --things ФАЙЛ (вещи).',
            en: 'Choose with --roster FILE or --things FILE.',
          }
        : { ru: 'Для этого укажите её как --roster ФАЙЛ.', en: 'To do so, give it as --roster FILE.' };
    case 'list':
      return { ru: 'Выберите флагом --list ИМЯ.', en: 'Choose with --list NAME.' };
    case 'record':
      return { ru: 'Её открывают команды replay и resume.', en: 'Open it with replay or resume.' };
    case 'sample':
      return { ru: `Образец печатает команда init ${game}.`, en: `The command init ${game} prints a sample.` };
    case 'set':
      return { ru: 'Нужное можно задать через --set.', en: 'Give any that matter with --set.' };
    case 'game':
      return undefined;
  }
}

async function readSources(
  screen: Warner,
  files: readonly { path: string; role?: ListRole }[],
): Promise<ScenarioSource[]> {
  if (files.filter(({ path }) => path === '-').length > 1) {
    throw new TiltyardError('bad-settings', {
      ru: 'Стандартный ввод (-) можно прочитать только один раз.',
      en: 'Standard input (-) can be read only once.',
    });
  }
  const { FILE_LIMITS } = await import('../scenario/data.ts');
  const sources: ScenarioSource[] = [];
  for (const { path, role } of files) {
    const typed = path === '-' && process.stdin.isTTY;
    const content = await (typed ? readTypedScenario(screen) : readBytes(path, FILE_LIMITS.megabytes));
    sources.push({ name: path === '-' ? 'stdin' : path, content, role });
  }
  return sources;
}

/** The settings that a command was given: its files, then `--set`, then its other flags. */
export async function loadSettings<Id extends ScenarioGame>(
  screen: Warner,
  game: Id,
  paths: readonly string[],
  flags: SettingFlags,
): Promise<SettingsOf[Id]> {
  checkFlags(game, flags);
  const { set = [], opponent, fighters: count, elves, teams, roster = [], things = [] } = flags;
  const rules = flags.rules && parseChoice('--rules', flags.rules, game === 'dragon' ? DUEL_RULES : LIFEBOAT_RULES);
  const pack = flags.heroes ? 'heroes' : undefined;
  const flagged = Object.entries({ rules, opponent, count, elves, pack, teams }).filter(
    ([, value]) => value !== undefined,
  );
  const files = [
    ...paths.map((path) => ({ path })),
    ...roster.map((path) => ({ path, role: 'fighters' as const })),
    ...things.map((path) => ({ path, role: 'things' as const })),
  ];
  if (flags.list && files.length === 0) {
    throw new TiltyardError('bad-settings', {
      ru: 'Флаг --list выбирает список в файле, а файл не указан.',
      en: 'The flag --list chooses a list in a file, and no file is given.',
    });
  }
  // A plain game starts without the reader.
  if (files.length === 0 && set.length === 0) return Object.fromEntries(flagged);

  const { loadScenario } = await import('../scenario/load.ts');
  // A change of the elf's class has to know that elves are rolled.
  const changes = [...(elves ? ['elves=true'] : []), ...set, ...flagged.map(([key, value]) => `${key}=${value}`)];
  const sources = (await readSources(screen, files)).map((source) => ({ ...source, list: flags.list }));
  const { settings, warnings } = await loadScenario(game, sources, {
    set: changes,
    advice: (mend) => adviceOn(game, mend),
  });
  for (const warning of warnings) screen.warn(warning);
  if (flags.draft && set.length > 0 && 'classes' in settings && !settings.pack) {
    // A change of a built-in class writes out those that the arena rolls, and a draft has its elves too.
    const written = await loadScenario('arena', sources).catch(() => undefined);
    if (written && !written.settings.classes) return { elves: true, ...settings };
  }
  return settings;
}
