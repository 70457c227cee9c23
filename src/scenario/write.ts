import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { TiltyardError } from '../engine/errors.ts';
import type { Language } from '../engine/language.ts';
import { type Name, nameIn, toJsonIn } from '../engine/names.ts';
import { CLASS_KEYS } from '../games/arena/class-numbers.ts';
import { ABILITY_IDS } from '../games/arena/rules/abilities.ts';
import { thingAsData } from '../games/arena/subclass.ts';
import type { DuelSettings } from '../games/dragon/types.ts';
import { referringIn, writtenNumber } from './games/arena-written.ts';
import { sayableDuel } from './games/duel-written.ts';
import { shifted } from './numbers.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

const KEY_ORDER =
  'rules opponent count elves teams fatigue pack classes rolled name look class team hp defence str weapon attack protection life strength hero dragon crew fighters'.split(
    ' ',
  );

/** A file must say something about its game, even when every setting is left at its default. */
const EMPTY: Readonly<Record<ScenarioGame, string>> = { lifeboat: 'crew:\n', dragon: 'hero:\n', arena: 'fighters:\n' };

/** These follow every key that has no place of its own. */
const LAST_KEYS = 'below chance damage fire guard then text moves phases about'.split(' ');
const TEXT_KEYS = ['name', 'about', 'then', 'text'];
const WIDEST_MOVE = 110;

function rank(key: string): number {
  if (LAST_KEYS.includes(key)) return KEY_ORDER.length + 1 + LAST_KEYS.indexOf(key);
  return KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : KEY_ORDER.length;
}

/** These hold classes by name, so their keys are the user's own. */
const BY_CLASS = ['classes', 'rolled'];

/** `path` is the keys above the value. */
function plain(value: unknown, language: Language, path: readonly string[]): unknown {
  if (typeof value === 'function') {
    throw new TiltyardError('unsupported', {
      ru: `Свой класс ${value.name} нельзя записать в сценарий.`,
      en: `A scenario cannot hold your own class ${value.name}.`,
    });
  }
  const isByClass = BY_CLASS.includes(path[0] ?? '');
  const key = isByClass && path.length === 2 ? '' : (path.at(-1) ?? '');
  if (TEXT_KEYS.includes(key)) return nameIn(value as Name, language);
  if (typeof value === 'number') {
    const known = (path[0] === 'classes' ? CLASS_KEYS : ABILITY_IDS).find((id) => id === key);
    if (known) return writtenNumber(known, value);
    const percent = shifted(value, 2);
    // With its sign, a protection does not depend on the others in its list. A third has no percent that reads back.
    const isPercent = key === 'protection' || (['chance', 'below'].includes(key) && shifted(percent, -2) === value);
    return isPercent ? `${percent}%` : value;
  }
  if (Array.isArray(value)) return value.map((item) => plain(item, language, [...path, '']));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(Object(thingAsData(value))).filter(([, inner]) => inner !== undefined);
  // The dice go by the order of the classes.
  if (path[0] !== 'classes' || path.length > 1) entries.sort(([a], [b]) => rank(a) - rank(b));
  return Object.fromEntries(entries.map(([name, inner]) => [name, plain(inner, language, [...path, name])]));
}

function sayable(settings: object, language: Language): object {
  return 'dragon' in settings ? sayableDuel(settings as DuelSettings) : referringIn(settings, language);
}

/** Puts each of a monster's moves on one line, where it fits. */
function layOutMoves(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      const name = isScalar(key) && String(key.value);
      // Bare, `text: x = [1]` would make the file look like a program.
      if (isScalar(value) && String(value.value).includes('=')) value.type = 'QUOTE_DOUBLE';
      for (const move of name === 'moves' && isSeq(value) ? value.items : []) {
        if (isMap(move)) move.flow = String(move).length <= WIDEST_MOVE;
      }
    },
  });
}

/** Any game's settings as the data of a scenario file in any format. */
export function plainScenario(settings: object, language: Language): unknown {
  return plain(sayable(settings, language), language, []);
}

/** The same as JSON for programs: its numbers stay numbers. */
export function scenarioJson(settings: object, language: Language): string {
  return toJsonIn(sayable(settings, language), language);
}

/** Settings as clean YAML that `readScenario` reads back equal. Built-in names are written in `language`. */
export function writeScenario<Id extends ScenarioGame>(game: Id, settings: SettingsOf[Id], language: Language): string {
  const document = new Document(plainScenario(settings, language));
  if (!isMap(document.contents) || document.contents.items.length === 0) return EMPTY[game];
  for (const { value } of document.contents.items) {
    for (const row of isSeq(value) ? value.items : []) if (isMap(row)) row.flow = true;
  }
  for (const list of BY_CLASS) {
    const classes = document.get(list);
    for (const { key, value } of isMap(classes) ? classes.items : []) {
      // Bare, `x = [1]` or `class A` would make the file look like a program.
      if (isScalar(key) && /[ =(]/.test(String(key.value))) key.type = 'QUOTE_DOUBLE';
      if (isMap(value) && list === 'classes') value.flow = true;
    }
  }
  if (game === 'dragon') layOutMoves(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
