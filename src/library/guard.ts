import type * as z from 'zod/mini';
import { check } from '../engine/schema.ts';

export type Schemas = Readonly<Record<string, z.ZodMiniType>>;

export function checkArgument<T>(name: string, schema: z.ZodMiniType<T>, value: unknown): T {
  return check(schema, value, 'bad-settings', [name]);
}

/** `job`, refusing arguments that do not fit. The schemas come in their order, under the names that errors use. */
export function guarded<Job extends (...args: never[]) => unknown>(job: Job, schemas: Schemas): Job {
  return ((...given: never[]) => {
    // `list.map(job)` also passes an index and the list, which are not meant as options.
    const args = typeof given[1] === 'number' && Array.isArray(given[2]) ? given.slice(0, 1) : given;
    for (const [index, [name, schema]] of Object.entries(schemas).entries()) checkArgument(name, schema, args[index]);
    // A null that the schema let through asks for the default.
    return job(...(args.map((arg) => arg ?? undefined) as never[]));
  }) as Job;
}

/** The same for a job that returns a promise, which a refusal must reject. */
export function guardedAsync<Job extends (...args: never[]) => Promise<unknown>>(job: Job, schemas: Schemas): Job {
  return (async (...args) => guarded(job, schemas)(...args)) as Job;
}
