import { headerIn } from './header.ts';

export type Format = 'yaml' | 'python' | 'table';

/** `hero = ` or `hero: dict[str, int] = `, at the start of a line. */
export const ASSIGNMENT = /^[\p{L}_][\p{L}\d_]*(?: ?: ?[\w.[\], |]{1,60}?)?[ \t]*=(?!=)/u;

const PYTHON_STATEMENT = /^(import [\w., ]+$|from [\w.]+ import |(def|class) [\p{L}\d_]+ ?[(:]|print\(|while .*:$)/u;
const YAML_KEY = /^(- +)?(["'][^"']*["']|[^:;\t]+):(\s|$)|^- +[[{]|^[\p{L}_.]+:[^\s/]/u;

const MOST_LINES = 20_000;
const LONGEST_LINE = 300;

function isPython(line: string): boolean {
  const value = ASSIGNMENT.test(line) && !/^sep=/i.test(line) ? line.slice(line.indexOf('=') + 1) : undefined;
  if (value === undefined) return PYTHON_STATEMENT.test(line);
  // `name: a = b` is YAML, unless a collection follows.
  return /^\s*([[{]|dict\()/.test(value) || !line.slice(0, line.indexOf('=')).includes(':');
}

/** Told from the text alone, since a file's extension is often wrong or missing. */
export function formatOf(text: string): Format {
  const all = (text.match(/\S.*/g) ?? []).map((line) => line.slice(0, LONGEST_LINE).trimEnd());
  const lines = all.filter((line) => !/^(#|\/\/)/.test(line));
  const [first = ''] = lines;
  // JSON has no single quotes, so such a literal was pasted from Python.
  if (/^(\[\s*([[{("'\]]|$)|\{|\/\*)/.test(first))
    return /[{,]\s*'[^'\n]{1,60}' ?:/.test(text) && !/" ?:/.test(text) ? 'python' : 'yaml';
  if (lines.some(isPython)) return 'python';
  if (/^(---|%YAML|\[.*\]$)/.test(first)) return 'yaml';

  const head = lines.slice(0, MOST_LINES);
  const keyed = head.filter((line) => YAML_KEY.test(line)).length;
  const dashed = head.filter((line) => line.startsWith('- ')).length;
  if (keyed === 0) return dashed === head.length ? 'yaml' : 'table';
  if (head.every((line) => YAML_KEY.test(line) || line.startsWith('- '))) return 'yaml';
  // A table or a list of names may have a colon in its title.
  if (head.slice(0, 20).some((line) => !YAML_KEY.test(line) && /[;,\t|]/.test(line) && headerIn(line))) return 'table';
  if (keyed === 1 && YAML_KEY.test(first) && dashed === 0 && !/[[{]/.test(text)) return 'table';
  return keyed * 2 < head.length && all.slice(0, 20).some((line) => line.startsWith('#') && headerIn(line))
    ? 'table'
    : 'yaml';
}
