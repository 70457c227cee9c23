import { TiltyardError } from '../../engine/errors.ts';
import { fold, type Localized } from '../../engine/language.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { excerpt, type Name } from '../../engine/names.ts';
import { check } from '../../engine/schema.ts';
import { fatigueBlows, fighterCount } from './defaults.ts';
import { COUNT_FIELD } from './fields.ts';
import { ClassBook, classIdFor, type FighterClass } from './fighter-class.ts';
import { unpacked } from './packs.ts';
import type { Abilities } from './rules/abilities.ts';
import { classSchemaOf, settingsSchema } from './schemas.ts';
import { teamsOf } from './teams.ts';
import type { ArenaSettings, Design, Stats, ThingData } from './types.ts';
import { filledIn, handOut } from './wardrobe.ts';

/** A listed fighter. A class, a stat or things that are undefined are left to chance. */
export interface Entrant extends Partial<Stats>, Abilities {
  readonly name: Name;
  readonly kind?: FighterClass;
  readonly things?: readonly ThingData[];
  readonly team?: string;
}

/** Checked settings, ready to be dealt any number of times. */
export interface ArenaPlan {
  readonly count: number;
  readonly listed: readonly Entrant[];
  /** Every class that the settings know, and those that chance may give a fighter. */
  readonly known: readonly FighterClass[];
  readonly rollable: readonly FighterClass[];
  /** Undefined where a random armoury is to be made. */
  readonly armoury: readonly ThingData[] | undefined;
  /** The things of a given armoury that no listed fighter asked for. */
  readonly spare: readonly ThingData[];
  /** How many teams the roster is dealt into, whatever teams it lists. */
  readonly teams?: number;
  readonly fatigue: number;
  readonly design: Design;
}

function countFaults(count: number, listed: number): Localized[] {
  if (count < listed) {
    return [
      {
        ru: `Число бойцов (${count}) меньше, чем их перечислено (${listed}).`,
        en: `The number of fighters (${count}) is less than the ${listed} listed.`,
      },
    ];
  }
  if (count >= COUNT_FIELD.min) return [];
  return [
    {
      ru: 'Для боя нужны хотя бы два бойца. Допишите второго или увеличьте число бойцов: добавятся случайные.',
      en: 'A battle needs at least two fighters. List another, or raise the number of fighters to add random ones.',
    },
  ];
}

export function hasEveryStat(fighter: Partial<Stats>): boolean {
  return fighter.hp !== undefined && fighter.attack !== undefined && fighter.protection !== undefined;
}

function teamFaults({ teams, fighters = [] }: ArenaSettings, count: number): Localized[] {
  if (teams !== undefined && teams > count) {
    return [
      {
        ru: `Команд (${teams}) больше, чем бойцов (${count}).`,
        en: `There are more teams (${teams}) than fighters (${count}).`,
      },
    ];
  }
  const [only, ...others] = teamsOf(fighters).values();
  const hasLoners = count > fighters.filter(({ team }) => team !== undefined).length;
  if (teams !== undefined || only === undefined || others.length > 0 || hasLoners || count < 2) return [];
  return [
    {
      ru: `Все бойцы в одной команде «${excerpt(only)}», сражаться не с кем.`,
      en: `Every fighter is in the team "${excerpt(only)}", so there is nobody to fight.`,
    },
  ];
}

function bookOf(checked: ArenaSettings): ClassBook {
  const book = new ClassBook(checked);
  const names = book.all.map(({ id }) => id);
  for (const [index, { class: kind }] of (checked.fighters ?? []).entries()) {
    if (typeof kind !== 'string' || book.find(kind)) continue;
    // The schema is there for its message, which lists the classes.
    check(
      classSchemaOf(names, () => false),
      kind,
      'bad-settings',
      ['fighters', index, 'class'],
    );
  }
  const stray = Object.keys(checked.rolled ?? {}).find((key) => !names.map(fold).includes(fold(classIdFor(key))));
  if (stray === undefined) return book;
  const path = `rolled.${excerpt(stray)}`;
  throw new TiltyardError('bad-settings', {
    ru: `${path}: такой настройки нет.`,
    en: `${path}: there is no such setting.`,
  });
}

export function checkArenaSettings(settings: unknown): ArenaSettings {
  const checked = check(settingsSchema, settings);
  bookOf(checked);
  return checked;
}

export function countOf({ count, fighters }: ArenaSettings): number {
  return count ?? (fighters?.length || fighterCount);
}

export function planArena(settings: ArenaSettings = {}): ArenaPlan {
  const checked = check(settingsSchema, settings);
  const book = bookOf(checked);
  const { fighters = [], things, teams, fatigue = fatigueBlows } = unpacked(checked);
  const count = countOf(checked);
  const given = things?.map(filledIn);
  const { worn, faults } = handOut(fighters, given ?? []);
  const allFaults = [
    ...countFaults(count, fighters.length),
    ...teamFaults(checked, count),
    ...faults.map(({ text }) => text),
  ];
  if (allFaults.length > 0) throw new TiltyardError('bad-settings', allFaults);

  const spelt = teamsOf(fighters);
  const listed = fighters.map(({ class: kind, team, ...fighter }, index) => ({
    ...fighter,
    kind: kind === undefined ? undefined : book.find(kind),
    things: worn[index],
    team: team && spelt.get(fold(team)),
  }));
  const needsNoArmoury = count === listed.length && listed.every((entrant) => hasEveryStat(entrant));
  const taken = new Set(worn.flat());
  return {
    count,
    listed,
    known: book.all,
    rollable: book.rollable,
    armoury: given ?? (needsNoArmoury ? [] : undefined),
    spare: given?.filter((thing) => !taken.has(thing)) ?? [],
    teams,
    fatigue,
    design: withoutGaps({ classes: checked.classes, pack: checked.pack, teams }),
  };
}

type Roster = Pick<ArenaPlan, 'count' | 'listed' | 'rollable'>;

/** Whether anyone's class is left to chance. */
export function rollsClasses({ count, listed }: Roster): boolean {
  return listed.filter(({ kind }) => kind).length < count;
}

/** The classes that can enter: those that are rolled, if any are, and then the listed fighters' own. */
export function classesIn(plan: Roster): FighterClass[] {
  return [...new Set([...(rollsClasses(plan) ? plan.rollable : []), ...plan.listed.flatMap(({ kind }) => kind ?? [])])];
}

/** How many fighters are to be dressed at random. */
export function undressedCount(plan: ArenaPlan): number {
  return plan.count - plan.listed.filter((entrant) => entrant.things).length;
}

/** Whether every deal gives the same fighters. */
export function isFixed(plan: ArenaPlan): boolean {
  const rollsNothing = plan.count === plan.listed.length && plan.listed.every((one) => one.kind && hasEveryStat(one));
  return (
    rollsNothing &&
    !plan.teams &&
    (undressedCount(plan) === 0 || (plan.armoury !== undefined && plan.spare.length === 0))
  );
}
