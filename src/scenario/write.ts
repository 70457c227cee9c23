import { Document, isMap, isSeq } from 'yaml';
import { TiltyardError } from '../engine/errors.ts';
import type { Language } from '../engine/language.ts';
import { type Name, nameIn } from '../engine/names.ts';
import { shifted } from './numbers.ts';
import type { ScenarioGame, SettingsOf } from './types.ts';

const KEY_ORDER =
  'rules opponent count elves rolled name class hp defence str weapon attack protection life strength hero dragon crew fighters'.split(
    ' ',
  );

/** A file must say something about its game, even when every setting is left at its default. */
const EMPTY: Readonly<Record<ScenarioGame, string>> = { lifeboat: 'crew:\n', dragon: 'hero:\n', arena: 'fighters:\n' };

function rank(key: string): number {
  return KEY_ORDER.includes(key) ? KEY_ORDER.indexOf(key) : KEY_ORDER.length;
}

/** Settings, or the part of them under `key`, as the data of a scenario file in any format. */
export function plainScenario(value: unknown, language: Language, key = ''): unknown {
  if (typeof value === 'function') {
    throw new TiltyardError('unsupported', {
      ru: `Свой класс ${value.name} нельзя записать в сценарий.`,
      en: `A scenario cannot hold your own class ${value.name}.`,
    });
  }
  if (key === 'name') return nameIn(value as Name, language);
  // With its sign, a protection does not depend on the others in its list.
  if (key === 'protection' && typeof value === 'number') return `${shifted(value, 2)}%`;
  if (Array.isArray(value)) return value.map((item) => plainScenario(item, language));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  entries.sort(([a], [b]) => rank(a) - rank(b));
  return Object.fromEntries(entries.map(([name, inner]) => [name, plainScenario(inner, language, name)]));
}

/** Settings as clean YAML that `readScenario` reads back equal. Built-in names are written in `language`. */
export function writeScenario<Id extends ScenarioGame>(game: Id, settings: SettingsOf[Id], language: Language): string {
  const document = new Document(plainScenario(settings, language));
  if (!isMap(document.contents) || document.contents.items.length === 0) return EMPTY[game];
  for (const { value } of document.contents.items) {
    for (const row of isSeq(value) ? value.items : []) if (isMap(row)) row.flow = true;
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
