import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language, Localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { Random } from '../../engine/random.ts';
import { draftNarrator } from '../../games/draft/narrator.ts';
import { afterPick, eventOf } from '../../games/draft/rules.ts';
import type { DraftMove, DraftTypes } from '../../games/draft/types.ts';
import { useLanguage } from '../../views/language.ts';
import { Fault, Icon } from '../../views/parts.tsx';
import type { DraftRoom } from '../../views/rooms/schemas.ts';
import { DraftScreen } from '../draft/screen.tsx';
import { Button } from '../kit/controls.tsx';
import { scrollToGame } from '../kit/screen.ts';
import { Retelling, type Tale, useRetelling } from '../table/retelling.ts';
import type { RoomProps } from './join.tsx';
import { useRequest } from './request.tsx';
import { LeaveButton, ReturnButton } from './seat.tsx';
import { useNames } from './standings.tsx';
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

function rematchInWords(me: Seat | undefined, players: readonly Seat[]): Localized {
  const asking = players.find(({ wantsRematch }) => wantsRematch);
  const other = players.find((player) => player !== asking);
  if (!asking || !other) return { ru: 'В реванше стороны меняются местами.', en: 'A rematch swaps the sides.' };
  return asking === me
    ? { ru: `Ждём, что ответит ${other.name}.`, en: `Waiting for ${other.name} to agree.` }
    : { ru: `${asking.name} предлагает реванш.`, en: `${asking.name} asks for a rematch.` };
}

function whoIsAbsent(seat: Seat | undefined, me: Seat | undefined): Localized {
  if (!seat) return { ru: 'Ведущий убрал игрока', en: 'The host has removed a player' };
  return seat === me
    ? { ru: 'Вы вышли из игры', en: 'You have left' }
    : { ru: `${seat.name} больше не в игре`, en: `${seat.name} has left` };
}

function absenceInWords(who: Localized, isPicking: boolean): Localized {
  return isPicking
    ? { ru: `${who.ru}: за эту сторону выбирает жребий.`, en: `${who.en}: chance picks for that side.` }
    : { ru: `${who.ru}.`, en: `${who.en}.` };
}

/** It starts when both have asked. A watcher is only told who has. */
function Rematch({ room, connection, game, me }: RoomProps<DraftRoom> & { game: number; me: Seat | undefined }): VNode {
  const { say } = useLanguage();
  const { isBusy, fault, run } = useRequest();
  const ask = (): void => void run(() => connection.send('/rematch', { game }));
  return (
    <div class="rematch">
      {me && (
        <Button kind="primary" icon="game-icons:crossed-swords" off={isBusy || me.wantsRematch} onClick={ask}>
          {say({ ru: 'Реванш', en: 'Rematch' })}
        </Button>
      )}
      <p class="name" role="status">
        {say(rematchInWords(me, room.players))}
      </p>
      <Fault text={fault} />
    </div>
  );
}

interface GameProps extends RoomProps<DraftRoom> {
  readonly draft: Draft;
  /** Told of the game while its battle is being watched, and of none otherwise. */
  readonly onHold: (draft: Draft | undefined) => void;
}

function Game({ room, connection, draft, onHold }: GameProps): VNode {
  const { language, say } = useLanguage();
  const { game, sides, picks, battle } = draft;
  const me = room.players.find(({ id }) => id === room.you.player);
  const seat = keysOf(sides).find((side) => sides[side] === me?.id && !me.isAway) ?? null;
  const [pending, setPending] = useState<Pending>();
  const { isBusy, fault, run } = useRequest();
  const [isWatched, markWatched] = useWatched(`${room.code} ${game}`);

  const nameOf = useNames(room.players);
  const setup = { ...draft.setup, names: { player: nameOf(sides.player), computer: nameOf(sides.computer) } };
  const move = pending?.after === picks.length ? pending.move : undefined;
  const screen = useRetelling(
    JSON.stringify([picks.length + Number(!!move), battle.length, setup.names]),
    () => new Retelling(taleOf({ ...draft, setup }, move, room.code, language), isWatched ? battle.length : 0),
  );
  const { state, status } = screen.sight;
  useLayoutEffect(() => void (status.kind === 'over' && markWatched()), [status.kind]);
  const isBehind = game !== room.draft?.game;
  const isFighting = battle.length > 0 && status.kind !== 'over';
  useLayoutEffect(() => void (isBehind || onHold(isFighting ? draft : undefined)), [isFighting]);

  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The button that started this game, to join or for a rematch, is gone.
    whole.current?.querySelector<HTMLElement>('.prompt')?.focus({ preventScroll: true });
    scrollToGame();
  }, []);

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
  const absent = Object.values(sides)
    .map((id) => room.players.find((player) => player.id === id))
    .filter((player) => !player || player.isAway);
  return (
    <div ref={whole} class="draft-room">
      <DraftScreen {...screen} seat={seat} isLocked={isBusy} onMove={onMove}>
        {isWatched && !isBehind && room.players.filter(({ isAway }) => !isAway).length > 1 && (
          <Rematch room={room} connection={connection} game={game} me={me} />
        )}
        <div class="toolbar">
          {isWatched && (
            <a class="button quiet" href={`/api/rooms/${room.code}/record?game=${game}`} download>
              <Icon name="game-icons:scroll-unfurled" />
              {say({ ru: 'Скачать запись', en: 'Download record' })}
            </a>
          )}
          {me && !me.isAway && <LeaveButton room={room} connection={connection} />}
        </div>
      </DraftScreen>
      <div class="draft-news">
        <div role="status">
          {absent.map((player, index) => (
            <p key={index} class="notice name">
              {say(absenceInWords(whoIsAbsent(player, me), state.phase !== 'battle'))}
            </p>
          ))}
          {move && pending?.isSlow && (
            <p class="notice">{say({ ru: 'Отправляем ваш выбор…', en: 'Sending your pick…' })}</p>
          )}
        </div>
        <Fault text={fault} />
        {isBehind && (
          <Button icon="game-icons:crossed-swords" onClick={() => onHold(undefined)}>
            {say({ ru: 'Реванш начался: смотреть', en: 'The rematch is on: watch it' })}
          </Button>
        )}
        {me?.isAway && <ReturnButton name={me.name} connection={connection} />}
      </div>
    </div>
  );
}

/** The draft for two, once both are seated: for either of them, or for a watcher. */
export function DraftPage({ room, connection }: RoomProps<DraftRoom>): VNode | null {
  // A rematch does not wait for watchers, so one who is in the middle of the battle keeps it.
  const [held, setHeld] = useState<Draft>();
  const draft = (room.you.player === null && held) || room.draft;
  return draft && <Game key={draft.game} room={room} connection={connection} draft={draft} onHold={setHeld} />;
}
