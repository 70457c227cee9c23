import { type Command, Option } from 'commander';
import { RUNS_FIELD, WORKERS_FIELD } from '../../lab/goal.ts';
import { arenaOptions, duelOptions, jsonOption, policyOption, seedOption, setOption, wholeOption } from '../options.ts';
import type { Screen } from '../screen.ts';

const EXAMPLES = ['arena --elves', 'arena fighters.yaml --precision 0.1%', 'dragon --policy attack --runs 1e6'];

export function addSimulateCommand(program: Command, screen: Screen): void {
  const examples = EXAMPLES.map((args) => `  tiltyard simulate ${args}`);
  const command = program
    .command('simulate')
    .description(screen.say({ ru: 'оценить шансы по множеству боёв', en: 'estimate chances from many fights' }))
    .argument('<GAME>', screen.say({ ru: 'dragon или arena', en: 'dragon or arena' }))
    .argument(
      '[FILE...]',
      screen.say({ ru: 'сценарий; «-» читает его со входа', en: 'a scenario; "-" reads it from stdin' }),
    )
    .addHelpText('after', ['', screen.say({ ru: 'Примеры:', en: 'Examples:' }), ...examples].join('\n'))
    .action(async (game, files, flags) => (await import('../lab/simulate.ts')).runSimulate(screen, game, files, flags));

  const options = [
    wholeOption(
      '--runs',
      RUNS_FIELD,
      screen.say({
        ru: 'сколько боёв сыграть (100 000; для толпы меньше)',
        en: 'how many fights (100,000; fewer for a crowd)',
      }),
    ),
    new Option(
      '--precision <PERCENT>',
      screen.say({
        ru: 'играть, пока погрешность не станет такой, например 0.1%; тогда --runs задаёт предел',
        en: 'go on until the error is this small, such as 0.1%; --runs is then a cap',
      }),
    ),
    wholeOption(
      '--workers',
      WORKERS_FIELD,
      screen.say({
        ru: 'число потоков (по числу ядер); на результат не влияет',
        en: 'how many threads (one a core); the result is the same',
      }),
    ),
    seedOption(screen),
    setOption(screen),
    ...duelOptions(screen),
    policyOption(screen),
    ...arenaOptions(screen),
    jsonOption(screen),
  ];
  for (const option of options) command.addOption(option);
}
