// Where a request meets its room: the code is checked, the change is made, and the room is shown to whoever asked.
import type { Context } from 'hono';
import { codeIn, roomPath } from '../../views/rooms/codes.ts';
import type { NewRoom } from '../../views/rooms/schemas.ts';
import { isLocalHost } from '../addresses.ts';
import type { Report } from '../failures.tsx';
import { type Allowances, Quota } from '../http/rates.ts';
import { keepSecret, type Site } from '../http/visitor.ts';
import type { Database } from '../storage/tables.ts';
import { opening } from './actions.ts';
import type { Fact } from './facts.ts';
import { RoomKeeper } from './keeper.ts';
import { ROOM_LIMITS } from './limits.ts';
import { type LiveRoom, noSuchRoom } from './live.ts';
import type { Room } from './room.ts';
import { Streams } from './streams.ts';
import { jsonFor } from './view.ts';
import { Viewer } from './viewer.ts';

export interface DeskOptions {
  /** Without them, rates are not limited. */
  readonly allowances: Allowances | undefined;
  readonly report: Report;
  /** Ends the streams, which would otherwise keep the server from stopping. */
  readonly stopping: AbortSignal;
  /** The site as other computers reach it. */
  readonly sharedOrigins: () => string[];
}

type Asked = Context<Site>;
type Decide = (room: Room, viewer: Viewer) => Fact[];

const NO_CHANGE = (): Fact[] => [];

export class RoomDesk {
  private readonly keeper: RoomKeeper;
  private readonly streams: Streams;
  private readonly sharedOrigins: () => string[];
  private readonly openings: Quota | undefined;
  private readonly largeScenarios: Quota | undefined;
  private readonly wrongCodes: Quota | undefined;

  constructor(database: Database, { allowances, report, stopping, sharedOrigins }: DeskOptions) {
    this.keeper = new RoomKeeper(database, report, stopping);
    this.streams = new Streams(stopping);
    this.sharedOrigins = sharedOrigins;
    this.openings = allowances && new Quota(allowances.openings);
    this.largeScenarios = allowances && new Quota(allowances.largeScenarios);
    this.wrongCodes = allowances && new Quota(allowances.wrongCodes);
  }

  /** Whether the request is for a room in which its cookie plays or is the host. */
  isMember(c: Asked): boolean {
    const [, code = ''] = /\/rooms\/(\w+)/.exec(c.req.path) ?? [];
    return this.keeper.knows(code, new Viewer(c.var.visitor.secret));
  }

  async open(c: Asked, wanted: NewRoom): Promise<Response> {
    this.openings?.require(c);
    this.openings?.spend(c);
    const viewer = new Viewer(keepSecret(c));
    const live = await this.keeper.open(wanted.kind, (code) => opening(viewer, code, wanted));
    live.networks.add(c.var.visitor.network);
    return this.reply(c, live.room, viewer, 201);
  }

  async limitScenario(c: Asked): Promise<void> {
    if (Buffer.byteLength(await c.req.text()) <= ROOM_LIMITS.scenarioKb.large * 1024) return;
    this.largeScenarios?.require(c);
    this.largeScenarios?.spend(c);
  }

  /** A change that gives the asker a seat or the room needs a cookie, and passes its `secret`. */
  async change(c: Asked, decide: Decide, secret = c.var.visitor.secret): Promise<Response> {
    const viewer = new Viewer(secret);
    const live = await this.find(c, viewer);
    return live.act(
      (room) => decide(room, viewer),
      (room) => this.reply(c, room, viewer, 200),
    );
  }

  show(c: Asked): Promise<Response> {
    return this.change(c, NO_CHANGE);
  }

  async read<Answer>(c: Asked, read: (room: Room) => Answer): Promise<Answer> {
    return (await this.find(c, new Viewer(c.var.visitor.secret))).act(NO_CHANGE, read);
  }

  async listen(c: Asked): Promise<Response> {
    const viewer = new Viewer(c.var.visitor.secret);
    const live = await this.find(c, viewer);
    return live.act(NO_CHANGE, ({ code }) => this.streams.answer(c, live, viewer, this.invitations(c, code)));
  }

  /**
   * Past the limit on wrong codes a right one is refused too, or guessing would go on as before. But not for a room
   * that this address has found already, so one pupil's guessing does not lock the class out.
   */
  private async find(c: Asked, viewer: Viewer): Promise<LiveRoom> {
    const { network } = c.var.visitor;
    const code = codeIn(c.req.param('code') ?? '');
    const live = code === undefined ? undefined : await this.keeper.find(code);
    if (live?.networks.has(network)) return live;
    const isMember = await live?.act(NO_CHANGE, (room) => viewer.belongsTo(room));
    if (!isMember) this.wrongCodes?.require(c);
    if (!live) {
      this.wrongCodes?.spend(c);
      throw noSuchRoom();
    }
    live.networks.add(network);
    return live;
  }

  /** A teacher opens the site as 127.0.0.1, which on a phone is the phone. */
  private invitations(c: Asked, code: string): string[] {
    const { origin, network } = c.var.visitor;
    if (!isLocalHost(new URL(origin).hostname)) return [origin + roomPath(code)];
    return isLocalHost(network) ? this.sharedOrigins().map((site) => site + roomPath(code)) : [];
  }

  private reply(c: Asked, room: Room, viewer: Viewer, status: 200 | 201): Response {
    const json = Buffer.concat(jsonFor(room, viewer, this.invitations(c, room.code)));
    return c.body(json, status, { 'Content-Type': 'application/json' });
  }
}
