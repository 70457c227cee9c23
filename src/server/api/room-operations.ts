import type { Context } from 'hono';
import * as z from 'zod/mini';
import { recovery } from '../../views/ladder/schemas.ts';
import * as schemas from '../../views/rooms/schemas.ts';
import { idIn } from '../http/input.ts';
import { keepSecret, type Site } from '../http/visitor.ts';
import { Refusal } from '../refusal.ts';
import { languageOf } from '../render.tsx';
import { askRematch, changeSettings, finishEarly, recover, requireHost, sendMove } from '../rooms/actions.ts';
import { csvOf } from '../rooms/csv.ts';
import type { RoomDesk } from '../rooms/desk.ts';
import type { Fact } from '../rooms/facts.ts';
import type { Room } from '../rooms/room.ts';
import { join, leave, release, remove, rename } from '../rooms/seating.ts';
import { type Operation, operation } from './operation.ts';

/** A path that ends so may hold a scenario. */
export const SETTINGS_PATH = '/settings';

const A_CHANGE = { method: 'post', output: schemas.room, refusals: ['not-found', 'not-now'] } as const;
const THE_HOSTS = { ...A_CHANGE, ownerOnly: true, refusals: [...A_CHANGE.refusals, 'not-yours'] } as const;

function asHost(rooms: RoomDesk, c: Context<Site>, decide: (room: Room) => Fact[]): Promise<Response> {
  return rooms.change(c, (room, viewer) => {
    requireHost(room, viewer);
    return decide(room);
  });
}

function asFile(name: string): Record<string, string> {
  return { 'Content-Disposition': `attachment; filename="${name}"` };
}

