import { wholeField } from '../../engine/fields.ts';
import { fold, type Localized } from '../../engine/language.ts';
import { itemAt, withoutGaps } from '../../engine/lists.ts';
import { cleanText, excerpt } from '../../engine/names.ts';
import { STRENGTH_FIELD } from '../../games/lifeboat/refusals.ts';
import { crewFaults } from '../../games/lifeboat/settings.ts';
import { crewRoll, lifeboatTunables, withCastaway } from '../../games/lifeboat/tunables.ts';
import type { LifeboatSettings } from '../../games/lifeboat/types.ts';
import { type Change, keyIn, withNumber, wrongPath } from '../changes.ts';
import { choose, quoted } from '../choice.ts';
import { type Data, type Entry, entry, isCollection, isEmpty, list, type Scalar, scalar } from '../data.ts';
import { CASTAWAY_KEYS, columnOf, LIFEBOAT_KEYS, LIFEBOAT_RULES_WORDS } from '../keys.ts';
import { meaningOf } from '../list-names.ts';
import { numeralOf } from '../numbers.ts';
import type { Place, Report } from '../report.ts';
import { isNumber, type NamedRow, partsOf, readRows, rowsOf, valuesOf } from '../rows.ts';
import { foreignGame, GameReader, isSlip, readSections, type TopLevel, warnOfGuess } from '../sections.ts';
import { givenTwice, readName, readNumber, readWord } from '../values.ts';

// A program may keep who sits where in one list, and who is how strong in another.

const SEATS = /seat|place|position|order|мест|порядок|рассадк|mest/i;

/** The names in seat order, from `['Аня', 'Ян']`, `{1: 'Аня', 2: 'Ян'}` or `seats = {'Аня': 1, 'Ян': 2}`. */
function seatingOf({ key, value }: Entry): string[] | undefined {
  if (!isCollection(value)) return undefined;
  const isOfSeats = SEATS.test(key) || CASTAWAY_KEYS.find(key) === 'seat';
  const pairs =
    value.kind === 'list'
      ? value.items.map((item, index) => [String(index), item] as const)
      : value.entries.map((given) => [given.key, given.value] as const);
  const seated = pairs.flatMap(([label, data]) => {
    if (data.kind !== 'text') return [];
    const [seat, name] = isNumber(data) ? (isOfSeats ? [data.text, label] : []) : [label, data.text];
    const number = seat === undefined ? undefined : numeralOf(seat)?.value;
    return number === undefined || !name || numeralOf(name) ? [] : [{ number, name: fold(cleanText(name)) }];
  });
  const isWhole = seated.length > 0 && new Set(seated.map(({ number }) => number)).size === pairs.length;
  return isWhole ? seated.toSorted((a, b) => a.number - b.number).map(({ name }) => name) : undefined;
}

/** The entries that seat a crew: by their names, or else by listing exactly its people where it gives only strengths. */
function seatingsFor(crew: Entry, entries: readonly Entry[]): Entry[] {
  const names = rowsOf(crew.value, 'strength').map((row) => {
    const [name] = valuesOf(row, CASTAWAY_KEYS, 'name');
    return name?.kind === 'text' ? name.text : (row.label ?? '');
  });
  const aboard = new Set(names.map((name) => fold(cleanText(name))));
  return entries.filter((given) => {
    const order = given === crew ? undefined : seatingOf(given);
    if (!order?.some((name) => aboard.has(name))) return false;
    if (SEATS.test(given.key) || LIFEBOAT_KEYS.find(given.key)) return true;
    return !LIFEBOAT_KEYS.find(crew.key) && order.length === aboard.size && order.every((name) => aboard.has(name));
  });
}

/** The crew in the order of its seatings, which must agree with it and with each other. */
function reseated(report: Report, rows: CastawayRow[], seatings: readonly Entry[]): CastawayRow[] {
  const [first] = seatings;
  if (!first) return rows;
  const orders = seatings.map((given) => seatingOf(given) ?? []);
  const [order = []] = orders;
  const byName = new Map(rows.map((row) => [fold(row.subject), row]));
  const inOrder = [...new Set(order)].flatMap((name) => byName.get(name) ?? []);
  const isWhole = inOrder.length === rows.length && order.length === rows.length;
  if (isWhole && orders.every((other) => other.join('\n') === order.join('\n'))) {
    report.warn(first, {
      ru: `порядок мест взят из «${excerpt(first.key)}».`,
      en: `the order of the seats is taken from "${excerpt(first.key)}".`,
    });
    return inOrder;
  }
  const all = quoted(seatings.map(({ key }) => key));
  report.fault(first, {
    ru: `неясно, кто где сидит: в ${all.ru} и в списке сил имена или их порядок расходятся. Оставьте один список с именами и силой.`,
    en: `it is unclear who sits where: ${all.en} and the strengths differ in their names or order. Keep one list of names and strengths.`,
  });
  return rows;
}

