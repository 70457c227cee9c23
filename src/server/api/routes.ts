import { Hono } from 'hono';
import type { Site } from '../http/visitor.ts';
import type { Database } from '../storage/tables.ts';
import { openApiDocument } from './openapi.ts';
import { OPERATIONS, perform } from './operations.ts';

export function apiRoutes(database: Database): Hono<Site> {
  const api = new Hono<Site>();
  const document = openApiDocument();
  api.get('/openapi.json', (c) => c.json(document));
  for (const operation of OPERATIONS) api.on(operation.method, operation.path, (c) => perform(operation, database, c));
  return api;
}
