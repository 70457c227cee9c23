import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { cleanText, nameIn, spellings } from '../../engine/names.ts';
import type { ClassId } from '../../games/arena/classes.ts';
import { COUNT_FIELD, MOST_THINGS_WORN } from '../../games/arena/fields.ts';
import { unpacked } from '../../games/arena/packs.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { filledIn, handOut } from '../../games/arena/wardrobe.ts';
import { type Change, keyIn, wrongPath } from '../changes.ts';
import { childrenOf, type Data, dictionary, type Entry, entry, isCollection, list, PAST_LIMIT } from '../data.ts';
import { CLASS_KEYS, DESIGN_KEYS } from '../design-keys.ts';
import { ARENA_KEYS, CLASS_WORDS, ROLLED_KEY, YES_OR_NO } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import { type Place, Report } from '../report.ts';
import { isNumber, isRecord, partsOf } from '../rows.ts';
import { GameReader, readSections, reportUnused, type TopLevel, topLevelOf } from '../sections.ts';
import { readNumber, readWord } from '../values.ts';
import { changeClass, changeEntry, changeNumber } from './arena-changes.ts';
import { ClassNames } from './arena-class-names.ts';
import { Design, readPlainDesign } from './arena-design.ts';
import { type Outfit, readFighters, readThings, rejoined } from './arena-entries.ts';
import { type ArenaRole, arenaLists, chooseLists, holdsOf, isKeyedList } from './arena-lists.ts';
import { readRolled, rolledIn } from './arena-rolled.ts';
import { withGroupsOpened, withoutLoneTeam } from './arena-teams.ts';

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

/** A setting that is no list. */
function plainRoleOf(given: Entry): 'count' | 'elves' | undefined {
  const key = ARENA_KEYS.find(given.key);
  if (key === 'fighters' && isNumber(given.value)) return 'count';
  return key === 'count' || key === 'elves' ? key : undefined;
}

function withEntries(top: TopLevel, entries: readonly Entry[]): TopLevel {
  return topLevelOf(top, { root: dictionary(top.root, entries) });
}

/** `axe = Thing(…)` and `hat = Thing(…)` are an armoury, where a program has no list of things. */
function withArmoury(top: TopLevel): TopLevel {
  const [first, ...more] = top.entries.filter(isThing);
  if (!first || more.length === 0) return top;
  if (arenaLists(top).some(({ holds, shape }) => holds === 'things' && shape === 'stats')) return top;
  const armoury = entry(first, 'things', dictionary(first, [first, ...more]));
  return withEntries(top, [armoury, ...top.entries.filter((given) => !isThing(given))]);
}

/** The file's lists, where its entries stand under no key. A program's loose objects make a list for each role. */
function bareLists(top: TopLevel): Data[] {
  const { root, entries, wanted } = top;
  if (root.kind === 'list') return root.items.length > 0 ? [root] : [];
  if (wanted.names.size > 0) return [];
  const isChosen = wanted.role !== undefined;
  if (!top.isProgram) return isKeyedList(entries, isChosen) ? [dictionary(root, entries)] : [];
  if (arenaLists(top).some(({ given }) => isCollection(given.value) && !isRecord(given.value))) return [];
  const records = entries.filter(({ value }) => isRecord(value));
  return [records.filter(isThing), records.filter((given) => !isThing(given))]
    .filter((group) => isKeyedList(group, isChosen))
    .map((group) => dictionary(root, group));
}

export class ArenaReader extends GameReader<ArenaSettings> {
  private settings: ArenaSettings = {};
  /** Where each fighter's things were given. */
  private outfits: (Outfit | undefined)[] = [];
  private readonly armoury = new Map<Data, string>();
  /** The armouries of files that were given for their fighters alone. */
  private readonly passedOver: Data[] = [];
  private readonly design = new Design(this.report);
  private classes = new ClassNames({});
  /** Where the first fighters were given. */
  private rosterAt?: Place;

  override survey(sources: readonly (readonly TopLevel[])[], changes: readonly Change[]): void {
    for (const sheets of sources) for (const top of sheets) this.design.gather(top, sheets.length === 1);
    this.update(this.design.settings);
    // The files may name the classes of a pack that only a change asks for.
    for (const change of changes) {
      if (DESIGN_KEYS.find(change.key) === 'pack') this.update(readPlainDesign(new Report(), 'pack', change));
    }
    this.classes = new ClassNames(this.settings);
  }

