import { countEn, countRu } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';

/** Everything a battle says, in one language. A list holds variants of the same line, the plain one first. */
interface BattleWords {
  blow(attacker: string, defender: string, damage: string): string;
  dodge(attacker: string, defender: string): string[];
  fall(name: string): string[];
  victory(name: string, blows: number): string;
  victoryQuips: string[];
  draw: Record<'harmless' | 'too-long', string>;
}

export const ru: BattleWords = {
  blow: (attacker, defender, damage) => `${attacker} наносит удар по ${defender} на ${damage} урона`,
  dodge: (attacker, defender) => [
    `${attacker} бьёт, но ${defender} уворачивается`,
    `${attacker} рубит воздух: ${defender} уворачивается`,
    `${attacker} целится, а ${defender} уворачивается, не глядя`,
  ],
  fall: (name) => [
    `${name} выбывает.`,
    `${name} выбывает и требует пересчитать очки.`,
    `${name} выбывает, вспомнив про невыключенный утюг.`,
    `${name} выбывает под сочувственный вздох трибун.`,
    `${name} выбывает и уезжает на носилках, помахивая рукой.`,
    `${name} выбывает: песок, оказывается, очень мягкий.`,
    `${name} выбывает и уходит писать мемуары.`,
    `${name} выбывает, зато первым делом идёт в буфет.`,
    `${name} выбывает и во всём винит кузнеца.`,
    `${name} выбывает, пообещав вернуться со старшим братом.`,
    `${name} выбывает и пересаживается в зрители.`,
  ],
  victory: (name, blows) => `Побеждает ${name}! Бой занял ${countRu(blows, 'удар', 'удара', 'ударов')}.`,
  victoryQuips: [
    'Трибуны ревут, в воздух летят шапки и один валенок.',
    'Приз: полцарства и полведра зелёнки.',
    'Летописец просит повторить помедленнее.',
  ],
  draw: {
    harmless: 'Ничья: никто из оставшихся не может ранить противника.',
    'too-long': `Ничья: за ${countRu(LIMITS.turns, 'удар', 'удара', 'ударов')} победитель не определился.`,
  },
};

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
