import { parseJson } from './formats/json.ts';
import { parsePython } from './formats/python.ts';
import { parseTable } from './formats/table.ts';
import { parseYaml } from './formats/yaml.ts';
import { Report } from './report.ts';
import type { Scenario, ScenarioGame, ScenarioOptions, ScenarioSource } from './types.ts';
import { openText, understand } from './understand.ts';

const PARSERS = { json: parseJson, yaml: parseYaml, python: parsePython, table: parseTable };

/**
 * A game's settings from people's files: YAML, JSON, CSV, Python or a list of names, in any usual encoding.
 * Throws a `ScenarioError` that lists every fault. A workbook needs `loadScenario`.
 */
export function readScenario<Id extends ScenarioGame>(
  game: Id,
  sources: readonly ScenarioSource[],
  options: ScenarioOptions = {},
): Scenario<Id> {
  const report = new Report(options.advice);
  const opened = sources.flatMap((source, index) => {
    const file = openText(report, source, index);
    return file ? [{ ...file, parse: PARSERS[file.format] }] : [];
  });
  return understand(report, game, opened, options);
}
