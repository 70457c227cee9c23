import { formatNumber } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { type Line, type Narrator, teller } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import type { BattleEvent } from './types.ts';
import { en, ru } from './words.ts';

export function battleNarrator(
  fighters: readonly { readonly name: Name }[],
  language: Language,
  random: Random,
): Narrator<BattleEvent> {
  const words = { ru, en }[language];
  const { vary, quip } = teller(random);
  const named = (index: number): string => nameIn(itemAt(fighters, index).name, language);

  return (event): Line[] => {
    switch (event.type) {
      case 'blow': {
        const text = words.blow(named(event.attacker), named(event.defender), formatNumber(event.damage, language));
        return [{ tone: event.damage === 0 ? 'guard' : event.hp === 0 ? 'wound' : 'strike', text }];
      }
      case 'dodge':
        return [{ tone: 'miss', text: vary('dodge', words.dodge(named(event.attacker), named(event.defender))) }];
      case 'fall':
        return [{ tone: 'fall', text: vary('fall', words.fall(named(event.fighter))) }];
      case 'victory':
        return [
          { tone: 'victory', text: words.victory(named(itemAt(event.survivors, 0)), event.blows) },
          ...quip('victory', words.victoryQuips),
        ];
      case 'draw':
        return [{ tone: 'warning', text: words.draw[event.cause] }];
    }
  };
}
