import type { Field } from '../../engine/fields.ts';
import { fold } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { spellings } from '../../engine/names.ts';
import { isClassId, rolledClasses } from './classes.ts';
import { MULTIPLIER_FIELDS } from './fields.ts';
import { builtInSettings, type ClassBook, classIdFor, type FighterClass, hasOwnClasses } from './fighter-class.ts';
import { unpacked } from './packs.ts';
import { ABILITIES, type AbilityId } from './rules/abilities.ts';
import type { ArenaSettings, ClassSettings, Stats } from './types.ts';

/** A class's multiplier or ability. */
export type ClassKey = keyof Stats | AbilityId;

export const CLASS_FIELDS: Readonly<Record<ClassKey, Field>> = { ...MULTIPLIER_FIELDS, ...ABILITIES };
export const CLASS_KEYS: readonly ClassKey[] = keysOf(CLASS_FIELDS);

/** The classes that the settings or their pack write out. */
export function describedClasses(settings: ArenaSettings, book: ClassBook): FighterClass[] {
  return Object.keys(unpacked(settings).classes ?? {}).flatMap((key) => book.find(key) ?? []);
}

/** The key under which the settings describe a class, or change their pack's, which answers to its names too. */
function keyOf({ classes = {}, pack }: ArenaSettings, id: string): string | undefined {
  const names = spellings(unpacked({ pack }).classes?.[id]?.name ?? id);
  return Object.keys(classes).find((key) => fold(classIdFor(key)) === fold(id) || names.includes(fold(key)));
}

/**
 * The same game but for these numbers of one class. A built-in class is written out whole, since what `classes` leaves
 * out is 1; and the first `classes` names all that were rolled, in their order, so that a seed deals what it dealt.
 */
export function withClass(settings: ArenaSettings, id: string, change: ClassSettings): ArenaSettings {
  const isFirst = !hasOwnClasses(settings);
  const classes = isFirst
    ? Object.fromEntries(rolledClasses(settings.elves ?? false).map((rolled) => [rolled, builtInSettings(rolled)]))
    : settings.classes;
  const key = keyOf({ ...settings, classes }, id);
  const old = key === undefined ? isClassId(id) && builtInSettings(id) : classes?.[key];
  return { ...settings, classes: { ...classes, [key ?? id]: { ...old, ...change } } };
}
