import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { type AddressInfo, isIPv6 } from 'node:net';
import { constants, networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { createApp } from './app.ts';
import type { Report } from './failures.tsx';
import { ALLOWANCES } from './http/rates.ts';
import { listen } from './listen.ts';
import { encodingWarning, openDatabase } from './storage/open.ts';

// The same path leads there from src/server and from dist/cli.
const BUILD_SCRIPT = fileURLToPath(new URL('../../scripts/build.js', import.meta.url));

/** In a checkout, builds the pages if they are missing or stale. The package ships them built, and has no script. */
function buildPagesInCheckout(): void {
  if (!existsSync(BUILD_SCRIPT)) return;
  const { status } = spawnSync(process.execPath, [BUILD_SCRIPT, 'web'], { stdio: ['ignore', 'ignore', 'inherit'] });
  if (status === 0) return;
  throw new TiltyardError('unsupported', {
    ru: 'Не удалось собрать страницы сайта. Попробуйте: npm start -- serve',
    en: 'The pages of the site could not be built. Try: npm start -- serve',
  });
}

/** What to tell the operator about where the site is. The first line has the address for this computer. */
export function announcement({ address, port }: AddressInfo, network = networkInterfaces()): Localized[] {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const isEverywhere = address === '0.0.0.0' || address === '::';
  const here = urlOf(isEverywhere ? '127.0.0.1' : address);
  const opened = { ru: `«Ристалище» открыто: ${here}`, en: `Tiltyard is open at ${here}` };
  if (address.startsWith('127.') || address === '::1') {
    return [
      opened,
      {
        ru: 'Сайт виден только на этом компьютере. Для класса или друзей: --host 0.0.0.0',
        en: 'It is local only. To let a class or friends in, add --host 0.0.0.0',
      },
    ];
  }
  const outward = Object.values(network)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((found) => found.address);
  const shared = (isEverywhere ? outward : [address]).map(urlOf);
  if (shared.length === 0) {
    return [opened, { ru: 'Этот компьютер пока не подключён к сети.', en: 'This computer is not on a network yet.' }];
  }
  return [
    opened,
    ...shared.map((url) => ({ ru: `Адрес для класса: ${url}`, en: `The address for the class: ${url}` })),
  ];
}

/** How long a stop may wait for slow clients and a hung database. */
const STOP_MS = 15_000;
const CLOSING = { ru: 'Отвечаем на последние запросы и закрываемся.', en: 'Answering the last requests, and closing.' };

interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly database: string | undefined;
  readonly trustProxy: boolean;
  readonly rateLimit: boolean;
  readonly report: Report;
  readonly tell: (text: Localized) => void;
}

/** The listeners stay: under npm one Ctrl-C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve).on('SIGHUP', resolve));
}

/** Runs the site until SIGTERM, Ctrl-C or the closing of its terminal. */
export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, trustProxy, rateLimit, tell, report } = options;
  buildPagesInCheckout();
  const database = await openDatabase(options.database);
  const { queries, label } = database;
  let deadline: NodeJS.Timeout | undefined;
  try {
    const warning = await encodingWarning(database);
    if (warning) report(warning);
    const app = createApp(database, { trustProxy, allowances: rateLimit ? ALLOWANCES : undefined, report });
    const site = await listen(app, host, port);
    const stopped = stopSignal();
    for (const line of announcement(site.address)) tell(line);
    tell({ ru: `База данных: ${label}`, en: `Database: ${label}` });
    tell({ ru: 'Остановить: Ctrl-C. In English: --lang en', en: 'Ctrl-C stops it.' });

    const signal = await stopped;
    if (signal !== 'SIGTERM') process.exitCode = 128 + constants.signals[signal];
    deadline = setTimeout(() => process.exit(), STOP_MS);
    const drained = site.drain();
    // After SIGHUP there is no terminal, and writing to it would fail.
    if (signal !== 'SIGHUP') tell(CLOSING);
    await drained;
  } finally {
    await queries.destroy();
    clearTimeout(deadline);
  }
}
