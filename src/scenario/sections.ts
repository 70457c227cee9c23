import { formatList } from '../engine/format.ts';
import type { Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import type { Change } from './changes.ts';
import type { Reading } from './choice.ts';
import { childrenOf, type Entry, isCollection, isEmpty, type Sheet } from './data.ts';
import { DESIGN_KEYS } from './design-keys.ts';
import { ARENA_KEYS, columnOf, DUEL_KEYS, LIFEBOAT_KEYS, SIDE_KEYS } from './keys.ts';
import { meaningOf } from './list-names.ts';
import type { Report } from './report.ts';
import { isNumber, isRecord } from './rows.ts';
import type { Spellings } from './spellings.ts';
import { type ListRole, SCENARIO_GAMES, type ScenarioGame } from './types.ts';
import { givenTwice, unknownKey } from './values.ts';

// The top level of a file: which of its keys or variables are meant for this game, and as what.

export const TOP_KEYS: Readonly<Record<ScenarioGame, Spellings<string>>> = {
  lifeboat: LIFEBOAT_KEYS,
  dragon: DUEL_KEYS,
  arena: ARENA_KEYS,
};

const PLAIN_ROLES = ['rules', 'opponent', 'count', 'elves', 'shore', 'provisions', 'waves'];

/** Each game chooses among its lists for itself. */
const LIST_ROLES = ['fighters', 'things', 'unclear', 'crew', 'seats'];

/** A sheet as one game sees it. */
export interface TopLevel extends Reading, Sheet {
  /** Its keys or variables. A list or a table has none. */
  readonly entries: readonly Entry[];
}

export function topLevelOf(reading: Reading, sheet: Sheet): TopLevel {
  return { ...reading, ...sheet, entries: topEntries(reading.game, sheet) };
}

/** The other game that a top-level key belongs to. */
export function foreignGame(game: ScenarioGame, key: string): ScenarioGame | undefined {
  if (TOP_KEYS[game].find(key)) return undefined;
  return SCENARIO_GAMES.find((id) => id !== game && (id === key || TOP_KEYS[id].find(key)));
}

/** `fighers:` is a slip to be mended, not a list under another name. A program's variable may be called anything. */
export function isSlip({ game, isProgram }: TopLevel, key: string): boolean {
  const keys = TOP_KEYS[game];
  return !isProgram && !keys.find(key) && !keys.within(key) && !columnOf(key) && keys.near(key) !== undefined;
}

/** The entries of a sheet, with a wrapper such as `settings: {…}` or `arena: {…}` taken off. */
export function topEntries(game: ScenarioGame, { root }: Sheet): Entry[] {
  if (root.kind !== 'map') return [];
  const keys = TOP_KEYS[game];
  return root.entries.flatMap((given) => {
    const { key, value } = given;
    if (value.kind !== 'map' || isRecord(value)) return given;
    const isGame = key.toLowerCase() === game;
    if (!isGame && (keys.find(key) || SIDE_KEYS.find(key) || key in TOP_KEYS)) return given;
    // A class may be called `heroes`.
    if (game === 'arena' && DESIGN_KEYS.find(key) === 'classes' && childrenOf(value).some(isRecord)) return given;
    const wraps = value.entries.some((inner) =>
      isGame
        ? keys.find(inner.key) || (game === 'arena' && DESIGN_KEYS.find(inner.key))
        : keys.find(inner.key) && isCollection(inner.value),
    );
    return wraps ? value.entries : given;
  });
}

/** Of a program's variables that could play one part, only the likeliest are read. */
function likelihood({ key, value }: Entry, keys: Spellings<string>): number {
  if (value.kind === 'code') return 1;
  if (value.kind === 'text' || (value.kind === 'map' && value.maker)) return 2;
  if (isEmpty(value)) return 0;
  const hasStats = value.kind !== 'list' || value.items.some(({ kind }) => kind !== 'text');
  return (hasStats ? 5 : 3) + (keys.find(key) ? 1 : 0);
}

const DESIGN_SAMPLES = {
  classes: '{A: {hp: 1.2, crit: 10%}}',
  teams: '2',
  fatigue: '100',
  pack: 'heroes',
} as const;

/** How the arena wants a setting that was left unused for its kind of value. */
export function sampleOf(game: ScenarioGame, key: string): string | undefined {
  const known = game === 'arena' ? DESIGN_KEYS.find(key) : undefined;
  return known && `${known}: ${DESIGN_SAMPLES[known]}`;
}

function whySkipped(game: ScenarioGame, { key, value }: Entry, role: ListRole | undefined): Localized {
  if (role) {
    return {
      ru: `из файла взят только список ${role === 'things' ? 'вещей' : 'бойцов'}`,
      en: `only the list of ${role} is taken from this file`,
    };
  }
  const other = foreignGame(game, key);
  if (other) return { ru: `это настройка игры ${other}`, en: `it is a setting of the game ${other}` };
  if (childrenOf(value).some(({ kind }) => kind === 'code')) {
    return {
      ru: 'его записи вычисляются, а программа не запускается',
      en: 'its entries are computed, and the program is never run',
    };
  }
  const sample = sampleOf(game, key);
  if (sample) return { ru: `эта настройка пишется так: ${sample}`, en: `this setting is written as ${sample}` };
  return game === 'arena' && value.kind === 'list' && value.items.length > 0 && meaningOf(key).of === 'fighters'
    ? { ru: 'бойцы взяты из другого списка', en: 'the fighters are taken from another list' }
    : { ru: `в игре ${game} это не пригодилось`, en: `the game ${game} has no use for it` };
}

export function reportUnused(top: TopLevel, unused: readonly Entry[], role?: ListRole): void {
  const { report, game, isProgram } = top;
  const keys = TOP_KEYS[game];
  const taken = new Set(top.entries.map(({ key }) => keys.find(key)));
  for (const given of unused) {
    const { key, value } = given;
    if (isProgram && !isCollection(value) && value.kind !== 'broken') continue;
    // A variable may have any name, so only one that holds stats can be a slip.
    const maySlip = !isProgram || (isRecord(value) && value.kind === 'map' && !value.maker);
    if (maySlip && !role && !keys.find(key) && !foreignGame(game, key) && !sampleOf(game, key)) {
      unknownKey(report, given, keys, (meant) => !taken.has(meant));
      continue;
    }
    const [name, why] = [excerpt(key), whySkipped(game, given, role)];
    report.warn(given, { ru: `«${name}» пропущено: ${why.ru}.`, en: `"${name}" is skipped: ${why.en}.` });
  }
  if (isProgram && !role) reportLooseNumbers(report, unused);
}

/** Says that a list is read as `role` though its name is not that of the setting. */
export function warnOfGuess({ report, isProgram }: TopLevel, given: Entry, role: Localized): void {
  const name = excerpt(given.key);
  const ofVariable = {
    ru: `список «${name}» прочитан как ${role.ru}, хотя его название прямо этого не говорит.`,
    en: `the list "${name}" is read as the ${role.en}, though its name does not plainly say so.`,
  };
  const ofKey = {
    ru: `настройки «${name}» нет; этот список прочитан как ${role.ru} (${role.en}).`,
    en: `there is no setting "${name}"; its list is read as the ${role.en}.`,
  };
  report.warn(given, isProgram ? ofVariable : ofKey);
}

function warnOfWrappers({ report, game, root, entries }: TopLevel): void {
  const inside = new Set(entries);
  for (const given of root.kind === 'map' ? root.entries : []) {
    if (inside.has(given) || given.key.toLowerCase() === game) continue;
    report.warn(given, {
      ru: `настройки «${excerpt(given.key)}» нет; прочитано то, что стоит внутри.`,
      en: `there is no setting "${excerpt(given.key)}"; what stands inside it is read.`,
    });
  }
}

/** `HIT_CHANCE = 0.6` may be one of the game's numbers, under a name that only its author knows. */
function reportLooseNumbers(report: Report, unused: readonly Entry[]): void {
  const numbers = unused.filter(({ value }) => isNumber(value));
  if (!numbers[0]) return;
  const names = [...new Set(numbers.map(({ key }) => excerpt(key)))];
  const text = {
    ru: `отдельные числа пропущены: ${formatList(names, 'ru')}.`,
    en: `loose numbers are skipped: ${formatList(names, 'en')}.`,
  };
  report.warn(numbers[0], text, { kind: 'set' });
}

/**
 * Calls `read` for each entry that `roleOf` finds a use for, and reports the others.
 * Says whether there was anything for this game.
 */
export function readSections<Role extends string>(
  top: TopLevel,
  roleOf: (given: Entry) => Role | undefined,
  read: (role: Role, given: Entry) => void,
): boolean {
  const { report, game, wanted, entries, isProgram } = top;
  const keys = TOP_KEYS[game];
  let sections = entries.flatMap((given) => {
    const role = roleOf(given);
    return role ? [{ role, given, rank: wanted.names.has(given.key) ? Infinity : likelihood(given, keys) }] : [];
  });
  const best = new Map<Role, number>();
  for (const { role, rank } of sections) best.set(role, Math.max(best.get(role) ?? 1, rank));
  if (isProgram) sections = sections.filter(({ role, rank }) => LIST_ROLES.includes(role) || rank === best.get(role));
  // Two games have `rules`, so in another game's document that key is not ours either.
  const isForeign = entries.some(({ key }) => foreignGame(game, key));
  if (isForeign && sections.every(({ role }) => role === 'rules')) sections = [];

  if (!isProgram) warnOfWrappers(top);
  const used = new Set(sections.map(({ given }) => given));
  const unused = entries.filter((given) => !used.has(given));
  reportUnused(top, unused, wanted.role);
  const seen = new Map<string, Entry>();
  const useful = sections.filter(({ role, given }) => {
    const identity = `${role} ${(wanted.names.has(given.key) ? undefined : keys.find(given.key)) ?? given.key}`;
    const first = seen.get(identity);
    if (first) {
      // A program may hold one dict under two names.
      if (given.value.kind !== 'code' && given.value !== first.value) givenTwice(report, role, given, first);
      return false;
    }
    seen.set(identity, given);
    // `count = len(fighters)` is a program's own business, while `hero = load()` hides what was asked for.
    const isIncidental = given.value.kind === 'text' || (given.value.kind === 'code' && PLAIN_ROLES.includes(role));
    if (isProgram && isIncidental) return report.leniently(() => read(role, given));
    read(role, given);
    return true;
  });
  return useful.length > 0;
}

/** Gathers one game's settings: first from every sheet, then from every change. */
export abstract class GameReader<Settings> {
  protected readonly report: Report;
  private readonly seen = new Map<string, Entry>();

  constructor(report: Report) {
    this.report = report;
  }

  /** Looks through every sheet and change before any is taken, for what the others may refer to. */
  survey?(sources: readonly (readonly TopLevel[])[], changes: readonly Change[]): void;
  /** Says whether the sheet had anything for this game. `isAlone` says that its source has no other. */
  abstract take(top: TopLevel, isAlone: boolean): boolean;
  /** Reads what had to wait for every sheet, before any change is made. */
  settle?(): void;
  abstract change(change: Change): void;
  /** Makes the checks that need everything at hand. */
  abstract finish(): Settings;

  /** Passes a setting the first time, and reports it if any sheet gives it again. */
  protected isFirst(path: string, given: Entry): boolean {
    const first = this.seen.get(path);
    if (first) givenTwice(this.report, path, given, first);
    else this.seen.set(path, given);
    return !first;
  }
}
