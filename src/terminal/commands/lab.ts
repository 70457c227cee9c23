import type { Command } from 'commander';
import { RUNS_FIELD, WORKERS_FIELD } from '../../lab/goal.ts';
import { ARENA_FLAGS, AS_JSON, choice, DUEL_FLAGS, FILES, POLICY, SCENARIO_FLAGS, SEED, whole } from '../options.ts';
import type { Screen } from '../screen.ts';
import { declare, type Parameter, type Usage } from '../usage.ts';

const GAME: Parameter = { term: '<GAME>', ru: 'dragon или arena', en: 'dragon or arena' };
const SHARED = [GAME, FILES, ...SCENARIO_FLAGS, ...DUEL_FLAGS, POLICY, ...ARENA_FLAGS, AS_JSON].map((parameter) =>
  // The game checks the word, so that the lifeboat's rules get an answer about the lifeboat.
  parameter.term.startsWith('--rules ') ? { ...parameter, parse: undefined } : parameter,
);

/** Only the odds are for the voyage too. */
const FOR_ODDS = SHARED.map((parameter): Parameter => {
  if (parameter === GAME) return { ...GAME, ru: 'dragon, arena или lifeboat', en: 'dragon, arena or lifeboat' };
  if (!parameter.term.startsWith('--rules ')) return parameter;
  return {
    term: '--rules <classic|tactics|voyage>',
    ru: 'правила (classic): tactics — для дуэли, voyage — для лодки',
    en: 'the rules (classic): tactics for the duel, voyage for the lifeboat',
  };
});

const STUDY_FLAGS: readonly Parameter[] = [
  {
    term: '--for <NAME>',
    ru: 'арена: чей шанс считать (боец, класс или команда)',
    en: 'arena: whose chance is meant (a fighter, a class or a team)',
  },
  {
    term: '--runs <N>',
    ru: 'боёв на точку, если точный расчёт невозможен',
    en: 'games for each point that cannot be exact',
  },
  SEED,
];

export function addLabCommands(program: Command, screen: Screen): void {
  const add = (name: string, usage: Usage, shared: readonly Parameter[] = SHARED): Command =>
    declare(program.command(name), screen, { ...usage, takes: [...usage.takes, ...shared] });

  add(
    'odds',
    {
      ru: 'посчитать точные шансы',
      en: 'work out the exact chances',
      takes: [],
      examples: [
        'dragon --rules tactics',
        'dragon --set hero.hp=300 --set dragon.hp=500',
        'arena fighters.yaml',
        'lifeboat --rules voyage',
      ],
    },
    FOR_ODDS,
  ).action(async (game, files, flags) => (await import('../lab/odds.ts')).runOdds(screen, game, files, flags));

  add('simulate', {
    ru: 'оценить шансы по множеству боёв',
    en: 'estimate chances from many fights',
    takes: [
      {
        ...whole('--runs', RUNS_FIELD),
        ru: 'сколько боёв сыграть (100 000; для толпы меньше)',
        en: 'how many fights (100,000; fewer for a crowd)',
      },
      {
        term: '--precision <PERCENT>',
        ru: 'играть, пока погрешность не станет такой, например 0,1%; тогда --runs задаёт предел',
        en: 'go on until the error is this small, such as 0.1%; --runs is then a cap',
      },
      {
        ...whole('--workers', WORKERS_FIELD),
        ru: 'число потоков (по числу ядер); на результат не влияет',
        en: 'how many threads (one per core); the result is the same',
      },
      SEED,
    ],
    examples: ['arena --elves', 'arena fighters.yaml --precision 0.1%', 'dragon --policy attack --runs 1e6'],
  }).action(async (game, files, flags) => (await import('../lab/simulate.ts')).runSimulate(screen, game, files, flags));

  add('sweep', {
    ru: 'показать, как шанс зависит от настройки',
    en: 'chart the chance across one setting',
    takes: [
      {
        term: '--vary <PATH=FROM..TO>',
        ru: 'какую настройку менять и в каких пределах',
        en: 'the setting and its range',
        isRequired: true,
      },
      { term: '--step <VALUE>', ru: 'шаг', en: 'the distance between points', conflicts: 'steps' },
      { term: '--steps <N>', ru: 'число шагов (около 20)', en: 'how many steps to take (about 20)' },
      {
        term: '--csv <FILE>',
        ru: 'записать таблицу в CSV; «-» выводит её на экран',
        en: 'write the table as CSV; "-" prints it',
      },
      ...STUDY_FLAGS,
    ],
    examples: [
      'dragon --vary dragon.hp=1000..5000',
      'arena --vary classes.warrior.drain=0..100%',
      'arena --vary count=2..20 --for paladin --csv crowd.csv',
    ],
  }).action(async (game, files, flags) => (await import('../lab/sweep.ts')).runSweep(screen, game, files, flags));

  add('tune', {
    ru: 'подобрать настройку под нужный шанс',
    en: 'find the setting for a target chance',
    takes: [
      {
        term: '--vary <PATH[=FROM..TO]>',
        ru: 'какую настройку подбирать',
        en: 'the setting to tune',
        isRequired: true,
      },
      { term: '--target <CHANCE>', ru: 'нужный шанс на победу (50%)', en: 'the chance to aim for (50%)' },
      {
        term: '--save <FILE>',
        ru: 'записать весь сценарий с найденным значением в .yaml или .json; «-» выводит его на экран',
        en: 'write the whole tuned scenario as .yaml or .json; "-" prints it',
      },
      ...STUDY_FLAGS,
    ],
    examples: ['dragon --vary dragon.hp --target 60%', 'arena fighters.yaml --vary warrior.attack --save even.yaml'],
  }).action(async (game, files, flags) => (await import('../lab/tune.ts')).runTune(screen, game, files, flags));

  add('worth', {
    ru: 'узнать, что даёт +10% к каждой характеристике',
    en: 'tell what +10% of each stat is worth',
    takes: STUDY_FLAGS,
    examples: ['dragon --rules tactics', 'arena fighters.yaml --for warrior'],
  }).action(async (game, files, flags) => (await import('../lab/worth.ts')).runWorth(screen, game, files, flags));

  declare(program.command('balance'), screen, {
    ru: 'уравнять классы арены',
    en: "make the arena's classes even",
    takes: [
      {
        ...choice('--format', ['duel', 'melee']),
        ru: 'где классы должны быть равны: в дуэлях (duel) или в общем бою сценария',
        en: "where they should be even: in duels (duel), or in the scenario's own battle",
      },
      {
        term: '--vary <KEY>',
        ru: 'что менять у каждого класса: hp (по умолчанию), attack, protection или способность',
        en: 'what to move in each class: hp (the default), attack, protection or an ability',
      },
      {
        term: '--save <FILE>',
        ru: 'записать весь сценарий с найденными значениями в .yaml или .json; «-» выводит его на экран',
        en: 'write the whole balanced scenario as .yaml or .json; "-" prints it',
      },
      {
        term: '--runs <N>',
        ru: 'боёв на класс в итоговой проверке; чем их больше, тем тщательнее подбор',
        en: 'games per class in the last check; the search grows with them',
      },
      SEED,
      { term: '<GAME>', ru: 'arena', en: 'arena' },
      FILES,
      ...SCENARIO_FLAGS,
      ...ARENA_FLAGS,
      AS_JSON,
    ],
    examples: ['arena classes.yaml --save even.yaml', 'arena --heroes --format melee', 'arena --elves --vary attack'],
  }).action(async (game, files, flags) => (await import('../lab/balance.ts')).runBalance(screen, game, files, flags));
}
