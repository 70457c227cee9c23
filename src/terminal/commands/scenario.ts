import type { Command } from 'commander';
import { requireRoom, writeText } from '../../node/files.ts';
import { SCENARIO_GAMES, type ScenarioGame } from '../../scenario/types.ts';
import { terminalGame } from '../games/table.ts';
import { commandLine } from '../invocation.ts';
import { loadSettings, type SettingFlags } from '../load-settings.ts';
import {
  ARENA_FLAGS,
  AS_JSON,
  badValue,
  DESIGN_FLAGS,
  FILES,
  OPPONENT,
  parseChoice,
  SCENARIO_FLAGS,
} from '../options.ts';
import type { Screen } from '../screen.ts';
import { declare, type Parameter } from '../usage.ts';
import { USUAL_ADDRESS } from './serve.ts';

const GAME: Parameter = {
  term: '<GAME>',
  parse: (value) => parseChoice('GAME', value, SCENARIO_GAMES),
  ru: 'lifeboat, dragon или arena',
  en: 'lifeboat, dragon or arena',
};

const LINKED_GAME: Parameter = {
  term: '<GAME>',
  parse: (value) => parseChoice('GAME', value, ['dragon', 'arena']),
  ru: 'dragon или arena',
  en: 'dragon or arena',
};

const USUAL_SITE = `http://${USUAL_ADDRESS.host}:${USUAL_ADDRESS.port}`;

const SITE: Parameter = {
  term: '--site <ADDRESS>',
  ru: `адрес, по которому запущен сайт (${USUAL_SITE})`,
  en: `the address at which the site is running (${USUAL_SITE})`,
};

const RULES_FLAGS: readonly Parameter[] = [
  {
    term: '--rules <RULES>',
    ru: 'правила: classic, voyage (lifeboat) или tactics (dragon)',
    en: 'classic, voyage (lifeboat) or tactics (dragon)',
  },
  OPPONENT,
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
  const given = await loadSettings(screen, game, files, flags);
  for (const note of (await terminalGame(game)).rules.notes(given)) screen.warn(note);
  const { withMovesShown } = await import('../../scenario/games/duel-written.ts');
  const settings = 'opponent' in given ? { ...given, ...withMovesShown(given) } : given;
  const { scenarioJson, writeScenario } = await import('../../scenario/write.ts');
  const { language } = screen;
  screen.print(flags.json ? scenarioJson(settings, language) : writeScenario(game, settings, language).trimEnd());
}

/** People leave out `http://`, and paste the address of whatever page they have open. */
function originOf(site: string): string {
  const address = site.includes('://') ? site : `http://${site.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw badValue('--site', site, {
    ru: 'адрес сайта, например http://192.168.1.5:3000',
    en: "a site's address, such as http://192.168.1.5:3000",
  });
}

async function printLink(
  screen: Screen,
  game: 'dragon' | 'arena',
  files: readonly string[],
  flags: SettingFlags & { site?: string },
): Promise<void> {
  const origin = originOf(flags.site ?? USUAL_SITE);
  const design =
    game === 'dragon'
      ? { game, settings: await loadSettings(screen, game, files, flags) }
      : { game, settings: await loadSettings(screen, game, files, flags) };
  for (const note of (await terminalGame(game)).rules.notes(design.settings)) screen.warn(note);
  const { doubtsAbout, linkToDesign } = await import('../../play/design-link.ts');
  const link = await linkToDesign(origin, design);
  screen.print(link);
  const command = commandLine(['serve']);
  screen.warn({
    ru: `Ссылка откроется, пока сайт запущен по адресу ${origin} (${command}). Другой адрес задаёт --site.`,
    en: `The link opens while the site is running at ${origin} (${command}). --site gives another address.`,
  });
  for (const doubt of doubtsAbout(link)) screen.warn(doubt);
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

  declare(program.command('link'), screen, {
    ru: 'дать ссылку, которая откроет сценарий на сайте',
    en: 'print a link that opens a scenario on the site',
    takes: [LINKED_GAME, FILES, ...SCENARIO_FLAGS, ...RULES_FLAGS, ...ARENA_FLAGS, SITE],
  }).action((game, files, flags) => printLink(screen, game, files, flags));
}
