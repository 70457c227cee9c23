import { type Data, dictionary, type Entry, entry, scalar } from '../data.ts';
import { CLASS_KEYS, designColumnOf, LOOK_WORDS } from '../design-keys.ts';
import { columnOf, SCHOOL_CLASS } from '../keys.ts';
import { multiplierOf } from '../numbers.ts';
import type { Place } from '../report.ts';
import { isValue } from './titles.ts';

// A line of a list that names its own values: `Шкет, сила 1`, `Влад (класс: Упырь, здоровье: 100, крит: 5%)`.

const LABELLED_VALUE = /^(.*[^\s,;:(–—-]) *(?:[,;:(\t]| [–—-]) *(?:(\p{L}+)[ :=]+([^\s:=)]+)|(\p{L}+))\)?$/u;
const LONGEST_LABELLED = 200;
/** Words need a colon, and may have spaces between them. */
const LABELLED_WORDS = /^(.*[^\s,;:(–—-]) *(?:[,;:(\t]| [–—-]) *(\p{L}+) ?[:=] *([^\s,;:=()][^,;:=()]*)\)?$/u;

/** A line's last value, and what stands before it. */
type Cut = readonly [before: string, key: string, value: string];

/** A class needs no label of its own, unless it is the line's only value. */
function lastValue(text: string, isAlone: boolean): Cut | undefined {
  const [, before, key = 'class', number, word] = LABELLED_VALUE.exec(text) ?? [];
  const value = number ?? (isAlone ? undefined : word);
  const column = columnOf(key) ?? designColumnOf(key);
  if (!before || !value || !column || ['name', 'things', 'id', 'look', 'about'].includes(column)) return undefined;
  const isMultiplier = column !== 'class' && CLASS_KEYS.find(key) && multiplierOf(value);
  return isValue(value) || isMultiplier ? [before, key, value] : undefined;
}

function lastWords(text: string): Cut | undefined {
  const [, before, key = '', value = ''] = LABELLED_WORDS.exec(text) ?? [];
  const column = designColumnOf(key) ?? '';
  const isWorded = column === 'look' ? LOOK_WORDS.find(value) : ['class', 'team', 'about'].includes(column);
  return before && isWorded && !SCHOOL_CLASS.test(value) ? [before, key, value.trim()] : undefined;
}

export function labelled(at: Place, text: string): Data | undefined {
  const entries: Entry[] = [];
  let rest = text;
  while (rest.length <= LONGEST_LABELLED) {
    const cut = lastWords(rest) ?? lastValue(rest, entries.length === 0);
    if (!cut) break;
    const [before, key, value] = cut;
    entries.unshift(entry(at, key, { ...scalar(at, value), isFromLine: true }));
    rest = before;
  }
  return entries.length > 0 ? dictionary(at, [entry(at, 'name', scalar(at, rest)), ...entries]) : undefined;
}
