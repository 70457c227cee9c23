import { type Field, labelOf } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { itemAt, keysOf, sum } from '../../engine/lists.ts';
import { answersTo, nameIn } from '../../engine/names.ts';
import { CLASSES, isClassId } from '../../games/arena/classes.ts';
import { fighterRolls } from '../../games/arena/defaults.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import { equip } from '../../games/arena/fighter.ts';
import { checkArenaSettings, planArena } from '../../games/arena/settings.ts';
import type { ArenaSettings, Fighter, FighterSettings, Stats, ThingSettings } from '../../games/arena/types.ts';
import type { Retouch } from '../arena/experiment.ts';
import {
  type Contender,
  classNamed,
  classOf,
  contenderNamed,
  fighterNamed,
  indexOfName,
  unknownName,
} from './contender.ts';
import { measureArena, type Seeded, type Variant } from './measure.ts';
import { type ArenaStudy, badStudy, type Change, type Dial, NO_SETTING, type Setting, unknownWord } from './study.ts';

/** A setting before it is known whose chance is meant. */
interface Knob extends Setting {
  /** Whose chance is meant if the user does not say. */
  readonly holder?: Contender;
  turn(change: Change): Variant;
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
    turn: (change) => ({ settings: { ...settings, count: change(count) } }),
  };
}

function withBase(dealt: Fighter, listed: FighterSettings | undefined, stats: Partial<Stats>): Fighter {
  const make = isClassId(dealt.class) ? CLASSES[dealt.class].make : listed?.class;
  return typeof make === 'function' ? equip(dealt.name, make, { ...dealt.base, ...stats }, dealt.things) : dealt;
}

/** A stat of one listed fighter, or of a class: of its listed members or, with none, of whoever rolls that class. */
function fighterKnob(settings: ArenaSettings, holder: Contender, stat: string): Knob {
  const { fighters = [] } = settings;
  const key = statOf(FIGHTER_FIELDS, stat);
  const belongs = (fighter: FighterSettings, index: number): boolean =>
    holder.class === undefined ? index === holder.index : classOf(fighter) === holder.class;
  const members = fighters.filter(belongs);
  const [least, most] = fighterRolls[key];
  const values = members.flatMap((fighter) => fighter[key] ?? []);
  const isUnique = fighters.filter(({ name }) => answersTo(name, nameIn(holder.name, 'ru'))).length === 1;
  return {
    path: `${holder.class ?? `fighters.${isUnique ? nameIn(holder.name, 'ru') : holder.index + 1}`}.${key}`,
    label: labelOf(holder.name, FIGHTER_FIELDS[key]),
    field: FIGHTER_FIELDS[key],
    value: values.length > 0 ? Number((sum(values) / values.length).toPrecision(12)) : undefined,
    rolledMean: (least + most) / (key === 'protection' ? 200 : 2),
    holder,
    turn(change) {
      const turned = fighters.map((fighter, index) =>
        belongs(fighter, index) ? { ...fighter, [key]: change(fighter[key]) } : fighter,
      );
      const retouch: Retouch = (dealt, index) => {
        const listed = turned[index];
        const isRolled =
          members.length === 0
            ? dealt.class === holder.class
            : listed && belongs(listed, index) && listed[key] === undefined;
        return isRolled ? withBase(dealt, listed, { [key]: change(dealt.base[key]) }) : dealt;
      };
      return { settings: { ...settings, fighters: settings.fighters && turned }, retouch };
    },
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
      const dressed = fighters.map((fighter) => ({ ...fighter, things: fighter.things?.map(swap) }));
      return { settings: { ...settings, things: settings.things?.map(swap), fighters: dressed } };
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
  throw badStudy(
    {
      ru: 'Чей шанс считать? Назовите бойца или класс.',
      en: 'Whose chance is meant? Name a fighter or a class.',
    },
    '--for paladin',
  );
}

function dialOf({ turn, holder: _, ...setting }: Knob, who: Contender, study: Seeded<ArenaStudy>): Dial {
  return { ...setting, subject: who.name, measure: (change) => measureArena(turn(change), who, study) };
}

export function arenaDialAt(study: Seeded<ArenaStudy>, path: string): Dial {
  const settings = checkArenaSettings(study.settings ?? {});
  const knob = knobAt(settings, path);
  return dialOf(knob, contenderOf(settings, study.for, knob.holder), study);
}

/** The contender's own stats. */
export function arenaStatDials(study: Seeded<ArenaStudy>): Dial[] {
  const settings = checkArenaSettings(study.settings ?? {});
  const who = contenderOf(settings, study.for);
  return keysOf(FIGHTER_FIELDS).map((key) => dialOf(fighterKnob(settings, who, key), who, study));
}
