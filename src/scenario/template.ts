import type { Language } from '../engine/language.ts';
import { keysOf } from '../engine/lists.ts';
import { nameIn } from '../engine/names.ts';
import { lifeboatSetup, VOYAGE_FIELDS } from '../games/lifeboat/settings.ts';
import { lifeboatTunables } from '../games/lifeboat/tunables.ts';
import { LIFEBOAT_RULES, type LifeboatSettings } from '../games/lifeboat/types.ts';
import { arenaLines } from './games/arena-template.ts';
import { duelLines } from './games/duel-template.ts';
import { type Line, lineOf, type Say } from './template-lines.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

const REMARK_COLUMN = 22;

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
