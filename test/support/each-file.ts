import { mkdirSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll } from 'vitest';
import { sandbox } from './command.ts';

// Every property test sees the same cases on every run.
fc.configureGlobal({ seed: 1 });

const clear = () => rmSync(sandbox, { recursive: true, force: true });
clear();
mkdirSync(sandbox, { mode: 0o700 });
afterAll(clear);
