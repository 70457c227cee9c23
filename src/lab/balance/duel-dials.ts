import type { Field } from '../../engine/fields.ts';
import { labelOf } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { DUEL_FIELDS, duelSetup, TACTICS_ONLY } from '../../games/dragon/settings.ts';
import { measureDuel, type Seeded } from './measure.ts';
import { badStudy, type Dial, type DuelStudy, NO_SETTING, unknownWord } from './study.ts';

const TACTICS_PATHS = TACTICS_ONLY.map((key) => `hero.${key}`);

/** Every number of the duel that its rules use. */
export function duelDials(study: Seeded<DuelStudy>): Dial[] {
  const setup = duelSetup(study.settings);
  const dials = keysOf(DUEL_FIELDS).flatMap((side) => {
    const { name, ...stats } = setup[side];
    const values: Record<string, number> = stats;
    return Object.entries<Field>(DUEL_FIELDS[side]).map(
      ([key, field]): Dial => ({
        path: `${side}.${key}`,
        label: labelOf(name, field),
        field,
        value: values[key],
        subject: setup.hero.name,
        measure: (change) => measureDuel({ ...setup, [side]: { ...setup[side], [key]: change(values[key]) } }, study),
      }),
    );
  });
  return dials.filter(({ path }) => setup.rules === 'tactics' || !TACTICS_PATHS.includes(path));
}

export function duelDialAt(study: Seeded<DuelStudy>, path: string): Dial {
  const dials = duelDials(study);
  const wanted = fold(path);
  const dial = dials.find((known) => known.path === wanted);
  if (dial) return dial;
  if (TACTICS_PATHS.includes(wanted)) {
    throw badStudy(
      {
        ru: `${wanted} действует только в тактике. Выберите эти правила.`,
        en: `Only the tactics rules use ${wanted}. Choose those rules.`,
      },
      '--rules tactics',
    );
  }
  const paths = dials.map((known) => known.path);
  throw unknownWord(NO_SETTING, path, paths, {
    ru: `Есть: ${paths.join(', ')}.`,
    en: `There are: ${paths.join(', ')}.`,
  });
}
