import { Argument, Option } from 'commander';
import { TiltyardError } from '../engine/errors.ts';
import { allowedIn, type Field, fits } from '../engine/fields.ts';
import { fold, type Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import { COUNT_FIELD } from '../games/arena/fields.ts';
import { DUEL_RULES, OPPONENT_IDS } from '../games/dragon/types.ts';
import type { Screen } from './screen.ts';
import { placeholdersRu } from './usage.ts';

/** The error for a flag or an argument whose value will not do. `expected` is a noun phrase. */
export function badValue(name: string, value: string, expected: Localized): TiltyardError {
  return new TiltyardError('bad-settings', {
    ru: `${placeholdersRu(name)}: значение «${excerpt(value)}» не подходит. Ожидается ${expected.ru}.`,
    en: `${name}: the value "${excerpt(value)}" does not fit. Expected ${expected.en}.`,
  });
}

export function parseChoice<const T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === fold(value));
  if (choice) return choice;
  throw badValue(name, value, { ru: `одно из слов: ${choices.join(', ')}`, en: `one of: ${choices.join(', ')}` });
}

/** A flag with one of a few words. Commander's own `choices` would complain in English only. */
export function choiceOption(flag: string, choices: readonly string[], description: string): Option {
  return new Option(`${flag} <${choices.join('|')}>`, description).argParser((value) =>
    parseChoice(flag, value, choices),
  );
}

/** A flag with a whole number, which may be written as 1000000, 1_000_000, "1 000 000" or 1e6. */
export function wholeOption(flag: string, field: Field, description: string): Option {
  return new Option(`${flag} <N>`, description).argParser((value) => {
    const digits = value.replace(/[\s_]/g, '');
    const number = /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
    if (fits(field, number)) return number;
    throw badValue(flag, value, allowedIn(field));
  });
}

function repeatedOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

export function filesArgument(screen: Screen, name: '[FILE]' | '[FILE...]'): Argument {
  return new Argument(
    name,
    screen.say({
      ru: 'сценарий: YAML, JSON, CSV, .xlsx, Python или список имён; «-» — стандартный ввод',
      en: 'a scenario: YAML, JSON, CSV, .xlsx, Python or a list of names; "-" is standard input',
    }),
  );
}

export function seedOption(screen: Screen): Option {
  return new Option(
    '--seed <TEXT>',
    screen.say({
      ru: 'код игры или расчёта: с тем же кодом выпадут те же кости',
      en: 'the same seed rolls the same dice',
    }),
  );
}

export function jsonOption(screen: Screen): Option {
  return new Option('--json', screen.say({ ru: 'вывод в JSON, для программ', en: 'print JSON, for programs' }));
}

export function setOption(screen: Screen): Option {
  return repeatedOption(
    '--set <PATH=VALUE>',
    screen.say({
      ru: 'изменить настройку; можно несколько раз (все настройки покажет init)',
      en: 'change a setting; repeatable (the init command lists them)',
    }),
  );
}

export function listOption(screen: Screen): Option {
  return repeatedOption(
    '--list <NAME>',
    screen.say({
      ru: 'какой список программы или лист книги читать',
      en: "which of a program's lists or a workbook's sheets to read",
    }),
  );
}

export function duelOptions(screen: Screen): Option[] {
  return [
    choiceOption(
      '--rules',
      DUEL_RULES,
      screen.say({
        ru: 'правила дуэли (classic); в тактике дракон объявляет ход',
        en: "the duel's rules (classic); in tactics the dragon announces its move",
      }),
    ),
    choiceOption(
      '--opponent',
      OPPONENT_IDS,
      screen.say({
        ru: 'готовый дракон для тактики: лёгкий, средний или трудный',
        en: 'a ready-made dragon for the tactics rules: easy, medium or hard',
      }),
    ),
  ];
}

const POLICIES = ['best', 'attack'] as const;

export function policyOption(screen: Screen): Option {
  return choiceOption(
    '--policy',
    POLICIES,
    screen.say({
      ru: 'герой делает лучший ход (best) или только атакует',
      en: 'the hero makes the best move (best) or always attacks',
    }),
  );
}

export function arenaOptions(screen: Screen): Option[] {
  return [
    wholeOption('--fighters', COUNT_FIELD, screen.say({ ru: 'число бойцов (10)', en: 'how many fight (10)' })),
    new Option('--elves', screen.say({ ru: 'пустить на арену эльфов', en: 'let elves into the arena' })),
    repeatedOption('--roster <FILE>', screen.say({ ru: 'файл с бойцами', en: 'a file that holds fighters' })),
    repeatedOption('--things <FILE>', screen.say({ ru: 'файл с вещами', en: 'a file that holds things' })),
  ];
}

export function saveOption(screen: Screen): Option {
  return new Option(
    '--save <RECORD>',
    screen.say({ ru: 'записать игру в файл', en: "keep the game's record in a file" }),
  );
}

export function fastOption(screen: Screen): Option {
  return new Option('--fast', screen.say({ ru: 'без пауз', en: 'no pauses' }));
}

export function reviewOption(screen: Screen): Option {
  return new Option('--review', screen.say({ ru: 'разобрать дуэль по раундам', en: 'review the duel round by round' }));
}

export function armouryOption(screen: Screen): Option {
  return new Option('--armoury', screen.say({ ru: 'показать все вещи арены', en: "list all the arena's things" }));
}
