import { type Localized, localized } from './language.ts';

export type ErrorCode =
  /** A setting or an argument is outside the rules. */
  | 'bad-settings'
  /** A file cannot be read, written or understood. */
  | 'bad-file'
  /** A record is damaged or altered. */
  | 'bad-record'
  /** A record or a database was written by a newer version. */
  | 'too-new'
  /** The job is past a budget. */
  | 'too-large'
  /** The job cannot be done for this game or these fighters. */
  | 'unsupported'
  /** A match was asked to move out of turn. */
  | 'out-of-turn';

/** A fault in what the user gave. `message` is English, and `text` has every language. */
export class TiltyardError extends Error {
  override readonly name = 'TiltyardError';
  readonly code: ErrorCode;
  readonly text: Localized;
  /** The command's flag that would mend it. The text names none, since a page may show it. */
  readonly flag: string | undefined;

  /** Several faults are reported together, one a line. */
  constructor(code: ErrorCode, faults: Localized | readonly Localized[], flag?: string) {
    const list = [faults].flat();
    if (!list.every((fault) => fault?.en ?? fault?.ru)) {
      throw new TiltyardError('bad-settings', {
        ru: 'TiltyardError принимает код ошибки, а за ним текст вида { ru, en }.',
        en: 'A TiltyardError takes a code, and then a text such as { ru, en }.',
      });
    }
    const text = localized((language) => list.map((fault) => fault[language]).join('\n'));
    super(text.en);
    this.code = code;
    this.text = text;
    this.flag = flag;
  }
}

/** The job's result, or nothing if it is past a budget. */
export function unlessTooLarge<T>(job: () => T): T | undefined {
  try {
    return job();
  } catch (error) {
    if (error instanceof TiltyardError && error.code === 'too-large') return undefined;
    throw error;
  }
}
