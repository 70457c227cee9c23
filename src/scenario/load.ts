import type { Parser } from './data.ts';
import type { Format } from './formats/detect.ts';
import { Report } from './report.ts';
import type { GameId, Scenario, ScenarioOptions, ScenarioSource } from './types.ts';
import { openSources, understand } from './understand.ts';

const PARSERS: Readonly<Record<Format, () => Promise<Parser>>> = {
  json: async () => (await import('./formats/json.ts')).parseJson,
  yaml: async () => (await import('./formats/yaml.ts')).parseYaml,
  python: async () => (await import('./formats/python.ts')).parsePython,
  table: async () => (await import('./formats/table.ts')).parseTable,
};

/** `readScenario` for a caller that can wait: it loads only the parsers that these files need. */
export async function loadScenario<Id extends GameId>(
  game: Id,
  sources: readonly ScenarioSource[],
  options: ScenarioOptions = {},
): Promise<Scenario<Id>> {
  const report = new Report(options.advice);
  const opened = openSources(report, sources).map(async (source) => ({
    ...source,
    parse: await PARSERS[source.format](),
  }));
  return understand(report, game, await Promise.all(opened), options);
}
