import { formatNumber } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { nameIn } from '../../engine/names.ts';
import { type Line, type Narrator, type Tone, teller } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import type { DuelEvent, DuelSetup } from './types.ts';
import { en, ru } from './words.ts';

export function duelNarrator(setup: DuelSetup, language: Language, random: Random): Narrator<DuelEvent> {
  const words = { ru, en }[language](nameIn(setup.hero.name, language), nameIn(setup.dragon.name, language));
  const { vary, quip } = teller(random);
  const figure = (value: number): string => formatNumber(value, language);
  const say = (tone: Tone, text: string): Line[] => [{ tone, text }];

  return (event): Line[] => {
    switch (event.type) {
      case 'round':
        return say('heading', words.round(event.round));
      case 'intent':
        return say(event.intent === 'sleep' ? 'plain' : 'warning', words.intent(event.intent, figure(event.damage)));
      case 'hit': {
        if (event.damage === 0) return say('miss', words.harmlessHit);
        const variants = event.move === 'heavy' ? words.heavyHit : words.hit;
        return say('strike', vary(event.move, variants(figure(event.damage))));
      }
      case 'miss':
        return say('miss', vary(`${event.move} miss`, event.move === 'heavy' ? words.heavyMiss : words.miss));
      case 'defend':
        return say('guard', vary('defend', words.defend));
      case 'potion':
        return say('heal', vary('potion', words.potion(figure(event.heal))));
      case 'pass':
      case 'sleep':
        return say('plain', vary(event.type, words[event.type]));
      case 'claw':
        if (event.shielded) return say('guard', words.clawOnShield(figure(event.damage)));
        if (event.damage === 0) return say('miss', words.harmlessClaw);
        return say('wound', vary('claw', words.claw(figure(event.damage))));
      case 'fireball':
        if (event.shielded) return say('guard', vary('block', words.fireballOnShield));
        return say('fire', vary('fireball', words.fireball(figure(event.damage))));
      case 'shield-broken':
        return say('warning', words.shieldBroken);
      case 'victory':
        return event.winner === 'hero'
          ? [...say('victory', words.heroWins(event.rounds)), ...quip('end', words.heroQuips)]
          : [...say('fall', words.dragonWins(event.rounds)), ...quip('end', words.dragonQuips)];
      case 'draw':
        return say('warning', words.draw[event.cause]);
    }
  };
}
