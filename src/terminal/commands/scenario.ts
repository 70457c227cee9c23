import type { Command } from 'commander';
import { OPPONENT_IDS } from '../../games/dragon/types.ts';
import { requireRoom, writeText } from '../../node/files.ts';
import { gameOf } from '../../play/records.ts';
import { SCENARIO_GAMES, type ScenarioGame } from '../../scenario/types.ts';
import { commandLine } from '../invocation.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import { ARENA_FLAGS, AS_JSON, choice, DESIGN_FLAGS, FILES, parseChoice, SCENARIO_FLAGS } from '../options.ts';
import type { Screen } from '../screen.ts';
import { declare, type Parameter } from '../usage.ts';

const GAME: Parameter = {
  term: '<GAME>',
  parse: (value) => parseChoice('GAME', value, SCENARIO_GAMES),
  ru: 'lifeboat, dragon или arena',
  en: 'lifeboat, dragon or arena',
};

const RULES_FLAGS: readonly Parameter[] = [
  {
    term: '--rules <RULES>',
    ru: 'правила: classic, voyage (lifeboat) или tactics (dragon)',
    en: 'classic, voyage (lifeboat) or tactics (dragon)',
  },
  { ...choice('--opponent', OPPONENT_IDS), ru: 'готовый дракон', en: 'a ready-made dragon' },
];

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
  const { scenarioJson, writeScenario } = await import('../../scenario/write.ts');
  const { language } = screen;
  screen.print(flags.json ? scenarioJson(settings, language) : writeScenario(game, settings, language).trimEnd());
}

export function addScenarioCommands(program: Command, screen: Screen): void {
  const file = { term: '[FILE]', ru: 'новый файл; без него — на экран', en: 'a new file; without one, it is printed' };
  declare(program.command('init'), screen, {
    ru: 'создать сценарий со всеми настройками',
    en: 'write a scenario with every setting',
    takes: [GAME, file, ...RULES_FLAGS, ...DESIGN_FLAGS],
  }).action((game, path, flags) => writeTemplate(screen, game, path ?? '-', flags));

  declare(program.command('check'), screen, {
    ru: 'показать, что прочитано из файлов',
    en: 'show what is read from files, without playing',
    takes: [GAME, FILES, ...SCENARIO_FLAGS, ...RULES_FLAGS, ...ARENA_FLAGS, AS_JSON],
  }).action((game, files, flags) => printUnderstood(screen, game, files, flags));
}
