import { type Field, labelOf } from '../../engine/fields.ts';
import { itemAt, keysOf, range, sum } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { CLASS_IDS, CLASSES, type ClassId, isClassId } from '../../games/arena/classes.ts';
import { fighterCount } from '../../games/arena/defaults.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { DUEL_FIELDS, duelSetup, TACTICS_ONLY } from '../../games/dragon/settings.ts';
import type { Setting } from '../../lab/balance/study.ts';
import type { Bench } from './bench.ts';

/** A setting that the page can change. Its path is the one that the lab knows it by. */
export interface Knob extends Setting {
  /** Unlike the path, it stays the same when another fighter is removed. */
  readonly id: string;
  /** With no value, the setting is left to its default or to chance. */
  turn(bench: Bench, value: number | undefined): Bench;
}

/** The most fighters, and the most things, whose stats are offered for a sweep. */
const MOST_OFFERED = 12;

export function withArena(bench: Bench, change: ArenaSettings): Bench {
  return { ...bench, arena: { ...bench.arena, ...change } };
}

export function duelKnobs({ dragon }: Bench, side: keyof typeof DUEL_FIELDS): Knob[] {
  const setup = duelSetup(dragon);
  const { name, ...stats } = setup[side];
  const values: Record<string, number> = stats;
  return Object.entries<Field>(DUEL_FIELDS[side])
    .filter(([key]) => setup.rules === 'tactics' || !TACTICS_ONLY.some((only) => only === key))
    .map(([key, field]) => ({
      id: `${side}.${key}`,
      path: `${side}.${key}`,
      label: labelOf(name, field),
      field,
      value: values[key],
      turn: (bench, value) => ({
        ...bench,
        dragon: { ...bench.dragon, [side]: { ...bench.dragon[side], [key]: value } },
      }),
    }));
}

/** A class, or a listed fighter's name and place among namesakes: what a choice holds on to while the list changes. */
export function subjectId(fighters: readonly FighterSettings[], who: number | ClassId): string {
  if (isClassId(who)) return who;
  const name = nameIn(itemAt(fighters, who).name, 'ru');
  return `${name} #${fighters.slice(0, who).filter((other) => nameIn(other.name, 'ru') === name).length}`;
}

/** The stats of one listed fighter, by its index, or of all the listed fighters of a class at once. */
export function fighterKnobs({ arena: { fighters = [] } }: Bench, who: number | ClassId): Knob[] {
  const members = isClassId(who) ? fighters.filter((fighter) => fighter.class === who) : [itemAt(fighters, who)];
  return keysOf(FIGHTER_FIELDS).map((key) => {
    const values = members.flatMap((fighter) => fighter[key] ?? []);
    return {
      id: `${subjectId(fighters, who)}.${key}`,
      path: isClassId(who) ? `${who}.${key}` : `fighters.${who + 1}.${key}`,
      label: labelOf(isClassId(who) ? CLASSES[who].label : itemAt(fighters, who).name, FIGHTER_FIELDS[key]),
      field: FIGHTER_FIELDS[key],
      value: values.length > 0 ? sum(values) / values.length : undefined,
      turn: (bench, value) =>
        withArena(bench, {
          fighters: bench.arena.fighters?.map((fighter, index) =>
            index === who || fighter.class === who ? { ...fighter, [key]: value } : fighter,
          ),
        }),
    };
  });
}

export function thingKnobs({ arena: { things = [] } }: Bench, which: number): Knob[] {
  const thing = itemAt(things, which);
  return (['life', 'attack', 'protection'] as const).map((key) => ({
    id: `things.${which + 1}.${key}`,
    path: `things.${which + 1}.${key}`,
    label: labelOf(thing.name, THING_FIELDS[key]),
    field: THING_FIELDS[key],
    value: thing[key] ?? 0,
    turn: (bench, value) =>
      withArena(bench, {
        things: bench.arena.things?.map((other, index) => (index === which ? { ...other, [key]: value } : other)),
      }),
  }));
}

export function countKnob({ arena: { fighters = [], count } }: Bench): Knob {
  return {
    id: 'count',
    path: 'count',
    label: COUNT_FIELD.label,
    field: { ...COUNT_FIELD, min: Math.max(COUNT_FIELD.min, fighters.length) },
    value: count ?? (fighters.length || fighterCount),
    turn: (bench, value) => withArena(bench, { count: value }),
  };
}

/** Whose chance can be asked for in the arena: a listed fighter's, by its index, or a class's. */
export function subjectsOf({ arena: { fighters = [], elves } }: Bench): (number | ClassId)[] {
  const hasElves = elves || fighters.some((fighter) => fighter.class === 'elf');
  return [...range(fighters.length), ...CLASS_IDS.filter((id) => id !== 'elf' || hasElves)];
}

/** The settings that can be swept or tuned. In the arena the subject's own come first. */
export function knobsOf(bench: Bench, subject: number | ClassId): Knob[] {
  if (bench.game === 'dragon') return [...duelKnobs(bench, 'hero'), ...duelKnobs(bench, 'dragon')];
  const offered = (list: readonly unknown[] = []): number[] => range(Math.min(MOST_OFFERED, list.length));
  // A class with no listed member has nowhere to keep a tuned value.
  const own =
    isClassId(subject) && !bench.arena.fighters?.some((fighter) => fighter.class === subject) ? [] : [subject];
  return [
    ...[...new Set([...own, ...offered(bench.arena.fighters)])].flatMap((who) => fighterKnobs(bench, who)),
    countKnob(bench),
    ...offered(bench.arena.things).flatMap((which) => thingKnobs(bench, which)),
  ];
}
