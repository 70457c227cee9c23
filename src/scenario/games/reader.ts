import type { Change } from '../changes.ts';
import type { Wanted } from '../choice.ts';
import type { Entry, Sheet } from '../data.ts';
import type { Report } from '../report.ts';
import { givenTwice } from '../values.ts';

/** Gathers one game's settings: first from every sheet, then from every change. */
export interface GameReader<Settings> {
  /** Says whether the sheet had anything for this game. `isAlone` says that its source has no other. */
  take(sheet: Sheet, wanted: Wanted, isAlone: boolean): boolean;
  change(change: Change): void;
  /** Makes the checks that need everything at hand. */
  finish(): Settings;
}

/** A function that passes a setting the first time, and reports it if any sheet gives it again. */
export function onceOnly(report: Report): (path: string, given: Entry) => boolean {
  const seen = new Map<string, Entry>();
  return (path, given) => {
    const first = seen.get(path);
    if (first) givenTwice(report, path, given, first);
    else seen.set(path, given);
    return !first;
  };
}
