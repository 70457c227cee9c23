import type { Field } from '../../engine/fields.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { itemAt, keysOf, sum } from '../../engine/lists.ts';
import { answersTo, type Name, nameIn } from '../../engine/names.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import { checkArenaSettings, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings, FighterSettings, ThingSettings } from '../../games/arena/types.ts';
import {
  type Contender,
  classNamed,
  classOf,
  contenderNamed,
  fighterNamed,
  indexOfName,
  unknownName,
} from './contender.ts';
import { measureArena, type Seeded } from './measure.ts';
import { type ArenaStudy, badStudy, type Change, type Dial, NO_SETTING, type Setting, unknownWord } from './study.ts';

/** A setting before it is known whose chance is meant. */
interface Knob extends Setting {
  /** Whose chance is meant if the user does not say. */
  readonly holder?: Contender;
  turn(change: Change): ArenaSettings;
}

function labelOf(owner: Name, field: Field): Localized {
  return localized((language) => `${nameIn(owner, language)}: ${field.label[language]}`);
}

function statOf<Key extends string>(fields: Record<Key, Field>, typed: string): Key {
  const keys = keysOf(fields);
  const key = keys.find((known) => known === fold(typed));
  if (key) return key;
  throw unknownWord(NO_SETTING, typed, keys, { ru: `Есть: ${keys.join(', ')}.`, en: `There are: ${keys.join(', ')}.` });
}

function countKnob(settings: ArenaSettings): Knob {
  const { count, listed } = planArena(settings);
  return {
    path: 'count',
    label: COUNT_FIELD.label,
    field: { ...COUNT_FIELD, min: Math.max(COUNT_FIELD.min, listed.length) },
    value: count,
    turn: (change) => ({ ...settings, count: change(count) }),
  };
}

function fighterKnob(settings: ArenaSettings, holder: Contender, stat: string): Knob {
  const { fighters = [] } = settings;
  const key = statOf(FIGHTER_FIELDS, stat);
  const belongs = (fighter: FighterSettings, index: number): boolean =>
    holder.class === undefined ? index === holder.index : classOf(fighter) === holder.class;
  const members = fighters.filter(belongs);
  if (members.length === 0) {
    throw badStudy({
      ru: `Характеристики можно менять только у перечисленных бойцов, а класса «${nameIn(holder.name, 'ru')}» среди них нет. Перечислите бойцов в файле: образец печатает init arena.`,
      en: `Only listed fighters have stats to vary, and no ${nameIn(holder.name, 'en')} is listed. List the fighters in a file: init arena prints one.`,
    });
  }
  const values = members.flatMap((fighter) => fighter[key] ?? []);
  const isUnique = fighters.filter(({ name }) => answersTo(name, nameIn(holder.name, 'ru'))).length === 1;
  return {
    path: `${holder.class ?? `fighters.${isUnique ? nameIn(holder.name, 'ru') : holder.index + 1}`}.${key}`,
    label: labelOf(holder.name, FIGHTER_FIELDS[key]),
    field: FIGHTER_FIELDS[key],
    value: values.length > 0 ? Number((sum(values) / values.length).toPrecision(12)) : undefined,
    holder,
    turn: (change) => ({
      ...settings,
      fighters: fighters.map((fighter, index) =>
        belongs(fighter, index) ? { ...fighter, [key]: change(fighter[key]) } : fighter,
      ),
    }),
  };
}

/** A thing from the armoury, or one written in place on a fighter. */
function thingKnob(settings: ArenaSettings, typed: string, stat: string): Knob {
  const { fighters = [], things = [] } = settings;
  const all = [
    ...things,
    ...fighters.flatMap((fighter) => fighter.things?.filter((worn) => typeof worn !== 'string') ?? []),
  ];
  const index = indexOfName(all, typed);
  if (index < 0)
    throw unknownName(
      { ru: 'Нет вещи', en: 'There is no thing' },
      typed,
      all.map(({ name }) => name),
    );
  const thing = itemAt(all, index);
  const key = statOf(THING_FIELDS, stat);
  const wears = (worn: string | ThingSettings): boolean =>
    typeof worn === 'string' ? answersTo(thing.name, worn) : worn === thing;
  const wearer = fighters.findIndex((fighter) => fighter.things?.some(wears));
  const value = thing[key] ?? 0;
  return {
    path: `things.${answersTo(thing.name, typed) ? nameIn(thing.name, 'ru') : index + 1}.${key}`,
    label: labelOf(thing.name, THING_FIELDS[key]),
    field: THING_FIELDS[key],
    value,
    holder: wearer < 0 ? undefined : { name: itemAt(fighters, wearer).name, index: wearer },
    turn(change) {
      const swap = <T>(entry: T): T | ThingSettings => (entry === thing ? { ...thing, [key]: change(value) } : entry);
      return {
        ...settings,
        things: settings.things?.map(swap),
        fighters: fighters.map((fighter) => ({ ...fighter, things: fighter.things?.map(swap) })),
      };
    },
  };
}

function knobAt(settings: ArenaSettings, path: string): Knob {
  if (fold(path) === 'count') return countKnob(settings);
  // A name may have dots of its own, so it is whatever lies between the list and the last dot.
  const [, list = '', owner, stat] = /^(?:(fighters|things)\.)?(.+)\.([^.]+)$/i.exec(path.trim()) ?? [];
  if (owner === undefined || stat === undefined) {
    const forms = 'fighters.NAME.hp, fighters.2.attack, paladin.hp, things.NAME.attack, count';
    throw unknownWord(NO_SETTING, path, ['count'], { ru: `Примеры: ${forms}.`, en: `For example: ${forms}.` });
  }
  if (fold(list) === 'things') return thingKnob(settings, owner, stat);
  const holder = (list ? fighterNamed : classNamed)(settings, owner) ?? contenderNamed(settings, owner);
  return fighterKnob(settings, holder, stat);
}

function contenderOf(settings: ArenaSettings, typed: string | undefined, holder?: Contender): Contender {
  const who = typed === undefined ? holder : contenderNamed(settings, typed);
  if (who) return who;
  throw badStudy({
    ru: 'Чей шанс считать? Назовите бойца или класс, например: --for paladin.',
    en: 'Whose chance is meant? Name a fighter or a class, such as: --for paladin.',
  });
}

function dialOf({ turn, holder: _, ...setting }: Knob, who: Contender, study: Seeded<ArenaStudy>): Dial {
  return { ...setting, subject: who.name, measure: (change) => measureArena(turn(change), who, study) };
}

export function arenaDialAt(study: Seeded<ArenaStudy>, path: string): Dial {
  const settings = checkArenaSettings(study.settings ?? {});
  const knob = knobAt(settings, path);
  return dialOf(knob, contenderOf(settings, study.for, knob.holder), study);
}

/** The contender's own stats, but for those that are rolled. */
export function arenaStatDials(study: Seeded<ArenaStudy>): Dial[] {
  const settings = checkArenaSettings(study.settings ?? {});
  const who = contenderOf(settings, study.for);
  const knobs = keysOf(FIGHTER_FIELDS).map((key) => fighterKnob(settings, who, key));
  const given = knobs.filter(({ value }) => value !== undefined);
  if (given.length > 0) return given.map((knob) => dialOf(knob, who, study));
  throw badStudy({
    ru: `${nameIn(who.name, 'ru')}: все характеристики случайны. Задайте в файле hp, attack или protection.`,
    en: `${nameIn(who.name, 'en')}: every stat is rolled. Give hp, attack or protection in the file.`,
  });
}
