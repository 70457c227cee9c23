import type { VNode } from 'preact';
import type { DraftRoom } from '../../views/rooms/schemas.ts';
import type { Connection } from './connection.ts';

export function DraftPage({ room }: { room: DraftRoom; connection: Connection }): VNode {
  return <p class="name">{room.players.find(({ id }) => id === room.you.player)?.name}</p>;
}
