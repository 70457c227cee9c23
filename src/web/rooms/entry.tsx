// A room's page: it keeps the connection, and chooses what to show by the room's kind and this browser's part in it.
import './room.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Localized } from '../../engine/language.ts';
import { useLanguage } from '../../views/language.ts';
import { PLACES, SITE_NAME } from '../../views/places.ts';
import { codeIn, RECOVERY_FRAGMENT } from '../../views/rooms/codes.ts';
import type { RoomView, SeatView } from '../../views/rooms/schemas.ts';
import { mount } from '../kit/mount.tsx';
import { replaceFragment } from '../kit/screen.ts';
import { Connection } from './connection.ts';
import { DraftPage } from './draft.tsx';
import { DraftHostTools, DraftLobby } from './draft-room.tsx';
import { HostPage } from './host.tsx';
import { canBeJoined, hasReleasedSeat, JoinForm, type RoomProps } from './join.tsx';
import { PlayerPage } from './player.tsx';
import { WatcherPage } from './projector.tsx';
import { forgetRoom, rememberRoom } from './recent.ts';
import { TakeOver } from './recovery.tsx';

/** Keeps the projector's view through a reload. */
const WATCH_FRAGMENT = '#watch';

const CODE = codeIn(location.pathname) ?? '';

function useFragment(): [string, (fragment: string) => void] {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => addEventListener('hashchange', () => setFragment(location.hash)), []);
  useEffect(() => {
    const translation = document.querySelector<HTMLAnchorElement>('.translation');
    if (translation) translation.hash = fragment;
  }, [fragment]);
  const replace = (next: string): void => {
    replaceFragment(next);
    setFragment(next);
  };
  return [fragment, replace];
}

function kindOf(room: RoomView | undefined): Localized {
  return room ? PLACES[room.kind].title : { ru: 'Комната', en: 'Room' };
}

function ownSeat(room: RoomView): SeatView | undefined {
  return room.players.find(({ id }) => id === room.you.player);
}

/** Around everything but the projector, which has a heading of its own. */
function Frame({ room, children }: { room: RoomView | undefined; children: ComponentChildren }): VNode {
  const { say } = useLanguage();
  return (
    <div class="room">
      <div class="page-title">
        <h1>
          <span>
            {say(kindOf(room))} <strong class="room-code">{CODE}</strong>
          </span>
        </h1>
      </div>
      <div class="stack">{children}</div>
    </div>
  );
}

function Content({ room, connection }: RoomProps): VNode {
  const [fragment, setFragment] = useFragment();
  const { isHost, player, wasRemoved } = room.you;
  const isRecovery = fragment.startsWith(RECOVERY_FRAGMENT);
  const isWatching = fragment === WATCH_FRAGMENT;
  const watch = (isOn: boolean): void => setFragment(isOn ? WATCH_FRAGMENT : '');
  useLayoutEffect(() => {
    if (isHost ? isRecovery : player !== null && isWatching) setFragment('');
  }, [fragment, isHost, player]);
  // A host who loses the role while on the projector goes to the door too, and is told why.
  useLayoutEffect(() => (isHost ? () => setFragment('') : undefined), [isHost]);

  if (isRecovery && !isHost) {
    const key = fragment.slice(RECOVERY_FRAGMENT.length);
    return (
      <Frame room={room}>
        <TakeOver connection={connection} recoveryKey={key} onDone={() => setFragment('')} />
      </Frame>
    );
  }

  const isFinished = room.kind === 'tournament' && room.phase === 'over' && !wasRemoved && !hasReleasedSeat(room);
  const isAtDoor = player === null && !isWatching && !isFinished;
  const door = <JoinForm room={room} connection={connection} onWatch={() => watch(true)} />;

  if (room.kind === 'draft') {
    const game = room.draft ? <DraftPage room={room} connection={connection} /> : <DraftLobby room={room} />;
    const hasFreeSeat = player === null && canBeJoined(room);
    return (
      <Frame room={room}>
        {!isAtDoor && hasFreeSeat && <JoinForm room={room} connection={connection} />}
        {isAtDoor ? door : game}
        {isHost && <DraftHostTools room={room} connection={connection} />}
      </Frame>
    );
  }

  const seat = player !== null && (
    <Frame room={room}>
      <PlayerPage room={room} connection={connection} />
    </Frame>
  );
  if (isHost) {
    return (
      <HostPage room={room} connection={connection} isWatching={isWatching} onWatch={watch}>
        {seat}
      </HostPage>
    );
  }
  if (isAtDoor) return <Frame room={room}>{door}</Frame>;
  return seat || <WatcherPage room={room} connection={connection} onJoin={() => watch(false)} />;
}

function Gone(): VNode {
  const { say } = useLanguage();
  useEffect(() => forgetRoom(CODE), []);
  return (
    <div class="panel stack room-card">
      <p role="alert">
        {say({
          ru: 'Этой комнаты больше нет: она устарела или её удалили.',
          en: 'This room is gone: it has expired, or was deleted.',
        })}
      </p>
      <a class="button primary" href={PLACES.tournament.path}>
        {say({ ru: 'Ввести другой код', en: 'Enter another code' })}
      </a>
    </div>
  );
}

function RoomPage(): VNode {
  const { say } = useLanguage();
  const [, redraw] = useState({});
  const [connection] = useState(() => new Connection(CODE, () => redraw({})));
  const { room, link, cause } = connection;
  const name = room && ownSeat(room)?.name;
  useEffect(() => {
    document.title = `${say(kindOf(room))} ${CODE} · ${say(SITE_NAME)}`;
    if (room) rememberRoom(room, name);
  }, [room?.kind, room?.you.isHost, name]);

  return (
    <>
      <div class="link-state" role="status">
        {link === 'lost' && (
          <p class="notice error">
            {say(cause ?? { ru: 'Нет связи.', en: 'No connection.' })}{' '}
            {say({ ru: 'Подключаемся заново…', en: 'Reconnecting…' })}
          </p>
        )}
      </div>
      {room && link !== 'gone' ? (
        <Content room={room} connection={connection} />
      ) : (
        <Frame room={room}>
          {link === 'gone' ? <Gone /> : <p class="room-tools muted">{say({ ru: 'Входим…', en: 'Entering…' })}</p>}
        </Frame>
      )}
    </>
  );
}

mount(<RoomPage />);
