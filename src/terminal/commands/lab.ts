import { type Command, Option } from 'commander';
import type { Localized } from '../../engine/language.ts';
import { RUNS_FIELD, WORKERS_FIELD } from '../../lab/goal.ts';
import {
  arenaOptions,
  duelOptions,
  filesArgument,
  jsonOption,
  listOption,
  policyOption,
  seedOption,
  setOption,
  wholeOption,
} from '../options.ts';
import type { Screen } from '../screen.ts';
import { addExamples } from '../usage.ts';

export function addLabCommands(program: Command, screen: Screen): void {
  const declare = (name: string, description: Localized, own: Option[], examples: string[]): Command => {
    const command = program
      .command(name)
      .description(screen.say(description))
      .argument('<GAME>', screen.say({ ru: 'dragon или arena', en: 'dragon or arena' }))
      .addArgument(filesArgument(screen, '[FILE...]'));
    const shared = [setOption, listOption, duelOptions, policyOption, arenaOptions, jsonOption];
    for (const option of [...own, ...shared.flatMap((options) => options(screen))]) command.addOption(option);
    return addExamples(command, screen, examples);
  };
  const option = (flags: string, description: Localized): Option => new Option(flags, screen.say(description));
  const studyOptions = (): Option[] => [
    option('--for <NAME|CLASS>', { ru: 'арена: чей шанс считать', en: 'arena: whose chance is meant' }),
    option('--runs <N>', {
      ru: 'боёв на точку, если точный расчёт невозможен',
      en: 'games for each point that cannot be exact',
    }),
    seedOption(screen),
  ];

  declare(
    'odds',
    { ru: 'посчитать точные шансы', en: 'work out the exact chances' },
    [],
    ['dragon --rules tactics', 'dragon --set hero.hp=300 --set dragon.hp=500', 'arena fighters.yaml'],
  ).action(async (game, files, flags) => (await import('../lab/odds.ts')).runOdds(screen, game, files, flags));

  declare(
    'simulate',
    { ru: 'оценить шансы по множеству боёв', en: 'estimate chances from many fights' },
    [
      wholeOption(
        '--runs',
        RUNS_FIELD,
        screen.say({
          ru: 'сколько боёв сыграть (100 000; для толпы меньше)',
          en: 'how many fights (100,000; fewer for a crowd)',
        }),
      ),
      option('--precision <PERCENT>', {
        ru: 'играть, пока погрешность не станет такой, например 0,1%; тогда --runs задаёт предел',
        en: 'go on until the error is this small, such as 0.1%; --runs is then a cap',
      }),
      wholeOption(
        '--workers',
        WORKERS_FIELD,
        screen.say({
          ru: 'число потоков (по числу ядер); на результат не влияет',
          en: 'how many threads (one per core); the result is the same',
        }),
      ),
      seedOption(screen),
    ],
    ['arena --elves', 'arena fighters.yaml --precision 0.1%', 'dragon --policy attack --runs 1e6'],
  ).action(async (game, files, flags) => (await import('../lab/simulate.ts')).runSimulate(screen, game, files, flags));

  declare(
    'sweep',
    { ru: 'показать, как шанс зависит от настройки', en: 'chart the chance across one setting' },
    [
      option('--vary <PATH=FROM..TO>', {
        ru: 'какую настройку менять и в каких пределах',
        en: 'the setting and its range',
      }).makeOptionMandatory(),
      option('--step <VALUE>', { ru: 'шаг', en: 'the distance between points' }).conflicts('steps'),
      option('--steps <N>', { ru: 'число шагов (около 20)', en: 'how many steps to take (about 20)' }),
      option('--csv <FILE>', {
        ru: 'записать таблицу в CSV; «-» выводит её на экран',
        en: 'write the table as CSV; "-" prints it',
      }),
      ...studyOptions(),
    ],
    ['dragon --vary dragon.hp=1000..5000', 'arena --vary count=2..20 --for paladin --csv crowd.csv'],
  ).action(async (game, files, flags) => (await import('../lab/sweep.ts')).runSweep(screen, game, files, flags));

  declare(
    'tune',
    { ru: 'подобрать настройку под нужный шанс', en: 'find the setting for a target chance' },
    [
      option('--vary <PATH[=FROM..TO]>', {
        ru: 'какую настройку подбирать',
        en: 'the setting to tune',
      }).makeOptionMandatory(),
      option('--target <CHANCE>', { ru: 'нужный шанс на победу (50%)', en: 'the chance to aim for (50%)' }),
      option('--save <FILE>', {
        ru: 'записать весь сценарий с найденным значением в .yaml или .json; «-» выводит его на экран',
        en: 'write the whole tuned scenario as .yaml or .json; "-" prints it',
      }),
      ...studyOptions(),
    ],
    ['dragon --vary dragon.hp --target 60%', 'arena fighters.yaml --vary warrior.attack --save even.yaml'],
  ).action(async (game, files, flags) => (await import('../lab/tune.ts')).runTune(screen, game, files, flags));

  declare(
    'worth',
    { ru: 'узнать, что даёт +10% к каждой характеристике', en: 'tell what +10% of each stat is worth' },
    studyOptions(),
    ['dragon --rules tactics', 'arena fighters.yaml --for warrior'],
  ).action(async (game, files, flags) => (await import('../lab/worth.ts')).runWorth(screen, game, files, flags));
}
