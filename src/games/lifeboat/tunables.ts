import { itemAt } from '../../engine/lists.ts';
import { Roll, rowNamed, rowsFor, type Tunable, type Tunables } from '../../engine/tunables.ts';
import { crew as defaultCrew, voyage } from './defaults.ts';
import { STRENGTH_FIELD } from './refusals.ts';
import { VOYAGE_FIELDS } from './settings.ts';
import type { Castaway, LifeboatSettings } from './types.ts';

export function crewRoll({ crew = defaultCrew }: LifeboatSettings): Roll {
  return new Roll(crew, { ru: 'В лодке нет', en: 'The boat has no' });
}

export function withCastaway(settings: LifeboatSettings, index: number, change: Partial<Castaway>): LifeboatSettings {
  const { crew = defaultCrew } = settings;
  return { ...settings, crew: crew.with(index, { ...itemAt(crew, index), ...change }) };
}

export function lifeboatTunables(settings: LifeboatSettings): Tunables<LifeboatSettings> {
  const { crew = defaultCrew } = settings;
  const roll = crewRoll(settings);
  const ofCastaway = (index: number): Tunable<LifeboatSettings>[] => {
    const castaway = itemAt(crew, index);
    return rowsFor(`crew.${roll.numberOf(index)}.`, castaway.name, { strength: STRENGTH_FIELD }, (key) => ({
      value: castaway[key],
      turn: (old, change) => withCastaway(old, index, { [key]: change(castaway[key]) }),
    }));
  };
  const ofVoyage: Tunable<LifeboatSettings>[] = rowsFor('', { ru: 'Плавание', en: 'Voyage' }, VOYAGE_FIELDS, (key) => {
    const value = settings[key] ?? voyage[key];
    return { value, turn: (old, change) => ({ ...old, [key]: change(value) }) };
  });
  return {
    all: () => [...crew.flatMap((_, index) => ofCastaway(index)), ...ofVoyage],
    at(typed) {
      const [, who, key = typed] = /^crew\.(.+)\.([^.]+)$/.exec(typed) ?? [];
      return rowNamed(who === undefined ? ofVoyage : ofCastaway(roll.indexOf(who)), key, (row) => row.key);
    },
  };
}
