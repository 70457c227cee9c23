// What a projector shows of each stage, live or from a record.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { countEn, countRu } from '../../engine/format.ts';
import type { Localized } from '../../engine/language.ts';
import { listOfNames, nameIn } from '../../engine/names.ts';
import { classNameOf } from '../../games/arena/fighter-class.ts';
import { Figure } from '../../views/arena/figure.tsx';
import { useLanguage } from '../../views/language.ts';
import type { Board, MatchView, TournamentPlayer, TournamentRoom } from '../../views/rooms/schemas.ts';
import { Fitted } from './fitted.tsx';
import { type Address, Invitation } from './invitation.tsx';
import { MatchShow } from './match.tsx';
import { Podium, SeatName, Standings } from './standings.tsx';

/** How many rows stand beside a match or the podium. */
export const LEADERS = 10;
/** The old table is in sight for so long before it moves. */
const BEFORE_MS = 1200;
/** A match's verdict is in sight for so long before the table comes. */
const VERDICT_MS = 2500;
const GALLERY_MOST = 12;

const STANDINGS: Localized = { ru: 'Таблица', en: 'Standings' };

export function useNames({ players }: Board): (id: number) => string {
  const { say } = useLanguage();
  return (id) =>
    players.find((player) => player.id === id)?.name ?? say({ ru: 'Выбывший игрок', en: 'A removed player' });
}

/** In the order of joining, so that nobody's name jumps about. */
function Names({ label, players }: { label: string; players: readonly TournamentPlayer[] }): VNode {
  const { say } = useLanguage();
  const seats = players.toSorted((a, b) => a.id - b.id);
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
    ...(scenario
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
        {players.length === 0 && (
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
  const label = say({ ru: 'Каждому — три класса на выбор', en: 'Each player picks one of three' });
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
  const nameOf = useNames(board);
  const { top, players, tournament } = board;
  const waited = players.filter(({ isChoosing }) => isChoosing).length;
  const label = say({ ru: 'Ещё выбирают', en: 'Still choosing' });
  return (
    <div class="hall-scene hall-picks">
      {top ? <TopMatch match={top} nameOf={nameOf} /> : <Gallery board={board} />}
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

function TopMatch(props: Parameters<typeof MatchShow>[0]): VNode {
  return (
    <div class="hall-match">
      <MatchShow {...props} />
    </div>
  );
}

function Leaders({ board, isBefore }: { board: Board; isBefore?: boolean }): VNode {
  const { say } = useLanguage();
  return (
    <div class="panel">
      <Fitted label={say(STANDINGS)} largest={1.3} shape={board.players.length}>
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
  const nameOf = useNames(board);
  const [hasEnded, setHasEnded] = useState(false);
  useEffect(() => {
    if (!hasEnded) return;
    const timer = setTimeout(onEnd, VERDICT_MS);
    return () => clearTimeout(timer);
  }, [hasEnded]);
  return (
    <div class="hall-scene hall-fight">
      <TopMatch match={match} nameOf={nameOf} onEnd={() => setHasEnded(true)} />
      <Leaders board={board} isBefore />
    </div>
  );
}

function useIsWide(): boolean {
  // The same as in hall.css.
  const [query] = useState(() => matchMedia('(width >= 50rem) and (height >= 30rem)'));
  const [, redraw] = useState({});
  useEffect(() => {
    query.onchange = () => redraw({});
    return () => {
      query.onchange = null;
    };
  }, []);
  return query.matches;
}

function columnsFor(count: number, isOver: boolean): number {
  const limits = isOver ? [12, 30] : [10, 26, 54];
  return 1 + limits.filter((limit) => count > limit).length;
}

/** After a round it opens as it was before, and then moves. */
export function TableScene({ board }: { board: Board }): VNode {
  const { say } = useLanguage();
  const isOver = board.tournament.stage === 'over';
  const [isBefore, setIsBefore] = useState(!isOver && !matchMedia('(prefers-reduced-motion: reduce)').matches);
  useEffect(() => {
    const timer = setTimeout(() => setIsBefore(false), BEFORE_MS);
    return () => clearTimeout(timer);
  }, []);
  const count = board.players.length;
  const columns = useIsWide() ? columnsFor(count, isOver) : 1;
  return (
    <div class="hall-scene">
      <div class="panel">
        <Fitted label={say(STANDINGS)} largest={1.7} shape={`${count} ${columns}`}>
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
        <Fitted label={say({ ru: 'Победители', en: 'Winners' })} largest={1.3} shape={shape}>
          <Podium board={board} />
        </Fitted>
      </div>
      <Leaders board={board} />
    </div>
  );
}