export const ROOM_OPERATIONS: readonly Operation[] = [
  operation({
    id: 'openRoom',
    method: 'post',
    path: '/rooms',
    summary: 'Open a room. Sets the cookie that is its host.',
    input: schemas.newRoom,
    output: schemas.room,
    creates: true,
    refusals: ['too-crowded'],
    answer: ({ rooms }, c, wanted) => rooms.open(c, wanted),
  }),
  operation({
    id: 'getRoom',
    method: 'get',
    path: '/rooms/:code',
    summary: 'The room, as this cookie may see it.',
    output: schemas.room,
    refusals: ['not-found'],
    answer: ({ rooms }, c) => rooms.show(c),
  }),
  operation({
    id: 'watchRoom',
    method: 'get',
    path: '/rooms/:code/events',
    summary: 'Server-sent events: the room at once, and again when it looks different to this cookie.',
    output: schemas.room,
    produces: 'text/event-stream',
    refusals: ['not-found', 'too-crowded'],
    answer: ({ rooms }, c) => rooms.listen(c),
  }),
  operation({
    ...A_CHANGE,
    id: 'joinRoom',
    path: '/rooms/:code/players',
    summary: 'Take a seat, and set the cookie that holds it. A cookie that has one returns to it.',
    input: schemas.playerName,
    refusals: [...A_CHANGE.refusals, 'name-taken', 'no-seat'],
    answer: ({ rooms }, c, { name }) => rooms.change(c, (room, viewer) => join(room, viewer, name), keepSecret(c)),
  }),
  operation({
    ...A_CHANGE,
    id: 'sendMove',
    path: '/rooms/:code/moves',
    summary: 'Make a move, which is final. The same again changes nothing.',
    input: schemas.sentMove,
    ownerOnly: true,
    refusals: ['not-found', 'not-yours', 'turn-closed'],
    answer: ({ rooms }, c, { turn, move }) => rooms.change(c, (room, viewer) => sendMove(room, viewer, turn, move)),
  }),
  operation({
    ...A_CHANGE,
    id: 'leaveRoom',
    path: '/rooms/:code/leave',
    summary: 'Give up the seat in the lobby. Later, leave it to chance until joining again.',
    ownerOnly: true,
    answer: ({ rooms }, c) => rooms.change(c, leave),
  }),
  operation({
    ...THE_HOSTS,
    id: 'askRematch',
    path: '/rooms/:code/rematch',
    summary: 'Ask for another draft, with the sides swapped. It starts when both have asked.',
    input: schemas.rematch,
    answer: ({ rooms }, c, { game }) => rooms.change(c, (room, viewer) => askRematch(room, viewer, game)),
  }),
  operation({
    ...THE_HOSTS,
    id: 'changeRoomSettings',
    path: `/rooms/:code${SETTINGS_PATH}`,
    summary: 'For the host. The rounds, the computers and the scenario can be changed only in the lobby.',
    input: schemas.roomSettings,
    refusals: [...THE_HOSTS.refusals, 'no-seat'],
    async answer({ rooms }, c, settings) {
      await rooms.limitScenario(c);
      return asHost(rooms, c, (room) => changeSettings(room, settings, languageOf(c)));
    },
  }),
  operation({
    ...THE_HOSTS,
    id: 'renamePlayer',
    path: '/rooms/:code/players/:id/rename',
    summary: 'For the host.',
    input: schemas.playerName,
    refusals: [...THE_HOSTS.refusals, 'name-taken'],
    answer: ({ rooms }, c, { name }) => asHost(rooms, c, (room) => rename(room, idIn(c), name)),
  }),
  operation({
    ...THE_HOSTS,
    id: 'removePlayer',
    path: '/rooms/:code/players/:id/remove',
    summary: 'For the host. A match that is already paired is still fought.',
    answer: ({ rooms }, c) => asHost(rooms, c, (room) => remove(room, idIn(c))),
  }),
  operation({
    ...THE_HOSTS,
    id: 'releaseSeat',
    path: '/rooms/:code/players/:id/release',
    summary: "For the host. Whoever joins next under this player's name gets the seat, unless its owner moves first.",
    refusals: [...THE_HOSTS.refusals, 'bad-request'],
    answer: ({ rooms }, c) => asHost(rooms, c, (room) => release(room, idIn(c))),
  }),
  operation({
    ...THE_HOSTS,
    id: 'finishTournament',
    path: '/rooms/:code/finish',
    summary: 'For the host. End a tournament early, at the result of a round.',
    answer: ({ rooms }, c) => asHost(rooms, c, finishEarly),
  }),
  operation({
    ...A_CHANGE,
    id: 'recoverRoom',
    path: '/rooms/:code/recover',
    summary: "Make this client's cookie the host. The key works once.",
    input: recovery,
    refusals: THE_HOSTS.refusals,
    answer: ({ rooms }, c, { key }) => rooms.change(c, (room, viewer) => recover(room, viewer, key), keepSecret(c)),
  }),
  operation({
    id: 'getResults',
    method: 'get',
    path: '/rooms/:code/results.csv',
    summary: 'The table, for Russian Excel: UTF-8 with a byte order mark, semicolons and decimal commas.',
    output: z.string(),
    produces: 'text/csv',
    refusals: ['not-found'],
    answer: ({ rooms }, c) =>
      rooms.read(c, (room) => {
        const headers = { 'Content-Type': 'text/csv; charset=utf-8', ...asFile(`${room.kind}-${room.code}.csv`) };
        return c.body(csvOf(room.table(), languageOf(c)), 200, headers);
      }),
  }),
  operation({
    id: 'getRoomRecord',
    method: 'get',
    path: '/rooms/:code/record',
    summary: 'The record of a game that is over; by default, of the latest.',
    input: schemas.recordQuery,
    output: schemas.roomRecord,
    refusals: ['not-found', 'not-now'],
    answer: ({ rooms }, c, { game }) =>
      rooms.read(c, (room) => {
        const number = game ?? room.gameCount;
        const record = room.recordText(number);
        const name = `${room.kind}-${room.code}${number > 1 ? `-${number}` : ''}.json`;
        if (record) return c.body(record, 200, { 'Content-Type': 'application/json', ...asFile(name) });
        throw new Refusal('not-now', {
          ru: 'Запись появится, когда игра закончится.',
          en: 'There will be a record when the game is over.',
        });
      }),
  }),
];
