import type { Context } from 'hono';
import type { Site } from '../http/visitor.ts';
import { Refusal } from '../refusal.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { LiveRoom } from './live.ts';
import { Stream } from './stream.ts';
import type { Viewer } from './viewer.ts';

/** A client that has taken nothing for this long is hung up on. */
const STUCK_MS = { open: 60_000, ended: 500 };
const RETRY_SECONDS = 5;

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  // Tells nginx not to hold the events back.
  'X-Accel-Buffering': 'no',
};

/** This server's streams of server-sent events. */
export class Streams {
  private readonly open = new Set<Stream>();
  private readonly stopping: AbortSignal;

  constructor(stopping: AbortSignal) {
    this.stopping = stopping;
    stopping.addEventListener('abort', () => {
      for (const one of this.open) one.end();
    });
  }

  answer(c: Context<Site>, live: LiveRoom, viewer: Viewer, invitations: readonly string[]): Response {
    const { outgoing } = c.env;
    const own = new Stream(live, viewer, c.var.visitor.network, invitations);
    this.makeRoomFor(c, own);
    const groups = [this.open, live.audience.listeners];
    for (const group of groups) group.add(own);
    const body = own.start(() => {
      for (const group of groups) group.delete(own);
      // Or a sleeping phone would keep its connection, and the server from stopping.
      outgoing.setTimeout(STUCK_MS.ended);
    });
    outgoing.once('close', () => own.end()).setTimeout(STUCK_MS.open, () => outgoing.destroy());
    if (outgoing.closed || live.isGone || this.stopping.aborted) own.end();
    return c.body(body, 200, HEADERS);
  }

  /** A player's oldest stream gives way: a phone that lost its network leaves one open for many minutes. */
  private makeRoomFor(c: Context, own: Stream): void {
    const most = ROOM_LIMITS.streams;
    if (!own.isWatcher) {
      const same = [...this.open].filter(({ live, viewer }) => live === own.live && viewer.hash === own.viewer.hash);
      if (same.length >= most.ofPlayer) same[0]?.end();
    }
    const all = [...this.open];
    const watchers = own.isWatcher ? all.filter(({ isWatcher }) => isWatcher) : [];
    const isCrowded =
      all.length >= most.all ||
      all.filter(({ network }) => network === own.network).length >= most.fromAddress ||
      watchers.length >= most.watchers ||
      watchers.filter(({ live }) => live === own.live).length >= most.watchersOfRoom ||
      watchers.filter(({ network }) => network === own.network).length >= most.watchersFromAddress;
    if (isCrowded) {
      c.header('Retry-After', String(RETRY_SECONDS));
      throw new Refusal('too-crowded', {
        ru: 'Слишком много зрителей. Попробуйте чуть позже.',
        en: 'There are too many watchers. Try again in a moment.',
      });
    }
  }
}