type Key = (typeof LIFEBOAT_KEYS.keys)[number];
type CastawayRow = NamedRow<(typeof CASTAWAY_KEYS.keys)[number]>;

const SHAPE = { listName: 'crew', keys: CASTAWAY_KEYS, columns: 'name, strength', second: 'strength' } as const;
const SEAT_FIELD = wholeField({ ru: 'место', en: 'seat' });
const NOBODY: Localized = {
  ru: 'crew: в лодке нужен хотя бы один человек.',
  en: 'crew: the boat needs at least one castaway.',
};

/** Whether a list under some other name is a crew: most have a strength, and none has a fighter's hit points. */
export function looksLikeCrew(data: Data): boolean {
  const rows = rowsOf(data, 'strength');
  const strong = rows.filter((row) => valuesOf(row, CASTAWAY_KEYS, 'strength').some(isNumber));
  const hasOtherStats = rows.some(
    ({ label = '', entries }) => columnOf(label) || entries?.some(({ key }) => columnOf(key) === 'hp'),
  );
  return strong.length > 0 && strong.length * 2 >= rows.length && !hasOtherStats;
}

/** A file that is nothing but the crew: a list, a table, or a map of name to strength. */
function isBareCrew(top: TopLevel): boolean {
  if (top.root.kind === 'list') return top.root.items.length > 0;
  const keys = top.entries.map(({ key }) => key);
  // `Dave` is a name, though `dave` might be a slip for `wave`.
  const isSetting = (key: string): boolean =>
    Boolean(LIFEBOAT_KEYS.find(key) ?? foreignGame('lifeboat', key)) || (key === key.toLowerCase() && isSlip(top, key));
  return !top.isProgram && keys.length > 1 && looksLikeCrew(top.root) && !keys.some(isSetting);
}

/** The list with the strengths: the one called a crew, or else the one called strengths, or else any that has them. */
function chooseCrews(top: TopLevel): Entry[] {
  const candidates = top.entries.flatMap((given) => {
    const { key, value } = given;
    const isCrew = LIFEBOAT_KEYS.find(key) === 'crew';
    const isOther = meaningOf(key).of === 'other' || columnOf(key) === 'hp' || isSlip(top, key);
    const hasStrengths = looksLikeCrew(value) && (isCrew || !(isOther || LIFEBOAT_KEYS.find(key)));
    const isIdle = top.isProgram && (value.kind === 'text' || isEmpty(value));
    if (!top.wanted.names.has(key) && !hasStrengths && (!isCrew || isIdle)) return [];
    const clarity = isCrew ? 2 : Number(/streng|power|сил[аы]|^str$/i.test(key));
    // A crew that is only a seating, or is not written out, gives way to the strengths beside it.
    const rank = !isCollection(value) ? 0 : seatingOf(given) ? 1 + Number(hasStrengths) : 3 + clarity;
    return [{ name: key, at: given, rank, given, combines: !top.isProgram && isCrew }];
  });
  return choose(top, candidates).map(({ given }) => given);
}

/** `Аня:4` in a change. */
function pairOf(part: Scalar): Data {
  const cells = part.text.split(/[:=]/).map((cell) => scalar(part, cell.trim()));
  return list(part, cells);
}

export class LifeboatReader extends GameReader<LifeboatSettings> {
  private settings: LifeboatSettings = {};
  /** Where each castaway's name was given. */
  private places: Place[] = [];

  take(top: TopLevel): boolean {
    if (isBareCrew(top)) {
      if (this.isFirst('crew', entry(top.root, 'crew', top.root))) this.readCrew(top.root);
      return true;
    }
    const crews = chooseCrews(top);
    const seatings = crews.slice(0, 1).flatMap((crew) => seatingsFor(crew, top.entries));
    const roleOf = (given: Entry): Key | 'seats' | undefined => {
      if (crews.includes(given)) return 'crew';
      const key = LIFEBOAT_KEYS.find(given.key);
      return seatings.includes(given) ? 'seats' : key === 'crew' ? undefined : key;
    };
    return readSections(top, roleOf, (key, given) => {
      if (key === 'seats' || !this.isFirst(key, given)) return;
      if (key !== 'crew') return this.read(key, given);
      if (!LIFEBOAT_KEYS.find(given.key) && !top.wanted.names.has(given.key)) {
        warnOfGuess(top, given, { ru: 'экипаж', en: 'crew' });
      }
      this.readCrew(given.value, seatings);
    });
  }

