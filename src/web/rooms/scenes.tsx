// What a projector shows of each stage, live or from a record.

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import type { Board, MatchView, TournamentPlayer, TournamentRoom } from '../../views/rooms/schemas.ts';
import { wantsNoMotion } from '../kit/screen.ts';
import type { MatchProps } from './corner.tsx';
import { Fitted, SMALLEST } from './fitted.tsx';
import { type Address, Invitation } from './invitation.tsx';
import { MatchShow } from './match.tsx';
import { Podium, SeatName, Standings, useNames } from './standings.tsx';

/** How many rows stand beside a match or the podium. */
export const LEADERS = 10;
/** The old table is in sight for so long before it moves. */
const BEFORE_MS = 1200;
/** A match's verdict is in sight for so long before the table comes. */
const VERDICT_MS = 2500;
const GALLERY_MOST = 12;
/** More names than this do not fit, so those that matter come first. */
const CROWD = 60;
/** The same as in hall.css. */
const PROJECTOR = '(width >= 50rem) and (height >= 30rem)';

const STANDINGS: Localized = { ru: 'Таблица', en: 'Standings' };

/** In the order of joining, so that nobody's name jumps about. Of a crowd, the latest first, and none who has picked. */
function Names({ label, players }: { label: string; players: readonly TournamentPlayer[] }): VNode {
  const { say } = useLanguage();
  const all = players.toSorted((a, b) => a.id - b.id);
  const seats = all.length > CROWD ? all.filter(({ isChoosing }) => isChoosing !== false).reverse() : all;
  return (
    <Fitted label={label} largest={1.7} shape={seats.map(({ name, isAway }) => name + isAway).join()}>
      <ul class="hall-names">
        {seats.map((seat) => (
          <li key={seat.id} data-done={seat.isChoosing === false || undefined}>
            <SeatName seat={seat} />
            {seat.isChoosing === false && <span class="visually-hidden">{say({ ru: ': готово', en: ': done' })}</span>}
          </li>
        ))}
      </ul>
    </Fitted>
  );
}

function termsOf({ tournament: { lastRound }, clock: { seconds }, scenario }: TournamentRoom): Localized[] {
  const classes = scenario && listOfNames(scenario.classes, 6);
  return [
    { ru: countRu(lastRound, 'раунд', 'раунда', 'раундов'), en: countEn(lastRound, 'round') },
    seconds > 0 ? { ru: `${seconds} с на выбор`, en: `${seconds} s for a pick` } : { ru: 'без часов', en: 'no clock' },
    ...(scenario ? [] : [{ ru: 'герои сказок', en: 'folk-tale heroes' }]),
    ...(classes?.en ? [classes] : []),
    ...(scenario?.things
      ? [{ ru: countRu(scenario.things, 'вещь', 'вещи', 'вещей'), en: countEn(scenario.things, 'thing') }]
      : []),
  ];
}

export function LobbyScene({ room, address }: { room: TournamentRoom; address: Address }): VNode {
  const { say } = useLanguage();
  const { players, scenario, isOpen, you } = room;
  const label = say({ ru: 'Игроки', en: 'Players' });
  return (
    <div class="hall-scene hall-lobby">
      <div class="panel">
        <Invitation code={room.code} address={address} />
      </div>
      <div class="panel">
        <h2>
          {label}: {players.length}
          {!isOpen && say({ ru: ', вход закрыт', en: ', door closed' })}
        </h2>
        {players.length === 0 && address.link && (
          <p>
            {say({
              ru: 'Наведите камеру телефона на QR-код или наберите адрес и введите код. Имена появятся здесь.',
              en: "Point a phone's camera at the QR code, or type the address and then the code. Names will appear here.",
            })}
          </p>
        )}
        <Names label={label} players={players.map((player) => ({ ...player, isChoosing: undefined }))} />
        <p class="hall-small name">{termsOf(room).map(say).join(' · ')}</p>
        {you.isHost && scenario && scenario.notes.length > 0 && (
          <details class="hall-notes">
            <summary>
              {say({ ru: 'Замечания к сценарию', en: 'Notes on the scenario' })}: {scenario.notes.length}
            </summary>
            <p class="notice">{scenario.notes.map(say).join('\n')}</p>
          </details>
        )}
      </div>
    </div>
  );
}

function Gallery({ board }: { board: Board }): VNode {
  const { language, say } = useLanguage();
  const { classes } = board.tournament;
  const label = say({ ru: 'Каждому — три класса бойцов на выбор', en: 'Each player picks one of three' });
  return (
    <div class="panel">
      <h2>{label}</h2>
      <Fitted label={label} largest={1.6} shape={classes.length}>
        <ul class="hall-gallery">
          {classes.slice(0, GALLERY_MOST).map((kind) => (
            <li key={kind.class} class="name">
              <Figure classId={kind.class} look={kind.look} />
              {nameIn(classNameOf(kind), language)}
            </li>
          ))}
        </ul>
      </Fitted>
    </div>
  );
}

