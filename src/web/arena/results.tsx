import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import { type Standing, standingsOf } from '../../games/arena/standings.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Paged } from '../kit/paged.tsx';
import type { Team } from './muster.ts';
import type { Playback } from './playback.ts';
import { TeamName } from './teams.tsx';

/** A side takes the place of whoever of it lasted longest, and that is its `fighter`. A loner is a side too. */
function sideStandings(standings: readonly Standing[], { teamOf }: Playback): Standing[] {
  const sides = new Map<Team | number, Standing>();
  for (const { fighter, place, damage, knockouts } of standings) {
    const key = teamOf[fighter] ?? fighter;
    const side = sides.get(key) ?? { fighter, place, damage: 0, knockouts: 0 };
    sides.set(key, { ...side, damage: side.damage + damage, knockouts: side.knockouts + knockouts });
  }
  return [...sides.values()].map((side, ahead) => ({ ...side, place: Math.min(side.place, Math.max(2, ahead + 1)) }));
}

interface TableProps {
  readonly rows: readonly Standing[];
  readonly heading: Localized;
  readonly nameOf: (fighter: number) => Name;
  readonly cell: (fighter: number) => VNode;
}

function Table({ rows, heading, nameOf, cell }: TableProps): VNode {
  const { language, say } = useLanguage();
  return (
    <Paged items={rows} size={40} nameOf={({ fighter }) => nameOf(fighter)}>
      {(page) => (
        <table>
          <thead>
            <tr>
              <th class="number">{say({ ru: 'Место', en: 'Place' })}</th>
              <th>{say(heading)}</th>
              <th class="number">{say({ ru: 'Урон', en: 'Damage' })}</th>
              <th class="number">{say({ ru: 'Выбито', en: 'KOs' })}</th>
            </tr>
          </thead>
          <tbody>
            {page.map(({ fighter, place, damage, knockouts }) => (
              <tr key={fighter}>
                <td class="number">
                  <span class={`medal medal-${place}`}>{place}</span>
                </td>
                <th scope="row">{cell(fighter)}</th>
                <td class="number">{formatNumber(damage, language, 0)}</td>
                <td class="number">{knockouts}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Paged>
  );
}

/** The standings of a battle that is over: of the teams, if there are any, and of the fighters. */
export function Results({ playback }: { playback: Playback }): VNode {
  const { language, say } = useLanguage();
  const { fighters, teams, teamOf, winners, liveries } = playback;
  const standings = useMemo(() => standingsOf(playback.entrants, playback.history), [playback]);
  const sides = useMemo(() => teams.length > 0 && sideStandings(standings, playback), [standings]);
  const nameOf = (index: number): Name => itemAt(fighters, index).name;
  const teamCell = (index: number): VNode | undefined => {
    const team = teamOf[index];
    return team && <TeamName team={team} hasWon={team === winners} />;
  };
  const fighterCell = (index: number): VNode => {
    const fighter = itemAt(fighters, index);
    return (
      <>
        <Figure classId={fighter.class} look={fighter.look} livery={liveries[index]} />
        <span class="name">
          {nameIn(fighter.name, language)}{' '}
          <small class="muted">
            {nameIn(classNameOf(fighter), language)} {teamCell(index)}
          </small>
        </span>
      </>
    );
  };
  return (
    <section class="panel results">
      <h2>{say({ ru: 'Итоги', en: 'Standings' })}</h2>
      {sides && (
        <Table
          rows={sides}
          heading={{ ru: 'Команда', en: 'Team' }}
          nameOf={(index) => teamOf[index]?.name ?? nameOf(index)}
          cell={(index) => teamCell(index) ?? fighterCell(index)}
        />
      )}
      <Table rows={standings} heading={{ ru: 'Боец', en: 'Fighter' }} nameOf={nameOf} cell={fighterCell} />
    </section>
  );
}
