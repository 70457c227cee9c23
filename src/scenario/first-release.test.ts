import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readScenario } from './read.ts';
import type { ScenarioGame } from './types.ts';

const fixture = (path: string) => readFileSync(new URL(`../../test/fixtures/first-release/${path}`, import.meta.url));

// Each file was written by the first release, or came with it, and `scenarios.json` is what that release read from it.
it.each(Object.entries(JSON.parse(String(fixture('scenarios.json')))))('%s reads as it did', (name, wanted) => {
  const { settings, warnings } = readScenario(name.split('.')[0] as ScenarioGame, [
    { name, content: fixture(`scenarios/${name}`) },
  ]);
  expect(settings).toEqual(wanted);
  if (name.endsWith('.yaml')) expect(warnings).toEqual([]);
});
