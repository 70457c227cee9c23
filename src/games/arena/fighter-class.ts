import { TiltyardError } from '../../engine/errors.ts';
import { fold } from '../../engine/language.ts';
import { withoutGaps } from '../../engine/lists.ts';
import { cleanText, excerpt, type Name, spellings } from '../../engine/names.ts';
import { CLASS_IDS, CLASSES, type ClassId, classIdOf, isClassId, rolledClasses } from './classes.ts';
import type { Look } from './looks.ts';
import { unpacked } from './packs.ts';
import type { PersonClass } from './person.ts';
import { type Abilities, onlyAbilities } from './rules/abilities.ts';
import type { ArenaSettings, ClassSettings, Fighter, Stats } from './types.ts';

/** A class as the dealer takes it, whether built in, written in a scenario or programmed. Its stats multiply. */
export interface FighterClass extends Stats, Abilities {
  /** Its name in lower case, by which records and results know it. */
  readonly id: string;
  /** What a scenario's class is called. */
  readonly label?: Name;
  readonly look?: Look;
  /** Base stats for whoever rolls it. */
  readonly rolled?: Partial<Stats>;
  /** A programmer's class, whose constructor alone knows its numbers. */
  readonly make?: PersonClass;
}

/** A built-in class as a scenario would write it: its constructor is shown a fighter of all ones. */
export function builtInSettings(id: ClassId): ClassSettings & Stats {
  const { hp, attack, protection, dodge } = new CLASSES[id].make(id, 1, 1, 1);
  return { hp, attack, protection, ...onlyAbilities({ dodge }) };
}

/** The id of the class under this key of `classes`. A built-in class is redefined by either of its names. */
export function classIdFor(key: string): string {
  const name = cleanText(key).toLowerCase();
  return CLASS_IDS.find((id) => spellings(CLASSES[id].label).includes(name)) ?? name;
}

/** What a fighter's class is called. */
export function classNameOf({ class: id, className }: Pick<Fighter, 'class' | 'className'>): Name {
  return className ?? (isClassId(id) ? CLASSES[id].label : id);
}

export function labelOfClass({ id, label }: FighterClass): Name {
  return classNameOf({ class: id, className: label });
}

/** Whether chance rolls among described classes, the settings' own or their pack's, and not among the built-in ones. */
export function hasOwnClasses({ classes = {}, pack }: ArenaSettings): boolean {
  return pack !== undefined || Object.keys(classes).length > 0;
}

function sameClassTwice(key: string): TiltyardError {
  return new TiltyardError('bad-settings', {
    ru: `classes: класс «${excerpt(key)}» описан дважды.`,
    en: `classes: the class "${excerpt(key)}" is described twice.`,
  });
}

/** An id comes before a name, and an earlier class before a later. */
function bySpelling(classes: readonly FighterClass[]): Map<string, FighterClass> {
  const found = new Map<string, FighterClass>();
  for (const kind of classes.toReversed()) {
    const names = [labelOfClass(kind), ...(isClassId(kind.id) ? [CLASSES[kind.id].label] : [])];
    for (const spelling of names.flatMap(spellings)) found.set(spelling, kind);
  }
  for (const kind of classes) found.set(fold(kind.id), kind);
  return found;
}

/** The classes that some settings know: their own, their pack's, and the built-in ones that they leave alone. */
export class ClassBook {
  readonly all: readonly FighterClass[];
  /** Those that chance may give a fighter. */
  readonly rollable: readonly FighterClass[];
  /** Made on demand: folding Cyrillic loads Unicode tables, which a plain game's start can do without. */
  private bySpelling: ReadonlyMap<string, FighterClass> | undefined;
  private readonly programmed = new Map<PersonClass, FighterClass>();

  constructor(given: ArenaSettings) {
    const { classes = {}, elves = false, rolled = {} } = unpacked({ ...given, things: undefined });
    const bases = new Map(Object.entries(rolled).map(([key, stats]) => [fold(classIdFor(key)), stats]));
    const byId = new Map<string, FighterClass>();
    const add = (id: string, label: Name | undefined, settings: ClassSettings): FighterClass => {
      const { hp = 1, attack = 1, protection = 1, look } = settings;
      const base = bases.get(fold(id));
      // Every class has the same keys, which keeps the dealer's loop fast.
      const own = { id, label, look, hp, attack, protection, rolled: base && withoutGaps(base), make: undefined };
      const kind = { ...own, ...onlyAbilities(settings) };
      byId.set(fold(id), kind);
      return kind;
    };
    const written = Object.entries(classes).map(([key, settings]) => {
      const id = classIdFor(key);
      if (byId.has(fold(id))) throw sameClassTwice(key);
      return add(id, settings.name ?? (isClassId(id) ? undefined : cleanText(key)), settings);
    });
    for (const id of CLASS_IDS) if (!byId.has(id)) add(id, undefined, builtInSettings(id));
    this.all = [...byId.values()];
    const builtIn = written.length === 0 ? rolledClasses(elves) : elves ? ['elf'] : [];
    this.rollable = [...new Set([...written, ...builtIn.flatMap((id) => byId.get(id) ?? [])])];
  }

  /** By its key or its name, in either language and any letter case; or by its constructor. */
  find(given: string | PersonClass): FighterClass | undefined {
    this.bySpelling ??= bySpelling(this.all);
    if (typeof given === 'string') return this.bySpelling.get(fold(cleanText(given)));
    const id = classIdOf(given);
    if (isClassId(id)) return this.find(id);
    if (!this.programmed.has(given)) this.programmed.set(given, { id, hp: 1, attack: 1, protection: 1, make: given });
    return this.programmed.get(given);
  }
}
