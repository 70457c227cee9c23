import { type Command, type CommanderError, Help, Option } from 'commander';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import { INVOCATION } from './invocation.ts';
import { wrap } from './layout.ts';
import type { Screen } from './screen.ts';

// Commander speaks English only. Commands are declared here in both languages, and its own words are translated.

const RUSSIAN_TITLES: Record<string, string> = {
  'Usage:': 'Запуск:',
  'Arguments:': 'Аргументы:',
  'Options:': 'Флаги:',
  'Global Options:': 'Общие флаги:',
  'Commands:': 'Команды:',
};

const RUSSIAN_PLACEHOLDERS: Record<string, string> = {
  '[options]': '[флаги]',
  '[command]': '[команда]',
  ADDRESS: 'АДРЕС',
  CHANCE: 'ШАНС',
  CLASS: 'КЛАСС',
  CODE: 'КОД',
  COMMAND: 'КОМАНДА',
  FILE: 'ФАЙЛ',
  FROM: 'ОТ',
  GAME: 'ИГРА',
  KEY: 'КЛЮЧ',
  NAME: 'ИМЯ',
  PATH: 'ПУТЬ',
  PERCENT: 'ПРОЦЕНТ',
  RECORD: 'ЗАПИСЬ',
  RULES: 'ПРАВИЛА',
  TEXT: 'ТЕКСТ',
  TO: 'ДО',
  VALUE: 'ЗНАЧЕНИЕ',
};

/** `--save <RECORD>` becomes `--save <ЗАПИСЬ>`. */
export function placeholdersRu(term: string): string {
  return term.replace(/\[[a-z]+\]|[A-Z]+/g, (word) => RUSSIAN_PLACEHOLDERS[word] ?? word);
}

/** A flag or an argument, and what the help says of it. */
export interface Parameter extends Localized {
  /** In Commander's notation, such as `--seed <TEXT>` or `[FILE...]`. */
  readonly term: string;
  readonly parse?: (value: string, earlier: unknown) => unknown;
  readonly conflicts?: string;
  readonly isRequired?: boolean;
}

/** A command, and what the help says of it. */
export interface Usage extends Localized {
  readonly takes: readonly Parameter[];
  /** Each is the arguments after the command's name. */
  readonly examples?: readonly string[];
}

export function declare(command: Command, screen: Screen, usage: Usage): Command {
  command.description(screen.say(usage));
  for (const { term, parse, conflicts = [], isRequired = false, ...about } of usage.takes) {
    if (term.startsWith('-')) {
      const option = new Option(term, screen.say(about)).conflicts(conflicts).makeOptionMandatory(isRequired);
      command.addOption(parse ? option.argParser(parse) : option);
    } else command.argument(term, screen.say(about), parse);
  }
  if (!usage.examples) return command;
  const start = command.parent ? `${INVOCATION} ${command.name()}` : INVOCATION;
  const title = screen.colours.bold(screen.say({ ru: 'Примеры:', en: 'Examples:' }));
  return command.addHelpText('after', ['', title, ...usage.examples.map((args) => `  ${start} ${args}`)].join('\n'));
}

/** The fewest columns in which a description is worth wrapping beside its term. */
const NARROWEST_DESCRIPTION = 30;

/** Where the two do not fit side by side, Commander lets the line overflow. Here the description goes below. */
function formatItem(term: string, termWidth: number, description: string, help: Help): string {
  const { helpWidth = 80 } = help;
  if (helpWidth - termWidth - 4 >= NARROWEST_DESCRIPTION) {
    return Help.prototype.formatItem.call(help, term, termWidth, description, help);
  }
  return [`  ${term}`, ...wrap(description, helpWidth - 4).map((line) => `    ${line}`)].join('\n');
}

/** Call it before adding commands: they inherit these settings when they are made. */
export function localizeUsage(program: Command, screen: Screen): void {
  const { bold, cyan } = screen.colours;
  const russian = screen.language === 'ru';
  const placeholders = (term: string): string => (russian ? placeholdersRu(term) : term);
  const help = screen.say({ ru: 'показать справку', en: 'show the help' });
  program
    .exitOverride()
    .helpOption('-h, --help', help)
    .commandsGroup(screen.say({ ru: 'Прочее:', en: 'Other:' }))
    .helpCommand('help [COMMAND]', help)
    .configureOutput({
      // Commander writes here only to complain, and `usageError` does that instead.
      writeErr: () => undefined,
      getOutHelpWidth: () => screen.width,
      getOutHasColors: () => screen.colours.isColorSupported,
    })
    .configureHelp({
      showGlobalOptions: true,
      minWidthToWrap: NARROWEST_DESCRIPTION,
      formatItem,
      styleTitle: (title) => bold((russian && RUSSIAN_TITLES[title]) || title),
      styleUsage: placeholders,
      subcommandTerm: (command) => [command.name(), command.usage().replace('[options]', '').trim()].join(' ').trim(),
      styleArgumentTerm: placeholders,
      styleSubcommandTerm: (term) => cyan(placeholders(term)),
      styleOptionTerm: (term) => cyan(placeholders(term)),
    });
}

const COMPLAINTS: Record<string, (subject: string) => Localized> = {
  'commander.unknownCommand': (name) => ({ ru: `Нет команды «${name}».`, en: `There is no command "${name}".` }),
  'commander.help': () => ({ ru: 'Нужна одна из команд.', en: 'Name one of the commands.' }),
  'commander.unknownOption': (name) => ({
    ru: `У этой команды нет флага ${name}.`,
    en: `This command has no flag ${name}.`,
  }),
  'commander.missingArgument': (name) => ({
    ru: `Не хватает аргумента ${placeholdersRu(name)}.`,
    en: `${name} is missing.`,
  }),
  'commander.optionMissingArgument': (name) => ({
    ru: `Флагу ${placeholdersRu(name)} нужно значение.`,
    en: `${name} needs a value.`,
  }),
  'commander.missingMandatoryOptionValue': (name) => ({
    ru: `Нужен флаг ${placeholdersRu(name)}.`,
    en: `${name} is required.`,
  }),
  'commander.excessArguments': () => ({ ru: 'Слишком много аргументов.', en: 'There are too many arguments.' }),
  'commander.conflictingOption': (names) => ({
    ru: `Эти флаги нельзя указать вместе: ${placeholdersRu(names)}.`,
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
