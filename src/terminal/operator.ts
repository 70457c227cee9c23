// What the operator's commands print.
import { CLASSES } from '../games/arena/classes.ts';
import { listFighters, listRooms, type RoomCard, removeFighter, removeRoom } from '../server/operator.ts';
import type { FighterCard } from '../views/ladder/schemas.ts';
import { table } from './layout.ts';
import { badValue } from './options.ts';
import type { Screen } from './screen.ts';

export interface Listing {
  readonly database: string | undefined;
  readonly limit: number;
  readonly json: true | undefined;
}

const ROOM_WORDS = {
  tournament: { ru: 'турнир', en: 'tournament' },
  draft: { ru: 'драфт', en: 'draft' },
  lobby: { ru: 'сбор', en: 'lobby' },
  playing: { ru: 'игра', en: 'playing' },
  over: { ru: 'конец', en: 'over' },
};

function fighterTable(screen: Screen, fighters: readonly FighterCard[]): string[] {
  const columns = [
    { title: 'ID', align: 'right' },
    { title: screen.say({ ru: 'Имя', en: 'Name' }), shrinks: true },
    { title: screen.say({ ru: 'Класс', en: 'Class' }) },
    { title: screen.say({ ru: 'Рейтинг', en: 'Rating' }), align: 'right' },
    { title: screen.say({ ru: 'Бои', en: 'Battles' }), align: 'right' },
    { title: screen.say({ ru: 'Создан', en: 'Created' }) },
  ] as const;
  const rows = fighters.map(({ id, name, class: classId, retired, rating, battles, createdAt }) => [
    String(id),
    name,
    screen.say(CLASSES[classId].label),
    retired ? screen.say({ ru: 'на покое', en: 'retired' }) : String(rating),
    String(battles),
    createdAt.slice(0, 10),
  ]);
  return table(columns, rows, screen.width);
}

export async function showFighters(screen: Screen, text: string, { database, limit, json }: Listing): Promise<void> {
  const found = await listFighters(database, text, limit + 1);
  const fighters = found.slice(0, limit);
  if (json) screen.print(JSON.stringify({ fighters }));
  else if (fighters.length === 0) screen.print(screen.say({ ru: 'Бойцов не найдено.', en: 'No fighters were found.' }));
  else for (const line of fighterTable(screen, fighters)) screen.print(line);
  if (found.length > limit) {
    screen.warn({
      ru: 'Показаны не все. Укажите часть имени или увеличьте --limit.',
      en: 'There are more. Give a part of the name, or raise --limit.',
    });
  }
}

export async function runRemoveFighter(screen: Screen, id: string, database: string | undefined): Promise<void> {
  if (!/^\d{1,9}$/.test(id)) {
    throw badValue('ID', id, { ru: 'номер бойца из fighters list', en: "a fighter's number from fighters list" });
  }
  const { name, namesakes } = await removeFighter(database, Number(id));
  screen.tell('plain', {
    ru: `Боец №${id}, «${name}», удалён. В старых боях он остался без имени.`,
    en: `Fighter ${id}, "${name}", is removed. In old battles it is now nameless.`,
  });
  if (namesakes.length === 0) return;
  screen.warn({
    ru: `Такое же имя осталось у других бойцов. Их номера: ${namesakes.join(', ')}.`,
    en: `Other fighters still have that name. Their numbers: ${namesakes.join(', ')}.`,
  });
}

/** By this computer's clock, to the minute. */
function localTime(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

function roomTable(screen: Screen, rooms: readonly RoomCard[]): string[] {
  const columns = [
    { title: screen.say({ ru: 'Код', en: 'Code' }) },
    { title: screen.say({ ru: 'Вид', en: 'Kind' }) },
    { title: screen.say({ ru: 'Этап', en: 'Phase' }) },
    { title: screen.say({ ru: 'Игроки', en: 'Players' }), align: 'right' },
    { title: screen.say({ ru: 'Открыта', en: 'Opened' }) },
    { title: screen.say({ ru: 'Хранится до', en: 'Expires' }) },
  ] as const;
  const rows = rooms.map(({ code, kind, phase, players, openedAt, expiresAt }) => [
    code,
    screen.say(ROOM_WORDS[kind]),
    screen.say(ROOM_WORDS[phase]),
    String(players),
    localTime(openedAt),
    localTime(expiresAt),
  ]);
  return table(columns, rows, screen.width);
}

export async function showRooms(screen: Screen, { database, limit, json }: Listing): Promise<void> {
  const found = await listRooms(database, limit + 1);
  const rooms = found.slice(0, limit);
  if (json) screen.print(JSON.stringify({ rooms }));
  else if (rooms.length === 0) screen.print(screen.say({ ru: 'Комнат нет.', en: 'There are no rooms.' }));
  else for (const line of roomTable(screen, rooms)) screen.print(line);
  if (found.length > limit)
    screen.warn({ ru: 'Показаны не все. Увеличьте --limit.', en: 'There are more. Raise --limit.' });
}

export async function runDeleteRoom(screen: Screen, typed: string, database: string | undefined): Promise<void> {
  const code = await removeRoom(database, typed);
  screen.tell('plain', {
    ru: `Комната ${code} удалена вместе с именами и записями.`,
    en: `Room ${code} is deleted, with its names and records.`,
  });
}
