import unhomoglyph from 'unhomoglyph';
import { LANGUAGES, type Localized } from '../../engine/language.ts';
import { isNameText, NAME_ALLOWED } from '../../engine/schema.ts';
import { NAMELESS } from '../storage/battles.ts';
import { hashOf } from './secrets.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Spaces, and the symbols that draw nothing. */
const BLANK = /[\s\u2800\ufffc\u{1d159}]+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]/u;
/** No script puts five marks on a letter, or one mark three times. */
const PILE_OF_MARKS = /[\p{Mn}\p{Me}]{5}|([\p{Mn}\p{Me}])\1\1/u;

/** Small capitals and the like have no upper case, and are taken for the letter that they imitate. */
const EXOTIC = /[^\p{ASCII}\p{Script=Cyrillic}\p{Script=Greek}]/gu;
const LETTERS = new Map(
  Array.from('абвгдежзиклмнопрстуфхцчшщъыьэюяabcdefghijklmnopqrstuvwxyz', (letter) => [unhomoglyph(letter), letter]),
);
/** Pairs that look alike only in lower case: г and r, б and 6, m and rn, ё and е. */
const IN_LOWER_CASE = [
  ['Г', 'R'],
  ['Б', '6'],
  ['M', 'RN'],
  ['E\u0308', 'E'],
].map(([from = '', to = '']) => [shapesOf(from), to] as const);

/** Twice, because Unicode's table takes some capitals to small letters: I to l. */
function shapesOf(text: string): string {
  return unhomoglyph(unhomoglyph(text.toLowerCase().toUpperCase()).toUpperCase());
}

function bare(name: string): string {
  return name.normalize('NFKD').replace(INVISIBLE, '').replace(BLANK, ' ').trim();
}

/** Names that a reader would take for one another, in any letter case, have the same skeleton. */
function skeletonOf(name: string): string {
  const shapes = shapesOf(bare(name).replace(EXOTIC, (sign) => LETTERS.get(unhomoglyph(sign)) ?? sign));
  return IN_LOWER_CASE.reduce((text, [from, to]) => text.replaceAll(from, to), shapes);
}

/**
 * What the database keeps to tell names apart: a hash, so that it can outlive a removed name, and fits any encoding.
 * A change to the skeleton, or to the library's table, needs a migration that works the keys out again.
 */
export function nameKey(name: string): string {
  return hashOf(skeletonOf(name));
}

/** For the operator's search, which also looks past accents, and past spaces between the letters. */
export function searchFor(text: string): (name: string) => boolean {
  const loosely = (name: string): string => skeletonOf(name).replace(/[\p{Mn}\p{Me} ]/gu, '');
  const wanted = loosely(text);
  return (name) => loosely(name).includes(wanted);
}

/** What a removed fighter is called, with any number or none. In a skeleton, 0 and 1 are O and L. */
function passesForRemoved(name: string): boolean {
  const skeleton = skeletonOf(name);
  return LANGUAGES.map((language) => skeletonOf(NAMELESS[language])).some(
    (word) => skeleton.startsWith(word) && /^\P{L}*N?[\P{L}OL]*$/u.test(skeleton.slice(word.length)),
  );
}

/** Why nobody may have this name. In Russian, `bearer` is in the dative. */
export function nameFault(name: string, bearer: Localized = { ru: 'Бойцу', en: 'A fighter' }): Localized | undefined {
  if (!isNameText(name) || !VISIBLE.test(bare(name))) {
    return { ru: `${bearer.ru} нужно ${NAME_ALLOWED.ru}.`, en: `${bearer.en} needs ${NAME_ALLOWED.en}.` };
  }
  if (PILE_OF_MARKS.test(bare(name))) {
    return {
      ru: 'В имени слишком много значков над одной буквой или под ней.',
      en: 'The name piles too many accents on one letter.',
    };
  }
  if (!passesForRemoved(name)) return undefined;
  return {
    ru: 'Так в старых боях зовутся удалённые бойцы. Придумайте другое имя.',
    en: 'That is what removed fighters are called in old battles. Think of another name.',
  };
}
