import { setTimeout as sleep } from 'node:timers/promises';
import type { Context, MiddlewareHandler } from 'hono';
import { countEn, countRu } from '../../engine/format.ts';
import { PLACES } from '../../views/places.ts';
import { Refusal } from '../refusal.ts';
import { isSafe } from './guards.ts';
import type { Site } from './visitor.ts';

interface Allowance {
  /** How many requests may come at once. */
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket for each key, in bounded memory: past `most` keys, the one unused for longest is forgotten. */
export class Buckets {
  private readonly buckets = new Map<string, { tokens: number; at: number }>();
  private readonly allowance: Allowance;
  private readonly most: number;

  constructor(allowance: Allowance, most = 10_000) {
    this.allowance = allowance;
    this.most = most;
  }

  /**
   * The seconds until there is a token. It is taken, ahead of any later caller, if they are no more than `patience`.
   * `now` is in milliseconds.
   */
  take(key: string, patience: number, now: number = performance.now()): number {
    const { burst, perSecond } = this.allowance;
    const last = this.buckets.get(key) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + ((now - last.at) / 1000) * perSecond);
    const wait = Math.max(0, (1 - tokens) / perSecond);
    this.buckets.delete(key);
    this.buckets.set(key, { tokens: wait <= patience ? tokens - 1 : tokens, at: now });
    if (this.buckets.size > this.most) {
      const [oldest = key] = this.buckets.keys();
      this.buckets.delete(oldest);
    }
    return wait;
  }
}

/** An address may be a whole class: 40 pupils, each fighting once a second all lesson long. */
export const ALLOWANCES = {
  reads: { visitor: { burst: 1000, perSecond: 50 }, address: { burst: 6000, perSecond: 300 } },
  writes: { visitor: { burst: 60, perSecond: 2 }, address: { burst: 1200, perSecond: 40 } },
  openings: { visitor: { burst: 30, perSecond: 1 / 120 }, address: { burst: 200, perSecond: 1 / 120 } },
  // Checking the largest takes half a second, in which nobody else is served.
  largeScenarios: { visitor: { burst: 10, perSecond: 1 / 20 }, address: { burst: 30, perSecond: 1 / 10 } },
  wrongCodes: { visitor: { burst: 10, perSecond: 1 / 10 }, address: { burst: 40, perSecond: 1 / 5 } },
};

export type Allowances = typeof ALLOWANCES;

const LONGEST_WAIT_SECONDS = 5;

function tooFast(c: Context, wait: number): Refusal {
  const seconds = Math.ceil(wait);
  c.header('Retry-After', String(seconds));
  return new Refusal('too-fast', {
    ru: `Слишком много запросов. Переведите дух и повторите через ${countRu(seconds, 'секунду', 'секунды', 'секунд')}.`,
    en: `Too many requests. Catch your breath, and try again in ${countEn(seconds, 'second')}.`,
  });
}

/** An allowance of a visitor and of its address, for something rare. One who has spent their own spares the rest. */
export class Quota {
  private readonly own: Buckets;
  private readonly shared: Buckets;

  constructor({ visitor, address }: Allowances['reads']) {
    this.own = new Buckets(visitor);
    this.shared = new Buckets(address);
  }

  require(c: Context<Site>): void {
    const wait = this.take(c, -1);
    if (wait > 0) throw tooFast(c, wait);
  }

  spend(c: Context<Site>): void {
    this.take(c, 0);
  }

  private take(c: Context<Site>, patience: number): number {
    const { network, secret } = c.var.visitor;
    return Math.max(secret ? this.own.take(secret, patience) : 0, this.shared.take(network, patience));
  }
}

/**
 * A cookie that is too fast is refused. A loop without one, or with a new one each time, cannot be told from pupils
 * who have just come, so an address that is too fast queues: the loop is slowed, and they get their turns. A flood
 * can fill a queue, so there are three: without a cookie, with one, and, when the second is slow, for a cookie
 * that owns a fighter or belongs to the room.
 */
export function limitRates(
  allowances: Allowances,
  isKnown: (c: Context<Site>, secret: string) => Promise<boolean>,
): MiddlewareHandler<Site> {
  const bucketsFor = ({ visitor, address }: Allowances['reads']): Record<'own' | 'shared', Buckets> => ({
    own: new Buckets(visitor),
    shared: new Buckets(address),
  });
  const [reads, writes] = [bucketsFor(allowances.reads), bucketsFor(allowances.writes)];
  return async (c, next) => {
    const { network, secret } = c.var.visitor;
    const { own, shared } = isSafe(c) && c.req.path !== PLACES.random.path ? reads : writes;
    const ownWait = secret ? own.take(secret, 0) : 0;
    if (ownWait > 0) throw tooFast(c, ownWait);
    const queue = `${network} ${secret ? 'cookie' : 'none'}`;
    if (shared.take(queue, 0) > 0) {
      const isOwner = secret && (await isKnown(c, secret));
      const wait = shared.take(isOwner ? `${network} owner` : queue, LONGEST_WAIT_SECONDS);
      if (wait > LONGEST_WAIT_SECONDS) throw tooFast(c, wait);
      await sleep(wait * 1000);
    }
    return next();
  };
}
