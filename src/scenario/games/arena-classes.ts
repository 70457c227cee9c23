import { formatNumber } from '../../engine/format.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { isSameData, withoutGaps } from '../../engine/lists.ts';
import { excerpt } from '../../engine/names.ts';
import { CLASSES, type ClassId, isClassId } from '../../games/arena/classes.ts';
import { MOST_CLASSES, MULTIPLIER_FIELDS } from '../../games/arena/fields.ts';
import { classIdFor } from '../../games/arena/fighter-class.ts';
import { ABILITIES } from '../../games/arena/rules/abilities.ts';
import type { ClassSettings, Stats } from '../../games/arena/types.ts';
import { type Data, type Entry, entry, isCollection, type Sheet, scalar } from '../data.ts';
import { ABILITY_KEYS, CLASS_KEYS, DESIGN_KEYS, designColumnOf, LOOK_WORDS } from '../design-keys.ts';
import { ARENA_KEYS, CLASS_WORDS, FIGHTER_KEYS, THING_KEYS } from '../keys.ts';
import { looksLikeStat, multiplierOf, valueOrFault } from '../numbers.ts';
import { placeName, type Report } from '../report.ts';
import { flattened, isNumber, membersOf, type Row, rowsOf, valuesOf } from '../rows.ts';
import {
  givenTwice,
  knownEntries,
  readName,
  readNumber,
  readTranslated,
  readWord,
  reject,
  scaleOf,
  skipWithGuess,
} from '../values.ts';
import { ListAbilities } from './arena-extras.ts';

// A scenario's own classes: a map by name, a list of entries, or a table.

const A_CLASS: Localized = { ru: 'словарь вида {hp: 1.2, crit: 10%}', en: 'a map such as {hp: 1.2, crit: 10%}' };
/** Guessing at a key is slow. */
const MOST_CELLS_TRIED = 500;
const NAMING = ['name', 'class', 'id'];

function isStat(key: string | undefined): key is keyof Stats {
  return key !== undefined && key in MULTIPLIER_FIELDS;
}

/** A class may be called anything, `1` and `name` too, so a map of maps is never taken for something else. */
function classRows(data: Data): Row[] {
  if (data.kind !== 'map' || !data.entries.some(({ value }) => value.kind === 'map')) return rowsOf(data);
  return data.entries.map((given) => {
    const { key: label, value } = given;
    const entries = value.kind === 'map' ? flattened(value.entries) : value.kind === 'null' ? [] : undefined;
    return { at: given, data: value, label, entries };
  });
}

function isTrait({ key, value }: Entry): boolean {
  const known = CLASS_KEYS.find(key) ?? (isNumber(value) ? CLASS_KEYS.find(CLASS_KEYS.near(key) ?? '') : undefined);
  return known !== undefined && !NAMING.includes(known) && !isCollection(value);
}

/** Whether this describes classes of fighters. A list of words does not, and nor do a school's classes. */
export function describesClasses(data: Data): boolean {
  const rows = isCollection(data) ? classRows(data) : [];
  const isPlain = ({ data: own, entries }: Row): boolean =>
    own.kind === 'map' && !!entries?.every(({ key }) => key === 'name');
  if (data.kind === 'map' && rows.every(isPlain)) return true;
  const sample = rows.flatMap(({ entries = [] }) => entries).slice(0, MOST_CELLS_TRIED);
  return !rows.some(membersOf) && sample.some(isTrait);
}

/** Whether its title or its sheet's name is `classes`. */
export function isTitledClasses({ title = '', tab = '' }: Sheet): boolean {
  return [title, tab].some((text) => DESIGN_KEYS.find(text) === 'classes');
}

/** A table of classes says so in its title, names its rows in a column `class`, or has multipliers such as `x1.5`. */
export function isClassTable(sheet: Sheet): boolean {
  const { root, title = '', tab = '' } = sheet;
  if (root.kind !== 'list' || root.items.length > MOST_CLASSES * 2 || !describesClasses(root)) return false;
  const rows = rowsOf(root);
  const cells = rows.flatMap(({ entries = [] }) => entries);
  const stats = cells.flatMap(({ key, value }) =>
    isStat(CLASS_KEYS.find(key)) && value.kind === 'text' ? (multiplierOf(value.text) ?? []) : [],
  );
  const isMarked = stats.some(({ isBare, percent }) => !isBare && !percent);
  const classes = rows.flatMap((row) => valuesOf(row, CLASS_KEYS, 'class'));
  const names = cells.filter(({ key }) => [FIGHTER_KEYS, THING_KEYS].some((keys) => keys.find(key) === 'name'));
  if (names.length === 0 && rows.every(({ label }) => label === undefined)) {
    // `paladin, 100, 20` is a fighter who lacks a name, and an unknown column may hold it.
    const areBuiltIn = classes.every((name) => name.kind === 'text' && CLASS_WORDS.find(name.text));
    const areStats = stats.some(({ isBare, value }) => isBare && value > MULTIPLIER_FIELDS.hp.max);
    const hasUnknown = cells.some(({ key }) => !designColumnOf(key));
    return classes.length > 0 && (isTitledClasses(sheet) || !areBuiltIn || !(areStats || hasUnknown));
  }
  const hasValues = stats.length > 0 || cells.some(({ key, value }) => ABILITY_KEYS.find(key) && isNumber(value));
  if (!hasValues || !names.every(({ key }) => CLASS_KEYS.find(key))) return false;
  if (isTitledClasses(sheet)) return classes.length === 0 || isMarked;
  const isUnsaid = classes.length === 0 && !ARENA_KEYS.within(`${title} ${tab}`);
  const file = /([^/\\]*)\.\w+$/.exec(root.source)?.[1] ?? '';
  return isUnsaid && (isMarked || DESIGN_KEYS.find(file) === 'classes');
}

