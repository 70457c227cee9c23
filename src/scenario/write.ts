import { Document, isMap, isScalar, isSeq } from 'yaml';
import { TiltyardError } from '../engine/errors.ts';
import type { Language } from '../engine/language.ts';
import { type Name, nameIn, toJsonIn } from '../engine/names.ts';
import { CLASS_KEYS } from '../games/arena/class-numbers.ts';
import { ABILITY_IDS } from '../games/arena/rules/abilities.ts';
import { thingAsData } from '../games/arena/subclass.ts';
import { referringIn, writtenNumber } from './games/arena-written.ts';
import { shifted } from './numbers.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

const KEY_ORDER =
  'rules opponent count elves teams fatigue pack classes rolled name look class team hp defence str weapon attack protection life strength hero dragon crew fighters'.split(
    ' ',
  );

/** A file must say something about its game, even when every setting is left at its default. */
const EMPTY: Readonly<Record<ScenarioGame, string>> = { lifeboat: 'crew:\n', dragon: 'hero:\n', arena: 'fighters:\n' };

function rank(key: string): number {
  if (key === 'about') return KEY_ORDER.length + 1;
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
  if (key === 'name' || key === 'about') return nameIn(value as Name, language);
  if (typeof value === 'number') {
    const known = (path[0] === 'classes' ? CLASS_KEYS : ABILITY_IDS).find((id) => id === key);
    if (known) return writtenNumber(known, value);
    // With its sign, a protection does not depend on the others in its list.
    return key === 'protection' ? `${shifted(value, 2)}%` : value;
  }
  if (Array.isArray(value)) return value.map((item) => plain(item, language, [...path, '']));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(Object(thingAsData(value))).filter(([, inner]) => inner !== undefined);
  // The dice go by the order of the classes.
  if (path[0] !== 'classes' || path.length > 1) entries.sort(([a], [b]) => rank(a) - rank(b));
  return Object.fromEntries(entries.map(([name, inner]) => [name, plain(inner, language, [...path, name])]));
}

/** Any game's settings as the data of a scenario file in any format. */
export function plainScenario(settings: object, language: Language): unknown {
  return plain(referringIn(settings, language), language, []);
}

/** The same as JSON for programs: its numbers stay numbers. */
export function scenarioJson(settings: object, language: Language): string {
  return toJsonIn(referringIn(settings, language), language);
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
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
