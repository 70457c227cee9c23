import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { TiltyardError } from '../engine/errors.ts';
import { fold } from '../engine/language.ts';
import { cleanText } from '../engine/names.ts';
import { CLASS_FIELDS } from '../games/arena/class-numbers.ts';
import { classIdFor } from '../games/arena/fighter-class.ts';
import { LOOK_IDS } from '../games/arena/looks.ts';
import { ABILITY_IDS } from '../games/arena/rules/abilities.ts';
import { wordRefusal } from '../games/lifeboat/refusals.ts';
import { readScenario } from './read.ts';
import { SCENARIO_GAMES, type Scenario, type ScenarioGame } from './types.ts';
import { scenarioJson, writeScenario } from './write.ts';

const SPELLINGS: Record<string, string[]> = {
  hero: ['hero', 'HERO', 'герой'],
  dragon: ['dragon', 'Dragon', 'Дракон'],
  crew: ['crew', 'boat', 'экипаж'],
  fighters: ['fighters', 'PERSONS', 'бойцы'],
  things: ['things', 'items', 'Вещи'],
  name: ['name', 'Name', 'Имя'],
  class: ['class', 'CLASS', 'Класс'],
  hp: ['hp', 'hitPoints', 'Здоровье'],
  life: ['life', 'additional_hp', 'Жизнь'],
  defence: ['defence', 'defense', 'защита'],
  protection: ['protection', 'Armor', 'Защита'],
  attack: ['attack', 'damage', 'Атака'],
  str: ['str', 'strength', 'сила'],
  strength: ['strength', 'STR', 'Сила'],
  accuracy: ['accuracy', 'hit_chance', 'Меткость'],
  classes: ['classes', 'CLASSES', 'Классы'],
  look: ['look', 'Skin', 'Облик'],
  team: ['team', 'faction', 'Команда'],
  about: ['about', 'Description', 'Описание'],
  dodge: ['dodge', 'evasion', 'Уклонение'],
  crit: ['crit', 'critChance', 'Шанс крита'],
  rage: ['rage', 'FURY', 'Ярость'],
  pierce: ['pierce', 'armor_piercing', 'Пробивание'],
  drain: ['drain', 'life_steal', 'Вампиризм'],
  thorns: ['thorns', 'spikes', 'Шипы'],
  poison: ['poison', 'venom', 'Яд'],
  mend: ['mend', 'healing', 'Лечение'],
  revive: ['revive', 'resurrection', 'Воскрешение'],
};

const plainName = fc.stringMatching(/^[А-ЯЁ][а-яё]{5,9}( [A-Z][a-z]{1,5}|, мл\.| "Бык"|; 2)?$/);
const anyName = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }).map(cleanText).filter(Boolean);
const hundredths = (min: number) => fc.integer({ min, max: 1e8 }).map((value) => value / 100);
const protection = (min: number, max: number) => fc.integer({ min, max }).map((value) => value / 1e4);

/** Any values of these keys. A thing's may be below 0. */
function numbers(keys: readonly (keyof typeof CLASS_FIELDS)[], sign = 0) {
  const within = ({ max, decimals }: { max: number; decimals?: number }) =>
    decimals ? hundredths(sign * 1e8) : fc.double({ min: sign * max, max, noNaN: true }).map((value) => value + 0);
  return Object.fromEntries(keys.map((key) => [key, within(CLASS_FIELDS[key])]));
}

function designedOf(name: fc.Arbitrary<string>) {
  const kind = fc.record(
    { look: fc.constantFrom(...LOOK_IDS), ...numbers(['hp', 'attack', 'protection', ...ABILITY_IDS]) },
    { requiredKeys: ['hp'] },
  );
  const classes = fc.uniqueArray(fc.tuple(name, kind), {
    minLength: 1,
    maxLength: 3,
    selector: ([key]) => fold(classIdFor(key)),
  });
  const thing = fc.record(
    { name, life: hundredths(0), about: name, ...numbers(ABILITY_IDS, -1) },
    { requiredKeys: ['name', 'life'] },
  );
  const fighter = fc.record({ name, team: name, ...numbers(ABILITY_IDS) }, { requiredKeys: ['name'] });
  const few = { minLength: 1, maxLength: 3 };
  return fc.tuple(classes, fc.array(fighter, few), fc.array(thing, few)).map(([kinds, fighters, things]) => ({
    classes: Object.fromEntries(kinds),
    // A team of everyone is skipped.
    fighters: [...fighters, { name: 'Одиночка' }].map((one, at) => ({ ...one, class: kinds[at % kinds.length][0] })),
    things,
  }));
}

