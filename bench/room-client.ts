import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { TournamentRoom } from '../src/views/rooms/schemas.ts';

const DATA = 'data: ';
const NEW_LINE = 10;

/**
 * One browser, with its own connections and cookie. A thousand of them share a thread, so an event is only glanced at
 * as it arrives, and parsed when it is needed.
 */
export class Browser {
  private readonly arrivals: { version: number; at: number }[] = [];
  private readonly agent = new Agent({ keepAlive: true });
  private readonly headers: Record<string, string>;
  private latest: Buffer[] = [];
  private readonly waiting: (() => void)[] = [];

  constructor(address: string) {
    this.headers = { 'x-forwarded-for': address };
  }

  get room(): TournamentRoom {
    return JSON.parse(Buffer.concat(this.latest).toString('utf8', DATA.length));
  }

  /** Without a body, a GET. */
  async call<Reply = TournamentRoom>(url: string, body?: object): Promise<Reply> {
    return JSON.parse(await text(await this.ask(url, body)));
  }

  async listen(url: string): Promise<void> {
    let line: Buffer[] = [];
    (await this.ask(url)).on('data', (chunk: Buffer) => {
      const at = performance.now();
      let from = 0;
      for (let end = chunk.indexOf(NEW_LINE); end >= 0; end = chunk.indexOf(NEW_LINE, from)) {
        line.push(chunk.subarray(from, end));
        const [, version] = /^data: \{"version":(\d+),/.exec(Buffer.concat(line, 32).toString()) ?? [];
        if (version) {
          this.arrivals.push({ version: Number(version), at });
          this.latest = line;
        }
        [line, from] = [[], end + 1];
      }
      line.push(chunk.subarray(from));
      for (const wake of this.waiting.splice(0)) wake();
    });
  }

  /** When the stream first showed this version, or a later one. */
  async arrivalOf(wanted: number): Promise<number> {
    while (true) {
      const arrival = this.arrivals.find(({ version }) => version >= wanted);
      if (arrival) return arrival.at;
      await new Promise<void>((woken) => this.waiting.push(woken));
    }
  }

  private async ask(url: string, body?: object): Promise<IncomingMessage> {
    const { agent, headers } = this;
    const sent = request(url, { method: body ? 'POST' : 'GET', agent, headers }).end(body && JSON.stringify(body));
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    if ((response.statusCode ?? 0) >= 300) throw new Error(`${url} was refused: ${await text(response)}`);
    const cookie = response.headers['set-cookie']?.[0]?.split(';')[0];
    if (cookie) headers.cookie = cookie;
    return response;
  }
}