  change(change: Change): void {
    const [head = '', ...rest] = change.path;
    const key = keyIn(this.report, change, head, LIFEBOAT_KEYS);
    if (!key) return;
    if (key !== 'crew' && rest.length > 0) wrongPath(this.report, change, key);
    else if (key !== 'crew') this.read(key, change);
    else if (rest.length > 0) this.changeCastaway(change, rest);
    else this.readCrew(list(change, partsOf(change.value).map(pairOf)));
  }

  finish(): LifeboatSettings {
    const { crew, ...rest } = this.settings;
    for (const { index, text } of crewFaults(crew ?? []))
      this.report.fault(this.places[index] ?? { source: '--set' }, text);
    return withoutGaps({ ...rest, crew });
  }

  /** `path` is `rules`, or that of a number. */
  private read(path: string, given: Entry, subject = path): void {
    const { report, settings } = this;
    this.settings =
      path === 'rules'
        ? { ...settings, rules: readWord(report, path, given.value, LIFEBOAT_RULES_WORDS) }
        : withNumber(report, subject, given, settings, lifeboatTunables(settings).at(path));
  }

  private readCrew(data: Data, seatings: readonly Entry[] = []): void {
    const faults = this.report.faultCount;
    const rows = this.inSeatOrder(reseated(this.report, readRows(this.report, data, SHAPE), seatings));
    if (!isCollection(data)) return;
    if (rows.length === 0 && this.report.faultCount === faults) this.report.fault(data, NOBODY);
    this.places = rows.flatMap(({ at, name }) => (name === undefined ? [] : at));
    const crew = rows.flatMap(({ at, name, subject, known }) => {
      const given = known.get('strength') ?? entry(at, 'strength', scalar(at, '', 'null'));
      const strength = readNumber(this.report, `${subject}, strength`, given, STRENGTH_FIELD);
      return name === undefined ? [] : { name, strength: strength ?? STRENGTH_FIELD.min };
    });
    this.settings = { ...this.settings, crew };
  }

  /** Rows that carry seat numbers, as a column or as the keys of a map, sit in that order. */
  private inSeatOrder(rows: CastawayRow[]): CastawayRow[] {
    const taken = new Map<number, Entry>();
    const seated = rows.flatMap((row) => {
      const given = row.known.get('seat') ?? entry(row.at, row.label ?? '', scalar(row.at, row.label ?? ''));
      if (!isNumber(given.value)) return [];
      const seat = readNumber(this.report, `${row.subject}, seat`, given, SEAT_FIELD);
      if (seat === undefined) return [];
      const first = taken.get(seat);
      if (first) givenTwice(this.report, 'crew', { ...given, key: String(seat) }, { ...first, key: String(seat) });
      taken.set(seat, given);
      return [{ row, seat }];
    });
    const sorted = seated.toSorted((a, b) => a.seat - b.seat);
    const [first, last] = [sorted[0], sorted.at(-1)];
    if (!first || !last) return rows;
    if (sorted.length < rows.length || first.seat > 1 || last.seat - first.seat >= rows.length) {
      this.report.warn(first.row.at, {
        ru: 'в номерах мест есть пропуски: все сядут подряд, начиная с места 1.',
        en: 'the seat numbers have gaps: everyone sits in a row, from seat 1.',
      });
    }
    return sorted.length < rows.length ? rows : sorted.map(({ row }) => row);
  }

  private changeCastaway(change: Change, path: readonly string[]): void {
    const last = itemAt(path, path.length - 1);
    const hasKey = path.length > 1 && (CASTAWAY_KEYS.find(last) || CASTAWAY_KEYS.near(last));
    const key = hasKey ? keyIn(this.report, change, last, CASTAWAY_KEYS) : 'strength';
    const who = (hasKey ? path.slice(0, -1) : path).join('.');
    if (key === 'strength') this.read(`crew.${who}.${key}`, change, change.key);
    else if (key === 'name') {
      const index = crewRoll(this.settings).indexOf(who);
      const name = readName(this.report, change.key, change.value);
      if (name !== undefined) this.settings = withCastaway(this.settings, index, { name });
      this.places[index] = change;
    } else if (key) wrongPath(this.report, change, 'crew.1.name, crew.1.strength');
  }
}