  take(top: TopLevel, isAlone: boolean): boolean {
    const { design } = this;
    if (design.has(top.root)) return true;
    const rest = withGroupsOpened(top).filter((given) => design.leaves(given));
    const isWhole = top.entries.every((given, index) => given === rest[index]);
    const hasDesign = top.entries.some((given) => design.has(given));
    const hasSettings =
      hasDesign || rest.some((given) => plainRoleOf(given) || rolledIn(given, this.classes).length > 0);
    return this.takeLists(isWhole ? top : withEntries(top, rest), isAlone, hasSettings) || hasDesign;
  }

  private takeLists(top: TopLevel, isAlone: boolean, hasSettings: boolean): boolean {
    const { entries, wanted } = top;
    const { report, classes } = this;
    const rolled = entries.find((given) => rolledIn(given, classes).length > 0 && !wanted.names.has(given.key));
    if (rolled && !top.isProgram && !wanted.role) {
      if (this.isFirst('rolled', rolled))
        this.update({ rolled: readRolled(report, rolledIn(rolled, classes), classes) });
      const rest = entries.filter((given) => given !== rolled);
      this.takeLists(withEntries(top, rest), isAlone, hasSettings);
      return true;
    }
    const bare = bareLists(top);
    if (bare.length === 0) return this.takeSections(withArmoury(top), hasSettings);
    if (top.isProgram) {
      const taken = new Set(bare.flatMap(childrenOf));
      const unused = entries.filter(({ value }) => !taken.has(value));
      reportUnused(top, unused);
    }
    const isOpen = isAlone && bare.length === 1;
    const useful = bare.filter((data) => {
      const holds = holdsOf(data, top);
      const role = wanted.role && (isOpen || holds === 'unclear') ? wanted.role : holds;
      const isWanted = role === (wanted.role ?? role);
      if (isWanted) this.read(role, entry(data, '', data), CLASS_WORDS.find(top.tab ?? ''));
      else if (role === 'things') this.passedOver.push(data);
      return isWanted;
    });
    return useful.length > 0;
  }

  private takeSections(top: TopLevel, hasSettings: boolean): boolean {
    const { report, entries, wanted } = top;
    const lists = new Map(chooseLists(top, hasSettings).map((list) => [list.given, list]));
    const roleOf = (given: Entry): ArenaRole | undefined =>
      lists.has(given) || wanted.role ? lists.get(given)?.holds : plainRoleOf(given);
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
    const isUseful = readSections(top, roleOf, read);
    const faults = report.faultCount;
    for (const roster of rosters) this.read('fighters', roster, lists.get(roster)?.classId);
    if (top.isProgram && badThings && rosters.length > 0 && report.faultCount === faults) {
      report.fault(badThings, ONLY_FIGHTERS, { kind: 'role', roles: ['fighters'] });
    }
    return isUseful;
  }

  change(change: Change): void {
    const [head = '', ...rest] = change.path;
    const designed = DESIGN_KEYS.find(head);
    // `classes.hp` is left for a fighter who is called so.
    if (designed === 'classes' && (rest.length !== 1 || !CLASS_KEYS.find(rest[0] ?? ''))) {
      this.settings = changeClass(this.report, change, this.settings);
      return;
    }
    if (designed && designed !== 'classes' && rest.length === 0) {
      this.update(readPlainDesign(this.report, designed, change));
      return;
    }
    const isOfList = ARENA_KEYS.find(head) || (rest.length > 1 && !ROLLED_KEY.find(head) && ARENA_KEYS.near(head));
    if (rest.length > 0 && !isOfList) {
      this.settings = changeNumber(this.report, change, this.settings);
      return;
    }
    const key = keyIn(this.report, change, head, ARENA_KEYS, DESIGN_KEYS);
    if (!key) return;
    if (key === 'count' || key === 'elves') {
      if (rest.length === 0) this.read(key, change);
      else wrongPath(this.report, change, key);
    } else if (rest.length > 1) {
      this.settings = changeEntry(this.report, change, this.settings, key, this.outfits);
    } else if (rest.length === 1) wrongPath(this.report, change, `${key}.1.attack`);
    else {
      const names = partsOf(change.value);
      if (key === 'fighters' && (names.length < 2 || isNumber(change.value))) this.read('count', change);
      else if (key === 'things' && isNumber(change.value)) wrongPath(this.report, change, 'things.1.attack');
      else {
        this.update({ [key]: undefined });
        if (key === 'fighters') this.outfits = [];
        this.read(key, entry(change, key, list(change, names)));
      }
    }
  }

