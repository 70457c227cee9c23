import { getRequestListener } from '@hono/node-server';
import type { Localized } from '../engine/language.ts';
import { announcement } from './announce.ts';
import { type AppOptions, createApp } from './app.ts';
import { buildPagesInCheckout } from './checkout.ts';
import { listen } from './listen.ts';
import { openDatabase } from './storage/open.ts';

/** How long a stop may wait for slow clients and a hung database. */
const STOP_MS = 15_000;

interface ServeOptions extends AppOptions {
  readonly host: string;
  readonly port: number;
  readonly database: string | undefined;
  readonly tell: (text: Localized) => void;
}

/** The listeners stay: under npm one Ctrl-C arrives twice, and the second must not cut the stop short. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}

/** Runs the site until SIGTERM or Ctrl-C. */
export async function serve(options: ServeOptions): Promise<void> {
  const { host, port, tell } = options;
  buildPagesInCheckout();
  const { queries, label } = await openDatabase(options.database);
  let deadline: NodeJS.Timeout | undefined;
  try {
    const site = await listen(getRequestListener(createApp(queries, options).fetch), host, port);
    const stopped = stopSignal();
    for (const line of announcement(site.address)) tell(line);
    tell({ ru: `База данных: ${label}`, en: `Database: ${label}` });
    tell({ ru: 'Остановить: Ctrl-C. In English: --lang en', en: 'Ctrl-C stops it.' });

    if ((await stopped) === 'SIGINT') process.exitCode = 130;
    deadline = setTimeout(() => process.exit(), STOP_MS);
    const drained = site.drain();
    tell({ ru: 'Отвечаем на последние запросы и закрываемся.', en: 'Answering the last requests, and closing.' });
    await drained;
  } finally {
    await queries.destroy();
    clearTimeout(deadline);
  }
}
