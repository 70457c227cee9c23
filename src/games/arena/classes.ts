import type { Language, Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { Person, type PersonClass } from './person.ts';

export class Paladin extends Person {
  constructor(name: string, hp: number, attack: number, protection: number) {
    super(name, hp * 2, attack, protection * 2);
  }
}

export class Warrior extends Person {
  constructor(name: string, hp: number, attack: number, protection: number) {
    super(name, hp, attack * 2, protection);
  }
}

export class Elf extends Person {
  static {
    Object.assign(Elf.prototype, { dodge: 0.35 });
  }

  constructor(name: string, hp: number, attack: number, protection: number) {
    super(name, hp, attack * 1.5, protection);
  }
}

export const CLASSES = {
  paladin: { make: Paladin, label: { ru: 'паладин', en: 'paladin' } },
  warrior: { make: Warrior, label: { ru: 'воин', en: 'warrior' } },
  elf: { make: Elf, label: { ru: 'эльф', en: 'elf' } },
} as const satisfies Record<string, { make: PersonClass; label: Localized }>;

export type ClassId = keyof typeof CLASSES;
export const CLASS_IDS: readonly ClassId[] = keysOf(CLASSES);

/** The classes that chance may give a fighter. */
export function rolledClasses(elves: boolean): ClassId[] {
  return elves ? ['paladin', 'warrior', 'elf'] : ['paladin', 'warrior'];
}

export function isClassId(value: unknown): value is ClassId {
  return CLASS_IDS.includes(value as ClassId);
}

/** A user's own class goes by its name in lower case, kept apart from a built-in class of the same name. */
export function classIdOf(make: PersonClass): string {
  const builtIn = CLASS_IDS.find((id) => CLASSES[id].make === make);
  const own = make.name.toLowerCase() || 'custom';
  return builtIn ?? (isClassId(own) ? `custom ${own}` : own);
}

export function classLabel(id: string, language: Language): string {
  return isClassId(id) ? CLASSES[id].label[language] : id;
}
