import type { VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import { ABILITIES } from '../../games/arena/rules/abilities.ts';
import { AbilityIcon, abilityStyle } from '../../views/arena/abilities.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { Spot } from './formation.ts';
import type { Cue } from './step.ts';

/** What stands before the amount. A cue without a sign shows its ability's name. */
const SIGNS: Readonly<Record<Cue['type'], '+' | '−' | undefined>> = {
  rage: undefined,
  crit: undefined,
  pierce: undefined,
  poisoned: undefined,
  drain: '+',
  mend: '+',
  revive: '+',
  heal: '+',
  thorns: '−',
  poison: '−',
  hurt: '−',
};

function CueIcon({ cue: { ability, type } }: { cue: Cue }): VNode {
  if (ability) return <AbilityIcon id={ability} />;
  return <Icon name={type === 'heal' ? 'game-icons:hearts' : 'game-icons:broken-heart'} />;
}

interface CuesProps {
  readonly cues: readonly Cue[];
  /** Whose they are, and where everyone stands. */
  readonly spot: Spot;
  readonly spots: readonly Spot[];
}

/** Each cue is a large sign that flies and is gone, and a label that stays until the next blow. */
export function Cues({ cues, spot, spots }: CuesProps): VNode {
  const { language, say } = useLanguage();
  return (
    <div class="cues">
      {cues.map((cue, index) => {
        const { type, ability, amount = 0, at } = cue;
        const from = spots.find(({ fighter }) => fighter === cue.from) ?? spot;
        const style = {
          ...(ability && abilityStyle(ability)),
          '--at': at,
          '--from-x': `${from.x - spot.x}cqw`,
          '--from-y': `${from.y - spot.y}cqh`,
        };
        const sign = SIGNS[type];
        return (
          <div key={index} class="cue" data-cue={type} style={style}>
            <CueIcon cue={cue} />
            <span class="cue-label">
              <CueIcon cue={cue} />{' '}
              {sign
                ? sign + formatNumber(amount, language, amount < 1 ? 2 : 1)
                : ability && say(ABILITIES[ability].label)}
            </span>
          </div>
        );
      })}
    </div>
  );
}