function settingsOf(name: fc.Arbitrary<string>): fc.Arbitrary<[ScenarioGame, Record<string, unknown>]> {
  const plain = { noNullPrototype: true };
  const stats = { name, hp: hundredths(1), defence: hundredths(0), str: hundredths(0) };
  const duel = fc.record({
    hero: fc.record({ ...stats, accuracy: protection(0, 1e4) }, plain),
    dragon: fc.record(stats, plain),
  });
  const castaway = fc.record({
    name: name.filter((text) => !wordRefusal(text)),
    strength: fc.integer({ min: 1, max: 1e6 }),
  });
  const crew = fc.uniqueArray(castaway, {
    minLength: 1,
    selector: (one) => one.name.toLowerCase().replaceAll('ё', 'е'),
  });
  const kind = fc.constantFrom('paladin', 'warrior', 'elf');
  const fighter = fc.record(
    { name, class: kind, hp: hundredths(1), attack: hundredths(0), protection: protection(0, 9999) },
    { requiredKeys: ['name', 'class'] },
  );
  const thing = fc.record({
    name,
    protection: protection(-9999, 1000),
    attack: hundredths(-1e8),
    life: hundredths(-1e8),
  });
  const arena = fc.record({ fighters: fc.array(fighter, { minLength: 1 }), things: fc.array(thing, { minLength: 1 }) });
  return fc.oneof(
    fc.tuple(fc.constant('dragon' as const), duel),
    fc.tuple(fc.constant('lifeboat' as const), fc.record({ crew })),
    fc.tuple(fc.constant('arena' as const), arena),
    fc.tuple(fc.constant('arena' as const), designedOf(name)),
  );
}

function respelt(value: unknown, style: number): unknown {
  if (Array.isArray(value)) return value.map((item) => respelt(item, style));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [SPELLINGS[key]?.[style] ?? key, respelt(inner, style)]),
  );
}

type Sections = Record<string, object | object[]>;

function tables(data: Sections, delimiter: string): string {
  const isDuel = !Object.values(data).some(Array.isArray);
  const lists = isDuel ? { Дуэль: Object.entries(data).map(([who, stats]) => ({ who, ...stats })) } : data;
  const cell = (value: unknown) =>
    typeof value === 'number' && delimiter === ';' ? String(value).replace('.', ',') : value;
  const written = Object.entries(lists).map(([title, given]) => {
    const rows = Array.isArray(given) ? given : Object.entries(given).map(([kind, own]) => ({ class: kind, ...own }));
    const fields = [...new Set(rows.flatMap(Object.keys))];
    const cells = rows.map((row) => fields.map((field) => cell(row[field])));
    return `${title}\n${Papa.unparse({ fields, data: cells }, { delimiter, newline: '\n' })}\n`;
  });
  return written.join('\n');
}

const FORMATS: Record<string, (data: Sections) => string> = {
  yaml: (data) => stringify(data),
  json: (data) => JSON.stringify(data, null, '\t'),
  quotedJson: (data) => JSON.stringify(data, (_, value) => (typeof value === 'number' ? String(value) : value)),
  python: (data) =>
    Object.entries(data)
      .map(([name, value]) => `Мои данные:\n${name} = ${JSON.stringify(value, null, 4)}  # готово\n`)
      .join(''),
  csv: (data) => tables(data, ','),
  excel: (data) => tables(data, ';'),
  tsv: (data) => tables(data, '\t'),
};

const WINDOWS_1251 = new TextDecoder('windows-1251').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));

const ENCODINGS: ((text: string) => Uint8Array)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(text, 'utf16le').swap16(),
  (text) => Uint8Array.from(text, (letter) => WINDOWS_1251.indexOf(letter)),
];

describe('random settings read back equal', () => {
  it.each(Object.entries(FORMATS))('from %s, in any encoding and spelling', (_, write) => {
    fc.assert(
      fc.property(
        settingsOf(plainName),
        fc.nat(2),
        fc.constantFrom(...ENCODINGS),
        ([game, settings], style, encode) => {
          const content = encode(write(respelt(settings, style) as Sections));
          expect(readScenario(game, [{ name: 'f', content }]).settings).toEqual(settings);
        },
      ),
    );
  });

  it('from writeScenario, whatever the names', () => {
    const awkward = fc.constantFrom('null', '~', 'x = [1]', '- a', '#1', 'a: b', '*a', "'", '1,5', 'name', 'import os');
    fc.assert(
      fc.property(settingsOf(fc.oneof(anyName, awkward)), ([game, settings]) => {
        const content = writeScenario(game, settings, 'ru');
        expect(readScenario(game, [{ name: 'f', content }]).settings).toEqual(settings);
      }),
      { numRuns: 100 },
    );
  });

  it('from check --json, whatever a class is called', () => {
    const awkward = fc.constantFrom('ru', 'en', 'name', 'hp', '1', 'heroes', 'things', 'stats', 'constructor', 'true.');
    fc.assert(
      fc.property(designedOf(fc.oneof(awkward, awkward, anyName)), (settings) => {
        for (const content of [scenarioJson(settings, 'en'), writeScenario('arena', settings, 'en')])
          expect(readScenario('arena', [{ name: 'f', content }]).settings).toEqual(settings);
      }),
    );
  });

  it.each(SCENARIO_GAMES)('for %s with nothing set', (game) => {
    expect(readScenario(game, [{ name: 'f', content: writeScenario(game, {}, 'en') }])).toEqual({
      settings: {},
      warnings: [],
    });
  });
});

