import type { Localized } from '../../engine/language.ts';
import type { Vocabulary } from '../../engine/vocabulary.ts';
import type { LifeboatMove } from './types.ts';

/** No castaway may take one of these as a name, so a new word needs a new rules revision. */
export const LIFEBOAT_COMMANDS: Vocabulary<LifeboatMove['type']> = {
  add: { ru: ['добавить'], en: ['add'] },
  fight: { ru: ['драться'], en: ['fight'] },
  row: { ru: ['грести'], en: ['row'] },
  heal: { ru: ['полечиться', 'лечиться'], en: ['heal'] },
};

export const LIFEBOAT_QUESTIONS = {
  command: { ru: 'Введите команду:', en: 'Enter a command:' },
  name: { ru: 'Введите имя персонажа:', en: "Enter the character's name:" },
  strength: { ru: 'Введите силу:', en: 'Enter the strength:' },
  attacker: { ru: 'Кто нападает?', en: 'Who attacks?' },
  target: { ru: 'На кого?', en: 'Against whom?' },
  row: { ru: 'Кто гребет?', en: 'Who rows?' },
  heal: { ru: 'Кто лечится?', en: 'Who heals?' },
} as const satisfies Record<string, Localized>;
