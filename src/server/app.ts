import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { PLACES } from '../views/places.ts';
import { apiRoutes } from './api/routes.ts';
import { handleFailure, type Report, refuse } from './failures.tsx';
import { limitBody, limitRates, refuseCrossSiteWrites } from './http/guards.ts';
import { identifyVisitor, type Site } from './http/visitor.ts';
import { ladderRoutes } from './ladder-pages.tsx';
import { pageRoutes } from './pages.tsx';
import { noSuchPage } from './refusal.ts';
import type { Queries } from './storage/tables.ts';

export interface AppOptions {
  readonly trustProxy: boolean;
  readonly rateLimit: boolean;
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

export function createApp(queries: Queries, { trustProxy, rateLimit, report }: AppOptions): Hono<Site> {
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
  if (rateLimit) app.use(limitRates());
  app.post('*', limitBody);
  app.route('/api', apiRoutes(queries));
  app.route('/', ladderRoutes(queries));

  app.notFound((c) => refuse(c, noSuchPage()));
  app.onError(handleFailure(report));
  return app;
}
