import { LIMITS } from '../../engine/limits.ts';
import {
  type Data,
  dictionary,
  type Entry,
  entry,
  FILE_LIMITS,
  list,
  placesIn,
  type Sheet,
  scalar,
  TOO_DEEP,
  TOO_LONG,
  TOO_MANY_VALUES,
} from '../data.ts';
import { type Place, Unreadable } from '../report.ts';

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;

interface Open {
  readonly at: Place;
  readonly isMap: boolean;
  /** In a map, keys and values take turns. */
  readonly parts: Data[];
}

function closed({ at, isMap, parts }: Open): Data {
  if (!isMap) return list(at, parts);
  const entries: Entry[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const [key, value] = [parts[index], parts[index + 1]];
    if (key?.kind === 'text' && value) entries.push(entry(key, key.text, value));
  }
  return dictionary(at, entries);
}

/**
 * Text that `JSON.parse` has accepted. That keeps neither lines nor repeated keys, so this walks the tokens for them,
 * in a fraction of the time and memory that the YAML parser would take.
 */
export function parseJson(text: string, source: string): Sheet[] {
  const placeAt = placesIn(text, source);
  const stack: Open[] = [];
  let values = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (token === '[' || token === '{') {
      if (stack.length === FILE_LIMITS.depth) throw new Unreadable(placeAt(index), TOO_DEEP);
      stack.push({ at: placeAt(index), isMap: token === '{', parts: [] });
      continue;
    }
    const done = token === ']' || token === '}' ? stack.pop() : undefined;
    const word = done ? '' : String(JSON.parse(token));
    const data = done ? closed(done) : scalar(placeAt(index), word, token === 'null' ? 'null' : 'text');
    const open = stack.at(-1);
    if (!open) return [{ root: data }];
    if (open.parts.push(data) > LIMITS.entries * (open.isMap ? 2 : 1)) throw new Unreadable(open.at, TOO_LONG);
    if (++values > FILE_LIMITS.values * 2) throw new Unreadable(data, TOO_MANY_VALUES);
  }
  return [];
}
