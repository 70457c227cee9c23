import type { ErrorCode } from '../engine/errors.ts';
import { type Localized, localized } from '../engine/language.ts';
import { about } from './numbers.ts';
import { type Mend, type Remedy, ScenarioError, type ScenarioOptions } from './types.ts';

/** A file and a line in it, or a flag. */
export interface Place {
  readonly source: string;
  readonly line?: number;
}

/** A fault after which the rest of a file cannot be read. */
export class Unreadable extends Error {
  readonly at: Place;
  readonly text: Localized;
  readonly mend?: Mend;

  constructor(at: Place, text: Localized, mend?: Mend) {
    super(text.en);
    this.at = at;
    this.text = text;
    this.mend = mend;
  }
}

/** The source of a place in a workbook. No cleaned name has a line break in it. */
export function sheetSource(file: string, sheet: string): string {
  return `${file}\n${sheet}`;
}

export function isInWorkbook({ source }: Place): boolean {
  return source.includes('\n');
}

export function placeName({ source, line }: Place): Localized {
  const [file = '', sheet] = source.split('\n');
  const [ru, en] = sheet === undefined ? [file, file] : [`${file}, лист «${sheet}»`, `${file}, sheet "${sheet}"`];
  return line
    ? { ru: `${ru}, строка ${line}`, en: `${en}, ${sheet === undefined ? 'line' : 'row'} ${line}` }
    : { ru, en };
}

const MOST_SHOWN = 100;

/** Messages in the order of their files and lines. Past a screenful they are only counted. */
class Messages {
  count = 0;
  private readonly kept: { at: Place; text: Localized }[] = [];

  add(at: Place, text: Localized): void {
    if (++this.count <= MOST_SHOWN) this.kept.push({ at, text });
  }

  list(): Localized[] {
    const sources = this.kept.map(({ at }) => at.source);
    const lineGap = (a: Place, b: Place): number => (a.line ?? 0) - (b.line ?? 0);
    const lines = this.kept
      .toSorted(({ at: a }, { at: b }) => sources.indexOf(a.source) - sources.indexOf(b.source) || lineGap(a, b))
      .map(({ at, text }) => about(placeName(at), text));
    const rest = this.count - MOST_SHOWN;
    return rest > 0 ? [...lines, { ru: `…и ещё ${rest}.`, en: `…and ${rest} more.` }] : lines;
  }
}

/** Collects everything that is wrong, so that a user mends a file once. */
export class Report {
  private readonly faults = new Messages();
  private readonly warnings = new Messages();
  private readonly said = new Set<string>();
  private readonly remedies: Remedy[] = [];
  private readonly advice: ScenarioOptions['advice'];
  private lenient = false;
  /** The index of the source that is being read. */
  private source = 0;

  constructor(advice?: ScenarioOptions['advice']) {
    this.advice = advice;
  }

  get faultCount(): number {
    return this.faults.count;
  }

  /** Whether further messages would only be counted, and so are not worth wording with care. */
  get isFlooded(): boolean {
    return this.faults.count + this.warnings.count > MOST_SHOWN * 10;
  }

  fault(at: Place, text: Localized, mend?: Mend): undefined {
    if (this.lenient) return this.warn(at, text, mend);
    if (mend && this.faults.count < MOST_SHOWN) this.remedies.push({ ...mend, source: this.source });
    this.faults.add(at, this.advised(text, mend));
    return undefined;
  }

  warn(at: Place, text: Localized, mend?: Mend): undefined {
    this.warnings.add(at, this.advised(text, mend));
    return undefined;
  }

  private advised(text: Localized, mend: Mend | undefined): Localized {
    const advice = mend && this.advice?.(mend);
    return advice ? localized((language) => `${text[language]} ${advice[language]}`) : text;
  }

  /** The report, but only once for each topic in a file: an unknown column is reported once, not on every row. */
  once({ source }: Place, topic: string): Report | undefined {
    return this.said.size < this.said.add(`${source}\n${topic}`).size ? this : undefined;
  }

  /** Whether a reading would find no fault. It is tried aside, and nothing is reported. */
  passes(read: (trial: Report) => unknown): boolean {
    const trial = new Report();
    read(trial);
    return trial.faultCount === 0;
  }

  /** Reads something that may never have been meant as a setting, with its faults as warnings. Says if it had none. */
  leniently(read: () => void): boolean {
    const before = this.warnings.count;
    this.lenient = true;
    read();
    this.lenient = false;
    return this.warnings.count === before;
  }

  /** Runs a step that may give up on a file, and goes on to the other files. */
  attempt<T>(step: () => T, source = this.source): T | undefined {
    this.source = source;
    try {
      return step();
    } catch (error) {
      if (error instanceof Unreadable) return this.fault(error.at, error.text, error.mend);
      throw error;
    }
  }

  /** Throws if anything was at fault, and otherwise gives the warnings. */
  close(code: ErrorCode): Localized[] {
    if (this.faults.count > 0) throw new ScenarioError(code, this.faults.list(), this.remedies);
    return this.warnings.list();
  }
}