  finish(): ArenaSettings {
    // A roster that names what its fighters wear cannot do without the armoury beside it.
    const isNeeded =
      !this.settings.things &&
      this.settings.fighters?.some(({ things }) => things?.some((worn) => typeof worn === 'string'));
    for (const data of isNeeded ? this.passedOver : []) {
      this.report.attempt(() => this.read('things', entry(data, 'things', data)));
      this.report.warn(data, WORN_ALL_THE_SAME);
    }
    const { count, elves, teams, fatigue, pack, classes, rolled, things } = this.settings;
    const { things: armoury = [] } = unpacked(this.settings);
    const names = new Set(armoury.flatMap(({ name }) => spellings(name)));
    const fighters = this.settings.fighters?.map((fighter, index) => this.dressed(fighter, this.outfits[index], names));
    for (const { fighter, thing, text } of handOut(fighters ?? [], armoury.map(filledIn)).faults) {
      const outfit = this.outfits[fighter];
      if (outfit) this.report.fault(outfit.places[thing] ?? outfit.data, text);
    }
    const settings = this.design.finish(
      withoutGaps({ count, elves, teams, fatigue, pack, classes, rolled, fighters, things }),
    );
    return this.rosterAt ? withoutLoneTeam(this.report, this.rosterAt, settings) : settings;
  }

  private dressed(
    { things: parts, ...fighter }: FighterSettings,
    outfit: Outfit | undefined,
    armoury: ReadonlySet<string>,
  ): FighterSettings {
    if (!outfit || !parts) return withoutGaps(fighter);
    const things = outfit.data.kind === 'text' ? rejoined(outfit.data.text, parts, armoury) : parts;
    const name = nameIn(fighter.name, 'ru');
    if (things.length > MOST_THINGS_WORN) {
      this.report.fault(outfit.data, {
        ru: `${name}: вещей ${things.length}, а носить можно не больше ${MOST_THINGS_WORN}.`,
        en: `${name}: ${things.length} things are listed, but a fighter wears at most ${MOST_THINGS_WORN}.`,
      });
    }
    return withoutGaps({ ...fighter, things });
  }

  private update(change: ArenaSettings): void {
    this.settings = { ...this.settings, ...change };
  }

  private read(role: ArenaRole, given: Entry, classId?: ClassId): void {
    const { report } = this;
    const { key, value } = given;
    const { fighters = [], things = [] } = this.settings;
    if (role === 'unclear') report.fault(value, UNCLEAR, { kind: 'role', roles: ['fighters', 'things'] });
    else if (role === 'count') this.update({ count: readNumber(report, cleanText(key), given, COUNT_FIELD) });
    else if (role === 'elves') {
      const word = readWord(report, role, value, YES_OR_NO);
      this.update({ elves: word && word === 'true' });
    } else if (role === 'fighters') {
      const { armoury, classes, design } = this;
      const more = readFighters(
        report,
        value,
        { armoury, classes, isFaultyClass: (name) => design.insistOn(name) },
        classId,
      );
      this.rosterAt ??= value;
      if (!this.hasRoom(value, fighters.length + more.length)) return;
      this.outfits.push(...more.map(({ outfit }) => outfit));
      const dressed = more.map(({ fighter, outfit }) => ({ ...fighter, things: outfit?.things }));
      this.update({ fighters: [...fighters, ...dressed] });
    } else {
      const more = readThings(report, value, this.classes.hasOwn);
      if (!this.hasRoom(value, things.length + more.length)) return;
      for (const { data, thing } of more) this.armoury.set(data, nameIn(thing.name, 'ru'));
      this.update({ things: [...things, ...more.map(({ thing }) => thing)] });
    }
  }

  /** Whether this is a list, and leaves the whole within the limit. */
  private hasRoom(data: Data, total: number): boolean {
    if (isCollection(data) && total > LIMITS.entries) this.report.fault(data, PAST_LIMIT.entries);
    return isCollection(data) && total <= LIMITS.entries;
  }
}
