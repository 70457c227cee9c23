import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { countEn, countRu } from '../../engine/format.ts';
import { PLACES } from '../../views/places.ts';
import { Refusal } from '../refusal.ts';
import { Buckets } from './buckets.ts';
import type { Site } from './visitor.ts';

const BODY_KB = 8;

/** An address may be a whole class: 40 pupils, each fighting once a second all lesson long. */
export const ALLOWANCES = {
  requestsByAddress: { burst: 6000, perSecond: 300 },
  writesByAddress: { burst: 1200, perSecond: 40 },
  writesByVisitor: { burst: 60, perSecond: 2 },
} as const;

function isSafe(c: Context): boolean {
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

export const limitBody: MiddlewareHandler<Site> = bodyLimit({
  maxSize: BODY_KB * 1024,
  onError: () => {
    throw new Refusal('too-large', {
      ru: `Запрос больше предела в ${BODY_KB} КБ.`,
      en: `The request is over the limit of ${BODY_KB} kB.`,
    });
  },
});

export function limitRates(): MiddlewareHandler<Site> {
  const requests = new Buckets(ALLOWANCES.requestsByAddress);
  const writes = new Buckets(ALLOWANCES.writesByAddress);
  const ownWrites = new Buckets(ALLOWANCES.writesByVisitor);
  return (c, next) => {
    const { network, secret } = c.var.visitor;
    const writing = !isSafe(c) || c.req.path === PLACES.random.path;
    // The visitor's own bucket goes first, so that one pupil's script does not spend the class's.
    const wait =
      (writing && secret && ownWrites.take(secret)) || requests.take(network) || (writing && writes.take(network));
    if (!wait) return next();
    c.header('Retry-After', String(wait));
    throw new Refusal('too-fast', {
      ru: `Слишком много запросов. Переведите дух и повторите через ${countRu(wait, 'секунду', 'секунды', 'секунд')}.`,
      en: `Too many requests. Catch your breath, and try again in ${countEn(wait, 'second')}.`,
    });
  };
}
