import type { Language, Localized } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { type Name, nameIn } from '../engine/names.ts';
import type { Setting } from '../engine/tunables.ts';
import { fighterCount } from '../games/arena/defaults.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import { type Duellist, duellistTunables, duelTunables } from '../games/dragon/tunables.ts';
import { DUEL_RULES, type DuelSettings, OPPONENT_IDS } from '../games/dragon/types.ts';
import { lifeboatSetup, VOYAGE_FIELDS } from '../games/lifeboat/settings.ts';
import { lifeboatTunables } from '../games/lifeboat/tunables.ts';
import { LIFEBOAT_RULES, type LifeboatSettings } from '../games/lifeboat/types.ts';
import { shifted } from './numbers.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

/** A line of YAML and its remark. */
type Line = string | readonly [code: string, remark: string];
type Say = (text: Name) => string;

const REMARK_COLUMN = 22;

function written({ field, value = 0 }: Setting): string {
  return field.kind === 'number' ? String(value) : `${shifted(value, 2)}%`;
}

function lineOf(indent: string, number: Setting, say: Say, note = ''): Line {
  return [`${indent}${number.key}: ${written(number)}`, say(number.field.label) + note];
}

function lifeboatLines(settings: LifeboatSettings, say: Say): Line[] {
  const setup = lifeboatSetup(settings);
  const numbers = lifeboatTunables(setup);
  return [
    [`rules: ${setup.rules}`, LIFEBOAT_RULES.join(say({ ru: ' или ', en: ' or ' }))],
    '',
    ['crew:', say({ ru: 'по местам, начиная с носа', en: 'in seat order, from the bow' })],
    ...setup.crew.map(({ name, strength }) => `  - {name: ${say(name)}, strength: ${strength}}`),
    '',
    say({ ru: '# Только для плавания (rules: voyage):', en: '# Only for a voyage (rules: voyage):' }),
    ...keysOf(VOYAGE_FIELDS).map((key) => lineOf('', numbers.at(key), say)),
  ];
}

function duelLines(settings: DuelSettings, say: Say): Line[] {
  const setup = duelSetup(settings);
  const otherRules = setup.rules === 'classic' ? 'tactics' : 'classic';
  const others = duelTunables({ ...settings, rules: otherRules });
  const linesOf = (side: Duellist): Line[] =>
    duellistTunables(settings, side).map((number) => {
      const other = others.at(number.path);
      const usual = {
        ru: ` (в ${otherRules} обычно ${written(other)})`,
        en: ` (${otherRules} usually has ${written(other)})`,
      };
      const only = number.needsRules ?? other.needsRules;
      if (only) return lineOf('  ', number, say, say({ ru: ` (только в ${only})`, en: ` (${only} only)` }));
      return lineOf('  ', number, say, other.value === number.value ? '' : say(usual));
    });
  return [
    [`rules: ${setup.rules}`, DUEL_RULES.join(say({ ru: ' или ', en: ' or ' }))],
    [
      settings.opponent ? `opponent: ${settings.opponent}` : `# opponent: ${OPPONENT_IDS[0]}`,
      `${say({ ru: 'готовый дракон', en: 'a ready-made dragon' })}: ${OPPONENT_IDS.join(', ')}`,
    ],
    say({
      ru: '# Числа ниже главнее правил и готового дракона: удалите ненужные строки.',
      en: '# The numbers below outrank the rules and the opponent: delete any line.',
    }),
    '',
    'hero:',
    `  # name: ${say(setup.hero.name)}`,
    ...linesOf('hero'),
    '',
    'dragon:',
    `  # name: ${say(setup.dragon.name)}`,
    ...linesOf('dragon'),
  ];
}

const ARENA_HELP: Localized = {
  ru: `# Чтобы выставить своих бойцов и вещи, уберите «# » в строках ниже.
# Классы: paladin, warrior, elf. Чего у бойца не указано, то выпадет случайно.
# Боец носит до 4 вещей; защита вещи не больше 10%, у проклятой числа меньше 0.`,
  en: `# To enter your own fighters and things, remove the "# " from the lines below.
# Classes: paladin, warrior, elf. Whatever a fighter lacks is rolled.
# A fighter wears up to 4 things. A thing protects by 10% at most.`,
};

function arenaSample(say: Say): string {
  const ring = say({ ru: 'Кольцо', en: 'Ring' });
  return `# fighters:
#   - name: ${say({ ru: 'Ланцелот', en: 'Lancelot' })}
#     class: paladin
#     hp: 100
#     attack: 20
#     protection: 10%
#     things: [${ring}]
#   - {name: ${say({ ru: 'Брунгильда', en: 'Brunhild' })}, class: warrior}
# things:
#   - {name: ${ring}, protection: 5%, attack: 3, life: 10}
#   - {name: ${say({ ru: 'Ржавый меч', en: 'Rusty sword' })}, protection: 0%, attack: 5, life: -5}`;
}

function arenaLines(_settings: object, say: Say): Line[] {
  const count = { ru: 'число бойцов: к вашим добавятся случайные', en: 'how many fight: random ones join yours' };
  const elves = { ru: 'могут ли выпасть эльфы', en: 'whether a rolled fighter may be an elf' };
  const rolled = { ru: 'числа всех, кому выпадет этот класс', en: 'stats for everyone who rolls that class' };
  return [
    [`count: ${fighterCount}`, say(count)],
    ['elves: false', say(elves)],
    ['# rolled: {warrior: {hp: 120}}', say(rolled)],
    '',
    say(ARENA_HELP),
    '',
    arenaSample(say),
  ];
}

const LINES: { [Id in ScenarioGame]: (settings: SettingsOf[Id], say: Say) => Line[] } = {
  lifeboat: lifeboatLines,
  dragon: duelLines,
  arena: arenaLines,
};

/** A commented scenario with every setting at its default under the rules that `settings` chooses. */
export function scenarioTemplate<Id extends ScenarioGame>(
  game: Id,
  settings: SettingsOf[Id],
  language: Language,
): string {
  const say: Say = (text) => nameIn(text, language);
  const lines = [
    say({
      ru: `# Сценарий для «Ристалища». Запуск: tiltyard ${game} ФАЙЛ`,
      en: `# A Tiltyard scenario. Run it with: tiltyard ${game} FILE`,
    }),
    say({ ru: '# Всё, чего нет в файле, остаётся по умолчанию.', en: '# Whatever the file leaves out stays default.' }),
    '',
    ...LINES[game](settings, say),
  ];
  return lines
    .map((line) => `${typeof line === 'string' ? line : `${line[0].padEnd(REMARK_COLUMN)} # ${line[1]}`}\n`)
    .join('');
}
