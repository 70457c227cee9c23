import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Side } from '../../engine/game.ts';
import type { Language, Localized } from '../../engine/language.ts';
import { Random } from '../../engine/random.ts';
import { draftNarrator } from '../../games/draft/narrator.ts';
import { afterPick, eventOf } from '../../games/draft/rules.ts';
import type { DraftMove, DraftTypes } from '../../games/draft/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault, Icon } from '../../views/parts.tsx';
import type { DraftRoom } from '../../views/rooms/schemas.ts';
import { DraftScreen } from '../draft/screen.tsx';
import { Button } from '../kit/controls.tsx';
import { Retelling, type Tale, useRetelling } from '../table/retelling.ts';
import type { RoomProps } from './join.tsx';
import { useRequest } from './request.tsx';
import { LeaveButton, ReturnButton } from './seat.tsx';
import { useWatched } from './watched.ts';
import './draft.css';

type Draft = NonNullable<DraftRoom['draft']>;
type Seat = DraftRoom['players'][number];

/** The snake gives two turns running, and the second half of a double tap must not take the second. */
const DOUBLE_TAP_MS = 400;
const SLOW_MS = 800;

/** A pick that is shown before the server has answered. It follows so many picks. */
interface Pending {
  readonly after: number;
  readonly move: DraftMove;
  /** The answer is late enough to be worth a word. */
  readonly isSlow: boolean;
}

function taleOf(
  { game, setup, state, picks, battle }: Draft,
  move: DraftMove | undefined,
  code: string,
  language: Language,
): Tale<DraftTypes> {
  return {
    setup,
    state: move ? afterPick(setup.fighters, state, move) : state,
    picks: move ? [...picks, eventOf(state, move)] : picks,
    steps: battle,
    // Everyone in the room hears the same jokes.
    narrator: () => draftNarrator(setup, language, new Random(`${code} ${game}`, 'quips')),
  };
}

function rematchInWords(me: Seat | undefined, players: readonly Seat[]): Localized | undefined {
  const asking = players.find(({ wantsRematch, isAway }) => wantsRematch && !isAway);
  const other = players.find((player) => player !== asking);
  if (!asking || !other || other.isAway) return undefined;
  return asking === me
    ? {
        ru: `Вы предложили реванш. Ждём, что ответит ${other.name}.`,
        en: `You asked for a rematch. Waiting for ${other.name}.`,
      }
    : { ru: `${asking.name} предлагает реванш.`, en: `${asking.name} asks for a rematch.` };
}

function absenceInWords(away: Seat, me: Seat | undefined, isPicking: boolean): Localized {
  const who =
    away === me
      ? { ru: 'Вы вышли из игры', en: 'You have left' }
      : { ru: `${away.name} больше не в игре`, en: `${away.name} has left` };
  return isPicking
    ? { ru: `${who.ru}: за эту сторону выбирает жребий.`, en: `${who.en}: chance picks for that side.` }
    : { ru: `${who.ru}.`, en: `${who.en}.` };
}

/** What there is to do once the battle has been watched. */
function Afterwards({
  room,
  connection,
  game,
  me,
}: RoomProps<DraftRoom> & { game: number; me: Seat | undefined }): VNode {
  const { say } = useLanguage();
  const { isBusy, fault, run } = useRequest();
  const ask = (): void => void run(() => connection.send('/rematch', { game }));
  const news = rematchInWords(me, room.players);
  return (
    <>
      {me && !me.isAway && (
        <Button
          kind="primary"
          icon="game-icons:crossed-swords"
          off={isBusy || me.wantsRematch || room.players.some(({ isAway }) => isAway)}
          onClick={ask}
        >
          {say({ ru: 'Реванш', en: 'Rematch' })}
        </Button>
      )}
      <p class="name rematch-news" role="status">
        {news ? say(news) : me && say({ ru: 'В реванше стороны меняются местами.', en: 'A rematch swaps the sides.' })}
      </p>
      <a class="button quiet" href={`/api/rooms/${room.code}/record?game=${game}`} download>
        <Icon name="game-icons:scroll-unfurled" />
        {say({ ru: 'Скачать запись', en: 'Download record' })}
      </a>
      <Fault text={fault} />
    </>
  );
}

function Game({ room, connection, draft }: RoomProps<DraftRoom> & { draft: Draft }): VNode {
  const { language, say } = useLanguage();
  const { game, sides, picks, battle } = draft;
  const me = room.players.find(({ id }) => id === room.you.player);
  const seat: Side | null = !me || me.isAway ? null : sides.player === me.id ? 'player' : 'computer';
  const [pending, setPending] = useState<Pending>();
  const { isBusy, fault, run } = useRequest();
  const [isWatched, markWatched] = useWatched(`${room.code} ${game}`);

  const move = pending?.after === picks.length ? pending.move : undefined;
  const screen = useRetelling(
    `${picks.length + Number(!!move)} ${battle.length}`,
    () => new Retelling(taleOf(draft, move, room.code, language), isWatched ? battle.length : 0),
  );
  const { state, status } = screen.sight;
  useLayoutEffect(() => void (status.kind === 'over' && markWatched()), [status.kind]);

  const onMove = (picked: DraftMove): void =>
    void run(async () => {
      setPending({ after: picks.length, move: picked, isSlow: false });
      const pause = new Promise((resume) => setTimeout(resume, DOUBLE_TAP_MS));
      const timer = setTimeout(() => setPending((shown) => shown && { ...shown, isSlow: true }), SLOW_MS);
      const refusal = await connection.move(picked);
      clearTimeout(timer);
      setPending(undefined);
      await pause;
      return refusal;
    });
  const away = room.players.filter(({ isAway }) => isAway);
  return (
    <div class="draft-room">
      <div class="draft-news">
        <div role="status">
          {away.map((player) => (
            <p key={player.id} class="notice name">
              {say(absenceInWords(player, me, state.phase !== 'battle'))}
            </p>
          ))}
        </div>
        {me?.isAway && <ReturnButton name={me.name} connection={connection} />}
      </div>
      <div class="toast">
        <Fault text={fault} />
        {move && pending?.isSlow && (
          <p class="notice" role="status">
            {say({ ru: 'Отправляем ваш выбор…', en: 'Sending your pick…' })}
          </p>
        )}
      </div>
      <DraftScreen {...screen} seat={seat} isLocked={isBusy} onMove={onMove}>
        <div class="toolbar">
          {isWatched && <Afterwards room={room} connection={connection} game={game} me={me} />}
          {seat && <LeaveButton room={room} connection={connection} />}
        </div>
      </DraftScreen>
    </div>
  );
}

/** The draft for two, once both are seated: for either of them, or for a watcher. */
export function DraftPage({ room, connection }: RoomProps<DraftRoom>): VNode | null {
  return room.draft && <Game key={room.draft.game} room={room} connection={connection} draft={room.draft} />;
}
