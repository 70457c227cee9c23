import { formatList } from '../engine/format.ts';
import { excerpt } from '../engine/names.ts';
import { childrenOf, type Entry, isCollection, type Sheet } from './data.ts';
import { ARENA_KEYS, columnOf, DUEL_KEYS, LIFEBOAT_KEYS, SIDE_KEYS } from './keys.ts';
import type { Report } from './report.ts';
import { isNumber, isRecord } from './rows.ts';
import type { Spellings } from './spellings.ts';
import { GAME_IDS, type GameId } from './types.ts';
import { givenTwice, unknownKey } from './values.ts';

// The top level of a file: which of its keys or variables are meant for this game, and as what.

const TOP_KEYS: Readonly<Record<GameId, Spellings<string>>> = {
  lifeboat: LIFEBOAT_KEYS,
  dragon: DUEL_KEYS,
  arena: ARENA_KEYS,
};

const PLAIN_ROLES = ['rules', 'opponent', 'count', 'elves', 'shore', 'provisions', 'waves'];

/** The other game that a top-level key belongs to. */
export function foreignGame(game: GameId, key: string): GameId | undefined {
  if (TOP_KEYS[game].find(key)) return undefined;
  return GAME_IDS.find((id) => id !== game && (id === key || TOP_KEYS[id].find(key)));
}

/** `fighers:` is a slip to be mended, not a list under another name. A program's variable may be called anything. */
export function isSlip(game: GameId, sheet: Sheet, key: string): boolean {
  const keys = TOP_KEYS[game];
  return !sheet.isProgram && !keys.find(key) && !keys.within(key) && !columnOf(key) && keys.near(key) !== undefined;
}

/** The entries of a sheet, with a wrapper such as `settings: {…}` or `arena: {…}` taken off. */
export function topEntries(game: GameId, { root }: Sheet): Entry[] {
  if (root.kind !== 'map') return [];
  return root.entries.flatMap((given) => {
    if (given.value.kind !== 'map' || isRecord(given.value)) return [given];
    const isGame = given.key.toLowerCase() === game;
    if (!isGame && (TOP_KEYS[game].find(given.key) || SIDE_KEYS.find(given.key) || given.key in TOP_KEYS))
      return [given];
    const wraps = given.value.entries.some(
      ({ key, value }) => TOP_KEYS[game].find(key) && (isGame || isCollection(value)),
    );
    return wraps ? given.value.entries : [given];
  });
}

/** Of a program's variables that could play one part, only the likeliest are read. */
function likelihood({ key, value }: Entry, keys: Spellings<string>): number {
  if (value.kind === 'code') return 1;
  if (value.kind === 'text') return 2;
  const children = childrenOf(value);
  if (isCollection(value) && children.length === 0) return 0;
  const hasStats = value.kind !== 'list' || children.some((child) => child.kind !== 'text');
  return (hasStats ? 5 : 3) + (keys.find(key) ? 1 : 0);
}

export interface Section<Role extends string> {
  readonly role: Role;
  readonly given: Entry;
}

function likeliest<Role extends string>(sections: readonly Section<Role>[], keys: Spellings<string>): Section<Role>[] {
  const best = new Map<Role, number>();
  for (const { role, given } of sections) best.set(role, Math.max(best.get(role) ?? 1, likelihood(given, keys)));
  return sections.filter(({ role, given }) => likelihood(given, keys) === best.get(role));
}

function reportUnused(report: Report, game: GameId, sheet: Sheet, given: Entry): undefined {
  const other = foreignGame(game, given.key);
  if (sheet.isProgram && !isCollection(given.value) && given.value.kind !== 'broken') return undefined;
  if (other) {
    return report.warn(given, {
      ru: `«${excerpt(given.key)}» пропущено: это настройка игры ${other}.`,
      en: `"${excerpt(given.key)}" is skipped: it is a setting of the game ${other}.`,
    });
  }
  // A variable may have any name, so only one that holds stats can be a slip.
  const maySlip = !TOP_KEYS[game].find(given.key) && (!sheet.isProgram || isRecord(given.value));
  if (maySlip) return unknownKey(report, given, TOP_KEYS[game]);
  return report.warn(given, {
    ru: `«${excerpt(given.key)}» пропущено: в игре ${game} это не пригодилось.`,
    en: `"${excerpt(given.key)}" is skipped: the game ${game} has no use for it.`,
  });
}

/** `HIT_CHANCE = 0.6` may be one of the game's numbers, under a name that only its author knows. */
function reportLooseNumbers(report: Report, unused: readonly Entry[]): void {
  const numbers = unused.filter(({ value }) => isNumber(value));
  if (!numbers[0]) return;
  const names = [...new Set(numbers.map(({ key }) => excerpt(key)))];
  report.warn(
    numbers[0],
    {
      ru: `отдельные числа пропущены: ${formatList(names, 'ru')}.`,
      en: `loose numbers are skipped: ${formatList(names, 'en')}.`,
    },
    { kind: 'set' },
  );
}

/**
 * Calls `read` for each entry that `roleOf` finds a use for, and reports the others.
 * Says whether there was anything for this game.
 */
export function readSections<Role extends string>(
  report: Report,
  game: GameId,
  sheet: Sheet,
  roleOf: (given: Entry) => Role | undefined,
  read: (role: Role, given: Entry) => void,
): boolean {
  const keys = TOP_KEYS[game];
  const entries = topEntries(game, sheet);
  let sections = entries.flatMap((given) => {
    const role = roleOf(given);
    return role ? [{ role, given }] : [];
  });
  if (sheet.isProgram) sections = likeliest(sections, keys);
  // Two games have `rules`, so in another game's document that key is not ours either.
  const isForeign = entries.some(({ key }) => foreignGame(game, key));
  if (isForeign && sections.every(({ role }) => role === 'rules')) sections = [];

  const used = new Set(sections.map(({ given }) => given));
  const unused = entries.filter((given) => !used.has(given));
  for (const given of unused) reportUnused(report, game, sheet, given);
  if (sheet.isProgram) reportLooseNumbers(report, unused);
  const seen = new Map<string, Entry>();
  const useful = sections.filter(({ role, given }) => {
    const identity = `${role} ${keys.find(given.key) ?? given.key}`;
    const first = seen.get(identity);
    if (first) {
      // A program may hold one dict under two names.
      if (given.value.kind !== 'code' && given.value !== first.value) givenTwice(report, role, given, first);
      return false;
    }
    seen.set(identity, given);
    // `count = len(fighters)` is a program's own business, while `hero = load()` hides what was asked for.
    const isIncidental = given.value.kind === 'text' || (given.value.kind === 'code' && PLAIN_ROLES.includes(role));
    if (sheet.isProgram && isIncidental) return report.leniently(() => read(role, given));
    read(role, given);
    return true;
  });
  return useful.length > 0;
}
