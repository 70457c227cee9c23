import type { VNode } from 'preact';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { AbilityId } from '../../games/arena/rules/abilities.ts';
import { AbilityIcon, abilityStyle } from '../../views/arena/abilities.tsx';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Bar, Icon } from '../../views/parts.tsx';
import { Cues } from './cues.tsx';
import type { Spot } from './formation.ts';
import type { Playback } from './playback.ts';
import { Pennant } from './teams.tsx';

/** What lasts from one blow to the next. */
function statesOf({ fighters, doses, revived }: Playback, index: number): [AbilityId, Localized][] {
  const { hp, maxHp, rage, revive } = itemAt(fighters, index);
  const states: [AbilityId, Localized][] = [];
  if (hp === 0) return states;
  if (doses.has(index)) states.push(['poison', { ru: 'под действием яда', en: 'poisoned' }]);
  if (rage && 2 * hp <= maxHp) states.push(['rage', { ru: 'в ярости', en: 'raging' }]);
  if (revive && !revived.has(index)) states.push(['revive', { ru: 'может воскреснуть', en: 'can still revive' }]);
  return states;
}

function Plate({ playback, index }: { playback: Playback; index: number }): VNode {
  const { language, say } = useLanguage();
  const fighter = itemAt(playback.fighters, index);
  const team = playback.teamOf[index];
  const name = nameIn(fighter.name, language);
  const share = fighter.hp / fighter.maxHp;
  return (
    <div class="plate" style={{ '--longest-word': Math.max(...name.split(/[ -]/).map((word) => word.length)) }}>
      <span class="name" title={name}>
        {name}
      </span>
      {team && <Pennant team={team} />}
      {team && <span class="visually-hidden"> ({say(team.name)}) </span>}
      <Bar share={share} colour={share > 0.5 ? 'green' : share > 0.25 ? 'gold' : 'red'} />
      <span class="plate-hp">
        <span class="visually-hidden">{say({ ru: 'здоровье', en: 'hp' })} </span>
        {formatNumber(fighter.hp, language, 0)}
      </span>
      <span class="states">
        {statesOf(playback, index).map(([id, text]) => (
          <span key={id} data-lasting={id} style={abilityStyle(id)} title={say(text)}>
            <AbilityIcon id={id} />
            <span class="visually-hidden">, {say(text)}</span>
          </span>
        ))}
      </span>
    </div>
  );
}

interface ActorProps {
  readonly playback: Playback;
  readonly spot: Spot;
  readonly spots: readonly Spot[];
}

/** One fighter on the field, acting out its part in the last step. */
export function Actor({ playback, spot, spots }: ActorProps): VNode {
  const { language, say } = useLanguage();
  const { step, end, blows, liveries, teamOf } = playback;
  const { strike } = step;
  const index = spot.fighter;
  const fighter = itemAt(playback.fighters, index);
  const rival = index === strike?.attacker ? strike.defender : index === strike?.defender && strike.attacker;
  const foe = spots.find((other) => other.fighter === rival);
  const cues = step.cues.filter((cue) => cue.fighter === index);
  const part =
    foe && strike ? (strike.attacker === index ? 'lunge' : strike.type) : cues.length > 0 ? 'aside' : undefined;
  const isCrowned = end?.type === 'victory' && fighter.hp > 0;
  const isChampion = isCrowned && !fighter.side && !teamOf[index] && !spot.isFixed;
  const { x, y } = isChampion ? { x: 50, y: 60 } : spot;
  const style = {
    '--x': `${x}%`,
    top: `${y}%`,
    '--depth': Math.round(y),
    '--facing': (foe && !end ? foe.x : 50.1) >= x ? 1 : -1,
    '--reach-x': `${(foe?.x ?? x) - spot.x}cqw`,
    '--reach-y': `${(foe?.y ?? y) - spot.y}cqh`,
    '--changes-at': step.changes.get(index),
    '--drops-at': step.drops.get(index),
    '--rises-at': cues.find(({ type }) => type === 'revive')?.at,
  };
  const state = isCrowned ? 'crowned' : fighter.hp === 0 ? 'fallen' : 'standing';
  const drop = step.falls.has(index) ? 'falls' : step.drops.has(index) ? 'rises' : undefined;
  return (
    <li
      class={isChampion ? 'actor champion' : 'actor'}
      data-state={state}
      data-part={part}
      data-drop={drop}
      style={style}
    >
      {/* A new key starts the animation again. */}
      <div key={part ? blows : 'rest'} class="actor-stage" aria-hidden="true">
        <div class="actor-body">
          <Figure classId={fighter.class} look={fighter.look} livery={liveries[index]} />
        </div>
        {isCrowned && <Icon name="game-icons:crown" />}
        {!end && part === 'blow' && strike?.type === 'blow' && (
          <span class={strike.crit ? 'floater critical' : 'floater'}>−{formatNumber(strike.damage, language)}</span>
        )}
        {!end && part === 'dodge' && (
          <span class="floater" style={abilityStyle('dodge')}>
            <AbilityIcon id="dodge" />
            {say({ ru: 'мимо!', en: 'miss!' })}
          </span>
        )}
        {cues.length > 0 && <Cues cues={cues} spot={spot} spots={spots} />}
      </div>
      <Plate playback={playback} index={index} />
    </li>
  );
}
