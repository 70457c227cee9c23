import { Argument, type Command, Option } from 'commander';
import { TiltyardError } from '../../engine/errors.ts';
import { cleanText, toJsonIn } from '../../engine/names.ts';
import { OPPONENT_IDS } from '../../games/dragon/types.ts';
import { isReplaceable, writeText } from '../../node/files.ts';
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
  return [
    new Option(
      '--rules <RULES>',
      screen.say({
        ru: 'правила: classic, voyage (lifeboat) или tactics (dragon)',
        en: 'classic, voyage (lifeboat) or tactics (dragon)',
      }),
    ),
    choiceOption('--opponent', OPPONENT_IDS, screen.say({ ru: 'готовый дракон', en: 'a ready-made dragon' })),
  ];
}

/** A shell's `>` may garble Russian letters, as PowerShell's does, so the command can write the file itself. */
async function writeTemplate(screen: Screen, game: ScenarioGame, file: string, flags: SettingFlags): Promise<void> {
  const { scenarioTemplate } = await import('../../scenario/template.ts');
  const text = scenarioTemplate(game, await loadSettings(screen, game, [], flags), screen.language).trimEnd();
  if (file === '-') return screen.print(text);
  const name = cleanText(file);
  if (!(await isReplaceable(file, async () => false))) {
    throw new TiltyardError('bad-file', {
      ru: `«${name}» уже существует и оставлен как есть. Назовите новый файл.`,
      en: `"${name}" already exists, and is left alone. Name a new file.`,
    });
  }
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
  const init = program
    .command('init')
    .description(screen.say({ ru: 'создать сценарий со всеми настройками', en: 'write a scenario with every setting' }))
    .addArgument(gameArgument(screen))
    .argument(
      '[FILE]',
      screen.say({ ru: 'новый файл; без него — на экран', en: 'a new file; without one, it is printed' }),
    )
    .action((game: ScenarioGame, file: string | undefined, flags: SettingFlags) =>
      writeTemplate(screen, game, file ?? '-', flags),
    );
  for (const option of rulesOptions(screen)) init.addOption(option);

  const check = program
    .command('check')
    .description(
      screen.say({
        ru: 'показать, что прочитано из файлов',
        en: 'show what is read from files, without playing',
      }),
    )
    .addArgument(gameArgument(screen))
    .addArgument(filesArgument(screen, '[FILE...]'))
    .action((game: ScenarioGame, files: string[], flags: SettingFlags) => printUnderstood(screen, game, files, flags));
  for (const option of [
    setOption(screen),
    listOption(screen),
    ...rulesOptions(screen),
    ...arenaOptions(screen),
    jsonOption(screen),
  ]) {
    check.addOption(option);
  }
}
