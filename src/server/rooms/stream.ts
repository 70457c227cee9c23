import type { Listener } from './audience.ts';
import type { LiveRoom } from './live.ts';
import { jsonFor } from './view.ts';
import type { Viewer } from './viewer.ts';

/** Well inside the minute after which nginx gives up on a silent stream. */
const HEARTBEAT_MS = 15_000;

const [DATA, END, HEARTBEAT] = [Buffer.from('data: '), Buffer.from('\n\n'), Buffer.from(':\n\n')];

/** Sends the room, and again whenever it looks different to its viewer. A slow client gets only the latest. */
export class Stream implements Listener {
  readonly live: LiveRoom;
  readonly viewer: Viewer;
  readonly network: string;
  private readonly invitations: readonly string[];
  private shown = -1;
  /** Set while the client has taken all that was sent. */
  private reader: ReadableStreamDefaultController<Uint8Array> | undefined;
  private isOver = false;
  private onEnd = (): void => undefined;

  constructor(live: LiveRoom, viewer: Viewer, network: string, invitations: readonly string[]) {
    this.live = live;
    this.viewer = viewer;
    this.network = network;
    this.invitations = invitations;
  }

  get isWatcher(): boolean {
    return !this.viewer.belongsTo(this.live.room);
  }

  start(onEnd: () => void): ReadableStream<Uint8Array> {
    const heartbeat = setInterval(() => this.send(HEARTBEAT), HEARTBEAT_MS);
    this.onEnd = () => {
      clearInterval(heartbeat);
      onEnd();
    };
    const source: UnderlyingDefaultSource<Uint8Array> = {
      pull: (reader) => {
        if (this.isOver) return reader.close();
        this.reader = reader;
        this.wake();
      },
      cancel: () => {
        this.reader = undefined;
        this.end();
      },
    };
    return new ReadableStream(source, { highWaterMark: 0 });
  }

  wake(): boolean {
    const { room, isGone } = this.live;
    if (!this.reader || isGone || !room.isReady || this.viewer.versionSeenIn(room) <= this.shown) return false;
    this.shown = room.version;
    try {
      this.send(Buffer.concat([DATA, ...jsonFor(room, this.viewer, this.invitations), END]));
    } catch (fault) {
      // No request is waiting to be told, and it must not end the process.
      this.reader?.error(fault);
      this.reader = undefined;
    }
    return true;
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    this.reader?.close();
    this.reader = undefined;
    this.onEnd();
  }

  private send(bytes: Uint8Array): void {
    const { reader } = this;
    this.reader = undefined;
    reader?.enqueue(bytes);
  }
}
