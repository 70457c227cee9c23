import { formatNumber, formatPercent } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { type Line, type Narrator, type Tone, teller } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import { monsterOf } from './monster.ts';
import { moveSummary } from './move-words.ts';
import { Repertoire } from './repertoire.ts';
import type { DuelEvent, DuelSetup } from './types.ts';
import { en, ru } from './words.ts';

type Deed = Extract<DuelEvent, { type: 'sleep' | 'claw' | 'fireball' }>;

function toneOf(deed: Deed): Tone {
  if (deed.type === 'sleep') return 'plain';
  if (deed.shielded) return 'guard';
  if (deed.damage === 0) return 'miss';
  return deed.type === 'fireball' ? 'fire' : 'wound';
}

/** A designer's line may end without a stop, and the damage follows it. */
function asSentence(text: string): string {
  return /[.!?…]["»)]?$/.test(text) ? text : `${text}.`;
}

export function duelNarrator(setup: DuelSetup, language: Language, random: Random): Narrator<DuelEvent> {
  const { hero, dragon } = setup;
  const either = <T>(ofDragon: T, ofAnyone: T): T => (monsterOf(dragon).moves ? ofAnyone : ofDragon);
  const words = { ru, en }[language](nameIn(hero.name, language), nameIn(dragon.name, language), either);
  const repertoire = new Repertoire(setup);
  const { vary, quip } = teller(random);
  const figure = (value: number): string => formatNumber(value, language);
  const say = (tone: Tone, text: string): Line[] => [{ tone, text }];

  const ownDeed = (deed: Deed, name: Name): Line[] => {
    const { text } = repertoire.named(name);
    const told = text ? asSentence(nameIn(text, language)) : words.ownMove(nameIn(name, language));
    const harm = deed.type === 'sleep' ? '' : ` ${words.ownHarm(figure(deed.damage), deed.shielded)}`;
    return say(toneOf(deed), told + harm);
  };

  return (event): Line[] => {
    if ('name' in event && event.name) {
      if (event.type !== 'intent') return ownDeed(event, event.name);
      const facts = moveSummary(setup, repertoire.named(event.name), language);
      return say(event.damage > 0 ? 'warning' : 'plain', words.ownIntent(nameIn(event.name, language), facts));
    }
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
      case 'phase': {
        const text = dragon.phases?.[event.phase - 1]?.text;
        const told = words.phase(formatPercent(event.below, language));
        return say('warning', text ? `${asSentence(nameIn(text, language))} ${told}` : told);
      }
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
