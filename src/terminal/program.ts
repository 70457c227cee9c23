import { Command } from 'commander';
import { version } from '../../package.json';
import { LANGUAGES } from '../engine/language.ts';
import { addGameCommands } from './commands/games.ts';
import { addLabCommands } from './commands/lab.ts';
import { addRecordCommands } from './commands/records.ts';
import { addScenarioCommands } from './commands/scenario.ts';
import { addServeCommands } from './commands/serve.ts';
import { INVOCATION } from './invocation.ts';
import { choice } from './options.ts';
import type { Screen } from './screen.ts';
import { declare, localizeUsage } from './usage.ts';

/** Every command. A command's module only declares it, and imports what is heavy inside its action. */
export function createProgram(screen: Screen): Command {
  const program = new Command(INVOCATION);
  localizeUsage(program, screen);
  declare(program, screen, {
    ru: '«Ристалище»: три игры и лаборатория шансов. In English: --lang en',
    en: 'Tiltyard: three games and a lab for their odds. По-русски: --lang ru',
    takes: [
      { ...choice('--lang', LANGUAGES), ru: 'язык (ru)', en: 'language (ru)' },
      { term: '--no-color', ru: 'без цвета', en: 'no colour' },
    ],
    examples: ['dragon', 'arena --elves --seed 1', 'odds dragon student.py', 'tune --help'],
  }).version(version, '-V, --version', screen.say({ ru: 'показать версию', en: 'show the version' }));

  addGameCommands(program, screen);
  addRecordCommands(program, screen);
  addScenarioCommands(program, screen);
  addLabCommands(program, screen);
  addServeCommands(program, screen);
  return program;
}
