import { LIMITS } from '../../engine/limits.ts';
import { type Data, dictionary, entry, FILE_LIMITS, list, pastLimit, placesIn, type Sheet, scalar } from '../data.ts';
import type { Place } from '../report.ts';

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;

interface Open {
  readonly at: Place;
  readonly isMap: boolean;
  /** In a map, keys and values take turns. */
  readonly parts: Data[];
}

function closed({ at, isMap, parts }: Open): Data {
  if (!isMap) return list(at, parts);
  const entries = parts.flatMap((key, index) => {
    const value = index % 2 === 0 && parts[index + 1];
    return value && key.kind === 'text' ? entry(key, key.text, value) : [];
  });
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
      if (stack.length === FILE_LIMITS.depth) throw pastLimit(placeAt(index), 'depth');
      stack.push({ at: placeAt(index), isMap: token === '{', parts: [] });
      continue;
    }
    const done = token === ']' || token === '}' ? stack.pop() : undefined;
    const word = done ? '' : String(JSON.parse(token));
    const data = done ? closed(done) : scalar(placeAt(index), word, token === 'null' ? 'null' : 'text');
    const open = stack.at(-1);
    if (!open) return [{ root: data }];
    if (open.parts.push(data) > LIMITS.entries * (open.isMap ? 2 : 1)) throw pastLimit(open.at, 'entries');
    if (++values > FILE_LIMITS.values * 2) throw pastLimit(data, 'values');
  }
  return [];
}
