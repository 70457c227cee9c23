import { countEn } from '../../engine/format.ts';
import { LIMITS } from '../../engine/limits.ts';
import type { DuelRefusalWords, DuelWords } from './words.ts';

export function en(hero: string, dragon: string): DuelWords {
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
      `${hero} finds the gap between two scales: ${damage} damage.`,
      `${hero} swings, and sparks fly: ${damage} damage.`,
      `${hero} makes a textbook lunge: ${damage} damage.`,
      `${hero} strikes with both eyes shut, and hits: ${damage} damage.`,
    ],
    heavyHit: (damage) => [
      `${hero} lands a heavy blow: ${damage} damage!`,
      `${hero} lands a heavy blow, and the cave rings: ${damage} damage!`,
      `${hero} puts heart, soul and lunch into a heavy blow: ${damage} damage!`,
    ],
    harmlessHit: `${hero} hits, but the scales are harder than the sword: 0 damage.`,
    miss: [
      `${hero} misses: 0 damage.`,
      `${hero} misses and defeats a stalactite: 0 damage.`,
      `${hero} misses, though with great style: 0 damage.`,
      `${hero} trips on a cloak and misses: 0 damage.`,
    ],
    heavyMiss: [
      `${hero} winds up and misses: 0 damage.`,
      `${hero} winds up, misses and turns a pirouette: 0 damage.`,
      `${hero} misses and buries the sword in the floor: 0 damage.`,
    ],
    defend: [`${hero} raises the shield.`, `${hero} hides behind the shield and tries not to clank.`],
    potion: (heal) => [
      `${hero} drinks a potion: +${heal} hp.`,
      `${hero} drinks a potion that tastes of dill: +${heal} hp.`,
      `${hero} drinks a potion without reading the label: +${heal} hp.`,
    ],
    pass: [`${hero} passes.`, `${hero} passes and admires the cave.`, `${hero} passes: a bootlace has come undone.`],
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
    shieldBroken: 'The shield flies into splinters. There is nothing left to hide behind!',
    heroWins: (rounds) => `${hero} wins in ${countEn(rounds, 'round')}!`,
    heroQuips: [
      'The bards have already added two more heads.',
      'Now, how does one carry that much gold?',
      'The princess, it turns out, left years ago.',
    ],
    dragonWins: (rounds) => `${dragon} wins in ${countEn(rounds, 'round')}.`,
    dragonQuips: [
      'The helmet collection grows by one.',
      'The "Do not disturb" sign goes back on the cave.',
      'The ballad will be short but instructive.',
    ],
    draw: {
      harmless: 'A draw: neither side can ever hurt the other. They go for tea.',
      'too-long': `A draw: nobody has won in ${countEn(LIMITS.turns, 'round')}.`,
    },
  };
}

export const refusalsEn: DuelRefusalWords = {
  'no-potions': 'There are no potions left. Choose another move.',
  'shield-broken': 'The shield is broken. Choose another move.',
  'tactics-only': 'The heavy blow needs the tactics rules (--rules tactics). Choose another move.',
};
