import type { Context } from 'hono';
import * as z from 'zod/mini';
import { TiltyardError } from '../../engine/errors.ts';
import { check, type Schema } from '../../engine/schema.ts';
import { counter } from '../../views/ladder/schemas.ts';
import { noSuchPage, Refusal } from '../refusal.ts';

/** What a visitor sent, checked. A fault in it is the visitor's, where any other TiltyardError is the server's. */
export function checkInput<T>(schema: Schema<T>, data: unknown): T {
  try {
    return check(schema, data);
  } catch (error) {
    throw error instanceof TiltyardError ? new Refusal('bad-request', error.text) : error;
  }
}

/** The `:id` of the path. */
export function idIn(c: Context): number {
  const { data } = z.safeParse(counter, c.req.param('id'));
  if (data === undefined) throw noSuchPage();
  return data;
}

export async function jsonIn(c: Context): Promise<unknown> {
  return c.req.json().catch(() => {
    throw new Refusal('bad-request', { ru: 'Тело запроса — не JSON.', en: 'The body is not JSON.' });
  });
}

/** The fields of a posted form, which are all text: no form here has a file. */
export async function formIn(c: Context): Promise<Record<string, string>> {
  const body = await c.req.parseBody().catch(() => {
    throw new Refusal('bad-request', { ru: 'Не удалось прочитать форму.', en: 'The form cannot be read.' });
  });
  return Object.fromEntries(Object.entries(body).map(([key, value]) => [key, typeof value === 'string' ? value : '']));
}
