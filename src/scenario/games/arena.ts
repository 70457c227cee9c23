import { fold, type Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { itemAt, withoutGaps } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { COUNT_FIELD, FIGHTER_FIELDS, THING_FIELDS } from '../../games/arena/fields.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { handOut } from '../../games/arena/wardrobe.ts';
import { type Change, indexIn, keyIn, wrongPath } from '../changes.ts';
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
import type { Report } from '../report.ts';
import { isNumber, isRecord, partsOf } from '../rows.ts';
import { readSections, topEntries } from '../sections.ts';
import type { ListRole } from '../types.ts';
import { readName, readNumber, readWord } from '../values.ts';
import {
  checkOutfitSize,
  type ListedFighter,
  type ListedThing,
  readFighters,
  readOutfit,
  readThings,
  Wardrobe,
} from './arena-entries.ts';
import { type ArenaRole, arenaRoleOf, contentsOf, isKeyedList } from './arena-lists.ts';
import { type GameReader, onceOnly } from './reader.ts';

const UNCLEAR: Localized = {
  ru: 'неясно, бойцы это или вещи.',
  en: 'it is unclear whether these are fighters or things.',
};

const ONLY_FIGHTERS: Localized = {
  ru: 'из программы можно взять только бойцов, а вещи раздать случайные.',
  en: "the program's fighters can be taken alone, with random things.",
};

function isComputed(data: Data): boolean {
  return [data, ...childrenOf(data)].some(({ kind }) => kind === 'code');
}

/** The file's one list, where it stands under no key. */
function bareList(sheet: Sheet, entries: readonly Entry[], hasLists: boolean, isChosen: boolean): Data | undefined {
  if (sheet.root.kind === 'list') return sheet.root.items.length > 0 ? sheet.root : undefined;
  const candidates = sheet.isProgram ? entries.filter(({ value }) => isRecord(value)) : entries;
  return !(sheet.isProgram && hasLists) && isKeyedList(candidates, isChosen)
    ? dictionary(sheet.root, candidates)
    : undefined;
}

export class ArenaReader implements GameReader<ArenaSettings> {
  private readonly report: Report;
  private readonly isFirst: (path: string, given: Entry) => boolean;
  private count?: number;
  private elves?: boolean;
  private fighters?: ListedFighter[];
  private things?: ListedThing[];

  constructor(report: Report) {
    this.report = report;
    this.isFirst = onceOnly(report);
  }

  take(sheet: Sheet, chosen?: ListRole): boolean {
    const entries = topEntries('arena', sheet);
    const collections = entries.filter(({ value }) => isCollection(value));
    const isAlone = collections.length === 1;
    const hasLists = collections.some((given) => !isRecord(given.value) && arenaRoleOf(given, sheet, isAlone));
    const bare = bareList(sheet, entries, hasLists, chosen !== undefined);
    if (bare) {
      this.read(chosen ?? contentsOf(bare, sheet.title), entry(bare, '', bare));
      return true;
    }
    const roleOf = (given: Entry): ArenaRole | undefined => {
      const role = arenaRoleOf(given, sheet, isAlone);
      // `--roster` takes the names from a program that makes its things as it runs, and the other way round.
      if (chosen && role !== chosen && isComputed(given.value)) return undefined;
      const isOpen = role === 'unclear' || (isAlone && isCollection(given.value) && role !== undefined);
      return chosen && isOpen ? chosen : role;
    };
    // The armoury is read first, since fighters may point into it.
    const rosters: Entry[] = [];
    let computedThings: Entry | undefined;
    const isUseful = readSections(this.report, 'arena', sheet, roleOf, (role, given) => {
      if (role === 'things' && isComputed(given.value)) computedThings = given;
      if (role === 'fighters' && isCollection(given.value)) rosters.push(given);
      else if ((role !== 'count' && role !== 'elves') || this.isFirst(role, given)) this.read(role, given);
    });
    for (const roster of rosters) this.read('fighters', roster);
    if (computedThings && rosters.some(({ value }) => !isComputed(value))) {
      this.report.fault(computedThings, ONLY_FIGHTERS, { kind: 'role', roles: ['fighters'] });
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

  private read(role: ArenaRole, given: Entry): void {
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
        readFighters(report, value, new Wardrobe(this.things), CLASS_WORDS.find(key)),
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
