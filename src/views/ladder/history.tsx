import type { VNode } from 'preact';
import { useLanguage } from '../language.ts';
import { Change, Moment } from './parts.tsx';
import { PATHS } from './paths.ts';
import type { History } from './types.ts';

export function HistoryTable({ id, history, isLatest }: { id: number; history: History; isLatest: boolean }): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel stack">
      <h2>{say({ ru: 'Послужной список', en: 'Battles fought' })}</h2>
      <table class="past">
        <thead>
          <tr>
            <th>{say({ ru: 'Место', en: 'Place' })}</th>
            <th>{say({ ru: 'Бой', en: 'Battle' })}</th>
            <th class="number">{say({ ru: 'Рейтинг', en: 'Rating' })}</th>
          </tr>
        </thead>
        <tbody>
          {history.battles.map((battle) => (
            <tr key={battle.id}>
              <td>
                <span class={`medal medal-${battle.place}`}>{battle.place}</span>
              </td>
              <td>
                <a href={PATHS.battle(battle.id)}>{say({ ru: `Бой ${battle.id}`, en: `Battle ${battle.id}` })}</a>{' '}
                <small class="muted">
                  <Moment at={battle.foughtAt} />
                  {!battle.challenger && say({ ru: ', по чужому вызову', en: ', challenged by another' })}
                </small>
              </td>
              <td class="number">
                {battle.rating} <Change by={battle.change} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {(!isLatest || history.next !== null) && (
        <nav class="pager" aria-label={say({ ru: 'Страницы списка', en: 'Pages of battles' })}>
          {!isLatest && <a href={PATHS.fighter(id)}>{say({ ru: 'К последним боям', en: 'Latest battles' })}</a>}
          {history.next !== null && (
            <a href={`${PATHS.fighter(id)}?before=${history.next}`} rel="next">
              {say({ ru: 'Более ранние', en: 'Earlier battles' })}
            </a>
          )}
        </nav>
      )}
    </section>
  );
}