/** `attack: 15` will do as a multiplier, but its author may well have meant a fighter's attack. */
export function warnIfLikeStat(report: Report, subject: string, key: string | undefined, given: Entry): void {
  if (!isStat(key) || given.value.kind !== 'text') return;
  const { text } = given.value;
  const value = valueOrFault(MULTIPLIER_FIELDS[key], text, scaleOf(given));
  const isPercent = scaleOf(given) && multiplierOf(text)?.isBare;
  if (typeof value !== 'number' || !looksLikeStat(key, isPercent ? `${text}%` : text)) return;
  const times = localized((language) => `x${formatNumber(value, language, 6).replaceAll(/\s/g, '')}`);
  report.warn(given.value, {
    ru: `${subject}: «${excerpt(text)}» прочитано как множитель ${times.ru}: класс умножает собственные числа бойца. Если так и задумано, напишите ${times.ru}.`,
    en: `${subject}: "${excerpt(text)}" is read as the multiplier ${times.en}: a class multiplies a fighter's own stats. If that is meant, write ${times.en}.`,
  });
}

/** What fighters call a class: its key in a map, or else its `class`, its `id` if that is a word, or its `name`. */
function keyOf({ at, label }: Row, known: ReadonlyMap<string, Entry>): Data {
  if (label !== undefined) return scalar(at, label);
  const id = known.get('id')?.value;
  return (
    known.get('class')?.value ?? (isNumber(id) ? undefined : id) ?? known.get('name')?.value ?? scalar(at, '', 'null')
  );
}

function firstIsKept(id: ClassId, first: Entry): Localized {
  const [{ label }, place] = [CLASSES[id], placeName(first)];
  return {
    ru: `встроенный класс «${label.ru}» здесь не такой, как раньше (${place.ru}). Оставлен первый.`,
    en: `the built-in class "${label.en}" differs from the one in ${place.en}. The first is kept.`,
  };
}

export interface WrittenClass {
  /** Its key, and where it stands. */
  readonly given: Entry;
  readonly settings: ClassSettings;
}

/** The `earlier` classes, and after them those in `data`. */
export function readClasses(report: Report, data: Data, earlier: readonly WrittenClass[]): WrittenClass[] {
  const classes = new Map(earlier.map((kind) => [fold(classIdFor(kind.given.key)), kind]));
  const abilities = new ListAbilities(report, ABILITIES);
  for (const [index, row] of classRows(data).entries()) {
    const position = `classes.${row.label === undefined ? index + 1 : excerpt(row.label)}`;
    const entries = row.entries ?? reject(report, position, row.data, A_CLASS) ?? [];
    const filled = entries.filter(({ value }) => value.kind !== 'null');
    const known = knownEntries(report, position, filled, CLASS_KEYS);
    const written = keyOf(row, known);
    const name = row.entries && readName(report, `${position}.name`, written);
    const settings = {};
    for (const key of CLASS_KEYS.keys) {
      const given = known.get(key);
      if (!given || given.value === written || key === 'id') continue;
      const subject = `${name ?? position}, ${key}`;
      const read = (): unknown => {
        if (key === 'class') return skipWithGuess(report, given, 'look');
        if (key === 'name') return readTranslated(given.value, (part) => readName(report, subject, part));
        if (key === 'look') return readWord(report, subject, given.value, LOOK_WORDS);
        warnIfLikeStat(report, subject, key, given);
        return isStat(key)
          ? readNumber(report, subject, given, MULTIPLIER_FIELDS[key])
          : abilities.read(subject, key, given);
      };
      Object.assign(settings, withoutGaps({ [key]: read() }));
    }
    if (name === undefined) continue;
    const [given, id] = [entry(row.at, name, row.data), fold(classIdFor(name))];
    const first = classes.get(id);
    // JavaScript would lose a class under this key.
    if (name === '__proto__') reject(report, position, written, { ru: 'другое имя', en: 'another name' });
    else if (!first) classes.set(id, { given, settings });
    // Files that were made from one start, as in the workshop, repeat the classes that nobody changed.
    else if (earlier.includes(first) && isSameData(first.settings, settings)) continue;
    // Balancing changes the built-in ones too, and neither file's author invented them.
    else if (earlier.includes(first) && isClassId(id)) report.warn(given, firstIsKept(id, first.given));
    else givenTwice(report, 'classes', given, first.given);
  }
  abilities.warnOfFractionsAmongPercents();
  if (classes.size > MOST_CLASSES) {
    report.once(data, 'many classes')?.fault(data, {
      ru: `классов ${classes.size}, а можно не больше ${MOST_CLASSES}.`,
      en: `there are ${classes.size} classes, and the limit is ${MOST_CLASSES}.`,
    });
  }
  return [...classes.values()].slice(0, MOST_CLASSES);
}
