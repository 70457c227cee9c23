import type { Context, MiddlewareHandler } from 'hono';
import { Refusal } from '../refusal.ts';
import type { Site } from './visitor.ts';

export function isSafe(c: Context): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(c.req.method);
}

/**
 * Browsers send Sec-Fetch-Site only to HTTPS and localhost, so on a plain LAN address Origin decides. A request with
 * neither is not from a browser, and carries no cookie but its own.
 */
function isFromThisSite(c: Context<Site>): boolean {
  const site = c.req.header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || site === 'none';
  const origin = c.req.header('origin');
  return origin === undefined || origin === c.var.visitor.origin;
}

export const refuseCrossSiteWrites: MiddlewareHandler<Site> = (c, next) => {
  if (isSafe(c) || isFromThisSite(c)) return next();
  throw new Refusal('cross-site', {
    ru: 'Запрос пришёл со страницы другого сайта и отклонён.',
    en: 'The request came from a page of another site, and was refused.',
  });
};

/**
 * Hono's own limit stops reading a body that it refuses, and the connection stalls. Here the rest is thrown away as it
 * comes, so that the next request on that connection is served.
 */
export const limitBody =
  (kilobytesFor: (path: string) => number): MiddlewareHandler<Site> =>
  async (c, next) => {
    const { incoming } = c.env;
    const kilobytes = kilobytesFor(c.req.path);
    const most = kilobytes * 1024;
    let size = Number(c.req.header('content-length') ?? 0);
    if (c.req.header('transfer-encoding')) {
      const chunks: Buffer[] = [];
      for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
        size += chunk.length;
        if (size > most) break;
        chunks.push(chunk);
      }
      c.req.raw = new Request(c.req.url, { method: 'POST', headers: c.req.raw.headers, body: Buffer.concat(chunks) });
    }
    if (size <= most) return next();
    incoming.resume();
    throw new Refusal('too-large', {
      ru: `Запрос больше предела в ${kilobytes} КБ.`,
      en: `The request is over the limit of ${kilobytes} kB.`,
    });
  };
