import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { PLACES } from '../views/places.ts';
import { apiRoutes } from './api/routes.ts';
import { handleFailure, type Report, refuse } from './failures.tsx';
import { limitBody, refuseCrossSiteWrites } from './http/guards.ts';
import { type Allowances, limitRates } from './http/rates.ts';
import { identifyVisitor, type Site } from './http/visitor.ts';
import { ownsFighter } from './ladder/lookups.ts';
import { ladderRoutes } from './ladder-pages.tsx';
import { pageRoutes } from './pages.tsx';
import { noSuchPage } from './refusal.ts';
import type { Database } from './storage/tables.ts';

interface AppOptions {
  readonly trustProxy: boolean;
  /** Without them, rates are not limited. */
  readonly allowances: Allowances | undefined;
  readonly report: Report;
}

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

export function createApp(database: Database, { trustProxy, allowances, report }: AppOptions): RequestListener {
  const { queries } = database;
  const app = new Hono<Site>();
  app.use(HEADERS);
  app.route('/', pageRoutes());
  app.get('/robots.txt', (c) => c.text(`User-agent: *\nDisallow: ${PLACES.random.path}\nDisallow: /api/\n`));

  // All that follows depends on the database and on who asks.
  app.use((c, next) => {
    c.header('Cache-Control', 'no-store');
    return next();
  });
  app.use(identifyVisitor(trustProxy), refuseCrossSiteWrites);
  if (allowances) app.use(limitRates(allowances, (secret) => ownsFighter(queries, secret)));
  app.post('*', limitBody);
  app.route('/api', apiRoutes(database));
  app.route('/', ladderRoutes(queries));

  app.notFound(notFound);
  app.onError(handleFailure(report));
  // The adapter would cut a connection whose unread body takes over half a second. Node waits for it, within its limits.
  return getRequestListener(app.fetch, { autoCleanupIncoming: false });
}
