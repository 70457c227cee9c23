import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeIn } from '../../views/rooms/codes.ts';
import { mount } from '../kit/mount.tsx';
import { Connection } from './connection.ts';

function RoomPage({ code }: { code: string }): VNode {
  const [, redraw] = useState({});
  const [connection] = useState(() => new Connection(code, () => redraw({})));
  return <p>{connection.room?.code}</p>;
}

mount(<RoomPage code={codeIn(location.pathname) ?? ''} />);
