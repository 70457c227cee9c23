import type { Command } from 'commander';
import { type Field, wholeField } from '../../engine/fields.ts';
import type { Listing } from '../operator.ts';
import { AS_JSON, badValue, whole } from '../options.ts';
import type { Screen } from '../screen.ts';
import { declare, type Parameter } from '../usage.ts';

export const USUAL_ADDRESS = { host: '127.0.0.1', port: 3000 } as const;

const PORT_FIELD = wholeField({ ru: 'порт', en: 'port' }, 0, 65_535);
const FIGHTERS_FIELD = wholeField({ ru: 'число бойцов', en: 'number of fighters' }, 1);
const ROOMS_FIELD = wholeField({ ru: 'число комнат', en: 'number of rooms' }, 1);

interface Flags {
  readonly database?: string;
}

interface ServeFlags extends Flags {
  readonly port?: number;
  readonly host?: string;
  readonly trustProxy?: true;
  readonly rateLimit: boolean;
}

interface ListFlags extends Flags {
  readonly limit?: number;
  readonly json?: true;
}

const DATABASE: Parameter = {
  term: '--database <FILE|URL>',
  ru: 'файл SQLite или адрес postgres:// (DATABASE_URL, а без неё файл в папке данных)',
  en: 'a SQLite file or a postgres:// URL (DATABASE_URL, or else a file in the data folder)',
};

function databaseOf({ database }: Flags): string | undefined {
  return database ?? process.env.DATABASE_URL;
}

function listFlags(limit: Field): Parameter[] {
  return [{ ...whole('--limit', limit), ru: 'сколько показать (50)', en: 'how many (50)' }, DATABASE, AS_JSON];
}

function listingOf({ limit = 50, json, ...flags }: ListFlags): Listing {
  return { database: databaseOf(flags), limit, json };
}

async function runServe(screen: Screen, flags: ServeFlags): Promise<void> {
  const { port = USUAL_ADDRESS.port, host = USUAL_ADDRESS.host, trustProxy = false, rateLimit } = flags;
  // Node would take an empty host for every address there is.
  if (!host.trim()) throw badValue('--host', host, { ru: 'адрес этого компьютера', en: 'an address of this computer' });
  const { serve } = await import('../../server/serve.ts');
  await serve({
    port,
    host,
    trustProxy,
    rateLimit,
    database: databaseOf(flags),
    report: (text) => screen.warn(text),
    tell(text) {
      screen.print(screen.say(text));
      screen.flush();
    },
  });
}

const operator = (): Promise<typeof import('../operator.ts')> => import('../operator.ts');

export function addServeCommands(program: Command, screen: Screen): void {
  declare(program.command('serve'), screen, {
    ru: 'запустить сайт: все игры в браузере, турнир для класса, драфт вдвоём и рейтинг',
    en: 'start the site: every game in a browser, a class tournament, the draft for two and the ladder',
    takes: [
      { ...whole('--port', PORT_FIELD), ru: 'порт (3000); 0 — любой', en: 'the port (3000); 0 for any' },
      {
        term: '--host <ADDRESS>',
        ru: 'адрес (127.0.0.1); 0.0.0.0 открывает сайт для всей сети',
        en: 'the address (127.0.0.1); 0.0.0.0 opens the site to the network',
      },
      DATABASE,
      {
        term: '--trust-proxy',
        ru: 'верить заголовкам X-Forwarded-* от прокси',
        en: "believe a proxy's X-Forwarded-* headers",
      },
      { term: '--no-rate-limit', ru: 'не ограничивать частоту запросов', en: 'set no limit on request rates' },
    ],
  }).action((flags: ServeFlags) => runServe(screen, flags));

  const fighters = program
    .command('fighters')
    .description(
      screen.say({ ru: 'найти бойца в рейтинге или удалить его', en: 'find or remove a fighter of the ladder' }),
    );

  declare(fighters.command('list', { isDefault: true }), screen, {
    ru: 'показать бойцов, начиная с новых',
    en: 'list the fighters, the newest first',
    takes: [{ term: '[TEXT]', ru: 'часть имени', en: 'a part of the name' }, ...listFlags(FIGHTERS_FIELD)],
  }).action(async (text: string | undefined, flags: ListFlags) =>
    (await operator()).showFighters(screen, text ?? '', listingOf(flags)),
  );

  declare(fighters.command('remove'), screen, {
    ru: 'удалить бойца и стереть его имя',
    en: 'remove a fighter and erase its name',
    takes: [{ term: '<ID>', ru: 'номер бойца', en: "the fighter's number" }, DATABASE],
  }).action(async (id: string, flags: Flags) => (await operator()).runRemoveFighter(screen, id, databaseOf(flags)));

  const rooms = program.command('rooms').description(
    screen.say({
      ru: 'показать или удалить комнаты турниров и драфтов',
      en: 'list or delete the rooms of tournaments and drafts',
    }),
  );

  declare(rooms.command('list', { isDefault: true }), screen, {
    ru: 'показать комнаты, начиная с новых',
    en: 'list the rooms, the newest first',
    takes: listFlags(ROOMS_FIELD),
  }).action(async (flags: ListFlags) => (await operator()).showRooms(screen, listingOf(flags)));

  declare(rooms.command('delete'), screen, {
    ru: 'удалить комнату с её именами и записями',
    en: 'delete a room, with its names and records',
    takes: [{ term: '<CODE>', ru: 'код комнаты или ссылка на неё', en: "the room's code or link" }, DATABASE],
  }).action(async (code: string, flags: Flags) => (await operator()).runDeleteRoom(screen, code, databaseOf(flags)));
}
