import { TiltyardError } from '../../engine/errors.ts';
import type { Field } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { itemAt, range, sum } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { noSuchName, noSuchNumber, rowNamed, rowsFor, type Tunable, type Tunables } from '../../engine/tunables.ts';
import { CLASS_FIELDS, describedClasses, withClass } from './class-numbers.ts';
import { type Contender, Contenders } from './contenders.ts';
import { fatigueBlows, fighterRolls } from './defaults.ts';
import { COUNT_FIELD, FATIGUE_FIELD, FIGHTER_FIELDS, TEAMS_FIELD } from './fields.ts';
import { classIdFor, type FighterClass, labelOfClass } from './fighter-class.ts';
import { ABILITIES, type Abilities } from './rules/abilities.ts';
import { countOf } from './settings.ts';
import { ThingTunables } from './thing-tunables.ts';
import type { ArenaSettings, Stats } from './types.ts';

export interface ArenaTunable extends Tunable<ArenaSettings> {
  /** Whose chance the number bears on first: its fighter's, class's or team's, or its wearer's. */
  holder(): Contender | undefined;
}

/** A base stat of a fighter, a class or a team. */
export type StatTunable = ArenaTunable & { readonly key: keyof Stats };

const FORMS = [
  ...['fighters.NAME.hp', 'fighters.2.attack', 'paladin.hp', 'classes.NAME.hp', 'teams.NAME.hp'],
  ...['things.NAME.attack', 'count', 'teams', 'fatigue'],
];

function meanRoll(key: keyof Stats): number {
  return sum(fighterRolls[key]) / (key === 'protection' ? 200 : 2);
}

function isAbility({ key }: ArenaTunable): boolean {
  return key in ABILITIES;
}

/** Without the abilities that are 0, of which there are too many to list. */
function inUse(rows: readonly ArenaTunable[]): ArenaTunable[] {
  return rows.filter((row) => row.value || !isAbility(row));
}

/** How a path names a class: as the settings spell it. */
function wordFor({ id, label }: FighterClass): string {
  return typeof label === 'string' && fold(label) === fold(id) ? label : id;
}

function guestFault(kind: FighterClass): TiltyardError {
  const name = labelOfClass(kind);
  return new TiltyardError('bad-settings', {
    ru: `Класс «${nameIn(name, 'ru')}» есть только у перечисленных бойцов, а попав в classes, он станет выпадать и остальным. Опишите его в файле или меняйте самих бойцов: fighters.${kind.id}.hp.`,
    en: `Only listed fighters have the class ${nameIn(name, 'en')}, and once it is in classes the others would roll it too. Describe it in the file, or change those fighters: fighters.${kind.id}.hp.`,
  });
}

export class ArenaTunables implements Tunables<ArenaSettings> {
  readonly contenders: Contenders;
  readonly things: ThingTunables;
  private readonly settings: ArenaSettings;
  private readonly described: readonly FighterClass[];

  constructor(settings: ArenaSettings) {
    this.settings = settings;
    this.contenders = new Contenders(settings);
    this.things = new ThingTunables(settings, this.contenders);
    this.described = describedClasses(settings, this.contenders.book);
  }

  /** Those worth offering. `at` knows more: any ability of anyone, and the numbers of a built-in class or a team. */
  all(): ArenaTunable[] {
    const { contenders, things, settings } = this;
    const holders: Abilities[] = [...contenders.classes, ...contenders.fighters, ...things.things];
    const heals = settings.fatigue !== undefined || holders.some(({ drain, mend }) => drain || mend);
    const ofClass = (kind: FighterClass): ArenaTunable[] => {
      const stats = this.statsOf(contenders.of(kind.id));
      if (!this.described.includes(kind)) return stats;
      return [...inUse(this.ofClass(kind)), ...stats.filter(({ value }) => value !== undefined)];
    };
    // A pack has dozens of things, each with one or two numbers.
    const ofThing = (index: number): ArenaTunable[] =>
      this.ofThing(index).filter(({ value }) => value || !settings.pack);
    return [
      this.count(),
      ...(settings.teams ? [this.teams()] : []),
      ...(heals ? [this.fatigue()] : []),
      ...[...new Set([...contenders.classes, ...this.described])].flatMap(ofClass),
      ...contenders.fighters.flatMap((_, index) => inUse(this.numbersOf(contenders.of(index)))),
      ...range(things.things.length).flatMap(ofThing),
    ];
  }

