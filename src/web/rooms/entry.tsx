import './room.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeIn } from '../../views/rooms/codes.ts';
import { mount } from '../kit/mount.tsx';
import { Connection } from './connection.ts';
import { JoinForm } from './join.tsx';

function RoomPage({ code }: { code: string }): VNode {
  const [, redraw] = useState({});
  const [connection] = useState(() => new Connection(code, () => redraw({})));
  const { room } = connection;
  return (
    <div class="stack">
      <h1>{code}</h1>
      {room && room.you.player === null && <JoinForm room={room} connection={connection} />}
    </div>
  );
}

mount(<RoomPage code={codeIn(location.pathname) ?? ''} />);
