import { formatList } from '../engine/format.ts';
import type { Localized } from '../engine/language.ts';
import { excerpt } from '../engine/names.ts';
import type { Place, Report } from './report.ts';
import type { ListRole, Mend, ScenarioGame } from './types.ts';

// Which of several lists or sheets is read. A tie is the user's to break.

/** One source being read for one game, with what the user said of it. */
export interface Reading {
  readonly report: Report;
  readonly game: ScenarioGame;
  readonly wanted: {
    readonly role?: ListRole;
    /** The lists that the user named, as the file spells them. */
    readonly names: ReadonlySet<string>;
  };
}

export interface Candidate {
  readonly name: string;
  readonly at: Place;
  /** The highest is read. */
  readonly rank: number;
  /** It is read together with its equals, as `paladins` is with `warriors`. */
  readonly combines?: boolean;
}

const MOST_OFFERED = 50;

export function quoted(names: readonly string[]): Localized {
  const texts = names.map(excerpt);
  const [ru, en] = [texts.map((text) => `«${text}»`), texts.map((text) => `"${text}"`)];
  return { ru: formatList(ru, 'ru', 10), en: formatList(en, 'en', 10) };
}

export function offer(names: readonly string[]): Mend {
  return { kind: 'list', lists: [...new Set(names)].slice(0, MOST_OFFERED) };
}

export function refuseToChoose(report: Report, candidates: readonly Candidate[]): void {
  const [first] = candidates;
  if (!first) return;
  const names = [...new Set(candidates.map(({ name }) => name))];
  const all = quoted(names);
  const text = {
    ru: `неясно, какой список читать. ${names.length > 1 ? 'Подходят' : 'Возможно, подходит'} ${all.ru}.`,
    en: `it is unclear which list to read. ${names.length > 1 ? 'The candidates are' : 'The candidate is'} ${all.en}.`,
  };
  report.fault(first.at, text, offer(names));
}

/** Those that the user named, or else the best. Nothing, and a fault, if the best are equals that do not combine. */
export function choose<T extends Candidate>({ report, wanted }: Reading, candidates: readonly T[]): T[] {
  const named = candidates.filter(({ name }) => wanted.names.has(name));
  if (named.length > 0) return named;
  const top = candidates.reduce((most, { rank }) => Math.max(most, rank), -Infinity);
  const best = candidates.filter(({ rank }) => rank === top);
  // One name that is given twice is another fault, and is reported as that.
  if (best.every(({ combines }) => combines) || best.every(({ name }) => name === best[0]?.name)) return best;
  refuseToChoose(report, candidates);
  return [];
}
