import { type ErrorCode, TiltyardError } from '../engine/errors.ts';
import { type Localized, localized } from '../engine/language.ts';
import { about } from './numbers.ts';

/** A file and a line in it, or a flag. */
export interface Place {
  readonly source: string;
  readonly line?: number;
}

/** A fault after which the rest of a file cannot be read. */
export class Unreadable extends Error {
  readonly at: Place;
  readonly text: Localized;

  constructor(at: Place, text: Localized) {
    super(text.en);
    this.at = at;
    this.text = text;
  }
}

export function placeName({ source, line }: Place): Localized {
  return line ? { ru: `${source}, строка ${line}`, en: `${source}, line ${line}` } : { ru: source, en: source };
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
    const lines = this.kept
      .toSorted(({ at: a }, { at: b }) => sources.indexOf(a.source) - sources.indexOf(b.source) || lineGap(a, b))
      .map(({ at, text }) => about(placeName(at), text));
    const rest = this.count - MOST_SHOWN;
    const more = localized((language) => (language === 'ru' ? `…и ещё ${rest}.` : `…and ${rest} more.`));
    return rest > 0 ? [...lines, more] : lines;
  }
}

function lineGap(a: Place, b: Place): number {
  return (a.line ?? 0) - (b.line ?? 0);
}

/** Collects everything that is wrong, so that a user mends a file once. */
export class Report {
  private readonly faults = new Messages();
  private readonly warnings = new Messages();
  private readonly said = new Set<string>();
  private lenient = false;

  get faultCount(): number {
    return this.faults.count;
  }

  /** Whether further messages would only be counted, and so are not worth wording with care. */
  get isFlooded(): boolean {
    return this.faults.count + this.warnings.count > MOST_SHOWN * 10;
  }

  fault(at: Place, text: Localized): undefined {
    (this.lenient ? this.warnings : this.faults).add(at, text);
    return undefined;
  }

  warn(at: Place, text: Localized): undefined {
    this.warnings.add(at, text);
    return undefined;
  }

  /** True once for each topic in a file: an unknown column is reported once, not on every row. */
  isNew({ source }: Place, topic: string): boolean {
    return this.said.size < this.said.add(`${source}\n${topic}`).size;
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
  attempt<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      if (error instanceof Unreadable) return this.fault(error.at, error.text);
      throw error;
    }
  }

  /** Throws if anything was at fault, and otherwise gives the warnings. */
  close(code: ErrorCode): Localized[] {
    if (this.faults.count > 0) throw new TiltyardError(code, this.faults.list());
    return this.warnings.list();
  }
}
