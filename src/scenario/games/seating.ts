import { fold } from '../../engine/language.ts';
import { cleanText, excerpt } from '../../engine/names.ts';
import { quoted } from '../choice.ts';
import { type Entry, isCollection } from '../data.ts';
import { CASTAWAY_KEYS, LIFEBOAT_KEYS } from '../keys.ts';
import { numeralOf } from '../numbers.ts';
import type { Report } from '../report.ts';
import { isNumber, rowsOf } from '../rows.ts';

// A program may keep who sits where in one list, and who is how strong in another.

const SEATS = /seat|place|position|order|мест|порядок|рассадк|mest/i;

/** The names in seat order, from `['Аня', 'Ян']`, `{1: 'Аня', 2: 'Ян'}` or `seats = {'Аня': 1, 'Ян': 2}`. */
export function seatingOf({ key, value }: Entry): string[] | undefined {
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
export function seatingsFor(crew: Entry, entries: readonly Entry[]): Entry[] {
  const names = rowsOf(crew.value, 'strength').map(({ label, entries: cells }) => {
    const name = cells?.find(({ key }) => CASTAWAY_KEYS.find(key) === 'name')?.value;
    return name?.kind === 'text' ? name.text : (label ?? '');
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
export function reseated<Row extends { subject: string }>(
  report: Report,
  rows: Row[],
  seatings: readonly Entry[],
): Row[] {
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
