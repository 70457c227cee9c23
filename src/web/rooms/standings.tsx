import './standings.css';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatList, formatNumber } from '../../engine/format.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { pointsText } from '../../games/tournament/narrator.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { Board, SeatView, TournamentPlayer } from '../../views/rooms/schemas.ts';
import { wantsNoMotion } from '../kit/screen.ts';

const MOVE_MS = 1400;
/** A gap of this many points between what was won and what was expected gets a mark. */
const NOTABLE_LUCK = 1;
const PODIUM = { places: 3, mostOnAStep: 3 };

/** A name, and a mark if no person is behind it. */
export function SeatName({ seat }: { seat: SeatView }): VNode {
  const { say } = useLanguage();
  const mark = seat.isComputer ? { ru: 'компьютер', en: 'computer' } : { ru: 'нет на месте', en: 'away' };
  return (
    <span class="seat-name" title={seat.name}>
      <span class="name">{seat.name}</span>
      {(seat.isComputer || seat.isAway) && (
        <span title={say(mark)}>
          <Icon name={seat.isComputer ? 'game-icons:cog' : 'game-icons:exit-door'} />
          <span class="visually-hidden"> ({say(mark)})</span>
        </span>
      )}
    </span>
  );
}

/** Names a player by id, as the host has left the name. */
export function useNames(players: readonly SeatView[]): (id: number) => string {
  const { say } = useLanguage();
  return (id) =>
    players.find((player) => player.id === id)?.name ?? say({ ru: 'Выбывший игрок', en: 'A removed player' });
}

function luckOf({ points, expected }: TournamentPlayer): number {
  return Math.round((points - (expected ?? points)) * 10) / 10;
}

function signed(value: number, language: Language): string {
  return (value > 0 ? '+' : value < 0 ? '−' : '') + formatNumber(Math.abs(value), language);
}

/** Slides each row from where it stood in the last order. */
function useSliding(whole: RefObject<HTMLElement | null>, order: readonly number[]): void {
  const last = useRef(order);
  useLayoutEffect(() => {
    const earlier = last.current;
    last.current = order;
    if (earlier === order || wantsNoMotion()) return;
    const rows = [...(whole.current?.querySelectorAll('tbody tr') ?? [])];
    for (const row of rows) for (const slide of row.getAnimations()) slide.finish();
    const slots = rows.map((row) => row.getBoundingClientRect());
    rows.forEach((row, index) => {
      const [from, to] = [slots[earlier.indexOf(order[index] ?? 0)] ?? slots.at(-1), slots[index]];
      if (!from || !to || from === to) return;
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, 'none'];
      // Those who climb pass in front.
      const zIndex = String(rows.length - index);
      row.animate({ transform, zIndex: [zIndex, zIndex] }, { duration: MOVE_MS, easing: 'ease-in-out' });
    });
  }, [order.join()]);
}

function Climb({ places }: { places: number }): VNode | null {
  const { say } = useLanguage();
  if (places === 0) return null;
  return (
    <span class={places > 0 ? 'gain' : 'loss'}>
      <span aria-hidden="true">{places > 0 ? '▲' : '▼'}</span>
      <span class="visually-hidden">
        {say(places > 0 ? { ru: 'вверх на ', en: 'up ' } : { ru: 'вниз на ', en: 'down ' })}
      </span>
      {Math.abs(places)}
    </span>
  );
}

function Luck({ points }: { points: number }): VNode {
  const { language } = useLanguage();
  if (Math.abs(points) < NOTABLE_LUCK) return <>{signed(points, language)}</>;
  return (
    <strong class={points > 0 ? 'gain' : 'loss'}>
      <Icon name={points > 0 ? 'game-icons:sun' : 'game-icons:raining'} />
      {signed(points, language)}
    </strong>
  );
}

const TIE_BREAK: Localized = {
  ru: 'При равных очках решают очки соперников, затем победы в поединках.',
  en: "Ties go by the opponents' points, then by duels won.",
};

function LuckNote({ players }: Pick<Board, 'players'>): VNode {
  const { language, say } = useLanguage();
  const extremes = [
    { sign: 1, label: { ru: 'Больше всех повезло', en: 'Luckiest' } },
    { sign: -1, label: { ru: 'Меньше всех повезло', en: 'Unluckiest' } },
  ].map(({ sign, label }) => {
    const luck = sign * Math.max(0, ...players.map((player) => sign * luckOf(player)));
    const names = players.filter((player) => luckOf(player) === luck).map(({ name }) => name);
    return luck === 0 ? '' : ` ${say(label)}: ${formatList(names, language, 1)} (${signed(luck, language)}).`;
  });
  const isTieBroken = players.some((one) =>
    players.some(({ points, place }) => points === one.points && place !== one.place),
  );
  return (
    <p class="luck-note name">
      {say({
        ru: '«В среднем» — столько очков обычно приносит такой выбор против тех же соперников. Остальное\u00a0— удача.',
        en: '“Expected” is what the same picks win on average against the same opponents. The rest is luck.',
      })}
      <br />
      {extremes}
      {isTieBroken && ` ${say(TIE_BREAK)}`}
    </p>
  );
}

