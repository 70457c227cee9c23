import { constants } from 'node:os';
import type { Localized } from '../engine/language.ts';
import { announcement } from './announce.ts';
import { createApp } from './app.ts';
import { buildPagesInCheckout } from './checkout.ts';
import type { Report } from './failures.tsx';
import { ALLOWANCES } from './http/rates.ts';
import { listen } from './listen.ts';
import { encodingWarning, openDatabase } from './storage/open.ts';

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
