/**
 * Latin letters that are not taken for a digit, for each other, or for a Russian letter with another sound. There are
 * no vowels, so no code is a word.
 */
export const CODE_LETTERS = 'DFGJKLMNQRSTVWZ';
export const CODE_LENGTH = 5;

/** A phone may have the Russian keyboard up. */
const TWINS: Readonly<Record<string, string>> = { К: 'K', М: 'M', Т: 'T' };

/** A code as it was typed or pasted, in its proper form; or nothing, if it cannot be one. */
export function codeIn(typed: string): string | undefined {
  const last =
    typed
      .replace(/[?#].*|\/+\s*$/g, '')
      .split('/')
      .at(-1) ?? '';
  const letters = [...last.toUpperCase().replace(/[\s-]/g, '')].map((letter) => TWINS[letter] ?? letter);
  const isCode = letters.length === CODE_LENGTH && letters.every((letter) => CODE_LETTERS.includes(letter));
  return isCode ? letters.join('') : undefined;
}

export const ROOMS_PATH = '/rooms';

export function roomPath(code: string): string {
  return `${ROOMS_PATH}/${code}`;
}

/** After a room's path and before the key, this makes the host's recovery link. */
export const RECOVERY_FRAGMENT = '#host=';
