import { formatList } from '../../engine/format.ts';
import { fold, type Localized, localized } from '../../engine/language.ts';
import { answersTo, listOfNames, type Name, nameIn } from '../../engine/names.ts';
import { CLASS_IDS, CLASSES, classIdOf, isClassId } from '../../games/arena/classes.ts';
import type { ArenaSettings, FighterSettings } from '../../games/arena/types.ts';
import { badStudy, unknownWord } from './study.ts';

/** Whose chance is meant in the arena: one listed fighter's, or that of a whole class. */
export type Contender =
  | { readonly name: Name; readonly index: number; readonly class?: undefined }
  | { readonly name: Name; readonly class: string; readonly index?: undefined };

export function classOf({ class: kind }: FighterSettings): string | undefined {
  return typeof kind === 'function' ? classIdOf(kind) : kind;
}

/** The entry with this name, or else at this number from 1. −1 if there is none. */
export function indexOfName(entries: readonly { readonly name: Name }[], typed: string): number {
  const namesakes = entries.flatMap(({ name }, index) => (answersTo(name, typed) ? [index] : []));
  const [first] = namesakes;
  if (first === undefined) return /^\d+$/.test(typed) && Number(typed) <= entries.length ? Number(typed) - 1 : -1;
  if (namesakes.length === 1) return first;
  const numbers = localized((language) =>
    formatList(
      namesakes.map((index) => String(index + 1)),
      language,
    ),
  );
  throw badStudy({
    ru: `Это имя встречается несколько раз. Укажите вместо него номер в списке: ${numbers.ru}.`,
    en: `That name is listed more than once. Give its number in the list instead: ${numbers.en}.`,
  });
}

/** The error for a name that no entry has. */
export function unknownName(fault: Localized, typed: string, names: readonly Name[]): Error {
  const listing = listOfNames(names);
  const advice =
    names.length > 0
      ? { ru: `Есть: ${listing.ru}.`, en: `There are: ${listing.en}.` }
      : {
          ru: 'Перечислите их в сценарии.',
          en: 'List them in a scenario.',
        };
  return unknownWord(
    fault,
    typed,
    names.map((name) => nameIn(name, 'ru')),
    advice,
  );
}

export function classNamed(settings: ArenaSettings, typed: string): Contender | undefined {
  const builtIn = CLASS_IDS.find((id) => answersTo(CLASSES[id].label, typed));
  const id = builtIn ?? settings.fighters?.map(classOf).find((own) => own === fold(typed));
  return id === undefined ? undefined : { name: isClassId(id) ? CLASSES[id].label : id, class: id };
}

export function fighterNamed({ fighters = [] }: ArenaSettings, typed: string): Contender | undefined {
  const index = indexOfName(fighters, typed);
  const fighter = fighters[index];
  return fighter && { name: fighter.name, index };
}

/** A fighter's name comes before a class's. */
export function contenderNamed(settings: ArenaSettings, typed: string): Contender {
  const { fighters = [], elves } = settings;
  const found = fighterNamed(settings, typed) ?? classNamed(settings, typed);
  if (!found) {
    const fault = { ru: 'Нет бойца или класса', en: 'There is no fighter or class' };
    throw unknownName(fault, typed, [...CLASS_IDS, ...fighters.map(({ name }) => name)]);
  }
  if (found.class === 'elf' && !elves && !fighters.map(classOf).includes('elf')) {
    throw badStudy(
      {
        ru: 'На этой арене нет эльфов. Впишите эльфа в файл или позовите случайных.',
        en: 'This arena has no elves. List one in the file, or let random ones in.',
      },
      '--elves',
    );
  }
  return found;
}
