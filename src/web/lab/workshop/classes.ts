// An arena's classes as a list to edit, and that list written back into the settings.
import { fold, type Localized, localized } from '../../../engine/language.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { keysOf, range, withoutGaps } from '../../../engine/lists.ts';
import { answersTo, cleanText, type Name, nameIn, spellings } from '../../../engine/names.ts';
import { isNameText, NAME_ALLOWED } from '../../../engine/schema.ts';
import { CLASS_KEYS, type ClassKey } from '../../../games/arena/class-numbers.ts';
import { isClassId } from '../../../games/arena/classes.ts';
import { Contenders } from '../../../games/arena/contenders.ts';
import { MULTIPLIER_FIELDS } from '../../../games/arena/fields.ts';
import { builtInSettings, ClassBook, classIdFor, labelOfClass } from '../../../games/arena/fighter-class.ts';
import { LOOK_IDS, type Look } from '../../../games/arena/looks.ts';
import { unpacked } from '../../../games/arena/packs.ts';
import type { ArenaSettings, ClassSettings, FighterSettings } from '../../../games/arena/types.ts';

/** One class on the workshop's shelf. */
export interface Piece {
  /** What the settings that it came from know it by. It outlasts a change of `key`, so that fighters can follow. */
  readonly id: string;
  /** Its key in `classes`. */
  readonly key: string;
  readonly name: Name;
  readonly look: Look;
  readonly settings: ClassSettings;
}

/** Every class that is described, may be rolled or has a listed fighter. */
export function piecesOf(arena: ArenaSettings): Piece[] {
  const { book, classes } = new Contenders(arena);
  const written = new Map(Object.entries(unpacked(arena).classes ?? {}).map((entry) => [classIdFor(entry[0]), entry]));
  return [...new Set([...book.rollable, ...classes])].map((kind) => {
    const { id } = kind;
    const [key, settings] = written.get(id) ?? [id, isClassId(id) ? builtInSettings(id) : {}];
    return { id, key, name: labelOfClass(kind), look: kind.look ?? (isClassId(id) ? id : 'warrior'), settings };
  });
}

export function numberOf(settings: ClassSettings, key: ClassKey): number {
  return settings[key] ?? Number(key in MULTIPLIER_FIELDS);
}

/** The numbers in which a class differs from `base`, which by default changes nothing. */
export function numbersOf(settings: ClassSettings, base: ClassSettings = {}): ClassSettings {
  const changed = CLASS_KEYS.filter((key) => numberOf(settings, key) !== numberOf(base, key));
  return Object.fromEntries(changed.map((key) => [key, numberOf(settings, key)]));
}

function packedClasses({ pack }: ArenaSettings): Map<string, ClassSettings> {
  return new Map(Object.entries(unpacked({ pack }).classes ?? {}));
}

function differences(settings: ClassSettings, base: ClassSettings = {}): ClassSettings {
  const name = JSON.stringify(settings.name) === JSON.stringify(base.name) ? undefined : settings.name;
  const look = settings.look === base.look ? undefined : settings.look;
  return { ...withoutGaps({ name, look }), ...numbersOf(settings, base) };
}

/**
 * The arena with just these classes. A fighter follows its class to a new key, and rolls another if it is gone.
 * A pack stays one word, which keeps a link short, unless one of its classes is gone.
 */
export function withPieces(arena: ArenaSettings, pieces: readonly Piece[]): ArenaSettings {
  const inPack = packedClasses(arena);
  const keepsPack = [...inPack.keys()].every((id) => pieces.some(({ key }) => key === id));
  const classes = pieces.flatMap(({ key, settings }): [string, ClassSettings][] => {
    const base = keepsPack ? inPack.get(key) : undefined;
    const own = differences(settings, base);
    return base && keysOf(own).length === 0 ? [] : [[key, own]];
  });
  const book = new ClassBook(arena);
  const keys = new Map(pieces.map(({ id, key }) => [id, key]));
  const followed = new Map<FighterSettings['class'], string | undefined>();
  const keyFor = (old: FighterSettings['class'] = ''): string | undefined => {
    if (!followed.has(old)) followed.set(old, keys.get(book.find(old)?.id ?? ''));
    return followed.get(old);
  };
  const rolled = Object.entries(arena.rolled ?? {}).flatMap(([old, stats]) => {
    const key = keyFor(old);
    return key === undefined ? [] : [[key, stats] as const];
  });
  return withoutGaps({
    ...(keepsPack ? arena : unpacked(arena)),
    // The elf is among the classes by now, if it is wanted.
    elves: undefined,
    classes: classes.length > 0 ? Object.fromEntries(classes) : undefined,
    fighters: arena.fighters?.map((one) => ({ ...one, class: keyFor(one.class) })),
    rolled: rolled.length > 0 ? Object.fromEntries(rolled) : undefined,
  });
}

export function changed(piece: Piece, change: ClassSettings): Piece {
  return { ...piece, settings: { ...piece.settings, ...change } };
}

/** Why a class cannot be called so beside these others. */
export function nameFault(text: string, others: readonly Piece[]): Localized | undefined {
  if (!isNameText(text)) return { ru: `нужно ${NAME_ALLOWED.ru}.`, en: `it takes ${NAME_ALLOWED.en}.` };
  if (!others.some(({ name }) => answersTo(name, cleanText(text)))) return undefined;
  return { ru: 'такой класс уже есть. Придумайте другое имя.', en: 'there is such a class already. Think of another.' };
}

/** A name is its own key, unless it would jump the queue (a number), or mean something to an object or to the game. */
function keyForName(name: string, arena: ArenaSettings, others: readonly Piece[]): string {
  const inPack = [...packedClasses(arena)].flatMap(([id, kind]) => [id, ...spellings(kind.name ?? id)]);
  const taken = new Set([...inPack, ...others.flatMap(({ id, key }) => [fold(id), fold(key)])]);
  const isFree = (key: string): boolean =>
    !taken.has(fold(key)) && !/^\d+$/.test(key) && !(fold(key) in {}) && !isClassId(classIdFor(key));
  return [name, ...range(taken.size + 1).map((index) => `class-${index + 1}`)].find(isFree) ?? name;
}

export function renamed(piece: Piece, text: string, arena: ArenaSettings, others: readonly Piece[]): Piece {
  const name = cleanText(text);
  const key = packedClasses(arena).has(piece.key) ? piece.key : keyForName(name, arena, others);
  return { ...changed(piece, { name: key === name ? undefined : name, look: piece.look }), key, name };
}

/** A new class called `wanted`, or that and a number: a copy of `model`, or else a plain one in an unused look. */
export function invented(wanted: string, arena: ArenaSettings, others: readonly Piece[], model?: Piece): Piece {
  const stem = [...wanted.replace(/ \d+$/, '')].slice(0, LIMITS.nameLength - 4).join('');
  const numbered = range(others.length + 1).map((index) => `${stem} ${index + 2}`);
  const name = [wanted, ...numbered].find((text) => !nameFault(text, others)) ?? wanted;
  const unused = LOOK_IDS.find((id) => !isClassId(id) && others.every(({ look }) => look !== id)) ?? 'warrior';
  const blank = { id: '', key: '', name, look: model?.look ?? unused, settings: model?.settings ?? {} };
  const piece = renamed(blank, name, arena, others);
  return { ...piece, id: classIdFor(piece.key) };
}

/** A text about a class, in which its name is in the text's own language. */
export function aboutPiece({ name }: Piece, text: (name: string) => Localized): Localized {
  return localized((language) => text(nameIn(name, language))[language]);
}
