import { formatCount } from '../../engine/format.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { excerpt, type Name, nameIn } from '../../engine/names.ts';
import type { Chance, Study } from '../../lab/balance/study.ts';
import { formatChance, formatMeasured } from '../../lab/chances.ts';
import type { Policy } from '../../lab/duel/policy.ts';
import { bar, type Column } from '../layout.ts';
import type { Screen } from '../screen.ts';

export const POLICY_NAMES: Record<Policy, Localized> = {
  best: { ru: 'лучшая игра', en: 'best play' },
  attack: { ru: 'только атака', en: 'always attack' },
};

/** A table after an empty line. */
export function printTable(screen: Screen, columns: readonly Column[], rows: readonly (readonly string[])[]): void {
  screen.print('', ...screen.table(columns, rows));
}

export const CHANCE_COLUMNS: Column[] = [{ title: { ru: 'Победа', en: 'Win' }, align: 'right' }, {}];

export const TEAM_COLUMN: Column = { title: { ru: 'Команда', en: 'Team' }, shrinks: true };

/** Why the chances may add up to more than 100%. */
export function printTeamRule(screen: Screen): void {
  screen.print();
  screen.tell('miss', {
    ru: 'Боец побеждает вместе с командой, а класс — когда он есть среди победителей.',
    en: 'A fighter wins with its team, and a class when it is on the winning side.',
  });
}

export function chanceCells(screen: Screen, chance: number): string[] {
  return [formatChance(chance, screen.language), screen.colours.cyan(bar(chance, Math.floor(screen.width / 4)))];
}

/** "Chance to win (Hero, best play)". */
export function subjectText(study: Study, who: Name): Localized {
  const about = localized((language) =>
    [nameIn(who, language), ...(study.game === 'dragon' ? [POLICY_NAMES[study.policy ?? 'best'][language]] : [])].join(
      ', ',
    ),
  );
  return { ru: `Шанс на победу (${about.ru})`, en: `Chance to win (${about.en})` };
}

export function chanceText(screen: Screen, study: Study, chance: Chance & { readonly for: Name }): string {
  return `${screen.say(subjectText(study, chance.for))}: ${formatMeasured(chance, screen.language)}`;
}

/** The closing line: whether the chances are exact, and if not, how to get the same ones again. */
export function printMethod(screen: Screen, study: Study, chances: readonly Pick<Chance, 'runs'>[]): void {
  const runs = chances.flatMap((chance) => chance.runs ?? []);
  const ends = [...new Set([Math.min(...runs), Math.max(...runs)])];
  const count = ends.map((end) => formatCount(end, screen.language)).join('–');
  const seed = excerpt(study.seed ?? '');
  const lines = [
    runs.length === 0
      ? { ru: 'Расчёт точный.', en: 'These chances are exact.' }
      : {
          ru: `После ± указан 95%-й интервал. Боёв на точку: ${count}. Код расчёта: ${seed}`,
          en: `± is the 95% margin of error. Games per point: ${count}. Seed: ${seed}`,
        },
  ];
  if (runs.length > 0 && study.game === 'dragon' && study.policy !== 'attack') {
    lines.push({
      ru: 'Где дуэль слишком велика для точного расчёта, герой играет по простому правилу.',
      en: 'Where the duel is too large to solve, the hero plays by a rule of thumb.',
    });
  }
  screen.print();
  for (const line of lines) screen.tell('miss', line);
}

/** What a script needs to repeat a study. The seed is left out when nothing was simulated. */
export function studyJson(study: Study, chances: readonly Pick<Chance, 'exact'>[]): object {
  return {
    game: study.game,
    ...(study.game === 'dragon' && { policy: study.policy ?? 'best' }),
    ...(chances.some(({ exact }) => !exact) && { seed: study.seed }),
  };
}
