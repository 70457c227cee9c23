// A client of rooms and a reader of their streams.
import { expect, onTestFinished, vi } from 'vitest';
import { Guest } from './site.ts';

/** A stream of server-sent events, read until it or the running test ends. */
class Stream {
  /** Every byte so far. */
  text = '';
  readonly rooms = [];
  isOver = false;
  readonly ended: Promise<void>;
  private readonly waiting: (() => void)[] = [];

  constructor(
    readonly response: Response,
    readonly hangUp: () => void,
  ) {
    onTestFinished(hangUp);
    this.ended = this.read();
  }

  /** The latest room, as soon as it passes `check`. */
  async until(check = (_room) => true) {
    while (this.rooms.length === 0 || !check(this.rooms.at(-1))) {
      if (this.isOver) throw new Error(`The stream ended before ${check}: ${this.text.slice(-500)}`);
      await new Promise<void>((woken) => this.waiting.push(woken));
    }
    return this.rooms.at(-1);
  }

  private async read() {
    let rest = '';
    try {
      for await (const chunk of this.response.body.pipeThrough(new TextDecoderStream())) {
        this.text += chunk;
        const events = (rest + chunk).split('\n\n');
        rest = events.pop();
        for (const event of events) if (event.startsWith('data: ')) this.rooms.push(JSON.parse(event.slice(6)));
        for (const wake of this.waiting.splice(0)) wake();
      }
    } catch {
      // Either side may hang up.
    }
    this.isOver = true;
    for (const wake of this.waiting.splice(0)) wake();
  }
}

/** One browser at one room. Refusals come in English. */
export class Member extends Guest {
  /** The player's id, once joined. */
  id = 0;

  constructor(
    url: string,
    public code = '',
    headers: Record<string, string> = {},
  ) {
    super(url, headers);
  }

  /** Another browser at the same room, with no cookie yet. */
  stranger(url = this.url) {
    return new Member(url, this.code, this.headers);
  }

  /** The same cookie, in another tab or at another server. */
  twin(url = this.url) {
    return Object.assign(this.stranger(url), { cookie: this.cookie, id: this.id });
  }

  get(path = '') {
    return this.request(`/api/rooms/${this.code}${path}${path.includes('?') ? '' : '?lang=en'}`);
  }

  send(path: string, data: unknown = {}) {
    return this.post(`/api/rooms/${this.code}${path}?lang=en`, data);
  }

  /** `send`, which must succeed. Returns the room. */
  async act(path: string, data: unknown = {}) {
    return accepted(await this.send(path, data));
  }

  async room() {
    return accepted(await this.get());
  }

  async join(name: string) {
    this.id = (await this.act('/players', { name })).you.player;
    return this;
  }

  /** Sends one of the legal moves for the open turn. */
  async pick(index = 0) {
    const { turn, legal } = await this.room();
    return this.act('/moves', { turn, move: legal.at(index) });
  }

  /** The host starts the tournament, or ends its stage. */
  next() {
    return this.pick(-1);
  }

  /** The host moves on until the stage, in that round if one is given. Missing picks are made by chance. */
  async skipTo(stage: string, round?: number) {
    let room = await this.room();
    while (room.tournament.stage !== stage || room.tournament.round < round) {
      room = await this.act('/moves', { turn: room.turn, move: room.legal.at(-1) });
    }
    return room;
  }

  async listen() {
    const stop = new AbortController();
    const init = { headers: { cookie: this.cookie, ...this.headers }, signal: stop.signal };
    return new Stream(await fetch(`${this.url}/api/rooms/${this.code}/events?lang=en`, init), () => stop.abort());
  }
}

function accepted({ status, body }) {
  expect(body?.error).toBeUndefined();
  expect(status).toBeLessThan(300);
  return body;
}

/** A refusal in one line: "409 turn-closed: The game is over." */
export function refusalIn({ status, body }) {
  return `${status} ${body?.error?.code}: ${body?.error?.message}`;
}

export async function openRoom(url: string, wanted: object, headers: Record<string, string> = {}) {
  const host = new Member(url, '', headers);
  host.code = accepted(await host.post('/api/rooms', wanted)).code;
  return host;
}

/** A tournament in its lobby. Unless `wanted` says otherwise, it waits for everyone. */
export async function openTournament(url: string, names = ['Аня', 'Боря'], wanted: object = {}) {
  const host = await openRoom(url, { kind: 'tournament', seconds: 0, ...wanted });
  const players: Member[] = [];
  for (const name of names) players.push(await host.stranger().join(name));
  return { host, players };
}

/** A draft that has begun. The first is its host. */
export async function openDraft(url: string, wanted: object = {}) {
  const host = await (await openRoom(url, { kind: 'draft', ...wanted })).join('Аня');
  return [host, await host.stranger().join('Боря')];
}

/** Each takes the first thing on offer until the game is over. Returns the room. */
export async function finishDraft(players: Member[]) {
  for (let index = 0; ; index++) {
    const player = players[index % players.length];
    let room = await player.room();
    while (room.turn) room = await player.act('/moves', { turn: room.turn, move: room.legal[0] });
    if (room.phase === 'over') return room;
  }
}

/** Stops `Date` for the running test and its in-process sites, and returns the function that moves it on. */
export function stopTheClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds: number) => void vi.setSystemTime(Date.now() + seconds * 1000);
}
