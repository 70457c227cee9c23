import { cleanText } from '../engine/names.ts';
import type { Parser } from './data.ts';
import { isWorkbook } from './decode.ts';
import type { Format } from './formats/detect.ts';
import { Report } from './report.ts';
import type { Scenario, ScenarioGame, ScenarioOptions, ScenarioSource } from './types.ts';
import { type OpenSource, openText, understand } from './understand.ts';

const PARSERS: Readonly<Record<Format, () => Promise<Parser>>> = {
  json: async () => (await import('./formats/json.ts')).parseJson,
  yaml: async () => (await import('./formats/yaml.ts')).parseYaml,
  python: async () => (await import('./formats/python.ts')).parsePython,
  table: async () => (await import('./formats/table.ts')).parseTable,
};

async function open(report: Report, source: ScenarioSource, index: number): Promise<OpenSource | undefined> {
  const { name, content } = source;
  if (isWorkbook(content)) {
    const { openWorkbook } = await import('./formats/workbook.ts');
    const tabs = report.attempt(() => openWorkbook(content, cleanText(name)), index);
    return tabs && { ...source, index, tabs };
  }
  const file = openText(report, source, index);
  return file && { ...file, parse: await PARSERS[file.format]() };
}

/** `readScenario` for a caller that can wait. It opens .xlsx workbooks too, and loads only the parsers that it needs. */
export async function loadScenario<Id extends ScenarioGame>(
  game: Id,
  sources: readonly ScenarioSource[],
  options: ScenarioOptions = {},
): Promise<Scenario<Id>> {
  const report = new Report(options.advice);
  const opened = await Promise.all(sources.map((source, index) => open(report, source, index)));
  const readable = opened.flatMap((source) => source ?? []);
  return understand(report, game, readable, options);
}