interface StandingsProps {
  readonly board: Board;
  readonly you?: number | null | undefined;
  /** As it was before the last round, so that it does not spoil a match that is still playing. */
  readonly isBefore?: boolean;
  /** In how many parts, side by side. */
  readonly columns?: number;
  /** Only so many of the best. */
  readonly most?: number;
}

export function Standings({ board, you, isBefore = false, columns = 1, most }: StandingsProps): VNode {
  const { language, say } = useLanguage();
  const whole = useRef<HTMLDivElement>(null);
  // The order among equals would give the result away too.
  const ranked = isBefore
    ? board.players.toSorted((a, b) => a.before.place - b.before.place || a.id - b.id)
    : board.players;
  useSliding(
    whole,
    ranked.map(({ id }) => id),
  );
  const shown = ranked.slice(0, most);
  const height = Math.ceil(shown.length / columns);
  const fought = board.rounds.length - Number(isBefore);
  const hasLuck = !isBefore && shown.some(({ expected }) => expected !== null);
  const hasClimbs = !isBefore && fought > 1 && board.tournament.stage === 'result';
  const number = (value: number): string => formatNumber(value, language);

  const rowOf = (player: TournamentPlayer): VNode => {
    const { place, points } = isBefore ? player.before : player;
    return (
      <tr key={player.id} aria-current={player.id === you || undefined}>
        <td>
          <span class={points > 0 ? `medal medal-${place}` : 'medal'}>{fought > 0 ? place : '–'}</span>
        </td>
        <th scope="row">
          <span class="score-name">
            <SeatName seat={player} />
            {player.id === you && <small>{say({ ru: '(вы)', en: '(you)' })}</small>}
            {hasClimbs && <Climb places={player.before.place - place} />}
          </span>
        </th>
        <td class="number score-points">{number(points)}</td>
        {hasLuck && <td class="number">{number(player.expected ?? 0)}</td>}
        {hasLuck && (
          <td class="number">
            <Luck points={luckOf(player)} />
          </td>
        )}
        <td class="number tie-break">{!isBefore && number(player.opponentsPoints)}</td>
        <td class="number tie-break">{!isBefore && player.duelsWon}</td>
      </tr>
    );
  };

  return (
    <div ref={whole} class={hasLuck ? 'scores with-luck' : 'scores'}>
      <div class="score-parts">
        {range(columns).map((part) => (
          <div key={part}>
            <table aria-label={say({ ru: 'Таблица', en: 'Standings' }) + (part > 0 ? ` ${part + 1}` : '')}>
              <thead>
                <tr>
                  <th>{say({ ru: '№', en: 'No.' })}</th>
                  <th>{say({ ru: 'Игрок', en: 'Player' })}</th>
                  <th class="number">{say({ ru: 'Очки', en: 'Points' })}</th>
                  {hasLuck && <th class="number">{say({ ru: 'В среднем', en: 'Expected' })}</th>}
                  {hasLuck && <th class="number">{say({ ru: 'Удача', en: 'Luck' })}</th>}
                  <th class="number tie-break">{say({ ru: 'Очки соперников', en: "Opponents' points" })}</th>
                  <th class="number tie-break">{say({ ru: 'Победы в поединках', en: 'Duels won' })}</th>
                </tr>
              </thead>
              <tbody>{shown.slice(part * height, (part + 1) * height).map(rowOf)}</tbody>
            </table>
          </div>
        ))}
      </div>
      {hasLuck && <LuckNote players={board.players} />}
    </div>
  );
}

/** Equals share a step. */
export function Podium({ board }: { board: Board }): VNode {
  const { say } = useLanguage();
  const steps = range(PODIUM.places).map((index) => board.players.filter(({ place }) => place === index + 1));
  return (
    <ol class="winners" aria-label={say({ ru: 'Пьедестал', en: 'Podium' })}>
      {steps.map((equals) => {
        const [first] = equals;
        if (!first) return null;
        const shown = equals.slice(0, PODIUM.mostOnAStep);
        const rest = equals.length - shown.length;
        return (
          <li key={first.place} data-place={first.place}>
            {shown.map((player) => (
              <SeatName key={player.id} seat={player} />
            ))}
            {rest > 0 && say({ ru: `и ещё ${rest}`, en: `and ${rest} more` })}
            <span class="winners-figures">
              {shown.map((player) => {
                const kind = board.tournament.classes[player.class ?? -1];
                return kind && <Figure key={player.id} classId={kind.class} look={kind.look} />;
              })}
            </span>
            <span class="winners-step">
              <span class={`medal medal-${first.place}`}>
                <span class="visually-hidden">{say({ ru: 'место ', en: 'place ' })}</span>
                {first.place}
              </span>
              {say(pointsText(first.points))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
