import type { Command, CommanderError } from 'commander';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import type { Screen } from './screen.ts';

// Commander speaks English only. This puts its help and its complaints into the user's language.

const RUSSIAN_TITLES: Record<string, string> = {
  'Usage:': 'Запуск:',
  'Arguments:': 'Аргументы:',
  'Options:': 'Флаги:',
  'Global Options:': 'Общие флаги:',
  'Commands:': 'Команды:',
};

/** Call it before adding commands: they inherit these settings when they are made. */
export function localizeUsage(program: Command, screen: Screen): void {
  const { bold, cyan } = screen.colours;
  const russian = screen.language === 'ru';
  const placeholders = (usage: string): string =>
    russian ? usage.replace('[options]', '[флаги]').replace('[command]', '[команда]') : usage;
  const help = screen.say({ ru: 'показать справку', en: 'show the help' });
  program
    .exitOverride()
    .helpOption('-h, --help', help)
    .helpCommand('help [COMMAND]', help)
    .configureOutput({
      outputError: () => undefined,
      getOutHelpWidth: () => screen.width,
      getOutHasColors: () => screen.colours.isColorSupported,
    })
    .configureHelp({
      showGlobalOptions: true,
      minWidthToWrap: 30,
      styleTitle: (title) => bold((russian && RUSSIAN_TITLES[title]) || title),
      styleUsage: placeholders,
      subcommandTerm: (command) => [command.name(), command.usage().replace('[options]', '').trim()].join(' ').trim(),
      styleSubcommandTerm: cyan,
      styleOptionTerm: cyan,
    });
}

const COMPLAINTS: Record<string, (subject: string) => Localized> = {
  'commander.unknownCommand': (name) => ({ ru: `Нет команды ${name}.`, en: `There is no command ${name}.` }),
  'commander.unknownOption': (name) => ({
    ru: `У этой команды нет флага ${name}.`,
    en: `This command has no flag ${name}.`,
  }),
  'commander.missingArgument': (name) => ({ ru: `Не хватает аргумента ${name}.`, en: `${name} is missing.` }),
  'commander.optionMissingArgument': (name) => ({ ru: `Флагу ${name} нужно значение.`, en: `${name} needs a value.` }),
  'commander.missingMandatoryOptionValue': (name) => ({ ru: `Нужен флаг ${name}.`, en: `${name} is required.` }),
  'commander.excessArguments': () => ({ ru: 'Слишком много аргументов.', en: 'There are too many arguments.' }),
  'commander.conflictingOption': (names) => ({
    ru: `Эти флаги нельзя указать вместе: ${names}.`,
    en: `These flags cannot go together: ${names}.`,
  }),
};

export function usageError({ code, message }: CommanderError): TiltyardError {
  const [complaint = '', guess = ''] = message.split('\n(Did you mean ');
  const subject = Array.from(complaint.matchAll(/'([^']*)'/g), ([, quoted = '']) => excerpt(quoted)).join(', ');
  const text = COMPLAINTS[code]?.(subject) ?? { ru: excerpt(complaint), en: excerpt(complaint) };
  const meant = guess.replace(/^one of |\?\)$/g, '');
  return new TiltyardError('bad-settings', {
    ru: `${text.ru} ${meant ? `Может быть, ${meant}?` : 'Справка: --help.'}`,
    en: `${text.en} ${meant ? `Did you mean ${meant}?` : 'See --help.'}`,
  });
}
