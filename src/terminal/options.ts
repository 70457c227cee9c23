import { TiltyardError } from '../engine/errors.ts';
import { allowedIn, type Field, fits } from '../engine/fields.ts';
import { fold, type Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import { COUNT_FIELD, TEAMS_FIELD } from '../games/arena/fields.ts';
import { DUEL_RULES, OPPONENT_IDS } from '../games/dragon/types.ts';
import { type Parameter, placeholdersRu } from './usage.ts';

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
export function choice(flag: string, choices: readonly string[]): Pick<Parameter, 'term' | 'parse'> {
  return { term: `${flag} <${choices.join('|')}>`, parse: (value) => parseChoice(flag, value, choices) };
}

/** A flag with a whole number, which may be written as 1000000, 1_000_000, "1 000 000" or 1e6. */
export function whole(flag: string, field: Field): Pick<Parameter, 'term' | 'parse'> {
  const parse = (value: string): number => {
    const digits = value.replace(/[\s_]/g, '');
    const number = /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
    if (fits(field, number)) return number;
    throw badValue(flag, value, allowedIn(field));
  };
  return { term: `${flag} <N>`, parse };
}

function repeated(term: string): Pick<Parameter, 'term' | 'parse'> {
  return { term, parse: (value, earlier) => [earlier ?? [], value].flat() };
}

export const FILES: Parameter = {
  term: '[FILE...]',
  ru: 'сценарий: YAML, JSON, CSV, .xlsx, Python или список имён; «-» — стандартный ввод',
  en: 'a scenario: YAML, JSON, CSV, .xlsx, Python or a list of names; "-" is standard input',
};

export const SEED: Parameter = {
  term: '--seed <TEXT>',
  ru: 'код игры или расчёта: с тем же кодом выпадут те же кости',
  en: 'the same seed rolls the same dice',
};

export const AS_JSON: Parameter = { term: '--json', ru: 'вывод в JSON, для программ', en: 'print JSON, for programs' };
export const SAVE: Parameter = {
  term: '--save <RECORD>',
  ru: 'записать игру в файл',
  en: "keep the game's record in a file",
};
export const FAST: Parameter = { term: '--fast', ru: 'без пауз', en: 'no pauses' };
export const REVIEW: Parameter = {
  term: '--review',
  ru: 'разобрать игру: где удача, а где ошибки',
  en: 'review the game, parting luck from play',
};
export const ARMOURY: Parameter = {
  term: '--armoury',
  ru: 'показать все вещи арены',
  en: "list all the arena's things",
};

export const POLICY: Parameter = {
  ...choice('--policy', ['best', 'attack']),
  ru: 'герой делает лучший ход (best) или только атакует',
  en: 'the hero makes the best move (best) or always attacks',
};

export const SCENARIO_FLAGS: readonly Parameter[] = [
  {
    ...repeated('--set <PATH=VALUE>'),
    ru: 'изменить настройку; можно несколько раз (все настройки покажет init)',
    en: 'change a setting; repeatable (the init command lists them)',
  },
  {
    ...repeated('--list <NAME>'),
    ru: 'какой список программы или лист книги читать',
    en: "which of a program's lists or a workbook's sheets to read",
  },
];

export const OPPONENT: Parameter = {
  ...choice('--opponent', OPPONENT_IDS),
  term: '--opponent <NAME>',
  ru: `чудище из бестиария, от лёгких к трудным: ${OPPONENT_IDS.join(', ')}`,
  en: `a monster from the bestiary, the easiest first: ${OPPONENT_IDS.join(', ')}`,
};

export const DUEL_FLAGS: readonly Parameter[] = [
  {
    ...choice('--rules', DUEL_RULES),
    ru: 'правила дуэли (classic); в тактике дракон объявляет ход',
    en: "the duel's rules (classic); in tactics the dragon announces its move",
  },
  OPPONENT,
];

export const DESIGN_FLAGS: readonly Parameter[] = [
  { term: '--heroes', ru: 'герои русских сказок и их вещи', en: 'heroes of Russian folk tales, and their things' },
  {
    ...whole('--teams', TEAMS_FIELD),
    ru: 'поделить бойцов на столько команд',
    en: 'deal the fighters into so many teams',
  },
];

export const ARENA_FLAGS: readonly Parameter[] = [
  { ...whole('--fighters', COUNT_FIELD), ru: 'число бойцов (10)', en: 'how many fight (10)' },
  { term: '--elves', ru: 'пустить на арену эльфов', en: 'let elves into the arena' },
  ...DESIGN_FLAGS,
  { ...repeated('--roster <FILE>'), ru: 'файл с бойцами', en: 'a file that holds fighters' },
  { ...repeated('--things <FILE>'), ru: 'файл с вещами', en: 'a file that holds things' },
];
