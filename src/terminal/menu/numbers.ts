import { allowedIn, formatValue } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Setting, Tunables } from '../../engine/tunables.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import { lifeboatTunables } from '../../games/lifeboat/tunables.ts';
import { gameOf } from '../../play/records.ts';
import { readValue } from '../../scenario/numbers.ts';
import type { ScenarioGame, SettingsOf } from '../../scenario/types.ts';
import { clip, padEnd, widest } from '../layout.ts';
import { loadSettings } from '../load-settings.ts';
import type { Screen } from '../screen.ts';
import { BACK, choose, type } from './prompts.ts';

/** What the user has changed in one game since the menu opened. */
export interface Changes {
  readonly game: ScenarioGame;
  file?: string;
  set: Map<string, string>;
}

function assignments({ set }: Changes): string[] {
  return [...set].map(([path, value]) => `${path}=${value}`);
}

export function argumentsOf(changes: Changes): string[] {
  return [...(changes.file ? [changes.file] : []), ...assignments(changes).flatMap((pair) => ['--set', pair])];
}

const TUNABLES: { [Id in ScenarioGame]: (settings: SettingsOf[Id]) => Tunables<SettingsOf[Id]> } = {
  lifeboat: lifeboatTunables,
  dragon: duelTunables,
  arena: (settings) => new ArenaTunables(settings),
};

/** A game's settings and all its numbers, as they stand. A file or a change that will not do throws. */
export async function numbersOf<Id extends ScenarioGame>(
  screen: Screen,
  game: Id,
  changes: Changes,
): Promise<{ settings: SettingsOf[Id]; numbers: Setting[] }> {
  const settings = await loadSettings(screen, game, changes.file ? [changes.file] : [], { set: assignments(changes) });
  // The game has checks of its own, beyond the reader's.
  gameOf(game).notes(settings);
  return { settings, numbers: TUNABLES[game](settings).all() };
}

export function chooseNumber(
  screen: Screen,
  title: Localized,
  numbers: readonly Setting[],
  last?: string,
): Promise<Setting | undefined> {
  const { language } = screen;
  const labels = numbers.map(
    ({ owner, field }) => (owner ? `${clip(nameIn(owner, language), 20)}: ` : '') + field.label[language],
  );
  const width = widest(labels);
  const items = numbers.map((number, index) => ({
    value: number,
    label: `${padEnd(itemAt(labels, index), width)}  ${number.value === undefined ? '?' : formatValue(number.field, number.value, language)}`,
  }));
  const first = numbers.find(({ path }) => path === last);
  return choose(screen, title, [...items, BACK], first);
}

export async function changeNumbers(screen: Screen, changes: Changes): Promise<void> {
  const title = { ru: 'Что изменить?', en: 'Change what?' };
  let { numbers } = await numbersOf(screen, changes.game, changes);
  let chosen = await chooseNumber(screen, title, numbers);
  while (chosen) {
    const { path, field, label, value } = chosen;
    const question = localized((language) => `${label[language]} (${allowedIn(field)[language]})`);
    const current = value === undefined ? '' : formatValue(field, value, screen.language);
    const answer = await type(screen, question, current, (text) => readValue(field, text));
    if (answer && answer !== current) {
      // A class's number overlaps its members', so the latest change goes last.
      const set = new Map([...changes.set].filter(([other]) => other !== path)).set(path, answer);
      ({ numbers } = await numbersOf(screen, changes.game, { ...changes, set }));
      changes.set = set;
    }
    chosen = await chooseNumber(screen, title, numbers, path);
  }
}
