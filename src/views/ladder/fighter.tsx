import type { VNode } from 'preact';
import { formatCount } from '../../engine/format.ts';
import { CLASSES } from '../../games/arena/classes.ts';
import { StatLine } from '../arena/stats.tsx';
import { useLanguage } from '../language.ts';
import { PageTitle } from '../page-title.tsx';
import { CLASS_LOOKS, Portrait, withClass } from './heraldry.tsx';
import { HistoryTable } from './history.tsx';
import { FightButton, LinkField } from './parts.tsx';
import { PATHS, recoveryLink } from './paths.ts';
import type { History, Profile } from './types.ts';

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
