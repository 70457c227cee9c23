import { fold, type Language } from './language.ts';
import { keysOf } from './lists.ts';

/** The words for each command. The first in each language is the one shown. */
export type Vocabulary<Command extends string> = Readonly<
  Record<Command, Readonly<Record<Language, readonly [string, ...string[]]>>>
>;

/** Words that work at any prompt. No castaway may take one as a name, so a new one needs a new Lifeboat revision. */
export const PROMPT_WORDS = {
  help: { ru: ['помощь', 'справка'], en: ['help', '?'] },
  undo: { ru: ['назад'], en: ['undo'] },
  cancel: { ru: ['отмена'], en: ['cancel'] },
  hint: { ru: ['подсказка'], en: ['hint'] },
  quit: { ru: ['выход', 'выйти'], en: ['quit', 'exit'] },
} as const satisfies Vocabulary<string>;

/** The command that a typed word stands for, in either language. */
export function commandOf<Command extends string>(vocabulary: Vocabulary<Command>, typed: string): Command | undefined {
  const word = fold(typed);
  return keysOf(vocabulary).find((command) => Object.values(vocabulary[command]).flat().map(fold).includes(word));
}
