import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { Vocabulary } from '../../engine/vocabulary.ts';
import type { DuelMove, DuelRefusal, Intent } from './types.ts';

type Either = <T>(ofDragon: T, ofAnyone: T) => T;

/** Everything the duel says, in one language. Numbers come formatted. A list holds a line's variants, the plain one first. */
interface DuelWords {
  round(round: number): string;
  intent(intent: Intent, damage: string): string;
  hit(damage: string): string[];
  heavyHit(damage: string): string[];
  harmlessHit: string;
  miss: string[];
  heavyMiss: string[];
  defend: string[];
  potion(heal: string): string[];
  pass: string[];
  sleep: string[];
  claw(damage: string): string[];
  clawOnShield(damage: string): string;
  harmlessClaw: string;
  fireball(damage: string): string[];
  fireballOnShield: string[];
  ownIntent(move: string, facts: string): string;
  ownMove(move: string): string;
  ownHarm(damage: string, isShielded: boolean): string;
  phase(below: string): string;
  shieldBroken: string;
  heroWins(rounds: number): string;
  heroQuips: string[];
  dragonWins(rounds: number): string;
  dragonQuips: string[];
  draw: Record<'harmless' | 'too-long', string>;
}

/**
 * The names are the user's to choose, so every line uses the present tense and the nominative. A monster with its own
 * moves may have no scales and no cave, so `either` picks between the dragon's words and anyone's.
 */
export function ru(hero: string, dragon: string, either: Either): DuelWords {
  return {
    round: (round) => `Раунд ${round}`,
    intent: (intent, damage) =>
      ({
        sleep: `${dragon} зевает и в этом раунде будет спать.`,
        claw: `${dragon} заносит лапу: будет удар когтями на ${damage}.`,
        fireball: `${dragon} набирает воздуха: будет огненный шар на ${damage}.`,
      })[intent],
    hit: (damage) => [
      `${hero} атакует и попадает: ${damage} урона.`,
      `${hero} бьёт ${either('точно между чешуек', 'без промаха')}: ${damage} урона.`,
      `${hero} рубит сплеча, летят искры: ${damage} урона.`,
      `${hero} делает выпад как в учебнике: ${damage} урона.`,
      `${hero} бьёт, зажмурившись, и попадает: ${damage} урона.`,
    ],
    heavyHit: (damage) => [
      `${hero} бьёт с замаха и попадает: ${damage} урона!`,
      `${hero} бьёт с замаха, и ${either('пещера', 'земля')} гудит: ${damage} урона!`,
      `${hero} вкладывает в замах всю душу и весь обед: ${damage} урона!`,
    ],
    harmlessHit: `${hero} попадает, но ${either('чешуя крепче меча', 'меч отскакивает')}: 0 урона.`,
    miss: [
      `${hero} промахивается: 0 урона.`,
      `${hero} промахивается и побеждает ${either('сталактит', 'лопух')}: 0 урона.`,
      `${hero} очень красиво промахивается: 0 урона.`,
      `${hero} наступает на свой плащ и промахивается: 0 урона.`,
    ],
    heavyMiss: [
      `${hero} замахивается и промахивается: 0 урона.`,
      `${hero} замахивается, промахивается и делает пируэт: 0 урона.`,
      `${hero} промахивается с замаха, меч уходит в ${either('пол', 'землю')}: 0 урона.`,
    ],
    defend: [`${hero} поднимает щит.`, `${hero} прячется за щитом и старается не звенеть.`],
    potion: (heal) => [
      `${hero} пьёт зелье: +${heal} здоровья.`,
      `${hero} пьёт зелье со вкусом укропа: +${heal} здоровья.`,
      `${hero} пьёт зелье, не читая этикетки: +${heal} здоровья.`,
    ],
    pass: [
      `${hero} пропускает ход.`,
      `${hero} пропускает ход и любуется ${either('пещерой', 'окрестностями')}.`,
      `${hero} пропускает ход: шнурок развязался.`,
    ],
    sleep: [
      `${dragon} спит.`,
      `${dragon} спит, пуская колечки дыма.`,
      `${dragon} спит и во сне пересчитывает золото.`,
      `${dragon} спит. От храпа с потолка сыплется песок.`,
      `${dragon} спит и просит ещё пять минуточек.`,
      `${dragon} спит, накрывшись крылом.`,
    ],
    claw: (damage) => [
      `${dragon} бьёт когтями: ${damage} урона.`,
      `${dragon} точит когти о доспехи: ${damage} урона.`,
      `${dragon} отмахивается когтистой лапой: ${damage} урона.`,
    ],
    clawOnShield: (damage) => `${dragon} бьёт когтями прямо в щит: ${damage} урона.`,
    harmlessClaw: `${dragon} бьёт когтями, но доспехи держат: 0 урона.`,
    fireball: (damage) => [
      `${dragon} выдыхает огненный шар: ${damage} урона!`,
      `${dragon} пускает огненный шар — прощайте, брови: ${damage} урона!`,
      `${dragon} чихает огненным шаром: ${damage} урона!`,
    ],
    fireballOnShield: [
      `${dragon} выдыхает огненный шар, но щит держит: 0 урона.`,
      `${dragon} пышет огнём — хоть блины пеки, но щит держит: 0 урона.`,
    ],
    ownIntent: (move, facts) => `${dragon} готовит ход «${move}»: ${facts}.`,
    ownMove: (move) => `${dragon} делает ход «${move}».`,
    ownHarm: (damage, isShielded) => `${isShielded ? 'Удар приходится в щит: ' : ''}${damage} урона.`,
    phase: (below) => `Новая фаза: здоровья не больше ${below}, и ${dragon} меняет повадки.`,
    shieldBroken: 'Щит разлетается в щепки. Защищаться больше нечем!',
    heroWins: (rounds) => `${hero} побеждает за ${countRu(rounds, 'раунд', 'раунда', 'раундов')}!`,
    heroQuips: [
      'Барды уже приврали про три головы.',
      either('Осталось придумать, как донести столько золота.', 'Тут и сказке конец, а кто слушал — молодец.'),
      'Принцесса, оказывается, давно ушла сама.',
    ],
    dragonWins: (rounds) => `${dragon} побеждает за ${countRu(rounds, 'раунд', 'раунда', 'раундов')}.`,
    dragonQuips: [
      'Коллекция шлемов пополнилась ещё одним.',
      either('На входе в пещеру снова висит табличка «Не будить».', 'А ведь на камне было написано: «Прямо не ходи».'),
      'Баллада выйдет короткой, зато поучительной.',
    ],
    draw: {
      harmless: 'Ничья: ни одна сторона не может ранить другую. Противники идут пить чай.',
      'too-long': `Ничья: за ${countRu(LIMITS.turns, 'раунд', 'раунда', 'раундов')} никто не победил.`,
    },
  };
}

