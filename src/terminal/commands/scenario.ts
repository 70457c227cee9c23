import { Argument, type Command, Option } from 'commander';
import type { Localized } from '../../engine/language.ts';
import { toJsonIn } from '../../engine/names.ts';
import { OPPONENT_IDS } from '../../games/dragon/types.ts';
import { requireRoom, writeText } from '../../node/files.ts';
import { gameOf } from '../../play/records.ts';
import { SCENARIO_GAMES, type ScenarioGame } from '../../scenario/types.ts';
import { commandLine } from '../invocation.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import {
  arenaOptions,
  choiceOption,
  filesArgument,
  jsonOption,
  listOption,
  parseChoice,
  setOption,
} from '../options.ts';
import type { Screen } from '../screen.ts';

function gameArgument(screen: Screen): Argument {
  const description = screen.say({ ru: 'lifeboat, dragon или arena', en: 'lifeboat, dragon or arena' });
  return new Argument('<GAME>', description).argParser((value) => parseChoice('GAME', value, SCENARIO_GAMES));
}

function rulesOptions(screen: Screen): Option[] {
  const rules = {
    ru: 'правила: classic, voyage (lifeboat) или tactics (dragon)',
    en: 'classic, voyage (lifeboat) or tactics (dragon)',
  };
  const opponent = { ru: 'готовый дракон', en: 'a ready-made dragon' };
  return [
    new Option('--rules <RULES>', screen.say(rules)),
    choiceOption('--opponent', OPPONENT_IDS, screen.say(opponent)),
  ];
}

/** A shell's `>` may garble Russian letters, as PowerShell's does, so the command can write the file itself. */
async function writeTemplate(screen: Screen, game: ScenarioGame, file: string, flags: SettingFlags): Promise<void> {
  const { scenarioTemplate } = await import('../../scenario/template.ts');
  const text = scenarioTemplate(game, await loadSettings(screen, game, [], flags), screen.language).trimEnd();
  if (file === '-') return screen.print(text);
  await requireRoom(file, {
    ru: 'уже существует и оставлен как есть. Назовите новый файл.',
    en: 'already exists, and is left alone. Name a new file.',
  });
  await writeText(file, `${text}\n`);
  const command = commandLine([game, file]);
  screen.print(
    screen.say({ ru: `Сценарий сохранён. Сыграть: ${command}`, en: `The scenario is saved. To play it: ${command}` }),
  );
}

async function printUnderstood<Id extends ScenarioGame>(
  screen: Screen,
  game: Id,
  files: readonly string[],
  flags: SettingFlags & { json?: boolean },
): Promise<void> {
  const settings = await loadSettings(screen, game, files, flags);
  for (const note of gameOf(game).notes(settings)) screen.warn(note);
  if (flags.json) screen.print(toJsonIn(settings, screen.language));
  else screen.print((await import('../../scenario/write.ts')).writeScenario(game, settings, screen.language).trimEnd());
}

export function addScenarioCommands(program: Command, screen: Screen): void {
  const declare = (name: string, description: Localized, files: Argument, options: Option[]): Command => {
    const command = program.command(name).description(screen.say(description));
    for (const option of options) command.addOption(option);
    return command.addArgument(gameArgument(screen)).addArgument(files);
  };

  declare(
    'init',
    { ru: 'создать сценарий со всеми настройками', en: 'write a scenario with every setting' },
    new Argument(
      '[FILE]',
      screen.say({ ru: 'новый файл; без него — на экран', en: 'a new file; without one, it is printed' }),
    ),
    rulesOptions(screen),
  ).action((game, file, flags) => writeTemplate(screen, game, file ?? '-', flags));

  declare(
    'check',
    { ru: 'показать, что прочитано из файлов', en: 'show what is read from files, without playing' },
    filesArgument(screen, '[FILE...]'),
    [setOption(screen), listOption(screen), ...rulesOptions(screen), ...arenaOptions(screen), jsonOption(screen)],
  ).action((game, files, flags) => printUnderstood(screen, game, files, flags));
}