describe('every line of a list', () => {
  const awkward =
    `Year 7|7Б|Девочки:|Игрок|Dragon Knight|Список класса|Всего 3|Учитель: Иванова|# черновик|#1|ед.|April|Вещи:
    Фамилия, имя|Name|Team A|Agent 47|Сила Дракона|Паладины|Ким, Ян|Аня, Ян, Оля,|3.|Hero|Room 12|2024/25`.split(
      /\||\n +/,
    );
  const line = fc.oneof(fc.stringMatching(/^[А-Я][а-я]{3,7}( [A-Z][a-z]{2,5})?$/), fc.constantFrom(...awkward));
  /** A header of several columns is no entry, and shows in what is read under it. */
  const layouts: [ScenarioGame, string[], (text: string, index: number) => string][] = [
    ['arena', [], (text) => text],
    ['arena', [], (text, index) => `${index + 1}. ${text}`],
    ['arena', [], (text, index) => (index % 3 ? `• ${text}` : text)],
    ['arena', ['Фамилия;Имя;Класс'], (text, index) => (index % 2 ? `${text};Ян;эльф` : text)],
    ['arena', ['№\tName\tClass\tHP'], (text, index) => (index % 3 ? `${index}\t${text}\telf\t5` : `\t${text}`)],
    ['lifeboat', [], (text, index) => (index ? `${text};4` : text)],
  ];

  it('becomes an entry, or is named in a warning', () => {
    let accepted = 0;
    // Nothing but lines with colons is YAML.
    const lists = fc.uniqueArray(line, { maxLength: 7 }).filter((texts) => texts.some((text) => !text.includes(':')));
    fc.assert(
      fc.property(fc.constantFrom(...layouts), lists, ([game, header, write], texts) => {
        let scenario: Scenario<ScenarioGame>;
        try {
          scenario = readScenario(game, [{ name: 'f', content: [...header, ...texts.map(write)].join('\n') }]);
        } catch (error) {
          if (error instanceof TiltyardError) return;
          throw error;
        }
        accepted++;
        const entries = JSON.stringify(scenario.settings);
        for (const [index, text] of texts.entries()) {
          const words = text.match(/[\p{L}\d]+/gu) ?? [];
          const own = scenario.warnings.filter(({ en }) => en.startsWith(`f, line ${header.length + index + 1}:`));
          const shown = [entries, ...own.map(({ en }) => en)].join();
          expect(words.filter((word) => !shown.includes(word))).toEqual([]);
        }
      }),
      { numRuns: 300 },
    );
    expect(accepted).toBeGreaterThan(200);
  });
});

describe('any input gives settings or a clear error', () => {
  const pieces =
    `hero dragon fighters things crew name class hp protection strength classes teams team look crit x2 elf Имя 1 0,5 -3 10% = : , ; . ( ) [ ] { }
    ' " """ # & * &a *a << --- - | ! ? dict None __proto__ .append \\ \\U000fffff sep= if def`.split(/\s+/);
  const soup = fc.array(fc.constantFrom(...pieces, ' ', ' ', '\n', '\n', '\t', ': ', ' = '), { size: 'medium' });
  const damaged = fc
    .tuple(
      settingsOf(plainName),
      fc.constantFrom(...Object.values(FORMATS)),
      fc.nat(),
      fc.nat(9),
      fc.constantFrom(...pieces),
    )
    .map(([[, settings], write, at, cut, piece]) => {
      const text = write(settings as Sections);
      return text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
    });

  it.each([
    ['bytes', fc.uint8Array({ size: 'medium' })],
    ['scraps of syntax', soup.map((parts) => parts.join(''))],
    ['damaged files', damaged],
  ])('%s', (_, contents: fc.Arbitrary<string | Uint8Array>) => {
    fc.assert(
      fc.property(contents, (content) => {
        for (const game of SCENARIO_GAMES) {
          try {
            readScenario(game, [{ name: 'f', content }]);
          } catch (error) {
            if (!(error instanceof TiltyardError)) throw error;
            expect(error.text.ru).toMatch(/^f[,:]/);
            expect(error.text.ru.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
          }
        }
      }),
      { numRuns: 100 },
    );
  });
});
