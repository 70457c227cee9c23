import type { VNode } from 'preact';
import { countEn, countRu, formatNumber } from '../../engine/format.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import type { Narrator } from '../../engine/narration.ts';
import { arena } from '../../games/arena/game.ts';
import type { BattleEvent } from '../../games/arena/types.ts';
import { Session } from '../../play/session.ts';
import { useLanguage } from '../language.ts';
import { Icon, PageTitle } from '../parts.tsx';
import { PLACES } from '../places.ts';
import { Change, FightButton, FighterLink, LinkField, Moment, Portrait } from './parts.tsx';
import { PATHS } from './paths.ts';
import { Armoury, FighterName, Roster } from './roster.tsx';
import type { RankedFighter, StoredBattle } from './schemas.ts';

interface BattleProps {
  readonly battle: StoredBattle;
  /** The visitor's own fighters, whether or not they fought here. */
  readonly stable: readonly RankedFighter[];
  readonly origin: string;
}

export function battleTitle({ id, participants }: StoredBattle): Localized {
  return participants.length > 0
    ? { ru: `Бой ${id}`, en: `Battle ${id}` }
    : { ru: `Случайный бой ${id}`, en: `Random battle ${id}` };
}

function Verdict({ battle, end }: { battle: StoredBattle; end: BattleEvent | undefined }): VNode {
  const { say } = useLanguage();
  if (end?.type !== 'victory') return <h2>{say({ ru: 'Ничья', en: 'A draw' })}</h2>;
  const seat = itemAt(end.survivors, 0);
  const winner = itemAt(battle.record.setup.fighters, seat);
  return (
    <div class="victor">
      <Portrait of={winner.class} />
      <div>
        <h2>
          {say({ ru: 'Побеждает ', en: 'The winner is ' })}
          <FighterName fighter={winner} entry={battle.participants.find((entry) => entry.seat === seat)} />
        </h2>
        <p class="muted">
          {say({
            ru: `Бой занял ${countRu(end.blows, 'удар', 'удара', 'ударов')}.`,
            en: `The battle took ${countEn(end.blows, 'blow')}.`,
          })}
        </p>
      </div>
    </div>
  );
}

/** A battle has ten places. */
function ordinal(place: number): string {
  return ['1st', '2nd', '3rd'][place - 1] ?? `${place}th`;
}

function OwnResults({ battle, stable }: Omit<BattleProps, 'origin'>): VNode {
  const { say } = useLanguage();
  const size = battle.record.setup.fighters.length;
  return (
    <>
      {battle.participants.map(({ fighter, place, rating, change }) => {
        const own = stable.find(({ id }) => id === fighter);
        return (
          own && (
            <div key={own.id} class="notice row">
              <p>
                {say({ ru: 'Ваш боец ', en: 'Your fighter ' })}
                <FighterLink id={own.id} name={own.name} />
                {say({
                  ru: ` занимает ${place}-е место из ${size}. Рейтинг: ${rating} `,
                  en: ` finishes ${ordinal(place)} of ${size}. Rating: ${rating} `,
                })}
                <Change by={change} />
              </p>
              {!own.retired && <FightButton id={own.id} label={{ ru: 'Ещё бой!', en: 'Fight again!' }} />}
            </div>
          )
        );
      })}
    </>
  );
}

function lifeLeft(hp: number, language: Language): string {
  return language === 'ru' ? `здоровье: ${formatNumber(hp, 'ru')}` : `${formatNumber(hp, 'en')} left`;
}

function Chronicle({ events, narrate }: { events: readonly BattleEvent[]; narrate: Narrator<BattleEvent> }): VNode {
  const { language } = useLanguage();
  return (
    <ol class="annals">
      {events.flatMap((event) =>
        narrate(event).map(({ tone, text }) => (
          <li key={text} class={`tone-${tone}`}>
            <span>{text}</span> {event.type === 'blow' && <small>{lifeLeft(event.hp, language)}</small>}
          </li>
        )),
      )}
    </ol>
  );
}

/** A stored battle, whole in the HTML: its winner, its roster and every blow. */
export function BattlePage({ battle, stable, origin }: BattleProps): VNode {
  const { language, say } = useLanguage();
  const { id, record } = battle;
  const session = Session.resume(arena, record).restarted();
  const events = session.advance();
  return (
    <>
      <PageTitle title={say(battleTitle(battle))}>
        <Moment at={battle.foughtAt} /> · {say({ ru: 'код игры', en: 'seed' })} <code>{record.seed}</code>
      </PageTitle>
      <div class="stack">
        <section class="panel stack">
          <div class="headline">
            <Verdict battle={battle} end={events.at(-1)} />
            <div class="row">
              <a class="button" href={PATHS.watch(id)}>
                <Icon name="game-icons:play-button" />
                {say({ ru: 'Смотреть бой', en: 'Watch the battle' })}
              </a>
              {battle.participants.length === 0 && (
                <a class="button primary" href={PLACES.random.path} rel="nofollow">
                  <Icon name={PLACES.random.icon} />
                  {say({ ru: 'Другой бой', en: 'Another battle' })}
                </a>
              )}
            </div>
          </div>
          <OwnResults battle={battle} stable={stable} />
        </section>
        <div class="columns tops">
          <section class="panel stack">
            <h2>{say({ ru: 'Бойцы', en: 'Fighters' })}</h2>
            <Roster battle={battle} events={events} stable={stable} />
            <Armoury things={record.setup.things} />
            <LinkField
              label={{ ru: 'Ссылка на этот бой', en: 'Link to this battle' }}
              link={origin + PATHS.battle(id)}
            />
            <p>
              <a class="button quiet" href={PATHS.record(id)} download>
                <Icon name="game-icons:scroll-unfurled" />
                {say({ ru: 'Скачать запись', en: 'Download record' })}
              </a>
            </p>
          </section>
          <section class="panel">
            <h2>{say({ ru: 'Летопись', en: 'Chronicle' })}</h2>
            <Chronicle events={events} narrate={session.narrator(language)} />
          </section>
        </div>
      </div>
    </>
  );
}
