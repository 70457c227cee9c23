import type { Context } from 'hono';
import type * as z from 'zod/mini';
import type { Schema } from '../../engine/schema.ts';
import { checkInput, jsonIn } from '../http/input.ts';
import type { Site } from '../http/visitor.ts';
import type { RefusalCode } from '../refusal.ts';
import type { RoomDesk } from '../rooms/desk.ts';
import type { Database } from '../storage/tables.ts';

export interface Services extends Database {
  readonly rooms: RoomDesk;
}

/** One call of the API. The routes and the OpenAPI document are both made from this. */
export interface Operation<Input = unknown> {
  readonly id: string;
  readonly method: 'get' | 'post';
  readonly path: string;
  readonly summary: string;
  /** The query of a GET, or the body of a POST. */
  readonly input?: Schema<Input>;
  readonly output: z.ZodMiniType;
  /** The media type, if it is not JSON. */
  readonly produces?: string;
  readonly creates?: true;
  readonly ownerOnly?: true;
  /** Beyond those that any request may get. */
  readonly refusals?: readonly RefusalCode[];
  /** Data to send as JSON, or a whole response. */
  answer(services: Services, c: Context<Site>, input: Input): Promise<object>;
}

/** Ties the type of `answer`'s input to the schema. */
export function operation<Input>(declared: Operation<Input>): Operation {
  return declared;
}

export async function perform(called: Operation, services: Services, c: Context<Site>): Promise<Response> {
  const input = called.input && checkInput(called.input, called.method === 'get' ? c.req.query() : await jsonIn(c));
  const answer = await called.answer(services, c, input);
  return answer instanceof Response ? answer : c.json(answer, called.creates ? 201 : 200);
}
