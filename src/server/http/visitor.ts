import { isIP, isIPv6 } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { isSecret, newSecret } from '../ladder/secrets.ts';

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
  if (!isIPv6(address)) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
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

/** The same, but a visitor without a secret stays without: a new cookie could replace one that was only withheld. */
export function renewSecret(c: Context<Site>): string | undefined {
  return c.var.visitor.secret && keepSecret(c);
}
