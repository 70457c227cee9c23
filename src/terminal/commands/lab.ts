import { type Command, Option } from 'commander';
import type { Localized } from '../../engine/language.ts';
import { arenaOptions, duelOptions, jsonOption, policyOption, seedOption, setOption } from '../options.ts';
import type { Screen } from '../screen.ts';

function labCommand(
  program: Command,
  screen: Screen,
  name: string,
  description: Localized,
  own: Option[],
  examples: string[],
): Command {
  const command = program
    .command(name)
    .description(screen.say(description))
    .argument('<GAME>', screen.say({ ru: 'dragon или arena', en: 'dragon or arena' }))
    .argument(
      '[FILE...]',
      screen.say({ ru: 'сценарий; «-» читает его со входа', en: 'a scenario; "-" reads it from stdin' }),
    )
    .addHelpText(
      'after',
      [
        '',
        screen.say({ ru: 'Примеры:', en: 'Examples:' }),
        ...examples.map((args) => `  tiltyard ${name} ${args}`),
      ].join('\n'),
    );
  const shared = [setOption(screen), ...duelOptions(screen), policyOption(screen), ...arenaOptions(screen)];
  for (const option of [...own, ...shared, jsonOption(screen)]) command.addOption(option);
  return command;
}

export function addLabCommands(program: Command, screen: Screen): void {
  const option = (flags: string, description: Localized): Option => new Option(flags, screen.say(description));
  const studyOptions = (): Option[] => [
    option('--for <NAME|CLASS>', { ru: 'арена: чей шанс считать', en: 'arena: whose chance is meant' }),
    option('--runs <N>', {
      ru: 'боёв на точку, если точный расчёт невозможен',
      en: 'games for each point that cannot be exact',
    }),
    seedOption(screen),
  ];

  labCommand(
    program,
    screen,
    'odds',
    { ru: 'точные шансы', en: 'exact chances' },
    [],
    ['dragon --rules tactics', 'dragon --set hero.hp=300 --set dragon.hp=500', 'arena fighters.yaml'],
  ).action(async (game, files, flags) => (await import('../lab/odds.ts')).runOdds(screen, game, files, flags));

  labCommand(
    program,
    screen,
    'sweep',
    { ru: 'график шанса по одной настройке', en: 'chart the chance across one setting' },
    [
      option('--vary <PATH=FROM..TO>', {
        ru: 'какую настройку менять и в каких пределах',
        en: 'the setting and its range',
      }).makeOptionMandatory(),
      option('--step <VALUE>', { ru: 'шаг', en: 'the distance between points' }).conflicts('steps'),
      option('--steps <N>', { ru: 'число шагов (около 20)', en: 'how many steps to take (about 20)' }),
      option('--csv <FILE>', {
        ru: 'записать таблицу в CSV; «-» печатает её',
        en: 'write the table as CSV; "-" prints it',
      }),
      ...studyOptions(),
    ],
    ['dragon --vary dragon.hp=1000..5000', 'arena --vary count=2..20 --for paladin --csv crowd.csv'],
  ).action(async (game, files, flags) => (await import('../lab/sweep.ts')).runSweep(screen, game, files, flags));

  labCommand(
    program,
    screen,
    'tune',
    { ru: 'подобрать настройку под нужный шанс', en: 'find the setting for a target chance' },
    [
      option('--vary <PATH[=FROM..TO]>', {
        ru: 'какую настройку подбирать',
        en: 'the setting to tune',
      }).makeOptionMandatory(),
      option('--target <CHANCE>', { ru: 'нужный шанс на победу (50%)', en: 'the chance to aim for (50%)' }),
      ...studyOptions(),
    ],
    ['dragon --vary dragon.hp --target 60%', 'arena fighters.yaml --vary warrior.attack --target 50%'],
  ).action(async (game, files, flags) => (await import('../lab/tune.ts')).runTune(screen, game, files, flags));

  labCommand(
    program,
    screen,
    'worth',
    { ru: 'что даёт +10% к каждой характеристике', en: 'what +10% of each stat is worth' },
    studyOptions(),
    ['dragon --rules tactics', 'arena fighters.yaml --for warrior'],
  ).action(async (game, files, flags) => (await import('../lab/worth.ts')).runWorth(screen, game, files, flags));
}