export function PicksScene({ board }: { board: Board }): VNode {
  const { say } = useLanguage();
  const nameOf = useNames(board.players);
  const { top, players, tournament } = board;
  const waited = players.filter(({ isChoosing }) => isChoosing).length;
  const label = say({ ru: 'Ещё выбирают', en: 'Still choosing' });
  return (
    <div class="hall-scene hall-picks">
      {top ? <TopPair match={top} nameOf={nameOf} /> : <Gallery board={board} />}
      <div class="panel">
        <h2>
          {label}: {waited}
        </h2>
        <Names label={label} players={players} />
        {tournament.bye !== null && (
          <p class="hall-small name">
            {say({ ru: 'Без пары, получает очко', en: 'A bye, worth a point' })}: {nameOf(tournament.bye)}
          </p>
        )}
      </div>
    </div>
  );
}

function TopPair({ match, nameOf }: MatchProps): VNode {
  const { say } = useLanguage();
  const label = say({ ru: 'Главная пара', en: 'The top pair' });
  return (
    <div class="hall-pair">
      <h2>{label}</h2>
      <Fitted label={label} largest={1.15} shape={JSON.stringify(match)}>
        <MatchShow match={match} nameOf={nameOf} />
      </Fitted>
    </div>
  );
}

/** In a replay the expected points come a moment after the table. */
function hasLuck({ players }: Board): boolean {
  return players.some(({ expected }) => expected !== null);
}

function Leaders({ board, isBefore }: { board: Board; isBefore?: boolean }): VNode {
  const { say } = useLanguage();
  return (
    <div class="panel">
      <Fitted label={say(STANDINGS)} largest={1.3} shape={`${board.players.length} ${hasLuck(board)}`}>
        <Standings board={board} isBefore={isBefore} most={LEADERS} />
      </Fitted>
    </div>
  );
}

interface MatchSceneProps {
  readonly board: Board;
  readonly match: MatchView;
  readonly onEnd: () => void;
}

/** Give each match a key of its own. */
export function MatchScene({ board, match, onEnd }: MatchSceneProps): VNode {
  const nameOf = useNames(board.players);
  const [hasEnded, setHasEnded] = useState(false);
  useEffect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(onEnd, VERDICT_MS);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return (
    <div class="hall-scene hall-fight">
      <div class="hall-match">
        <MatchShow match={match} nameOf={nameOf} onEnd={() => setHasEnded(true)} />
      </div>
      <Leaders board={board} isBefore />
    </div>
  );
}

/** In em, as in hall.css and standings.css. */
const TABLE = { row: 1.6, head: 3.5, narrow: 11.7, wide: 16.3, largest: 1.7 };

/** Into how many parts a table is cut for its type to be largest on this screen. */
function columnsFor(count: number, isWide: boolean): number {
  const hall = document.querySelector('.hall-scene');
  if (!hall || !matchMedia(PROJECTOR).matches) return 1;
  const em = Number.parseFloat(getComputedStyle(hall).fontSize);
  const [width, height] = [hall.clientWidth / em - 3, hall.clientHeight / em - 2.5];
  const across = width / (isWide ? TABLE.wide : TABLE.narrow);
  const scales = range(Math.min(count, Math.floor(across / SMALLEST))).map((index) =>
    Math.min(TABLE.largest, across / (index + 1), height / (Math.ceil(count / (index + 1)) * TABLE.row + TABLE.head)),
  );
  // One more part must be worth it.
  return (
    1 +
    Math.max(
      0,
      scales.findIndex((scale) => scale >= 0.95 * Math.max(...scales)),
    )
  );
}

function useColumns(count: number, isWide: boolean): number {
  const [columns, setColumns] = useState(1);
  useLayoutEffect(() => {
    const choose = (): void => setColumns(columnsFor(count, isWide));
    choose();
    addEventListener('resize', choose);
    return () => removeEventListener('resize', choose);
  }, [count, isWide]);
  return columns;
}

/** After a round it opens as it was before, and then moves. */
export function TableScene({ board }: { board: Board }): VNode {
  const { say } = useLanguage();
  const isOver = board.tournament.stage === 'over';
  const [isBefore, setIsBefore] = useState(!isOver && !wantsNoMotion());
  useEffect(() => {
    const timer = setTimeout(() => setIsBefore(false), BEFORE_MS);
    return () => clearTimeout(timer);
  }, []);
  const count = board.players.length;
  const columns = useColumns(count, isOver);
  return (
    <div class="hall-scene">
      <div class="panel">
        <Fitted label={say(STANDINGS)} largest={TABLE.largest} shape={`${count} ${columns} ${hasLuck(board)}`}>
          <Standings board={board} isBefore={isBefore} columns={columns} />
        </Fitted>
      </div>
    </div>
  );
}

export function PodiumScene({ board }: { board: Board }): VNode {
  const { say } = useLanguage();
  const shape = board.players.map(({ name }) => name).join();
  return (
    <div class="hall-scene hall-end">
      <div class="hall-podium">
        <Fitted label={say({ ru: 'Победители', en: 'Winners' })} largest={1.1} shape={shape}>
          <Podium board={board} />
        </Fitted>
      </div>
      <Leaders board={board} />
    </div>
  );
}
