import type { Language } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { type Name, nameIn } from '../engine/names.ts';
import type { Setting } from '../engine/tunables.ts';
import { duelSetup } from '../games/dragon/settings.ts';
import { type Duellist, duellistTunables, duelTunables } from '../games/dragon/tunables.ts';
import { DUEL_RULES, type DuelSettings, OPPONENT_IDS } from '../games/dragon/types.ts';
import { lifeboatSetup, VOYAGE_FIELDS } from '../games/lifeboat/settings.ts';
import { lifeboatTunables } from '../games/lifeboat/tunables.ts';
import { LIFEBOAT_RULES, type LifeboatSettings } from '../games/lifeboat/types.ts';
import { arenaLines } from './games/arena-template.ts';
import { shifted } from './numbers.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

/** A line of YAML and its remark. */
export type Line = string | readonly [code: string, remark: string];
export type Say = (text: Name) => string;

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

const LINES: { [Id in ScenarioGame]: (settings: SettingsOf[Id], say: Say, language: Language) => Line[] } = {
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
    ...LINES[game](settings, say, language),
  ];
  return lines
    .map((line) => `${typeof line === 'string' ? line : `${line[0].padEnd(REMARK_COLUMN)} # ${line[1]}`}\n`)
    .join('');
}
