import { fold, type Localized } from '../../engine/language.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { cleanText } from '../../engine/names.ts';
import { FATIGUE_FIELD, TEAMS_FIELD } from '../../games/arena/fields.ts';
import { countOf } from '../../games/arena/settings.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { type Data, type Entry, isEmpty } from '../data.ts';
import { CLASS_KEYS, DESIGN_KEYS, PACK_WORDS } from '../design-keys.ts';
import { ARENA_KEYS, columnOf, FIGHTER_KEYS } from '../keys.ts';
import { Report } from '../report.ts';
import { isNumber, rowsOf } from '../rows.ts';
import type { TopLevel } from '../sections.ts';
import { givenTwice, noSuchKey, readNumber, readWord, skipWithGuess } from '../values.ts';
import { describesClasses, isClassTable, readClasses, type WrittenClass } from './arena-classes.ts';

type DesignKey = (typeof DESIGN_KEYS.keys)[number];
type PlainKey = Exclude<DesignKey, 'classes'>;

const CLASSES_SKIPPED: Localized = {
  ru: 'эти классы пропущены: в них есть ошибки, а бойцы обходятся без них.',
  en: 'these classes are skipped: they have faults, and the fighters do without them.',
};

/** A file may have had such a key for its own purposes, so it counts only over the right kind of value. */
function suits(key: DesignKey, value: Data): boolean {
  if (key === 'classes') return describesClasses(value);
  return key === 'pack' ? value.kind === 'text' && PACK_WORDS.find(value.text) !== undefined : isNumber(value);
}

export function isDesign({ key, value }: Entry): boolean {
  const known = DESIGN_KEYS.find(key);
  return known !== undefined && suits(known, value);
}

export function readPlainDesign(report: Report, key: PlainKey, given: Entry): ArenaSettings {
  const subject = cleanText(given.key);
  if (key === 'pack') return withoutGaps({ pack: readWord(report, subject, given.value, PACK_WORDS) });
  return withoutGaps({ [key]: readNumber(report, subject, given, key === 'teams' ? TEAMS_FIELD : FATIGUE_FIELD) });
}

/** `clases:` would pass for a list of things or of fighters, so it is a fault if its entries are plainly classes. */
function arePlainlyClasses(data: Data): boolean {
  const keys = rowsOf(data).flatMap(({ entries = [] }) => entries.map(({ key }) => key));
  const isOnlyFighters = (key: string): boolean => ['class', 'things'].includes(FIGHTER_KEYS.find(key) ?? '');
  return (
    describesClasses(data) &&
    data.kind === 'map' &&
    !keys.some(isOnlyFighters) &&
    keys.some((key) => (CLASS_KEYS.find(key) ?? 'name') !== 'name')
  );
}

/**
 * `classes`, `pack`, `teams` and `fatigue`. They are gathered from every source before any list is read, since
 * a fighter may name a class that a later file describes.
 */
export class Design {
  private readonly report: Report;
  private plain: ArenaSettings = {};
  private classes?: WrittenClass[];
  private readonly seen = new Map<PlainKey, Entry>();
  /** The tables and the entries that are dealt with here. */
  private readonly taken = new Set<Data | Entry>();
  private readonly skipped = new Set<Entry>();
  /** A program's variables, which may be its own affair. */
  private readonly variables = new Set<Entry>();
  /** Faulty classes in a program or among a workbook's sheets, which may never have been meant for us. */
  private readonly doubtful: { data: Data; names: readonly string[]; isMeant: boolean }[] = [];

  constructor(report: Report) {
    this.report = report;
  }

  get settings(): ArenaSettings {
    const classes =
      this.classes && Object.fromEntries(this.classes.map(({ given, settings }) => [given.key, settings]));
    return withoutGaps({ ...this.plain, classes });
  }

