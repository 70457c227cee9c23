import { fold } from '../../engine/language.ts';
import { FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, Stats } from '../../games/arena/types.ts';
import { keyIn } from '../changes.ts';
import { type Entry, scalar } from '../data.ts';
import { CLASS_WORDS, ROLLED_KEY, ROLLED_STAT_KEYS } from '../keys.ts';
import type { Report } from '../report.ts';
import { A_MAP, givenTwice, knownEntries, readNumber, reject } from '../values.ts';
import type { ClassNames } from './arena-class-names.ts';

/** The classes in `rolled: {warrior: {hp: 210}}`. With no stat in it, the key is someone's own, and is skipped. */
export function rolledIn(
  { key, value }: Entry,
  names: Pick<ClassNames, 'find' | 'near'> = CLASS_WORDS,
): readonly Entry[] {
  const classes = ROLLED_KEY.find(key) && value.kind === 'map' ? value.entries : [];
  const hasClass = classes.some((given) => names.find(given.key) ?? names.near(given.key));
  const keys = classes.flatMap((given) => (given.value.kind === 'map' ? given.value.entries : [given]));
  return hasClass && (keys.length === 0 || keys.some((stat) => ROLLED_STAT_KEYS.find(stat.key))) ? classes : [];
}

const UNDER_A_CLASS = {
  ru: 'rolled: характеристика пишется под классом, с большим отступом. Табуляция считается за два пробела.',
  en: 'rolled: a stat goes under its class, indented further. A tab counts as two spaces.',
};

function classOf(report: Report, given: Entry, names: ClassNames): string | undefined {
  const id = names.keyOf(given.key);
  if (id !== undefined) return id;
  if (ROLLED_STAT_KEYS.find(given.key)) return report.fault(given, UNDER_A_CLASS);
  return names.hasOwn
    ? names.read(report, 'rolled', scalar(given, given.key))
    : keyIn(report, given, given.key, CLASS_WORDS);
}

function readStats(report: Report, path: string, { value }: Entry): Partial<Stats> {
  const entries = value.kind === 'map' ? value.entries : (reject(report, path, value, A_MAP) ?? []);
  const stats = [...knownEntries(report, path, entries, ROLLED_STAT_KEYS)];
  return Object.fromEntries(
    stats.map(([key, given]) => [key, readNumber(report, `${path}.${key}`, given, FIGHTER_FIELDS[key])]),
  );
}

export function readRolled(report: Report, entries: readonly Entry[], names: ClassNames): ArenaSettings['rolled'] {
  const seen = new Map<string, Entry>();
  const rolled = entries.flatMap((given) => {
    const id = classOf(report, given, names);
    if (id === undefined) return [];
    const first = seen.get(fold(id));
    if (first) return givenTwice(report, 'rolled', given, first) ?? [];
    seen.set(fold(id), given);
    return [[id, readStats(report, `rolled.${id}`, given)] as const];
  });
  return Object.fromEntries(rolled);
}
