import type { Change } from '../changes.ts';
import type { Wanted } from '../choice.ts';
import type { Entry, Sheet } from '../data.ts';
import type { Report } from '../report.ts';
import { givenTwice } from '../values.ts';

/** Gathers one game's settings: first from every sheet, then from every change. */
export abstract class GameReader<Settings> {
  protected readonly report: Report;
  private readonly seen = new Map<string, Entry>();

  constructor(report: Report) {
    this.report = report;
  }

  /** Says whether the sheet had anything for this game. `isAlone` says that its source has no other. */
  abstract take(sheet: Sheet, wanted: Wanted, isAlone: boolean): boolean;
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
