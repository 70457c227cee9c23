import type { Command } from 'commander';
import { wholeField } from '../../engine/fields.ts';
import { CLASSES } from '../../games/arena/classes.ts';
import type { FighterCard } from '../../views/ladder/schemas.ts';
import { table } from '../layout.ts';
import { AS_JSON, badValue, whole } from '../options.ts';
import type { Screen } from '../screen.ts';
import { declare, type Parameter } from '../usage.ts';

export const USUAL_ADDRESS = { host: '127.0.0.1', port: 3000 } as const;

const PORT_FIELD = wholeField({ ru: 'порт', en: 'port' }, 0, 65_535);
const LIMIT_FIELD = wholeField({ ru: 'число бойцов', en: 'number of fighters' }, 1);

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

async function runList(screen: Screen, text: string, { limit = 50, json, ...flags }: ListFlags): Promise<void> {
  const { listFighters } = await import('../../server/operator.ts');
  const found = await listFighters(databaseOf(flags), text, limit + 1);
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

async function runRemove(screen: Screen, id: string, flags: Flags): Promise<void> {
  if (!/^\d{1,9}$/.test(id)) {
    throw badValue('ID', id, { ru: 'номер бойца из fighters list', en: "a fighter's number from fighters list" });
  }
  const { removeFighter } = await import('../../server/operator.ts');
  const { name, namesakes } = await removeFighter(databaseOf(flags), Number(id));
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

export function addServeCommands(program: Command, screen: Screen): void {
  declare(program.command('serve'), screen, {
    ru: 'запустить сайт',
    en: 'start the web site',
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
    .description(screen.say({ ru: 'найти или удалить бойца на сайте', en: 'find or remove a fighter of the site' }));

  declare(fighters.command('list', { isDefault: true }), screen, {
    ru: 'показать бойцов, начиная с новых',
    en: 'list the fighters, the newest first',
    takes: [
      { term: '[TEXT]', ru: 'часть имени', en: 'a part of the name' },
      { ...whole('--limit', LIMIT_FIELD), ru: 'сколько показать (50)', en: 'how many (50)' },
      DATABASE,
      AS_JSON,
    ],
  }).action((text: string | undefined, flags: ListFlags) => runList(screen, text ?? '', flags));

  declare(fighters.command('remove'), screen, {
    ru: 'удалить бойца и стереть его имя',
    en: 'remove a fighter and erase its name',
    takes: [{ term: '<ID>', ru: 'номер бойца', en: "the fighter's number" }, DATABASE],
  }).action((id: string, flags: Flags) => runRemove(screen, id, flags));
}
