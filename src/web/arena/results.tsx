import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../engine/format.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import { classLabel } from '../../games/arena/classes.ts';
import { type Standing, standingsOf } from '../../games/arena/standings.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Paged } from '../kit/paged.tsx';
import { liveryOf } from './formation.ts';
import type { Playback } from './playback.ts';

function Row({ playback, standing }: { playback: Playback; standing: Standing }): VNode {
  const { language } = useLanguage();
  const fighter = itemAt(playback.fighters, standing.fighter);
  return (
    <tr>
      <td class="number">
        <span class={`medal medal-${standing.place}`}>{standing.place}</span>
      </td>
      <th scope="row">
        <Figure classId={fighter.class} livery={liveryOf(fighter, standing.fighter)} />
        <span class="name">
          {nameIn(fighter.name, language)} <small class="muted">{classLabel(fighter.class, language)}</small>
        </span>
      </th>
      <td class="number">{formatNumber(standing.damage, language, 0)}</td>
      <td class="number">{standing.knockouts}</td>
    </tr>
  );
}

/** The standings of a battle that is over. */
export function Results({ playback }: { playback: Playback }): VNode {
  const { say } = useLanguage();
  const standings = useMemo(() => standingsOf(playback.entrants, playback.history), [playback]);
  return (
    <section class="panel results">
      <h2>{say({ ru: 'Итоги', en: 'Standings' })}</h2>
      <Paged items={standings} size={40} nameOf={({ fighter }) => itemAt(playback.fighters, fighter).name}>
        {(page) => (
          <table>
            <thead>
              <tr>
                <th class="number">{say({ ru: 'Место', en: 'Place' })}</th>
                <th>{say({ ru: 'Боец', en: 'Fighter' })}</th>
                <th class="number">{say({ ru: 'Урон', en: 'Damage' })}</th>
                <th class="number">{say({ ru: 'Выбито', en: 'KOs' })}</th>
              </tr>
            </thead>
            <tbody>
              {page.map((standing) => (
                <Row key={standing.fighter} playback={playback} standing={standing} />
              ))}
            </tbody>
          </table>
        )}
      </Paged>
    </section>
  );
}
