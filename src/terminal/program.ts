import { Command } from 'commander';
import { version } from '../../package.json';
import { LANGUAGES } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { GROUPS, type GroupId, TAGLINE } from '../play/groups.ts';
import { addGameCommands } from './commands/games.ts';
import { addLabCommands } from './commands/lab.ts';
import { addRecordCommands } from './commands/records.ts';
import { addScenarioCommands } from './commands/scenario.ts';
import { addServeCommands } from './commands/serve.ts';
import { INVOCATION } from './invocation.ts';
import { choice } from './options.ts';
import type { Screen } from './screen.ts';
import { declare, localizeUsage } from './usage.ts';

const COMMANDS: Readonly<Record<GroupId, readonly ((program: Command, screen: Screen) => void)[]>> = {
  play: [addGameCommands, addRecordCommands],
  together: [addServeCommands],
  design: [addLabCommands, addScenarioCommands],
};

/** Every command. A command's module only declares it, and imports what is heavy inside its action. */
export function createProgram(screen: Screen): Command {
  const program = new Command(INVOCATION);
  localizeUsage(program, screen);
  declare(program, screen, {
    ru: `«Ристалище». ${TAGLINE.ru}.\nIn English: --lang en`,
    en: `Tiltyard. ${TAGLINE.en}.\nПо-русски: --lang ru`,
    takes: [
      { ...choice('--lang', LANGUAGES), ru: 'язык (ru)', en: 'language (ru)' },
      { term: '--no-color', ru: 'без цвета', en: 'no colour' },
    ],
    examples: ['dragon', 'arena --elves --seed 1', 'saga --daily', 'odds dragon student.py', 'tune --help'],
  }).version(version, '-V, --version', screen.say({ ru: 'показать версию', en: 'show the version' }));

  for (const group of keysOf(GROUPS)) {
    program.commandsGroup(`${screen.say(GROUPS[group])}:`);
    for (const addCommands of COMMANDS[group]) addCommands(program, screen);
  }
  return program;
}