export function en(hero: string, dragon: string, either: Either): DuelWords {
  return {
    round: (round) => `Round ${round}`,
    intent: (intent, damage) =>
      ({
        sleep: `${dragon} yawns and will sleep this round.`,
        claw: `${dragon} raises a paw: a claw for ${damage} is coming.`,
        fireball: `${dragon} draws breath: a fireball for ${damage} is coming.`,
      })[intent],
    hit: (damage) => [
      `${hero} attacks and hits: ${damage} damage.`,
      `${hero} finds ${either('the gap between two scales', 'a weak spot')}: ${damage} damage.`,
      `${hero} swings, and sparks fly: ${damage} damage.`,
      `${hero} makes a textbook lunge: ${damage} damage.`,
      `${hero} strikes with both eyes shut, and hits: ${damage} damage.`,
    ],
    heavyHit: (damage) => [
      `${hero} lands a heavy blow: ${damage} damage!`,
      `${hero} lands a heavy blow, and ${either('the cave rings', 'the ground shakes')}: ${damage} damage!`,
      `${hero} puts heart, soul and lunch into a heavy blow: ${damage} damage!`,
    ],
    harmlessHit: `${hero} hits, but ${either('the scales are harder than the sword', 'the sword bounces off')}: 0 damage.`,
    miss: [
      `${hero} misses: 0 damage.`,
      `${hero} misses and defeats ${either('a stalactite', 'a thistle')}: 0 damage.`,
      `${hero} misses, though with great style: 0 damage.`,
      `${hero} trips on a cloak and misses: 0 damage.`,
    ],
    heavyMiss: [
      `${hero} winds up and misses: 0 damage.`,
      `${hero} winds up, misses and turns a pirouette: 0 damage.`,
      `${hero} misses and buries the sword in the ${either('floor', 'ground')}: 0 damage.`,
    ],
    defend: [`${hero} raises the shield.`, `${hero} hides behind the shield and tries not to clank.`],
    potion: (heal) => [
      `${hero} drinks a potion: +${heal} hp.`,
      `${hero} drinks a potion that tastes of dill: +${heal} hp.`,
      `${hero} drinks a potion without reading the label: +${heal} hp.`,
    ],
    pass: [
      `${hero} passes.`,
      `${hero} passes and admires the ${either('cave', 'view')}.`,
      `${hero} passes: a bootlace has come undone.`,
    ],
    sleep: [
      `${dragon} sleeps.`,
      `${dragon} sleeps, blowing smoke rings.`,
      `${dragon} sleeps and counts gold in a dream.`,
      `${dragon} sleeps. The snores shake sand from the ceiling.`,
      `${dragon} sleeps, and asks for five more minutes.`,
      `${dragon} sleeps under one wing.`,
    ],
    claw: (damage) => [
      `${dragon} claws: ${damage} damage.`,
      `${dragon} sharpens a claw on the armour: ${damage} damage.`,
      `${dragon} swats with a clawed paw: ${damage} damage.`,
    ],
    clawOnShield: (damage) => `${dragon} claws straight at the shield: ${damage} damage.`,
    harmlessClaw: `${dragon} claws, but the armour holds: 0 damage.`,
    fireball: (damage) => [
      `${dragon} spits a fireball: ${damage} damage!`,
      `${dragon} spits a fireball. Farewell, eyebrows: ${damage} damage!`,
      `${dragon} sneezes a fireball: ${damage} damage!`,
    ],
    fireballOnShield: [
      `${dragon} spits a fireball, but the shield holds: 0 damage.`,
      `${dragon} spits a fireball. The shield could fry eggs: 0 damage.`,
    ],
    ownIntent: (move, facts) => `${dragon} readies "${move}": ${facts}.`,
    ownMove: (move) => `${dragon} uses "${move}".`,
    ownHarm: (damage, isShielded) => `${isShielded ? 'It meets the shield: ' : ''}${damage} damage.`,
    phase: (below) => `A new phase: down to ${below} of full life, ${dragon} changes tactics.`,
    shieldBroken: 'The shield flies into splinters. There is nothing left to hide behind!',
    heroWins: (rounds) => `${hero} wins in ${countEn(rounds, 'round')}!`,
    heroQuips: [
      'The bards have already added two more heads.',
      either('Now, how does one carry that much gold?', 'And the village lived happily ever after.'),
      'The princess, it turns out, left years ago.',
    ],
    dragonWins: (rounds) => `${dragon} wins in ${countEn(rounds, 'round')}.`,
    dragonQuips: [
      'The helmet collection grows by one.',
      either('The "Do not disturb" sign goes back on the cave.', 'The stone at the crossroads did say not to.'),
      'The ballad will be short but instructive.',
    ],
    draw: {
      harmless: 'A draw: neither side can ever hurt the other. They go for tea.',
      'too-long': `A draw: nobody has won in ${countEn(LIMITS.turns, 'round')}.`,
    },
  };
}

export const DUEL_REFUSALS: Record<DuelRefusal['reason'], Localized> = {
  'no-potions': { ru: 'Зелий больше нет. Выберите другой ход.', en: 'There are no potions left. Choose another move.' },
  'shield-broken': {
    ru: 'Щит разбит, защищаться нечем. Выберите другой ход.',
    en: 'The shield is broken. Choose another move.',
  },
  'tactics-only': {
    ru: 'Замах есть только в тактике (--rules tactics). Выберите другой ход.',
    en: 'The heavy blow needs the tactics rules (--rules tactics). Choose another move.',
  },
};

export const DUEL_COMMANDS: Vocabulary<DuelMove> = {
  attack: { ru: ['атака', 'атаковать', 'удар'], en: ['attack', 'hit'] },
  defend: { ru: ['защита', 'защищаться', 'щит'], en: ['defend', 'defence', 'defense', 'shield'] },
  potion: { ru: ['зелье'], en: ['potion'] },
  pass: { ru: ['пропустить', 'пропуск'], en: ['pass'] },
  heavy: { ru: ['замах'], en: ['heavy'] },
};
