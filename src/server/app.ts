import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { pageRoutes } from './pages.tsx';

export function createApp(): Hono {
  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'self'"] }, crossOriginOpenerPolicy: false }))
    .route('/', pageRoutes());
}
