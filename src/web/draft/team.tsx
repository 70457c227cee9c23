import type { VNode } from 'preact';
import type { Side } from '../../engine/game.ts';
import { itemAt, range, sum } from '../../engine/lists.ts';
import type { Stats } from '../../games/arena/types.ts';
import { FIGHTER_PICKS, teamOf } from '../../games/draft/rules.ts';
import type { DraftState } from '../../games/draft/types.ts';
import { FighterFace } from '../../views/arena/cards.tsx';
import { StatLine } from '../../views/arena/stats.tsx';
import { Icon } from '../../views/icon.tsx';
import { useLanguage } from '../../views/language.ts';
import { liveryOf } from '../arena/formation.ts';
import { TEAM_NAMES } from './words.ts';

interface TeamProps {
  readonly state: DraftState;
  readonly side: Side;
  /** Turns a fighter's card into something to press, or leaves it as it is. */
  readonly offer?: (fighter: number, face: VNode) => VNode | undefined;
}

function totalsOf(team: readonly Stats[]): Stats {
  const total = (stat: keyof Stats): number => sum(team.map((fighter) => fighter[stat]));
  const protection = Math.round((total('protection') / Math.max(1, team.length)) * 100) / 100;
  return { hp: total('hp'), attack: total('attack'), protection };
}

export function Team({ state, side, offer }: TeamProps): VNode {
  const { say } = useLanguage();
  const team = teamOf(state, side);
  return (
    <section class="team" data-side={side} data-turn={state.turns[0] === side}>
      <header>
        <h2>{say(TEAM_NAMES[side])}</h2>
        <p title={say({ ru: 'Всего; защита — в среднем', en: 'In all; the protection is an average' })}>
          <StatLine stats={totalsOf(team.map((index) => itemAt(state.fighters, index)))} />
        </p>
      </header>
      <ul>
        {team.map((index) => {
          const fighter = itemAt(state.fighters, index);
          const face = <FighterFace fighter={fighter} livery={liveryOf(fighter, index)} />;
          return <li key={index}>{offer?.(index, face) ?? <div class="card">{face}</div>}</li>;
        })}
        {range(FIGHTER_PICKS / 2 - team.length).map((slot) => (
          <li key={`vacant ${slot}`} class="vacant">
            <Icon name="game-icons:visored-helm" /> {say({ ru: 'место свободно', en: 'vacant' })}
          </li>
        ))}
      </ul>
    </section>
  );
}