  at(path: string): ArenaTunable {
    const whole = [this.count(), this.teams(), this.fatigue()].find((row) => row.path === fold(path));
    if (whole) return whole;
    // A name may have dots of its own, so it is whatever lies between the list and the last dot.
    const [, list = '', who, key] =
      /^(?:(fighters|things|rolled|classes|teams)\.)?(.+)\.([^.]+)$/i.exec(path.trim()) ?? [];
    if (who === undefined || key === undefined) throw noSuchNumber(path, FORMS);
    return rowNamed(this.ofEntry(fold(list), who, fold(key)), key, (row) => row.key);
  }

  count(): ArenaTunable {
    const min = Math.max(COUNT_FIELD.min, this.contenders.fighters.length, this.settings.teams ?? 0);
    return this.ofArena('count', { ...COUNT_FIELD, min }, countOf(this.settings));
  }

  /** The base stats of a contender's listed fighters or, for a class with none, of whoever rolls it. */
  statsOf(who: Contender): StatTunable[] {
    const kind = who.class === undefined ? undefined : this.contenders.classNamed(who.class);
    if (kind && this.contenders.membersOf(who).length === 0) return this.ofRolled(kind.id, '');
    return this.ofMembers(who, FIGHTER_FIELDS).map((row) => ({ ...row, rolledMean: meanRoll(row.key) }));
  }

  /** The stats of whoever rolls a class. */
  ofRolled(id: string, prefix = 'rolled.'): StatTunable[] {
    const kind = this.classCalled(id);
    return rowsFor(`${prefix}${wordFor(kind)}.`, labelOfClass(kind), FIGHTER_FIELDS, (key) => {
      const value = kind.rolled?.[key];
      return {
        value,
        rolledMean: meanRoll(key),
        holder: () => this.contenders.of(kind.id),
        turn: (old, change) => {
          const word = Object.keys(old.rolled ?? {}).find((one) => fold(classIdFor(one)) === fold(kind.id)) ?? kind.id;
          return { ...old, rolled: { ...old.rolled, [word]: { ...old.rolled?.[word], [key]: change(value) } } };
        },
      };
    });
  }

  /** A class's multipliers and every ability. */
  ofClass(kind: FighterClass): ArenaTunable[] {
    return rowsFor(`classes.${wordFor(kind)}.`, labelOfClass(kind), CLASS_FIELDS, (key) => ({
      value: kind[key] ?? 0,
      holder: () => this.contenders.of(kind.id),
      turn: (old, change) => withClass(old, kind.id, { [key]: change(kind[key] ?? 0) }),
    }));
  }

  /** A thing's stats, and the abilities that it has. */
  ofThing(index: number): ArenaTunable[] {
    return inUse(this.things.of(index));
  }

  /**
   * What a contender has besides its base stats, where it is written: the abilities of its classes, its fighters and
   * their things. A multiplier does what the base stat does, unless that leaves out those who roll the class.
   */
  giftsOf(who: Contender): ArenaTunable[] {
    const { contenders, things } = this;
    const members = contenders.membersOf(who);
    const own = (kind: FighterClass): boolean =>
      kind.id === who.class || members.some((member) => contenders.classOf(member) === kind);
    const ofClass = (kind: FighterClass): ArenaTunable[] => {
      const isMixed = kind.id === who.class && members.length > 0 && contenders.isRolled(kind);
      return this.ofClass(kind).filter((row) => isMixed || isAbility(row));
    };
    const personal = who.class === undefined ? members : [];
    const worn = range(things.things.length).filter((index) => personal.some((one) => things.isWornBy(one, index)));
    return [
      ...this.described.filter(own).flatMap(ofClass),
      ...personal.flatMap((member) => this.ofMembers(contenders.of(member), ABILITIES)),
      ...worn.flatMap((index) => things.of(index).filter(isAbility)),
    ].filter(({ value }) => value);
  }

  private teams(): ArenaTunable {
    return this.ofArena('teams', { ...TEAMS_FIELD, max: countOf(this.settings) }, this.settings.teams);
  }

