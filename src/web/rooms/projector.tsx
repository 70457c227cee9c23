// A live tournament in the hall's frame, as its host and its watchers see it.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../views/language.ts';
import { Icon } from '../../views/parts.tsx';
import type { TournamentRoom } from '../../views/rooms/schemas.ts';
import { Dialog } from '../kit/dialog.tsx';
import { Countdown } from './clock.tsx';
import { Hall, MainButton, SHOW_PODIUM, SHOW_TABLE, type Step, stageTitle, Tool, WHOLE_TABLE } from './hall.tsx';
import { type Address, Invitation, useAddress } from './invitation.tsx';
import { canBeJoined, obstacleIn, type RoomProps } from './join.tsx';
import { LEADERS, LobbyScene, MatchScene, PicksScene, PodiumScene, TableScene } from './scenes.tsx';

/** What this screen alone decides. A result and the end each have a second scene, the whole table. */
export interface Show {
  readonly address: Address;
  readonly isTable: boolean;
  /** Names the stage and its scene. */
  readonly moment: string;
  /** To the stage's second scene, or at the end back and forth. */
  readonly step: Step | undefined;
  setIsTable(isTable: boolean): void;
}

export function useShow(room: TournamentRoom): Show {
  const { stage, round } = room.tournament;
  const [tableAt, setTableAt] = useState<string>();
  const now = `${stage} ${round}`;
  const isTable = tableAt === now || (stage === 'result' && !room.top);
  const setIsTable = (isOn: boolean): void => setTableAt(isOn ? now : undefined);
  const atResult = stage === 'result' && !isTable && SHOW_TABLE;
  const atEnd = stage === 'over' && room.players.length > LEADERS && (isTable ? SHOW_PODIUM : WHOLE_TABLE);
  const label = atResult || atEnd;
  const step = label ? { label, take: () => setIsTable(!isTable) } : undefined;
  return { address: useAddress(room), isTable, moment: `${now} ${isTable}`, step, setIsTable };
}

function Scene({ room, show }: { room: TournamentRoom; show: Show }): VNode {
  const { stage, round } = room.tournament;
  if (stage === 'lobby') return <LobbyScene room={room} address={show.address} />;
  if (show.isTable) return <TableScene board={room} />;
  if (stage === 'over') return <PodiumScene board={room} />;
  if (stage !== 'result' || !room.top) return <PicksScene board={room} />;
  return <MatchScene key={round} board={room} match={room.top} onEnd={() => show.setIsTable(true)} />;
}

/** The code for latecomers, which opens into the QR code. */
function Doorplate({ room, address }: { room: TournamentRoom; address: Address }): VNode {
  const { say } = useLanguage();
  const [isOpen, setIsOpen] = useState(false);
  const obstacle = obstacleIn(room);
  return (
    <>
      <button type="button" class="doorplate" onClick={() => setIsOpen(true)}>
        {!room.isOpen && <Icon name="game-icons:padlock" />}
        {room.isOpen && address.short && <span class="doorplate-address">{address.short}</span>}{' '}
        <strong class="room-code">{room.code}</strong> <span class="badge">QR</span>
      </button>
      {isOpen && (
        <Dialog title={say({ ru: 'Вход в комнату', en: 'The way in' })} onClose={() => setIsOpen(false)}>
          {obstacle && <p class="notice">{say(obstacle)}</p>}
          <Invitation code={room.code} address={address} />
        </Dialog>
      )}
    </>
  );
}

export function Downloads({ code }: { code: string }): VNode {
  const { language, say } = useLanguage();
  const files = [
    { path: `results.csv?lang=${language}`, label: { ru: 'Таблица для Excel (CSV)', en: 'Table for Excel (CSV)' } },
    { path: 'record', label: { ru: 'Запись турнира', en: "The tournament's record" } },
  ];
  return (
    <>
      {files.map(({ path, label }) => (
        <a key={path} class="button quiet" href={`/api/rooms/${code}/${path}`} download>
          <Icon name="game-icons:save-arrow" />
          {say(label)}
        </a>
      ))}
    </>
  );
}

interface ProjectorProps extends RoomProps<TournamentRoom> {
  readonly show: Show;
  /** The controls. */
  readonly children: ComponentChildren;
}

export function Projector({ room, connection, show, children }: ProjectorProps): VNode {
  const head = room.phase === 'playing' && (
    <>
      <Countdown room={room} connection={connection} />
      <Doorplate room={room} address={show.address} />
    </>
  );
  const controls = (
    <>
      {children}
      {room.tournament.stage === 'result' && show.isTable && room.top && (
        <Tool
          icon="game-icons:crossed-swords"
          label={{ ru: 'Смотреть ещё раз', en: 'Watch again' }}
          onClick={() => show.setIsTable(false)}
        />
      )}
      {room.phase === 'over' && <Downloads code={room.code} />}
    </>
  );
  return (
    <Hall title={stageTitle(room)} head={head} controls={controls}>
      <Scene room={room} show={show} />
    </Hall>
  );
}

export function WatcherPage({ room, connection, onJoin }: RoomProps<TournamentRoom> & { onJoin: () => void }): VNode {
  const show = useShow(room);
  return (
    <Projector room={room} connection={connection} show={show}>
      {show.step && <MainButton step={show.step} moment={show.moment} hasKeys />}
      {canBeJoined(room) && <Tool icon="game-icons:person" label={{ ru: 'Играть', en: 'Join' }} onClick={onJoin} />}
    </Projector>
  );
}
