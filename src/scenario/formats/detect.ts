import { designColumnOf } from '../design-keys.ts';
import { columnOf } from '../keys.ts';
import { headerIn, isLabelled } from './titles.ts';

export type Format = 'json' | 'yaml' | 'python' | 'table';

/** `hero = `, `hero, dragon = ` or `hero: dict[str, int] = `, at the start of a line. */
export const ASSIGNMENT = /^[\p{L}_][\p{L}\d_]*(?:, ?[\p{L}\d_]+){0,9}(?: ?: ?[\p{L}\d_.[\], |]{1,60}?)?[ \t]*=(?!=)/u;

/** The words before an assignment on its own line: `1) hero = {`, `а вот dragon = {`. */
export const LEAD_IN = /^[\p{L}\d .,)–—-]{1,80} (?=[\p{L}_][\p{L}\d_]* ?= ?[[{])/u;

const PYTHON_STATEMENT = /^(import [\w., ]+$|from [\w.]+ import |(def|class) [\p{L}\d_]+ ?[(:]|print\(|while .*:$)/u;
const YAML_KEY = /^(- +)?(["'][^"']*["']|[^:;\t]+):(\s|$)|^- +[[{]|^[\p{L}_.]+:[^\s/]/u;

const SAMPLE = { lines: 50_000, lineLength: 300, headerWithin: 20 };

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

function assignedIn(line: string): string | undefined {
  return ASSIGNMENT.test(line) && !/^sep=/i.test(line) ? line.slice(line.indexOf('=') + 1).trim() : undefined;
}

function isProgram(lines: readonly string[], hasHeader: boolean): boolean {
  return lines.some((line) => {
    const value = assignedIn(line);
    if (value === undefined) return PYTHON_STATEMENT.test(line) || (!line.startsWith('- ') && LEAD_IN.test(line));
    // `name: a = b` is YAML, and `a=b,elf` may be a row of a table.
    const [name = '', annotation] = line.slice(0, line.indexOf('=')).split(':');
    if (/^([[{]|dict\(|\(\s*["'({])/.test(value)) return annotation === undefined || columnOf(name) !== 'name';
    return annotation === undefined && !hasHeader;
  });
}

function sampleOf(text: string): { lines: string[]; comments: string[] } {
  const [lines, comments]: [string[], string[]] = [[], []];
  for (const [line] of text.matchAll(/\S.*/g)) {
    const kept = line.slice(0, SAMPLE.lineLength).trimEnd();
    if (!/^(#|\/\/)/.test(kept)) lines.push(kept);
    else if (lines.length < 2 && comments.length < SAMPLE.headerWithin) comments.push(kept);
    if (lines.length === SAMPLE.lines) break;
  }
  return { lines, comments };
}

function hasLabel(line: string): boolean {
  const label = /^[^:[{]+[,(] ?(\p{L}+):/u.exec(line)?.[1] ?? '';
  return Boolean(columnOf(label) ?? designColumnOf(label));
}

/** Told from the text alone, since a file's extension is often wrong or missing. */
export function formatOf(text: string): Format {
  if (isJson(text)) return 'json';
  const { lines, comments } = sampleOf(text);
  const [first = ''] = lines;
  if (/^(\[\s*([[{("'\]]|$)|\{|\/\*)/.test(first)) {
    // JSON has no single quotes, so such a literal was pasted from Python.
    return /[{,]\s*'[^'\n]{1,60}' ?:/.test(text) && !/" ?:/.test(text) ? 'python' : 'yaml';
  }
  const top = lines.slice(0, SAMPLE.headerWithin);
  const hasHeader = top.some(
    (line) => !YAML_KEY.test(line) && !ASSIGNMENT.test(line) && /[;,\t|]/.test(line) && headerIn(line),
  );
  if (isProgram(lines, hasHeader)) return 'python';
  if (/^(---|%YAML|\[.*[,\]]$)/.test(first)) return 'yaml';

  // `Аня, сила: 4` is a name with a labelled value, not a key. Such lines may stand under headings.
  const labelled = lines.filter(hasLabel);
  const areHeaded = labelled.length > 0 && !labelled.some((line) => line.startsWith('- '));
  if (lines.every((line) => hasLabel(line) || (areHeaded && /^[^:]+:$/.test(line)))) return 'table';

  const keyed = lines.filter((line) => YAML_KEY.test(line)).length;
  const dashed = lines.filter((line) => line.startsWith('- ')).length;
  if (lines.every((line) => YAML_KEY.test(line) || line.startsWith('- '))) return 'yaml';
  // A table or a list of names may have a colon in its title or in a few of its cells.
  if (hasHeader || lines.every((line) => !YAML_KEY.test(line) || isLabelled(line))) return 'table';
  if (/^[^:]*:\s*[[{]|^- /.test(first) || (dashed > 0 && YAML_KEY.test(first))) return 'yaml';
  const hasOnlySubheadings = lines.every((line) => !YAML_KEY.test(line) || line.endsWith(':'));
  if ((keyed === 1 || hasOnlySubheadings) && !/[[{]/.test(text)) return 'table';
  return keyed * 2 < lines.length && (!YAML_KEY.test(first) || comments.some(headerIn)) ? 'table' : 'yaml';
}
