import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import ipaddr from 'ipaddr.js';
import { isSecret, newSecret } from '../ladder/secrets.ts';
import { Refusal } from '../refusal.ts';

export const OWNER_COOKIE = 'tiltyard_owner';
/** The longest that browsers keep a cookie. Each fight starts it again. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

interface Visitor {
  /** What the rate limits count by. */
  readonly network: string;
  /** The site as the visitor's browser knows it: `https://games.example`. */
  readonly origin: string;
  /** The cookie that owns the visitor's fighters. */
  readonly secret: string | undefined;
}

export interface Site {
  Bindings: HttpBindings;
  Variables: { visitor: Visitor };
}

/** An IPv6 client has a whole /64 to itself, and could take a new address for every request. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.toNormalizedString().split(':', 4).join(':') : parsed.toString();
}

/** With `trustProxy`, the X-Forwarded-* headers are believed. Of a list, only the last entry is the proxy's own. */
export function identifyVisitor(trustProxy: boolean): MiddlewareHandler<Site> {
  return (c, next) => {
    const forwarded = (name: string): string | undefined =>
      trustProxy ? c.req.header(`x-forwarded-${name}`)?.split(',').at(-1)?.trim() : undefined;
    const client = forwarded('for') ?? '';
    const scheme = forwarded('proto') === 'https' ? 'https' : 'http';
    const site = `${scheme}://${forwarded('host') ?? c.req.header('host')}`;
    const cookie = getCookie(c, OWNER_COOKIE);
    c.set('visitor', {
      network: networkOf(isIP(client) ? client : (c.env.incoming.socket.remoteAddress ?? '')),
      origin: new URL(URL.canParse(site) ? site : c.req.url).origin,
      secret: isSecret(cookie) ? cookie : undefined,
    });
    return next();
  };
}

/** The visitor's secret, made if there is none, and sent back as a fresh cookie. */
export function keepSecret(c: Context<Site>): string {
  const { secret = newSecret(), origin } = c.var.visitor;
  // A browser drops a Secure cookie that comes over plain HTTP, as on a classroom's network.
  const secure = origin.startsWith('https:');
  setCookie(c, OWNER_COOKIE, secret, { httpOnly: true, sameSite: 'Lax', secure, maxAge: COOKIE_SECONDS });
  return secret;
}

/**
 * The same, for a form that makes its sender an owner. The form's page gave a cookie, so a browser, which names its
 * Origin, and yet comes without one, would lose the next too, and the fighter with it.
 */
export function requireSecret(c: Context<Site>): string {
  const secret = keepSecret(c);
  if (c.var.visitor.secret || !c.req.header('origin')) return secret;
  throw new Refusal('bad-request', {
    ru: 'Браузер не сохранил cookie, а без этого сайт не узнает, что боец ваш. Разрешите cookie для этого сайта и нажмите кнопку ещё раз.',
    en: 'The browser kept no cookie, and without one the site cannot tell that the fighter is yours. Allow cookies for this site, and press the button again.',
  });
}

/** The same, but a visitor without a secret stays without: a new cookie could replace one that was only withheld. */
export function renewSecret(c: Context<Site>): string | undefined {
  return c.var.visitor.secret && keepSecret(c);
}
