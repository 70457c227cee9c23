import type { VNode } from 'preact';
import { countEn, countRu, formatCount } from '../../engine/format.ts';
import { CLASSES } from '../../games/arena/classes.ts';
import { Figure } from '../arena/figure.tsx';
import { useLanguage } from '../language.ts';
import { BranchLinks } from '../navigation.tsx';
import { Icon, PageTitle } from '../parts.tsx';
import { PLACES } from '../places.ts';
import { Crest, FighterLink, Stable } from './parts.tsx';
import { PATHS } from './paths.ts';
import type { LadderPage, RankedFighter } from './schemas.ts';

const PODIUM_STEPS = 3;

interface StandingsProps {
  readonly ladder: LadderPage;
  readonly stable: readonly RankedFighter[];
}

function Pager({ page, pages }: LadderPage): VNode | null {
  const { say } = useLanguage();
  if (pages === 1) return null;
  const shown = [...new Set([1, page - 1, page, page + 1, pages])].filter((number) => number >= 1 && number <= pages);
  return (
    <nav class="pager" aria-label={say({ ru: 'Страницы рейтинга', en: 'Pages of the ladder' })}>
      {shown.flatMap((number) => [
        number > 1 && !shown.includes(number - 1) && <span key={-number}>…</span>,
        <a key={number} href={PATHS.ladder(number)} aria-current={number === page ? 'page' : undefined}>
          {number}
        </a>,
      ])}
    </nav>
  );
}

/** Only a picture: the table below it says the same. */
function Podium({ page, fighters }: LadderPage): VNode | null {
  if (page > 1 || fighters.length < PODIUM_STEPS) return null;
  return (
    <div class="podium" aria-hidden="true">
      {fighters.slice(0, PODIUM_STEPS).map(({ id, name, class: classId, rank }) => (
        <div key={id} data-rank={rank}>
          <span class="name">{name}</span>
          <Figure classId={classId} />
          <span class="podium-step">
            <span class={`medal medal-${rank}`}>{rank}</span>
          </span>
        </div>
      ))}
    </div>
  );
}

function Rows({ ladder, stable }: StandingsProps): VNode {
  const { language, say } = useLanguage();
  return (
    <table class="standings">
      <thead>
        <tr>
          <th>{say({ ru: '№', en: 'No.' })}</th>
          <th>{say({ ru: 'Боец', en: 'Fighter' })}</th>
          <th class="number">{say({ ru: 'Рейтинг', en: 'Rating' })}</th>
          <th class="number roomy">{say({ ru: 'Бои', en: 'Battles' })}</th>
          <th class="number roomy">{say({ ru: 'Победы', en: 'Wins' })}</th>
        </tr>
      </thead>
      <tbody>
        {ladder.fighters.map(({ id, name, class: classId, rank, rating, battles, wins }) => (
          <tr key={id}>
            <td>
              <span class={`medal medal-${rank}`}>{rank}</span>
            </td>
            <td>
              <div class="who">
                <Crest of={classId} />
                <p>
                  <FighterLink id={id} name={name} /> <small class="muted">{say(CLASSES[classId].label)}</small>{' '}
                  {stable.some((own) => own.id === id) && (
                    <span class="badge own">{say({ ru: 'ваш', en: 'yours' })}</span>
                  )}
                </p>
              </div>
            </td>
            <td class="number">
              <strong>{rating}</strong>
            </td>
            <td class="number roomy">{formatCount(battles, language)}</td>
            <td class="number roomy">{formatCount(wins, language)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ ladder, stable }: StandingsProps): VNode {
  const { say } = useLanguage();
  return (
    <>
      <PageTitle title={say(PLACES.ladder.title)}>
        {say({
          ru: `В строю ${countRu(ladder.total, 'боец', 'бойца', 'бойцов')}`,
          en: `${countEn(ladder.total, 'fighter')} in the lists`,
        })}
      </PageTitle>
      <p class="modes">
        <BranchLinks of="ladder" />
      </p>
      <div class="spread">
        <div class="panel stack">
          <Podium {...ladder} />
          {ladder.total > 0 ? (
            <Rows ladder={ladder} stable={stable} />
          ) : (
            <div class="placard">
              <Icon name={PLACES.ladder.icon} />
              <p>
                {say({
                  ru: 'Пока никого. Первое место свободно!',
                  en: 'Nobody yet. First place is there for the taking!',
                })}
              </p>
            </div>
          )}
          <Pager {...ladder} />
        </div>
        <div class="stack">
          <Stable fighters={stable} />
          <section class="panel stack">
            <h2>{say({ ru: 'Как подняться', en: 'How to climb' })}</h2>
            <p>
              {say({
                ru: 'Рейтинг растёт, когда боец держится дольше соперников, и чем они сильнее, тем быстрее. Новичку на слово не верят: нужно несколько боёв, чтобы доказать, что ему не просто повезло.',
                en: 'A rating grows when a fighter outlasts others, and faster when they are strong. A newcomer needs a few battles to show that it was not just luck.',
              })}
            </p>
            <a class="button" href={PLACES.fighter.path}>
              <Icon name={PLACES.fighter.icon} />
              {say({ ru: 'Создать бойца', en: 'Make a fighter' })}
            </a>
          </section>
        </div>
      </div>
    </>
  );
}
