import type { Language } from '../../engine/language.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { type Line, type Narrator, teller } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import type { LifeboatEvent, LifeboatRefusal } from './types.ts';
import { en, ru } from './words.ts';

const WORDS = { ru, en };

export function explainLifeboat(refusal: LifeboatRefusal, language: Language): string {
  return WORDS[language].refusal(refusal);
}

export function lifeboatNarrator(language: Language, random: Random): Narrator<LifeboatEvent> {
  const words = WORDS[language];
  const { vary, quip } = teller(random);
  const named = (name: Name): string => nameIn(name, language);

  return (event): Line[] => {
    switch (event.type) {
      case 'join':
        return [
          { tone: 'guard', text: words.joined(named(event.name)) },
          ...quip('join', words.joinQuips(named(event.name))),
        ];
      case 'fight': {
        const [attacker, target] = [named(event.attacker.name), named(event.target.name)];
        return event.won
          ? [{ tone: 'strike', text: words.won(attacker, target) }, ...quip('win', words.winQuips(attacker, target))]
          : [
              { tone: 'wound', text: words.lost(attacker) },
              { tone: 'quip', text: vary('loss', words.lossQuips(attacker, target)) },
            ];
      }
      case 'row':
        return [
          { tone: 'water', text: words.rowed },
          ...(event.strength === 1
            ? [{ tone: 'warning', text: words.lastStrength(named(event.name)) } as const]
            : quip('row', words.rowQuips(named(event.name)))),
        ];
      case 'heal':
        return [{ tone: 'heal', text: words.healed }, ...quip('heal', words.healQuips(named(event.name)))];
      case 'overboard': {
        const say = event.cause === 'oars' ? words.overboard : words.washedAway;
        return [{ tone: 'fall', text: say(named(event.name)) }, ...quip('overboard', words.overboardQuips)];
      }
      case 'calm':
        return [{ tone: 'plain', text: vary('calm', words.calm) }];
      case 'wave':
        return [{ tone: 'warning', text: words.wave(event.seat, event.name === null ? null : named(event.name)) }];
      case 'splash':
        return [{ tone: 'wound', text: words.splash(named(event.name), event.strength) }];
      case 'spray':
        return [{ tone: 'miss', text: words.spray(event.seat) }];
      case 'ashore': {
        const [saved, lost] = [event.saved.map(named), event.lost.map(named)];
        if (lost.length === 0) return [{ tone: 'victory', text: words.allSaved(saved) }];
        return words.someSaved(saved, lost).map((text) => ({ tone: 'warning', text }));
      }
      case 'empty':
        return [{ tone: 'fall', text: words.empty }];
    }
  };
}
