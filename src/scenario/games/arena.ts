import { fold, type Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { itemAt, withoutGaps } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { handOut } from '../../games/arena/wardrobe.ts';
import { type Change, indexIn, keyIn, wrongPath } from '../changes.ts';
import type { Wanted } from '../choice.ts';
import {
  childrenOf,
  type Data,
  dictionary,
  type Entry,
  entry,
  isCollection,
  list,
  type Sheet,
  TOO_LONG,
} from '../data.ts';
import { ARENA_KEYS, CLASS_WORDS, FIGHTER_KEYS, THING_KEYS, YES_OR_NO } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import type { Report } from '../report.ts';
import { isNumber, isRecord, partsOf } from '../rows.ts';
import { readSections, reportUnused, topEntries } from '../sections.ts';
import { readName, readNumber, readWord } from '../values.ts';
import { arenaLists, chooseLists } from './arena-choice.ts';
import {
  checkOutfitSize,
  type ListedFighter,
  type ListedThing,
  readFighters,
  readOutfit,
  readThings,
  Wardrobe,
} from './arena-entries.ts';
import { type ArenaRole, contentsOf, type Holds, isKeyedList } from './arena-lists.ts';
import { type GameReader, onceOnly } from './reader.ts';

const UNCLEAR: Localized = {
  ru: 'неясно, бойцы это или вещи.',
  en: 'it is unclear whether these are fighters or things.',
};

const ONLY_FIGHTERS: Localized = {
  ru: 'из программы можно взять только бойцов, а вещи раздать случайные.',
  en: "the program's fighters can be taken alone, with random things.",
};

const WORN_ALL_THE_SAME: Localized = {
  ru: 'эти вещи всё же прочитаны: их носят бойцы из списка.',
  en: 'these things are read all the same: the listed fighters wear them.',
};

function isThing({ value }: Entry): boolean {
  return value.kind === 'map' && meaningOf(value.maker ?? '').of === 'things';
}

/** `axe = Thing(…)` and `hat = Thing(…)` are an armoury, where a program has no list of things. */
function withArmoury(sheet: Sheet, entries: readonly Entry[], wanted: Wanted): Sheet {
  const [first, ...more] = entries.filter(isThing);
  if (!first || more.length === 0) return sheet;
  if (arenaLists(entries, sheet, wanted).some(({ holds, shape }) => holds === 'things' && shape === 'stats'))
    return sheet;
  const armoury = entry(first, 'things', dictionary(first, [first, ...more]));
  return { ...sheet, root: dictionary(sheet.root, [armoury, ...entries.filter((given) => !isThing(given))]) };
}

/** The file's lists, where its entries stand under no key. A program's loose objects make a list for each role. */
function bareLists(sheet: Sheet, entries: readonly Entry[], wanted: Wanted): Data[] {
  if (sheet.root.kind === 'list') return sheet.root.items.length > 0 ? [sheet.root] : [];
  if (wanted.names.size > 0) return [];
  const isChosen = wanted.role !== undefined;
  if (!sheet.isProgram) return isKeyedList(entries, isChosen) ? [dictionary(sheet.root, entries)] : [];
  if (arenaLists(entries, sheet, wanted).some(({ given }) => isCollection(given.value) && !isRecord(given.value)))
    return [];
  const records = entries.filter(({ value }) => isRecord(value));
  return [records.filter(isThing), records.filter((given) => !isThing(given))]
    .filter((group) => isKeyedList(group, isChosen))
    .map((group) => dictionary(sheet.root, group));
}

/** What a table holds, by its title or else by the name of its sheet. */
export function holdsOf(data: Data, { title, tab }: Sheet): Holds {
  return contentsOf(data, title && ARENA_KEYS.within(title) ? title : tab);
}

export class ArenaReader implements GameReader<ArenaSettings> {
  private readonly report: Report;
  private readonly isFirst: (path: string, given: Entry) => boolean;
  private count?: number;
  private elves?: boolean;
  private fighters?: ListedFighter[];
  private things?: ListedThing[];
  /** The armouries of files that were given for their fighters alone. */
  private readonly passedOver: Data[] = [];

  constructor(report: Report) {
    this.report = report;
    this.isFirst = onceOnly(report);
  }

  take(sheet: Sheet, wanted: Wanted, isAlone: boolean): boolean {
    const entries = topEntries('arena', sheet);
    const bare = bareLists(sheet, entries, wanted);
    if (bare.length === 0) return this.takeSections(withArmoury(sheet, entries, wanted), wanted);
    if (sheet.isProgram) {
      const taken = new Set(bare.flatMap(childrenOf));
      reportUnused(
        this.report,
        'arena',
        sheet,
        entries.filter(({ value }) => !taken.has(value)),
      );
    }
    const isOpen = isAlone && bare.length === 1;
    return (
      bare.filter((data) => {
        const holds = holdsOf(data, sheet);
        const role = wanted.role && (isOpen || holds === 'unclear') ? wanted.role : holds;
        const isWanted = role === (wanted.role ?? role);
        if (isWanted) this.read(role, entry(data, '', data), CLASS_WORDS.find(sheet.tab ?? ''));
        else if (role === 'things') this.passedOver.push(data);
        return isWanted;
      }).length > 0
    );
  }

  private takeSections(sheet: Sheet, wanted: Wanted): boolean {
    const entries = topEntries('arena', sheet);
    const { report } = this;
    const lists = new Map(chooseLists(report, entries, sheet, wanted).map((list) => [list.given, list]));
    const roleOf = (given: Entry): ArenaRole | undefined => {
      const key = ARENA_KEYS.find(given.key);
      if (lists.has(given) || wanted.role) return lists.get(given)?.holds;
      if (key === 'fighters' && isNumber(given.value)) return 'count';
      return key === 'count' || key === 'elves' ? key : undefined;
    };
    if (wanted.role === 'fighters') {
      const armoury = entries.find((given) => ARENA_KEYS.find(given.key) === 'things' && !lists.has(given));
      if (armoury) this.passedOver.push(armoury.value);
    }
    // The armoury is read first, since fighters may point into it.
    const rosters: Entry[] = [];
    let badThings: Entry | undefined;
    const read = (role: ArenaRole, given: Entry): void => {
      const faults = report.faultCount;
      if (role === 'fighters' && isCollection(given.value)) rosters.push(given);
      else if ((role !== 'count' && role !== 'elves') || this.isFirst(role, given)) this.read(role, given);
      if (role === 'things' && report.faultCount > faults) badThings = given;
    };
    const isUseful = readSections(report, 'arena', sheet, wanted, roleOf, read);
    const faults = report.faultCount;
    for (const roster of rosters) this.read('fighters', roster, lists.get(roster)?.classId);
    if (sheet.isProgram && badThings && rosters.length > 0 && report.faultCount === faults) {
      report.fault(badThings, ONLY_FIGHTERS, { kind: 'role', roles: ['fighters'] });
    }
    return isUseful;
  }

  change(change: Change): void {
    const [head = '', ...rest] = change.path;
    const key = keyIn(this.report, change, head, ARENA_KEYS);
    if (!key) return;
    if (key === 'count' || key === 'elves') {
      if (rest.length === 0) this.read(key, change);
      else wrongPath(this.report, change, key);
    } else if (rest.length > 1) {
      const [who, stat] = [rest.slice(0, -1).join('.'), itemAt(rest, rest.length - 1)];
      if (key === 'fighters') this.changeFighter(change, who, stat);
      else this.changeThing(change, who, stat);
    } else if (rest.length === 1) wrongPath(this.report, change, `${key}.1.attack`);
    else {
      const names = change.value.kind === 'text' ? partsOf(change.value) : [];
      if (key === 'fighters' && (names.length < 2 || isNumber(change.value))) this.read('count', change);
      else if (key === 'things' && isNumber(change.value)) wrongPath(this.report, change, 'things.1.attack');
      else {
        this[key] = undefined;
        this.read(key, entry(change, key, list(change, names)));
      }
    }
  }

  finish(): ArenaSettings {
    // A roster that names what its fighters wear cannot do without the armoury beside it.
    const isNeeded =
      !this.things &&
      this.fighters?.some(({ outfit }) => outfit?.things.some(({ thing }) => typeof thing === 'string'));
    for (const data of isNeeded ? this.passedOver : []) {
      this.report.attempt(() => this.read('things', entry(data, 'things', data)));
      this.report.warn(data, WORN_ALL_THE_SAME);
    }
    const things = this.things?.map(({ thing }) => withoutGaps(thing));
    const fighters = this.fighters && this.dressed(this.fighters);
    const armoury = (things ?? []).map((thing) => ({ protection: 0, attack: 0, life: 0, ...thing }));
    for (const { fighter, thing, text } of handOut(fighters ?? [], armoury).faults) {
      const { outfit, at } = itemAt(this.fighters ?? [], fighter);
      this.report.fault(outfit?.things[thing]?.at ?? at, text);
    }
    return withoutGaps({ count: this.count, elves: this.elves, fighters, things });
  }

  private dressed(fighters: readonly ListedFighter[]): FighterSettings[] {
    const names = new Set(this.things?.map(({ thing }) => fold(thing.name)));
    return fighters.map(({ fighter, outfit }) => {
      if (!outfit) return withoutGaps(fighter);
      // A comma in a cell sets names apart, unless it is part of one thing's name.
      const whole = outfit.data.kind === 'text' ? cleanText(outfit.data.text) : '';
      const parts = outfit.things.map(({ thing }) => (typeof thing === 'string' ? thing : withoutGaps(thing)));
      const things = names.has(fold(whole)) ? [whole] : parts;
      checkOutfitSize(this.report, fighter.name, outfit.data, things.length);
      return withoutGaps({ ...fighter, things });
    });
  }

  private read(role: ArenaRole, given: Entry, classId?: ClassId): void {
    const { report } = this;
    const { key, value } = given;
    if (role === 'unclear') report.fault(value, UNCLEAR, { kind: 'role', roles: ['fighters', 'things'] });
    else if (role === 'count') this.count = readNumber(report, cleanText(key), given, COUNT_FIELD);
    else if (role === 'elves') {
      const word = readWord(report, role, value, YES_OR_NO);
      this.elves = word && word === 'true';
    } else if (role === 'fighters') {
      this.fighters = this.joined(
        value,
        this.fighters,
        readFighters(report, value, new Wardrobe(this.things), classId),
      );
    } else this.things = this.joined(value, this.things, readThings(report, value));
  }

  private joined<T>(data: Data, earlier: T[] | undefined, more: T[]): T[] | undefined {
    if (!isCollection(data)) return earlier;
    if ((earlier?.length ?? 0) + more.length > LIMITS.entries) return this.report.fault(data, TOO_LONG) ?? earlier;
    return [...(earlier ?? []), ...more];
  }

  private changeFighter(change: Change, who: string, stat: string): void {
    const { report, fighters = [] } = this;
    const key = keyIn(report, change, stat, FIGHTER_KEYS);
    const index = indexIn(
      report,
      change,
      who,
      fighters.map(({ fighter }) => fighter),
    );
    if (!key || index === undefined) return;
    const listed = itemAt(fighters, index);
    const { fighter } = listed;
    if (key === 'name') fighter.name = readName(report, change.key, change.value) ?? fighter.name;
    else if (key === 'class') fighter.class = readWord(report, change.key, change.value, CLASS_WORDS);
    else if (key === 'things') listed.outfit = readOutfit(report, change.key, change.value, new Wardrobe());
    else if (key === 'hp' || key === 'attack' || key === 'protection') {
      fighter[key] = readNumber(report, change.key, change, FIGHTER_FIELDS[key]);
    } else wrongPath(report, change, 'fighters.1.hp');
  }

  /** Numbers count the armoury first, then the things written in place. */
  private changeThing(change: Change, who: string, stat: string): void {
    const { report } = this;
    const worn = this.fighters?.flatMap(({ outfit }) => outfit?.things ?? []) ?? [];
    const things = [...(this.things ?? []), ...worn].flatMap(({ thing }) => (typeof thing === 'string' ? [] : [thing]));
    const key = keyIn(report, change, stat, THING_KEYS);
    const index = indexIn(report, change, who, things);
    if (!key || index === undefined) return;
    const thing = itemAt(things, index);
    if (key === 'name') thing.name = readName(report, change.key, change.value) ?? thing.name;
    else if (key === 'id') wrongPath(report, change, 'things.1.attack');
    else thing[key] = readNumber(report, change.key, change, THING_FIELDS[key]);
  }
}
