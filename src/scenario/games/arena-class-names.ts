import { fold, type Localized } from '../../engine/language.ts';
import { cleanText, excerpt, listOfNames, nameIn } from '../../engine/names.ts';
import { nearest } from '../../engine/suggest.ts';
import { isClassId } from '../../games/arena/classes.ts';
import { ClassBook, labelOfClass } from '../../games/arena/fighter-class.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import type { Data } from '../data.ts';
import { CLASS_WORDS } from '../keys.ts';
import type { Report } from '../report.ts';
import { readWord, reject, wordIn } from '../values.ts';

const MOST_LISTED = 20;

/** The classes that a fighter or `rolled` may name: a scenario's own, its pack's and the built-in ones. */
export class ClassNames {
  readonly hasOwn: boolean;
  private readonly book: ClassBook;

  constructor({ classes, pack }: ArenaSettings) {
    this.book = new ClassBook({ classes, pack });
    this.hasOwn = this.book.all.some(({ id }) => !isClassId(id));
  }

  /** A built-in class by its id, and any other as it was written. */
  find(text: string): string | undefined {
    const id = this.book.find(text)?.id;
    if (id === undefined) return CLASS_WORDS.find(text);
    return isClassId(id) ? id : cleanText(text);
  }

  /** What `rolled` calls a class: its key, which may differ from its name. */
  keyOf(text: string): string | undefined {
    const id = this.book.find(text)?.id;
    return id === undefined || isClassId(id) || fold(id) === fold(cleanText(text)) ? this.find(text) : id;
  }

  near(text: string): string | undefined {
    const own = this.book.all.flatMap((kind) => {
      const label = labelOfClass(kind);
      return isClassId(kind.id) ? [] : [nameIn(label, 'ru'), nameIn(label, 'en'), kind.id];
    });
    return nearest(excerpt(text), own) ?? CLASS_WORDS.near(text);
  }

  read(report: Report, subject: string, data: Data): string | undefined {
    const text = wordIn(data);
    const found = this.find(text);
    if (found) return found;
    const guess = report.isFlooded ? undefined : this.near(text);
    if (!guess && !report.isFlooded && isHero(text)) return report.fault(data, needsPack(subject, text));
    if (!this.hasOwn) return readWord(report, subject, data, CLASS_WORDS);
    const names = this.book.all.map((kind) => (isClassId(kind.id) ? kind.id : labelOfClass(kind)));
    const all = listOfNames(names, MOST_LISTED);
    return reject(report, subject, data, {
      ru: `один из классов: ${all.ru}${guess ? ` (может быть, ${guess}?)` : ''}`,
      en: `one of the classes: ${all.en}${guess ? ` (did you mean ${guess}?)` : ''}`,
    });
  }
}

function isHero(text: string): boolean {
  return new ClassBook({ pack: 'heroes' }).find(text) !== undefined;
}

function needsPack(subject: string, text: string): Localized {
  return {
    ru: `${subject}: класс «${excerpt(text)}» не описан. Опишите его в classes или возьмите готовых героев: pack: heroes.`,
    en: `${subject}: the class "${excerpt(text)}" is not described. Describe it under classes, or take the ready-made heroes: pack: heroes.`,
  };
}
