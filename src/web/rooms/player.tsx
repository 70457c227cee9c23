import type { VNode } from 'preact';
import type { TournamentRoom } from '../../views/rooms/schemas.ts';
import type { Connection } from './connection.ts';

export function PlayerPage({ room }: { room: TournamentRoom; connection: Connection }): VNode {
  return <p class="name">{room.players.find(({ id }) => id === room.you.player)?.name}</p>;
}
