import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { PLACES } from '../views/places.ts';
import { SETTINGS_PATH } from './api/room-operations.ts';
import { apiRoutes } from './api/routes.ts';
import { handleFailure, refuse } from './failures.tsx';
import { limitBody, refuseCrossSiteWrites } from './http/guards.ts';
import { limitRates } from './http/rates.ts';
import { identifyVisitor, type Site } from './http/visitor.ts';
import { ownsFighter } from './ladder/lookups.ts';
import { ladderRoutes } from './ladder-pages.tsx';
import { pageRoutes } from './pages.tsx';
import { noSuchPage } from './refusal.ts';
import { roomPages } from './room-pages.tsx';
import { type DeskOptions, RoomDesk } from './rooms/desk.ts';
import { ROOM_LIMITS } from './rooms/limits.ts';
import type { Database } from './storage/tables.ts';

interface AppOptions extends DeskOptions {
  readonly trustProxy: boolean;
}

const BODY_KB = 8;

const HEADERS = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
    objectSrc: ["'none'"],
  },
  // Under "no-referrer" a browser posts our own forms with `Origin: null`.
  referrerPolicy: 'same-origin',
  xFrameOptions: 'DENY',
  // These three mean nothing over plain HTTP, where browsers complain of them. HTTPS is the proxy's business.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
});

/** `/ladder/` leads to `/ladder`. Hono's own middleware would name the host, which behind a proxy is not the public one. */
function notFound(c: Context): Response {
  const { pathname, search } = new URL(c.req.url);
  const [, trimmed] = /^((?:\/[^/]+)+)\/+$/.exec(pathname) ?? [];
  return trimmed ? c.redirect(trimmed + search, 308) : refuse(c, noSuchPage());
}

export function createApp(database: Database, options: AppOptions): RequestListener {
  const { trustProxy, allowances, report } = options;
  const rooms = new RoomDesk(database, options);
  const { queries } = database;
  const app = new Hono<Site>();
  app.use(HEADERS);
  app.route('/', pageRoutes());
  app.get('/robots.txt', (c) =>
    c.text(`User-agent: *\nDisallow: ${PLACES.random.path}\nDisallow: /api/\nDisallow: /rooms/\n`),
  );

  // All that follows depends on the database and on who asks.
  app.use((c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });
  app.use(identifyVisitor(trustProxy), refuseCrossSiteWrites);
  if (allowances)
    app.use(limitRates(allowances, async (c, secret) => rooms.isMember(c) || ownsFighter(queries, secret)));
  app.post(
    '*',
    limitBody((path) => (path.endsWith(SETTINGS_PATH) ? ROOM_LIMITS.scenarioKb.most : BODY_KB)),
  );
  app.route('/api', apiRoutes({ ...database, rooms }));
  app.route('/', roomPages(rooms));
  app.route('/', ladderRoutes(queries));

  app.notFound(notFound);
  app.onError(handleFailure(report));
  // The adapter would cut a connection whose unread body takes over half a second. Node waits for it, within its limits.
  return getRequestListener(app.fetch, { autoCleanupIncoming: false });
}
