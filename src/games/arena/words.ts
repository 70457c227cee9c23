import { countEn, countRu } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Effect } from './types.ts';

/** The abilities that change a blow itself. */
export const FLOURISHES = ['rage', 'crit', 'pierce'] as const;

/** Everything a battle says, in one language. A list holds variants of the same line, the plain one first. */
interface BattleWords {
  blow(attacker: string, defender: string, damage: string): string;
  dodge(attacker: string, defender: string): string[];
  /** What comes just before a blow's own line. */
  flourish: Record<(typeof FLOURISHES)[number], (striker: string) => string>;
  /** `by` is left out where the fighter does it to itself. */
  effect: Record<Effect['type'], (name: string, amount: string, by?: string) => string>;
  fatigue: string;
  fall(name: string): string[];
  victory(name: string, blows: number): string;
  teamVictory(team: string, survivors: string, blows: number): string;
  victoryQuips: string[];
  draw: Record<'harmless' | 'too-long' | 'all-fell', string>;
}

export const ru: BattleWords = {
  blow: (attacker, defender, damage) => `${attacker} наносит удар по ${defender} на ${damage} урона`,
  dodge: (attacker, defender) => [
    `${attacker} бьёт, но ${defender} уворачивается`,
    `${attacker} рубит воздух: ${defender} уворачивается`,
    `${attacker} целится, а ${defender} уворачивается не глядя`,
  ],
  flourish: {
    rage: (striker) => `${striker} бьёт в ярости!`,
    crit: (striker) => `${striker} находит слабое место: атака удвоена!`,
    pierce: (striker) => `${striker} пробивает защиту`,
  },
  effect: {
    drain: (name, amount) => `${name} пьёт чужую силу: +${amount} здоровья`,
    thorns: (name, amount) => `${name} натыкается на шипы: −${amount} здоровья`,
    poisoned: (name, amount) => `${name} получает дозу яда: −${amount} здоровья за каждый свой удар`,
    poison: (name, amount) => `${name} страдает от яда: −${amount} здоровья`,
    mend: (name, amount, by) =>
      by ? `${by} лечит, и ${name} получает +${amount} здоровья` : `${name} залечивает раны: +${amount} здоровья`,
    revive: (name, amount) => `${name} падает и встаёт снова: +${amount} здоровья!`,
    heal: (name, amount, by) => `${by ? `${by} помогает, и ` : ''}${name} получает +${amount} здоровья`,
    hurt: (name, amount, by) => `${by ? `${by} пускает в ход свой приём, и ` : ''}${name} теряет ${amount} здоровья`,
  },
  fatigue: 'Бойцы выдохлись: вампиризм и лечение больше не действуют.',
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
  teamVictory: (team, survivors, blows) =>
    `Побеждает команда ${/^\d+$/.test(team) ? team : `«${team}»`}! На ногах: ${survivors}. Бой занял ${countRu(blows, 'удар', 'удара', 'ударов')}.`,
  victoryQuips: [
    'Трибуны ревут, в воздух летят шапки и один валенок.',
    'Приз: полцарства и полведра зелёнки.',
    'Летописец просит повторить помедленнее.',
  ],
  draw: {
    'all-fell': 'Ничья: на ногах не осталось никого.',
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
  flourish: {
    rage: (striker) => `${striker} strikes in a rage!`,
    crit: (striker) => `${striker} finds a weak spot: double attack!`,
    pierce: (striker) => `${striker} pierces the armour`,
  },
  effect: {
    drain: (name, amount) => `${name} drains life: +${amount} hp`,
    thorns: (name, amount) => `${name} runs into thorns: −${amount} hp`,
    poisoned: (name, amount) => `${name} is poisoned: −${amount} hp for every blow struck`,
    poison: (name, amount) => `${name} suffers from poison: −${amount} hp`,
    mend: (name, amount, by) => `${by ? `${by} mends ${name}` : `${name} mends`}: +${amount} hp`,
    revive: (name, amount) => `${name} falls, and rises again with ${amount} hp!`,
    heal: (name, amount, by) => `${by ? `${by} heals ${name}` : `${name} heals`}: +${amount} hp`,
    hurt: (name, amount, by) => `${by ? `${by} hurts ${name}` : `${name} is hurt`}: −${amount} hp`,
  },
  fatigue: 'The fighters are worn out: drain and mend work no more.',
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
  teamVictory: (team, survivors, blows) =>
    `Team ${team} wins! Still standing: ${survivors}. The battle took ${countEn(blows, 'blow')}.`,
  victoryQuips: [
    'The stands roar. Hats fly, and so does one boot.',
    'The prize: half a kingdom and a bucket of ointment.',
    'The chronicler asks for all that again, but slower.',
  ],
  draw: {
    'all-fell': 'A draw: nobody is left standing.',
    harmless: 'A draw: no survivor can hurt an opponent.',
    'too-long': `A draw: there is no winner after ${countEn(LIMITS.turns, 'blow')}.`,
  },
};
