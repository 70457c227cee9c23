import { expect, test } from 'vitest';
import { PROMPT_WORDS } from '../../engine/vocabulary.ts';
import { DUEL_COMMANDS } from '../../games/dragon/words.ts';
import { decodeLine } from './input.ts';

const words = [DUEL_COMMANDS, PROMPT_WORDS].flatMap(Object.values).flatMap(({ ru }) => ru);
const ANSWERS = [...words, 'драться 3 1', 'грести Шкет', 'полечиться', 'добавить Пётр 3', 'АТАКА', 'Ян'];

test.each(['windows-1251', 'ibm866'])('answers in %s are read as they were typed', (encoding) => {
  const letters = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const read = ANSWERS.map((answer) => decodeLine(Uint8Array.from(answer, (letter) => letters.indexOf(letter))));
  expect(read).toEqual(ANSWERS);
});