  gather(top: TopLevel, isAlone: boolean): void {
    const { root, entries, wanted, isProgram = false } = top;
    if (wanted.role === 'things') return;
    if (!(wanted.role && isAlone) && isClassTable(top)) {
      this.taken.add(root);
      this.addClasses(root, top.tab !== undefined && !isAlone);
    }
    for (const given of entries.filter(({ key }) => !wanted.names.has(key))) {
      const key = DESIGN_KEYS.find(given.key);
      // A roster comes with its classes, but without the rest of its file's battle.
      if (wanted.role && key !== 'classes' && key !== 'pack') continue;
      if (!key || !suits(key, given.value) || (isProgram && isEmpty(given.value))) {
        if (!isProgram) this.mendSlip(given, key);
        continue;
      }
      this.taken.add(given);
      if (isProgram) this.variables.add(given);
      if (key === 'classes') this.addClasses(given.value, isProgram);
      else if (isProgram) this.report.leniently(() => this.addPlain(key, given));
      else this.addPlain(key, given);
    }
  }

  has(part: Data | Entry): boolean {
    return this.taken.has(part);
  }

  /** Whether an entry is left for the lists. */
  leaves(given: Entry): boolean {
    return !this.taken.has(given) && !this.skipped.has(given);
  }

  /** If a fighter names one of the doubtful classes, they were meant, and their faults are reported. */
  insistOn(name: string): boolean {
    const meant = this.doubtful.find(({ names }) => names.includes(fold(cleanText(name))));
    if (!meant) return false;
    if (!meant.isMeant) readClasses(this.report, meant.data, this.classes ?? []);
    meant.isMeant = true;
    return true;
  }

  /** The last checks, once the `settings` are whole. Gives them without what had to be skipped. */
  finish(settings: ArenaSettings): ArenaSettings {
    const { report } = this;
    for (const { data } of this.doubtful.filter(({ isMeant }) => !isMeant)) {
      const read = (): unknown => readClasses(report, data, this.classes ?? []);
      if (!settings.fighters && !settings.things) read();
      else {
        report.leniently(read);
        report.warn(data, CLASSES_SKIPPED);
      }
    }
    const [given, { teams = 0 }, count] = [this.seen.get('teams'), settings, countOf(settings)];
    if (!given || teams !== this.plain.teams || teams <= count) return settings;
    const ru = `команд (${teams}) больше, чем бойцов (${count})`;
    const en = `there are more teams (${teams}) than fighters (${count})`;
    if (!this.variables.has(given)) return report.fault(given, { ru: `${ru}.`, en: `${en}.` }) ?? settings;
    report.warn(given, { ru: `${ru}, поэтому это число пропущено.`, en: `${en}, so this number is skipped.` });
    return withoutGaps({ ...settings, teams: undefined });
  }

  private addPlain(key: PlainKey, given: Entry): void {
    const first = this.seen.get(key);
    // Several files may each ask for the pack that they need.
    if (first && key !== 'pack') givenTwice(this.report, key, given, first);
    else this.plain = { ...this.plain, ...readPlainDesign(this.report, key, given) };
    this.seen.set(key, first ?? given);
  }

  private addClasses(data: Data, isOptional: boolean): void {
    const read = (report: Report): WrittenClass[] => readClasses(report, data, this.classes ?? []);
    if (!isOptional || this.report.passes(read)) this.classes = read(this.report);
    else this.doubtful.push({ data, names: read(new Report()).map(({ given }) => fold(given.key)), isMeant: false });
  }

  private mendSlip(given: Entry, known: DesignKey | undefined): void {
    const { key, value } = given;
    const isKnown = known || columnOf(key) || ARENA_KEYS.find(key) || ARENA_KEYS.near(key) || this.report.isFlooded;
    const spelling = isKnown ? undefined : DESIGN_KEYS.near(key);
    const meant = DESIGN_KEYS.find(spelling ?? '');
    const pack = known === 'pack' && value.kind === 'text' ? PACK_WORDS.near(value.text) : undefined;
    if (meant === 'classes') {
      // `glasses` may be things.
      if (fold(key)[0] !== spelling?.[0] || !arePlainlyClasses(value)) return;
      this.report.fault(given, noSuchKey(key, DESIGN_KEYS));
      this.taken.add(given);
    } else if (pack || (meant && suits(meant, value))) {
      skipWithGuess(this.report, given, pack ? `${key}: ${pack}` : spelling);
      this.skipped.add(given);
    }
  }
}
