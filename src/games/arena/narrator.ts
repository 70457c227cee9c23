import { formatList, formatNumber } from '../../engine/format.ts';
import type { Language } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { type Line, type Narrator, teller } from '../../engine/narration.ts';
import type { Random } from '../../engine/random.ts';
import type { AbilityId } from './rules/abilities.ts';
import type { BattleEvent, Effect } from './types.ts';
import { en, FLOURISHES, ru } from './words.ts';

const EFFECTS: Readonly<Record<Effect['type'], Pick<Line, 'tone'> & { readonly mark?: AbilityId }>> = {
  drain: { tone: 'heal', mark: 'drain' },
  thorns: { tone: 'wound', mark: 'thorns' },
  poisoned: { tone: 'wound', mark: 'poison' },
  poison: { tone: 'wound', mark: 'poison' },
  mend: { tone: 'heal', mark: 'mend' },
  revive: { tone: 'heal', mark: 'revive' },
  heal: { tone: 'heal' },
  hurt: { tone: 'wound' },
};

const MOST_SURVIVORS_NAMED = 10;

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
        const striker = named(event.attacker);
        const text = words.blow(striker, named(event.defender), formatNumber(event.damage, language));
        const flourishes = FLOURISHES.filter((mark) => event[mark]);
        return [
          ...flourishes.map((mark): Line => ({ tone: 'strike', text: words.flourish[mark](striker), mark })),
          { tone: event.damage === 0 ? 'guard' : event.hp === 0 ? 'wound' : 'strike', text },
        ];
      }
      case 'dodge':
        return [{ tone: 'miss', text: vary('dodge', words.dodge(named(event.attacker), named(event.defender))) }];
      case 'fall':
        return [{ tone: 'fall', text: vary('fall', words.fall(named(event.fighter))) }];
      case 'fatigue':
        return [{ tone: 'warning', text: words.fatigue }];
      case 'victory': {
        const { team, survivors, blows } = event;
        const text =
          team === undefined
            ? words.victory(named(itemAt(survivors, 0)), blows)
            : words.teamVictory(team, formatList(survivors.map(named), language, MOST_SURVIVORS_NAMED), blows);
        return [{ tone: 'victory', text }, ...quip('victory', words.victoryQuips)];
      }
      case 'draw':
        return [{ tone: 'warning', text: words.draw[event.cause] }];
      default: {
        const { type, fighter, by, amount } = event;
        const doer = by === fighter ? undefined : named(by);
        return [{ ...EFFECTS[type], text: words.effect[type](named(fighter), formatNumber(amount, language), doer) }];
      }
    }
  };
}
