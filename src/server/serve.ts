import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';
import { TiltyardError } from '../engine/errors.ts';
import type { Localized } from '../engine/language.ts';
import { announcement, meetingPlaces, sharedOrigins } from './addresses.ts';
import { createApp } from './app.ts';
import type { Report } from './failures.tsx';
import { ALLOWANCES } from './http/rates.ts';
import { type Listening, listen } from './listen.ts';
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
  const stopping = new AbortController();
  let deadline: NodeJS.Timeout | undefined;
  try {
    const warning = await encodingWarning(database);
    if (warning) report(warning);
    const app = createApp(database, {
      trustProxy,
      allowances: rateLimit ? ALLOWANCES : undefined,
      report,
      stopping: stopping.signal,
      sharedOrigins: () => sharedOrigins(site.address),
    });
    const site: Listening = await listen(app, host, port);
    const stopped = stopSignal();
    for (const line of [...announcement(site.address), ...meetingPlaces(site.address)]) tell(line);
    tell({ ru: `База данных: ${label}`, en: `Database: ${label}` });
    tell({ ru: 'Остановить: Ctrl-C. In English: --lang en', en: 'Ctrl-C stops it.' });

    const signal = await stopped;
    if (signal !== 'SIGTERM') process.exitCode = 128 + constants.signals[signal];
    deadline = setTimeout(() => process.exit(), STOP_MS);
    const drained = site.drain();
    stopping.abort();
    // After SIGHUP there is no terminal, and writing to it would fail.
    if (signal !== 'SIGHUP') tell(CLOSING);
    await drained;
  } finally {
    await queries.destroy();
    clearTimeout(deadline);
  }
}
