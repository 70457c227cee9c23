import { countEn } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { BattleWords } from './words.ts';

export const en: BattleWords = {
  blow: (attacker, defender, damage) => `${attacker} strikes ${defender} for ${damage} damage`,
  dodge: (attacker, defender) => [
    `${attacker} swings, but ${defender} dodges`,
    `${attacker} cuts the air: ${defender} dodges`,
    `${attacker} takes aim, and ${defender} dodges without looking`,
  ],
  fall: (name) => [
    `${name} is out.`,
    `${name} is out, and demands a recount.`,
    `${name} is out, having remembered a pot on the stove.`,
    `${name} is out, to a sigh from the stands.`,
    `${name} is out, and waves from the stretcher.`,
    `${name} is out. The sand turns out to be very soft.`,
    `${name} is out, and leaves to write a memoir.`,
    `${name} is out, and heads straight for the pie stall.`,
    `${name} is out, and blames the blacksmith.`,
    `${name} is out, and vows to return with a big brother.`,
    `${name} is out, and finds a seat in the crowd.`,
  ],
  victory: (name, blows) => `${name} wins! The battle took ${countEn(blows, 'blow')}.`,
  victoryQuips: [
    'The stands roar. Hats fly, and so does one boot.',
    'The prize: half a kingdom and a bucket of ointment.',
    'The chronicler asks for all that again, but slower.',
  ],
  draw: {
    harmless: 'A draw: no survivor can hurt an opponent.',
    'too-long': `A draw: there is no winner after ${countEn(LIMITS.turns, 'blow')}.`,
  },
};
