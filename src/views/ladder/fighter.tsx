import type { VNode } from 'preact';
import { formatCount } from '../../engine/format.ts';
import { CLASSES } from '../../games/arena/classes.ts';
import { StatLine } from '../arena/stats.tsx';
import { useLanguage } from '../language.ts';
import { PageTitle } from '../parts.tsx';
import { withClass } from './build-sheet.tsx';
import { Change, CLASS_LOOKS, FightButton, LinkField, Moment, Portrait } from './parts.tsx';
import { PATHS, recoveryLink } from './paths.ts';
import type { History, Profile } from './schemas.ts';

function HistoryTable({ id, history, isLatest }: { id: number; history: History; isLatest: boolean }): VNode {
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

interface FighterProps {
  readonly fighter: Profile;
  readonly history: History;
  readonly isLatest: boolean;
  readonly origin: string;
}

function Summary({ fighter }: { fighter: Profile }): VNode {
  const { language, say } = useLanguage();
  const figures = [
    { label: { ru: 'место', en: 'rank' }, value: fighter.rank },
    { label: { ru: 'рейтинг', en: 'rating' }, value: fighter.rating },
    { label: { ru: 'бои', en: 'battles' }, value: fighter.battles },
    { label: { ru: 'победы', en: 'wins' }, value: fighter.wins },
  ];
  return (
    <>
      <div class="victor">
        <Portrait of={fighter.class} />
        <div>
          <h2>{say(CLASSES[fighter.class].label)}</h2>
          <p class="muted">{say(CLASS_LOOKS[fighter.class].gift)}</p>
          <StatLine stats={withClass(fighter)} />
        </div>
      </div>
      <dl class="figures">
        {figures.map(({ label, value }) => (
          <div key={label.en}>
            <dt>{say(label)}</dt>
            <dd>{value === null ? '—' : formatCount(value, language)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function OwnerPanel({ id, link }: { id: number; link: string }): VNode {
  const { say } = useLanguage();
  return (
    <section class="panel stack">
      <h2>{say({ ru: 'Только для вас', en: 'For your eyes only' })}</h2>
      <p>
        {say({
          ru: 'Сохраните эту ссылку: она перенесёт бойца на другое устройство и вернёт его, если браузер вас забудет. Она действует один раз, и кто её откроет, тот и станет хозяином.',
          en: 'Keep this link: it moves the fighter to another device, and brings it back if this browser forgets you. It works once, and whoever uses it becomes the owner.',
        })}
      </p>
      <LinkField label={{ ru: 'Ссылка для восстановления', en: 'Recovery link' }} link={link} />
      <details>
        <summary>{say({ ru: 'Отправить на покой', en: 'Retire this fighter' })}</summary>
        <form class="stack" method="post" action={PATHS.retire(id)}>
          <p>
            {say({
              ru: 'Боец навсегда покинет рейтинг. Его страница и бои останутся.',
              en: 'The fighter leaves the ladder for good. Its page and its battles stay.',
            })}
          </p>
          <button type="submit" class="button">
            {say({ ru: 'Да, на покой', en: 'Yes, retire' })}
          </button>
        </form>
      </details>
    </section>
  );
}

export function FighterPage({ fighter, history, isLatest, origin }: FighterProps): VNode {
  const { say } = useLanguage();
  const { id, retired, recoveryKey: key } = fighter;
  return (
    <>
      <PageTitle title={fighter.name}>
        {say({ ru: `Боец №\u00a0${id}`, en: `Fighter no. ${id}` })}
        {retired && say({ ru: ', на покое', en: ', retired' })}
      </PageTitle>
      <div class="columns tops">
        <div class="stack">
          <section class="panel stack">
            <Summary fighter={fighter} />
            {key && <FightButton id={id} label={{ ru: 'В бой!', en: 'Fight!' }} />}
            <LinkField label={{ ru: 'Ссылка для друзей', en: 'Link for friends' }} link={origin + PATHS.fighter(id)} />
          </section>
          {key && <OwnerPanel id={id} link={recoveryLink(origin, id, key)} />}
        </div>
        <HistoryTable id={id} history={history} isLatest={isLatest} />
      </div>
    </>
  );
}
