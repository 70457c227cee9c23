import type { VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar, Icon } from '../../views/parts.tsx';
import type { Playback } from './playback.ts';
import { liveryOf, type Spot } from './playback.ts';

interface ActorProps {
  readonly playback: Playback;
  readonly spot: Spot;
  /** Where the other party to the last blow stands, if this fighter gave it or took it. */
  readonly foe: Spot | undefined;
}

/** One fighter on the field, acting out its part in the last blow. */
export function Actor({ playback, spot, foe }: ActorProps): VNode {
  const { language, say } = useLanguage();
  const { strike, end, blows } = playback;
  const fighter = itemAt(playback.fighters, spot.fighter);
  const { hp } = fighter;
  const share = hp / fighter.maxHp;
  const isCrowned = end?.type === 'victory' && hp > 0;
  const part = foe && strike && (strike.attacker === spot.fighter ? 'lunge' : strike.type);
  const { x, y } = isCrowned && !fighter.side ? { x: 50, y: 60 } : spot;
  const name = nameIn(fighter.name, language);
  const style = {
    '--longest-word': Math.max(...name.split(/[ -]/).map((word) => word.length)),
    '--x': `${x}%`,
    top: `${y}%`,
    '--depth': Math.round(y),
    '--facing': (foe && !end ? foe.x : 50.1) >= x ? 1 : -1,
    '--reach-x': `${(foe?.x ?? x) - spot.x}cqw`,
    '--reach-y': `${(foe?.y ?? y) - spot.y}cqh`,
  };
  const state = isCrowned ? 'crowned' : hp === 0 ? 'fallen' : 'standing';
  return (
    <li class="actor" data-state={state} data-part={part} style={style}>
      {/* A new key starts the animation again. */}
      <div key={part ? blows : 'rest'} class="actor-stage" aria-hidden="true">
        <div class="actor-body">
          <Figure classId={fighter.class} look={fighter.look} livery={liveryOf(fighter, spot.fighter)} />
        </div>
        {isCrowned && <Icon name="game-icons:crown" />}
        {!end && part === 'blow' && strike?.type === 'blow' && (
          <span class="floater">−{formatNumber(strike.damage, language)}</span>
        )}
        {part === 'dodge' && <span class="floater">{say({ ru: 'мимо!', en: 'miss!' })}</span>}
      </div>
      <div class="plate">
        <span class="name" title={name}>
          {name}
        </span>
        <Bar share={share} colour={share > 0.5 ? 'green' : share > 0.25 ? 'gold' : 'red'} />
        <span class="plate-hp">
          <span class="visually-hidden">{say({ ru: 'здоровье', en: 'hp' })} </span>
          {formatNumber(hp, language, 0)}
        </span>
      </div>
    </li>
  );
}
