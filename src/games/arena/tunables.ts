import { fold } from '../../engine/language.ts';
import { itemAt, sum } from '../../engine/lists.ts';
import { answersTo, type Name } from '../../engine/names.ts';
import { noSuchNumber, Roll, rowNamed, rowsFor, type Tunable, type Tunables } from '../../engine/tunables.ts';
import { CLASS_IDS, CLASSES, type ClassId, classIdOf, isClassId, rolledClasses } from './classes.ts';
import { fighterRolls } from './defaults.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from './fields.ts';
import { countOf } from './settings.ts';
import type { ArenaSettings, FighterSettings, Stats, ThingSettings } from './types.ts';

/** One listed fighter, or a whole class. */
export type Contender =
  | { readonly name: Name; readonly index: number; readonly class?: undefined }
  | { readonly name: Name; readonly class: string; readonly index?: undefined };

export interface ArenaTunable extends Tunable<ArenaSettings> {
  /** Whose chance the number bears on first: its fighter's or class's, or its wearer's. */
  holder(): Contender | undefined;
}

/** A base stat of a fighter or a class. */
export type StatTunable = ArenaTunable & { readonly key: keyof Stats };

const FORMS = ['fighters.NAME.hp', 'fighters.2.attack', 'paladin.hp', 'things.NAME.attack', 'count'];

function classOf({ class: kind }: FighterSettings): string | undefined {
  return typeof kind === 'function' ? classIdOf(kind) : kind;
}

export function isMember(who: Contender, fighter: FighterSettings, index: number): boolean {
  return who.class === undefined ? index === who.index : classOf(fighter) === who.class;
}

function meanRoll(key: keyof Stats): number {
  return sum(fighterRolls[key]) / (key === 'protection' ? 200 : 2);
}

/** The armoury first, then the things written in place on fighters. */
function allThings({ things = [], fighters = [] }: ArenaSettings): ThingSettings[] {
  const worn = fighters.flatMap((fighter) => fighter.things ?? []);
  return [...things, ...worn.filter((thing) => typeof thing !== 'string')];
}

/** `index` counts as `allThings` does. */
export function withThing(settings: ArenaSettings, index: number, change: Partial<ThingSettings>): ArenaSettings {
  let passed = 0;
  const swap = (thing: ThingSettings): ThingSettings => (passed++ === index ? { ...thing, ...change } : thing);
  const things = settings.things?.map(swap);
  const fighters = settings.fighters?.map((fighter) => {
    const worn = fighter.things?.map((thing) => (typeof thing === 'string' ? thing : swap(thing)));
    return worn ? { ...fighter, things: worn } : fighter;
  });
  return { ...settings, things, fighters };
}

export class ArenaTunables implements Tunables<ArenaSettings> {
  readonly fighterRoll: Roll;
  readonly thingRoll: Roll;
  private readonly settings: ArenaSettings;
  private readonly fighters: readonly FighterSettings[];
  private readonly things: readonly ThingSettings[];
  private readonly total: number;

  constructor(settings: ArenaSettings) {
    this.settings = settings;
    this.fighters = settings.fighters ?? [];
    this.things = allThings(settings);
    this.total = countOf(settings);
    this.fighterRoll = new Roll(this.fighters, { ru: 'Нет бойца или класса', en: 'There is no fighter or class' });
    this.thingRoll = new Roll(this.things, { ru: 'Нет вещи', en: 'There is no thing' });
  }

  all(): ArenaTunable[] {
    return [
      this.count(),
      ...this.classes().flatMap((id) => this.statsOf(this.contender(id))),
      ...this.fighters.flatMap((_, index) => this.statsOf(this.contender(index))),
      ...this.things.flatMap((_, index) => this.ofThing(index)),
    ];
  }

  at(path: string): ArenaTunable {
    if (fold(path) === 'count') return this.count();
    // A name may have dots of its own, so it is whatever lies between the list and the last dot.
    const [, list = '', who, key] = /^(?:(fighters|things|rolled)\.)?(.+)\.([^.]+)$/i.exec(path.trim()) ?? [];
    if (who === undefined || key === undefined) throw noSuchNumber(path, FORMS);
    return rowNamed(this.ofEntry(fold(list), who), key, (row) => row.key);
  }

  /** The built-in classes that can enter. */
  classes(): ClassId[] {
    const given = this.fighters.flatMap((fighter) => classOf(fighter) ?? []);
    const rolled = given.length < this.total ? rolledClasses(this.settings.elves ?? false) : [];
    return CLASS_IDS.filter((id) => rolled.includes(id) || given.includes(id));
  }

