// Keeps a page in touch with its room: it listens to the stream, mends it when it breaks, and sends requests.
import type { Localized } from '../../engine/language.ts';
import type { RoomMove, RoomView } from '../../views/rooms/schemas.ts';
import { pageLanguage } from '../kit/mount.tsx';

/** The server sends something every 15 seconds. A phone that has lost its network often hears of it in no other way. */
const SILENCE_MS = 35_000;
const REQUEST_MS = 10_000;
const RETRY_MS = { first: 500, most: 4000 };
/** For how long a request is sent again. Every one of them may be repeated. */
const PATIENCE_MS = 60_000;

const NO_ANSWER: Localized = {
  ru: 'Сервер не отвечает. Проверьте сеть и попробуйте ещё раз.',
  en: 'The server does not answer. Check the network, and try again.',
};

const NO_COOKIES: Localized = {
  ru: 'Браузер не сохраняет cookie, а без них комната вас не узнает. Разрешите cookie для этого сайта или откройте его в другом браузере.',
  en: 'This browser keeps no cookies, and without one the room cannot know you. Allow cookies for this site, or open it in another browser.',
};

/** Found by trying, since `navigator.cookieEnabled` may say yes on a site whose cookies are blocked. */
function keepsCookies(): boolean {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a school's network lacks.
  document.cookie = 'tiltyard_probe=1; Max-Age=5; SameSite=Lax';
  return document.cookie.includes('tiltyard_probe');
}

export interface Refused {
  readonly code: string;
  readonly text: Localized;
}

async function refusalIn(response: Response): Promise<Refused> {
  const body: { error?: { code: string; message: string } } = await response.json().catch(() => ({}));
  const { error } = body;
  return error ? { code: error.code, text: { ru: error.message, en: error.message } } : { code: '', text: NO_ANSWER };
}

/** One call of the rooms' API, tried once. A refusal with an empty code means that no answer came. */
export async function call(path: string, body?: object): Promise<RoomView | Refused> {
  // The server would give a seat, or a whole room, that nobody could come back to.
  if (body && !keepsCookies()) return { code: 'no-cookies', text: NO_COOKIES };
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), REQUEST_MS);
  const sent = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(`/api/rooms${path}?lang=${pageLanguage}`, { ...sent, signal: limit.signal });
    return response.ok ? await response.json() : await refusalIn(response);
  } catch {
    return { code: '', text: NO_ANSWER };
  } finally {
    clearTimeout(timer);
  }
}

/** Not an EventSource, which hides both why it was refused and the server's signs of life. */
async function readEvents(body: ReadableStream<Uint8Array>, onChunk: (events: string[]) => void): Promise<void> {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split('\n');
    rest = lines.pop() ?? '';
    onChunk(lines.filter((line) => line.startsWith('data:')).map((line) => line.slice('data:'.length)));
  }
}

export class Connection {
  room: RoomView | undefined;
  /** While it is `lost`, the room may be out of date. `gone` is final: there is no such room. */
  link: 'opening' | 'live' | 'lost' | 'gone' = 'opening';
  /** Why the link is lost or gone, if the server said. */
  cause: Localized | undefined;
  private readonly code: string;
  private readonly onChange: () => void;
  private stream: AbortController | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = RETRY_MS.first;
  private clockAhead = 0;

  constructor(code: string, onChange: () => void) {
    this.code = code;
    this.onChange = onChange;
    // A hidden tab lets go of its stream, since a browser keeps only six connections to one site.
    document.addEventListener('visibilitychange', () => void this.listen());
    addEventListener('online', () => void this.listen());
    addEventListener('offline', () => void this.listen());
    void this.listen();
  }

  /** The server's time, which a phone's own clock may be far from. */
  now(): number {
    return Date.now() + this.clockAhead;
  }

  /** Posts to the room's own `path`, through a spell offline if need be. Resolves to the refusal, if there is one. */
  async send(path: string, body: object = {}): Promise<Refused | undefined> {
    const giveUpAt = Date.now() + PATIENCE_MS;
    while (true) {
      const reply = await call(`/${this.code}${path}`, body);
      if ('phase' in reply) {
        if (reply.version >= (this.room?.version ?? 0)) this.take(reply);
        return undefined;
      }
      const isPassing = ['', 'unavailable', 'too-fast'].includes(reply.code);
      if (!isPassing || Date.now() > giveUpAt) return reply;
      if (reply.code === '' && this.link === 'live') void this.listen();
      await new Promise((resume) => setTimeout(resume, 2 * RETRY_MS.first));
    }
  }

  /** For the turn that is in sight, so a move that arrives late cannot land on the next one. */
  move(move: RoomMove): Promise<Refused | undefined> {
    return this.send('/moves', { turn: this.room?.turn ?? '', move });
  }

  private take(room: RoomView): void {
    this.room = room;
    this.clockAhead = room.now - Date.now();
    this.onChange();
  }

  /** Starts the stream anew, in place of any that is open. */
  private async listen(): Promise<void> {
    this.stream?.abort();
    this.stream = undefined;
    clearTimeout(this.timer);
    if (this.link === 'gone' || (document.hidden && this.room)) return;
    const stream = new AbortController();
    this.stream = stream;
    const refusal = await this.hear(stream).catch(() => undefined);
    // With no stream to spare, the room is asked for at each try, so that one can still join it.
    const glimpse = refusal?.code === 'too-crowded' ? await call(`/${this.code}`) : undefined;
    if (this.stream !== stream) return;
    if (glimpse && 'phase' in glimpse) this.take(glimpse);
    clearTimeout(this.timer);
    this.link = refusal?.code === 'not-found' ? 'gone' : 'lost';
    this.cause = refusal?.code ? refusal.text : undefined;
    this.onChange();
    // Spread out, so that a class does not come back all in one instant.
    this.timer = setTimeout(() => void this.listen(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(2 * this.retryMs, RETRY_MS.most);
  }

  private async hear(stream: AbortController): Promise<Refused | undefined> {
    const expect = (within: number): void => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => stream.abort(), within);
    };
    expect(REQUEST_MS);
    const response = await fetch(`/api/rooms/${this.code}/events?lang=${pageLanguage}`, { signal: stream.signal });
    if (!response.ok || !response.body) return refusalIn(response);
    await readEvents(response.body, (events) => {
      expect(SILENCE_MS);
      const last = events.at(-1);
      if (last === undefined) return;
      const room: RoomView = JSON.parse(last);
      // A reply to a request may have overtaken the stream. After a break the server is believed whatever it says.
      const isNews = this.link !== 'live' || room.version >= (this.room?.version ?? 0);
      [this.link, this.cause, this.retryMs] = ['live', undefined, RETRY_MS.first];
      if (isNews) this.take(room);
    });
    return undefined;
  }
}
