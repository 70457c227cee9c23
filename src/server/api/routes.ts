import { Hono } from 'hono';
import * as z from 'zod/mini';
import manifest from '../../../package.json' with { type: 'json' };
import { keysOf } from '../../engine/lists.ts';
import { components, named } from '../../views/components.ts';
import { counter } from '../../views/ladder/schemas.ts';
import { OWNER_COOKIE, type Site } from '../http/visitor.ts';
import { REFUSALS, type RefusalCode } from '../refusal.ts';
import { LADDER_OPERATIONS } from './ladder-operations.ts';
import { type Operation, perform, type Services } from './operation.ts';
import { ROOM_OPERATIONS } from './room-operations.ts';

const OPERATIONS = [...LADDER_OPERATIONS, ...ROOM_OPERATIONS];

const refusal = named(
  'Refusal',
  z.object({ error: z.object({ code: z.enum(keysOf(REFUSALS)), message: z.string() }) }),
);

const uri = (id: string): string => `#/components/schemas/${id}`;

function contentOf(schema: z.ZodMiniType, type = 'application/json'): object {
  const id = components.get(schema)?.id;
  return { [type]: { schema: id ? { $ref: uri(id) } : { type: 'string' } } };
}

function parametersOf({ method, path, input }: Operation): object[] {
  const { $schema: _, ...id } = z.toJSONSchema(counter, { io: 'input' });
  const query = method === 'get' && input ? z.toJSONSchema(input, { io: 'input' }).properties : {};
  return [
    ...(path.includes(':code') ? [{ name: 'code', in: 'path', required: true, schema: { type: 'string' } }] : []),
    ...(path.includes(':id') ? [{ name: 'id', in: 'path', required: true, schema: id }] : []),
    ...Object.entries(query ?? {}).map(([name, schema]) => ({ name, in: 'query', schema })),
  ];
}

function refusalsOf({ method, input, refusals = [] }: Operation): object {
  const codes: RefusalCode[] = [...refusals, 'too-fast', 'unavailable'];
  if (input) codes.push('bad-request');
  if (method === 'post') codes.push('cross-site', 'too-large');
  return Object.fromEntries(
    codes.map((code) => {
      const { status } = REFUSALS[code];
      const alike = codes.filter((other) => REFUSALS[other].status === status);
      const description = alike.map((other) => `\`${other}\`: ${REFUSALS[other].meaning}`).join(' ');
      return [status, { description, content: contentOf(refusal) }];
    }),
  );
}

function describe(operation: Operation): object {
  const { id, method, summary, input, output, produces, creates, ownerOnly } = operation;
  return {
    operationId: id,
    summary,
    parameters: parametersOf(operation),
    security: ownerOnly ? [{ owner: [] }] : [{}, { owner: [] }],
    ...(method === 'post' && input && { requestBody: { required: true, content: contentOf(input) } }),
    responses: {
      [creates ? 201 : 200]: { description: 'Done.', content: contentOf(output, produces) },
      ...refusalsOf(operation),
    },
  };
}

function openApiDocument(): object {
  const paths: Record<string, object> = {};
  for (const operation of OPERATIONS) {
    const path = `/api${operation.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [operation.method]: describe(operation) };
  }
  const schemas = Object.entries(z.toJSONSchema(components, { io: 'input', unrepresentable: 'any', uri }).schemas).map(
    ([name, { $schema: _dialect, $id: _id, ...schema }]) => [name, schema],
  );
  return {
    openapi: '3.1.0',
    info: {
      title: 'Tiltyard shared arena and rooms',
      version: manifest.version,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { owner: { type: 'apiKey', in: 'cookie', name: OWNER_COOKIE } },
    },
  };
}

export function apiRoutes(services: Services): Hono<Site> {
  const api = new Hono<Site>();
  const document = openApiDocument();
  api.get('/openapi.json', (c) => c.json(document));
  for (const operation of OPERATIONS) api.on(operation.method, operation.path, (c) => perform(operation, services, c));
  return api;
}
