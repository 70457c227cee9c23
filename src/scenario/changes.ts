import { excerpt } from '../engine/names.ts';
import type { Tunable } from '../engine/tunables.ts';
import { ClassBook } from '../games/arena/fighter-class.ts';
import type { ArenaSettings } from '../games/arena/types.ts';
import { type Entry, type Scalar, scalar } from './data.ts';
import { ABILITY_KEYS, CLASS_KEYS, DESIGN_KEYS, designColumnOf } from './design-keys.ts';
import {
  ARENA_KEYS,
  CLASS_WORDS,
  columnOf,
  DRAGON_KEYS,
  FIGHTER_KEYS,
  HERO_KEYS,
  ROLLED_KEY,
  SIDE_KEYS,
  THING_KEYS,
} from './keys.ts';
import { MONSTER_KEYS, MOVE_KEYS, PHASE_KEYS } from './monster-keys.ts';
import type { Report } from './report.ts';
import type { Spellings } from './spellings.ts';
import { noSuchKey, readNumber } from './values.ts';

/** One `--set PATH=VALUE`. Its `key` is the whole path as it was typed. */
export interface Change extends Entry {
  readonly path: readonly string[];
  readonly value: Scalar;
}

/** `fighters[2].hp` is `fighters.2.hp`. */
export function partsOfPath(text: string): string[] {
  return text.replace(/^([^.[]+)\[(\d+)\]/, '$1.$2').split('.');
}

/** A path into a monster's own moves, phases or look, with what follows that key. */
export function monsterPath([head = '', next = '', ...rest]: readonly string[]):
  | { key: (typeof MONSTER_KEYS.keys)[number]; rest: string[] }
  | undefined {
  const [word = '', ...number] = partsOfPath(next);
  const key = SIDE_KEYS.find(head) === 'dragon' ? MONSTER_KEYS.find(word) : undefined;
  return key && { key, rest: [...number, ...rest] };
}

// A path with its keys spelt as the game's list of numbers has them. An unknown word is left for that to refuse.

export function duelPath(path: readonly string[]): string {
  const own = monsterPath(path);
  const last = own?.rest.at(-1);
  if (own && last !== undefined) {
    const key = (own.key === 'moves' ? MOVE_KEYS : PHASE_KEYS).find(last) ?? last;
    return ['dragon', own.key, ...own.rest.slice(0, -1), key].join('.');
  }
  const [head = '', ...between] = path;
  const stat = between.pop();
  if (stat === undefined) return head;
  const side = SIDE_KEYS.find(head) ?? head;
  return [side, ...between, (side === 'dragon' ? DRAGON_KEYS : HERO_KEYS).find(stat) ?? stat].join('.');
}

export function arenaPath(settings: ArenaSettings, [head = '', ...between]: readonly string[]): string {
  const stat = between.pop();
  const word = ARENA_KEYS.find(head) ?? DESIGN_KEYS.find(head);
  if (stat === undefined) return word ?? head;
  const list = between.length > 0 ? (word ?? ROLLED_KEY.find(head)) : undefined;
  const keys = list === 'things' ? THING_KEYS : list === 'classes' ? CLASS_KEYS : FIGHTER_KEYS;
  const key = keys.find(stat) ?? ABILITY_KEYS.find(stat) ?? stat;
  const typed = (list ? between : [head, ...between]).join('.');
  // "Воины" is the warrior, unless the settings have a class of that name.
  const mayBeClass = list === undefined || list === 'classes' || list === 'rolled';
  const who = (mayBeClass && !new ClassBook(settings).find(typed) && CLASS_WORDS.find(typed)) || typed;
  return [...(list ? [list] : []), who, key].join('.');
}

/** A value may have an equals sign in it, and so may a name in a path: there it does not follow a key. */
function endOfPath(text: string): number {
  const signs = [...text.matchAll(/=/g)].map(({ index }) => index);
  const [first = -1] = signs;
  if (!text.slice(0, first).includes('.')) return first;
  const own = monsterPath(partsOfPath(text.slice(0, first)))?.key;
  if (own && own !== 'moves') return first;
  const isKey = (word: string): boolean =>
    Boolean(own ? MOVE_KEYS.find(word) : (columnOf(word) ?? designColumnOf(word)));
  return signs.find((sign) => isKey(text.slice(text.lastIndexOf('.', sign) + 1, sign))) ?? first;
}

export function parseChange(report: Report, text: string): Change | undefined {
  const at = { source: '--set' };
  const equals = endOfPath(text);
  const key = text.slice(0, Math.max(0, equals)).trim();
  if (!key) {
    return report.fault(at, {
      ru: `«${excerpt(text)}» не подходит. Ожидается ПУТЬ=ЗНАЧЕНИЕ, например hero.hp=500.`,
      en: `"${excerpt(text)}" does not fit. Expected PATH=VALUE, such as hero.hp=500.`,
    });
  }
  const value = text
    .slice(equals + 1)
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2');
  return { ...at, key: excerpt(key), path: partsOfPath(key), value: scalar(at, value, value ? 'text' : 'null') };
}

/** The settings with one of their numbers read from `given`, or as they were after a fault. */
export function withNumber<Settings>(
  report: Report,
  subject: string,
  given: Entry,
  settings: Settings,
  number: Tunable<Settings>,
): Settings {
  const value = readNumber(report, subject, given, number.field);
  return value === undefined ? settings : number.turn(settings, () => value);
}

/** A key in a path. A change is always meant, so an unknown key is an error here and never a warning. */
export function keyIn<Key extends string>(
  report: Report,
  change: Entry,
  text: string,
  keys: Spellings<Key>,
  others?: Spellings<string>,
): Key | undefined {
  return (
    keys.find(text) ?? report.fault(change, noSuchKey(text, !keys.near(text) && others?.near(text) ? others : keys))
  );
}

export function wrongPath(report: Report, change: Change, example: string): undefined {
  return report.fault(change, {
    ru: `нет настройки «${change.key}». Путь пишется так: ${example}.`,
    en: `there is no setting "${change.key}". A path looks like this: ${example}.`,
  });
}