  /** A listed fighter by its index, or a class by its id. */
  contender(who: number | string): Contender {
    if (typeof who === 'number') return { name: itemAt(this.fighters, who).name, index: who };
    return { name: isClassId(who) ? CLASSES[who].label : who, class: who };
  }

  /** A fighter's name comes before a class's. */
  contenderNamed(typed: string, offered: readonly Name[] = CLASS_IDS): Contender {
    const found = this.fighterRoll.find(typed) ?? this.classNamed(typed);
    return this.contender(found ?? this.fighterRoll.indexOf(typed, offered));
  }

  count(): ArenaTunable {
    return {
      path: 'count',
      key: 'count',
      label: COUNT_FIELD.label,
      field: { ...COUNT_FIELD, min: Math.max(COUNT_FIELD.min, this.fighters.length) },
      value: this.total,
      holder: () => undefined,
      turn: (old, change) => ({ ...old, count: change(this.total) }),
    };
  }

  /** The stats of one listed fighter, or of a class: of its listed members or, with none, of whoever rolls it. */
  statsOf(who: Contender): StatTunable[] {
    const members =
      who.class === undefined
        ? [itemAt(this.fighters, who.index)]
        : this.fighters.filter((fighter) => classOf(fighter) === who.class);
    if (members.length === 0 && isClassId(who.class)) return this.ofRolled(who.class, '');
    const prefix = who.class ?? `fighters.${this.fighterRoll.nameOf(who.index)}`;
    return rowsFor(`${prefix}.`, who.name, FIGHTER_FIELDS, (key) => {
      const values = members.flatMap((fighter) => fighter[key] ?? []);
      return {
        value: values.length > 0 ? Number((sum(values) / values.length).toPrecision(12)) : undefined,
        rolledMean: meanRoll(key),
        holder: () => who,
        turn: (old, change) => ({
          ...old,
          fighters: old.fighters?.map((fighter, index) =>
            isMember(who, fighter, index) ? { ...fighter, [key]: change(fighter[key]) } : fighter,
          ),
        }),
      };
    });
  }

  /** The stats of whoever rolls a class. */
  ofRolled(id: ClassId, prefix = 'rolled.'): StatTunable[] {
    return rowsFor(`${prefix}${id}.`, CLASSES[id].label, FIGHTER_FIELDS, (key) => {
      const value = this.settings.rolled?.[id]?.[key];
      return {
        value,
        rolledMean: meanRoll(key),
        holder: () => this.contender(id),
        turn: (old, change) => ({
          ...old,
          rolled: { ...old.rolled, [id]: { ...old.rolled?.[id], [key]: change(value) } },
        }),
      };
    });
  }

  ofThing(index: number, called: string = this.thingRoll.nameOf(index)): ArenaTunable[] {
    const thing = itemAt(this.things, index);
    const isThis = (worn: string | ThingSettings): boolean =>
      typeof worn === 'string' ? answersTo(thing.name, worn) : worn === thing;
    return rowsFor(`things.${called}.`, thing.name, THING_FIELDS, (key) => ({
      value: thing[key] ?? 0,
      holder: () => {
        const wearer = this.fighters.findIndex((fighter) => fighter.things?.some(isThis));
        return wearer < 0 ? undefined : this.contender(wearer);
      },
      turn: (old, change) => withThing(old, index, { [key]: change(thing[key] ?? 0) }),
    }));
  }

  private classNamed(typed: string): string | undefined {
    const builtIn = CLASS_IDS.find((id) => answersTo(CLASSES[id].label, typed));
    return builtIn ?? this.fighters.map(classOf).find((own) => own === fold(typed));
  }

  /** With no list before it, a class's name comes before a fighter's. */
  private ofEntry(list: string, who: string): ArenaTunable[] {
    if (list === 'things') {
      const index = this.thingRoll.indexOf(who);
      const isByName = answersTo(itemAt(this.things, index).name, who);
      return this.ofThing(index, isByName ? undefined : this.thingRoll.numberOf(index));
    }
    if (list === 'fighters') return this.statsOf(this.contenderNamed(who, []));
    const id = this.classNamed(who);
    if (list === 'rolled') return this.ofRolled(rowNamed(CLASS_IDS, id ?? who, String));
    return this.statsOf(id === undefined ? this.contenderNamed(who) : this.contender(id));
  }
}
