import type { Context } from 'hono';
import { stream } from 'hono/streaming';
import type { Site } from '../http/visitor.ts';
import { Refusal } from '../refusal.ts';
import type { Listener } from './audience.ts';
import { ROOM_LIMITS } from './limits.ts';
import type { LiveRoom } from './live.ts';
import { jsonOf, partsFor, type ViewParts } from './view.ts';
import type { Viewer } from './viewer.ts';

/** Well inside the minute after which nginx gives up on a silent stream. */
const HEARTBEAT_MS = 15_000;
/** A client that has taken nothing for this long is hung up on. */
const STUCK_MS = 60_000;
const RETRY_SECONDS = 5;

const HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  'Cache-Control': 'no-store, no-transform',
  // Tells nginx not to hold the events back.
  'X-Accel-Buffering': 'no',
};

interface Stream extends Listener {
  readonly live: LiveRoom;
  readonly viewer: Viewer;
  readonly network: string;
}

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

  /** Sends the room, and again whenever it looks different to this viewer. A slow client gets only the latest. */
  answer(c: Context<Site>, live: LiveRoom, viewer: Viewer, invitations: readonly string[]): Response {
    const { outgoing } = c.env;
    let [isOver, hasNews, resume] = [
      outgoing.closed || live.isGone || this.stopping.aborted,
      true,
      (): void => undefined,
    ];
    const wake = (): void => {
      hasNews = true;
      resume();
    };
    const own: Stream = {
      live,
      viewer,
      network: c.var.visitor.network,
      wake,
      end: () => {
        isOver = true;
        this.open.delete(own);
        live.audience.listeners.delete(own);
        clearInterval(heartbeat);
        wake();
      },
    };
    this.admit(c, own);
    let isBeatDue = false;
    const heartbeat = setInterval(() => {
      isBeatDue = true;
      wake();
    }, HEARTBEAT_MS);
    outgoing.once('close', own.end).setTimeout(STUCK_MS, () => outgoing.destroy());
    if (isOver) own.end();

    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
    return stream(c, async (body) => {
      let last: ViewParts | undefined;
      while (!isOver) {
        hasNews = false;
        const parts = live.room.isReady ? partsFor(live.room, viewer, invitations) : last;
        if (parts && (parts.own !== last?.own || parts.shared !== last.shared)) {
          await body.write(`data: ${jsonOf(live.room, parts)}\n\n`);
        } else if (isBeatDue) {
          await body.write(':\n\n');
        }
        [last, isBeatDue] = [parts, false];
        if (!hasNews) await new Promise<void>((woken) => (resume = woken));
      }
    });
  }

  /** A player's oldest stream gives way: a phone that lost its network leaves one open for many minutes. */
  private admit(c: Context, own: Stream): void {
    const most = ROOM_LIMITS.streams;
    const all = [...this.open];
    const isWatcher = ({ viewer, live }: Stream): boolean => !viewer.belongsTo(live.room);
    if (!isWatcher(own)) {
      const same = all.filter(({ live, viewer }) => live === own.live && viewer.hash === own.viewer.hash);
      if (same.length >= most.ofPlayer) same[0]?.end();
    }
    // Counted only near a limit, since it takes a look at every seat.
    const watchersFill = (some: readonly Stream[], limit: number): boolean =>
      some.length >= limit && some.filter(isWatcher).length >= limit;
    const isCrowded =
      isWatcher(own) &&
      (watchersFill(all, most.watchers) ||
        watchersFill(
          all.filter(({ live }) => live === own.live),
          most.watchersOfRoom,
        ) ||
        watchersFill(
          all.filter(({ network }) => network === own.network),
          most.watchersFromAddress,
        ));
    if (isCrowded || this.open.size >= most.all) {
      c.header('Retry-After', String(RETRY_SECONDS));
      throw new Refusal('too-crowded', {
        ru: 'Слишком много зрителей. Попробуйте чуть позже.',
        en: 'There are too many watchers. Try again in a moment.',
      });
    }
    this.open.add(own);
    own.live.audience.listeners.add(own);
  }
}