  private fatigue(): ArenaTunable {
    return this.ofArena('fatigue', FATIGUE_FIELD, this.settings.fatigue ?? fatigueBlows);
  }

  private ofArena(key: 'count' | 'teams' | 'fatigue', field: Field, value: number | undefined): ArenaTunable {
    const turn: ArenaTunable['turn'] = (old, change) => ({ ...old, [key]: change(value) });
    return { path: key, key, label: field.label, field, value, holder: () => undefined, turn };
  }

  private numbersOf(who: Contender): ArenaTunable[] {
    return [...this.statsOf(who), ...this.ofMembers(who, ABILITIES)];
  }

  private ofMembers<Key extends keyof (Stats & Abilities)>(
    who: Contender,
    fields: Readonly<Record<Key, Field>>,
  ): (ArenaTunable & { readonly key: Key })[] {
    const { fighters, roll } = this.contenders;
    const members = new Set(this.contenders.membersOf(who));
    if (members.size === 0) {
      throw new TiltyardError('bad-settings', {
        ru: `${nameIn(who.name, 'ru')}: состав каждый раз выпадает заново, поэтому своих чисел тут нет. Перечислите бойцов в файле или назовите класс.`,
        en: `${nameIn(who.name, 'en')}: its fighters are dealt anew each time, so it has no numbers of its own. List them in a file, or name a class.`,
      });
    }
    const prefix =
      who.index !== undefined
        ? `fighters.${roll.nameOf(who.index)}`
        : who.team !== undefined
          ? `teams.${who.team}`
          : wordFor(this.contenders.classNamed(who.class) ?? this.classCalled(who.class));
    return rowsFor(`${prefix}.`, who.name, fields, (key) => {
      const values = [...members].flatMap((index) => itemAt(fighters, index)[key] ?? (key in ABILITIES ? 0 : []));
      return {
        value: values.length > 0 ? Number((sum(values) / values.length).toPrecision(12)) : undefined,
        holder: () => who,
        turn: (old, change) => ({
          ...old,
          fighters: old.fighters?.map((one, index) => (members.has(index) ? { ...one, [key]: change(one[key]) } : one)),
        }),
      };
    });
  }

  private classCalled(typed: string): FighterClass {
    const { book } = this.contenders;
    const kind = book.find(typed);
    if (kind) return kind;
    const programmed = this.contenders.classNamed(typed)?.id;
    if (programmed !== undefined) {
      throw new TiltyardError('unsupported', {
        ru: `Числа класса ${programmed} заданы в коде. Менять можно числа его бойцов, например ${programmed}.hp или fighters.1.drain.`,
        en: `The numbers of the class ${programmed} are in its code. Its fighters' can be varied, as in ${programmed}.hp or fighters.1.drain.`,
      });
    }
    throw noSuchName({ ru: 'Нет класса', en: 'There is no class' }, typed, book.all.map(labelOfClass));
  }

  /** With no list before it, a class's name comes before a fighter's. */
  private ofEntry(list: string, who: string, key: string): ArenaTunable[] {
    const { contenders } = this;
    if (list === 'things') return this.things.named(who);
    if (list === 'rolled') return this.ofRolled(who);
    if (list === 'teams') {
      const team = contenders.teamNamed(who);
      if (team) return this.numbersOf(team);
      throw noSuchName({ ru: 'Нет команды', en: 'There is no team' }, who, contenders.teams);
    }
    // In this list a number is a fighter's, though a dealt team has it too.
    const index = list === 'fighters' && /^\d+$/.test(who) ? contenders.roll.find(who) : undefined;
    if (index !== undefined) return this.numbersOf(contenders.of(index));
    const kind = list === 'classes' ? this.classCalled(who) : list ? undefined : contenders.classNamed(who);
    const named = kind ? contenders.of(kind.id) : contenders.named(who, list ? [] : undefined);
    if (named.class === undefined) return this.numbersOf(named);
    // A class has base stats and multipliers under the same keys, but only one set of abilities.
    if (list !== 'classes' && key in FIGHTER_FIELDS) return this.statsOf(named);
    const whole = this.classCalled(named.class);
    if (contenders.isGuest(whole) && key in CLASS_FIELDS) throw guestFault(whole);
    return this.ofClass(whole);
  }
}
