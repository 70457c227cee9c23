import type { Field } from '../../engine/fields.ts';
import type { Language } from '../../engine/language.ts';
import { answersTo, cleanText, nameIn } from '../../engine/names.ts';
import { CLASS_FIELDS } from '../../games/arena/class-numbers.ts';
import { classIdFor } from '../../games/arena/fighter-class.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { looksLikeStat, shifted, valueOrFault } from '../numbers.ts';

// What the writer must know of the arena.

/** A class's number, or anyone's ability, as a person would write it. */
export function writtenNumber(key: keyof typeof CLASS_FIELDS, value: number): number | string {
  const field: Field = CLASS_FIELDS[key];
  if (field.typed === 'multiplier') return looksLikeStat(key, String(value)) ? `x${value}` : value;
  const percent = `${shifted(value, 2)}%`;
  return field.kind === 'chance' && valueOrFault({ ...field, min: -field.max }, percent) === value ? percent : value;
}

/** Fighters may ask for a class or a thing in either language, and a file that has its name in one must say that one. */
export function referringIn(settings: ArenaSettings, language: Language): ArenaSettings {
  const things = settings.things?.filter(({ name }) => typeof name !== 'string') ?? [];
  const classes = Object.entries(settings.classes ?? {}).filter(([, { name }]) => typeof name === 'object');
  const keys = new Set(Object.keys(settings.classes ?? {}).map(classIdFor));
  const classOf = (given: FighterSettings['class']): FighterSettings['class'] => {
    if (typeof given !== 'string' || keys.has(classIdFor(given))) return given;
    return classes.find(([, { name = '' }]) => answersTo(name, cleanText(given)))?.[0] ?? given;
  };
  const thingOf = (given: string): string =>
    nameIn(things.find(({ name }) => answersTo(name, cleanText(given)))?.name ?? given, language);
  const fighters = settings.fighters?.map((fighter) => ({
    ...fighter,
    ...(fighter.class && { class: classOf(fighter.class) }),
    ...(fighter.things && { things: fighter.things.map((worn) => (typeof worn === 'string' ? thingOf(worn) : worn)) }),
  }));
  return fighters ? { ...settings, fighters } : settings;
}
