import { allowedIn, formatValue } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { itemAt } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Setting, Tunables } from '../../engine/tunables.ts';
import { planArena } from '../../games/arena/settings.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import { duelTunables } from '../../games/dragon/tunables.ts';
import { lifeboatSetup } from '../../games/lifeboat/settings.ts';
import { lifeboatTunables } from '../../games/lifeboat/tunables.ts';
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
  lifeboat: (settings) => lifeboatTunables(lifeboatSetup(settings)),
  dragon: duelTunables,
  arena(settings) {
    planArena(settings);
    return new ArenaTunables(settings);
  },
};

export function settingsOf<Id extends ScenarioGame>(
  screen: Screen,
  game: Id,
  changes: Changes,
): Promise<SettingsOf[Id]> {
  return loadSettings(screen, game, changes.file ? [changes.file] : [], { set: assignments(changes) });
}

/** Every number of a game as it stands. A file or a change that will not do throws. */
export async function numbersOf<Id extends ScenarioGame>(
  screen: Screen,
  changes: Changes & { game: Id },
): Promise<Setting[]> {
  const game: Id = changes.game;
  return TUNABLES[game](await settingsOf(screen, game, changes)).all();
}

export function chooseNumber<One extends Setting>(
  screen: Screen,
  title: Localized,
  numbers: readonly One[],
  last?: string,
): Promise<One | undefined> {
  const { language } = screen;
  const labels = numbers.map(
    ({ owner, field }) => (owner ? `${clip(nameIn(owner, language), 20)}: ` : '') + field.label[language],
  );
  const width = widest(labels);
  const items = numbers.map((number, index) => ({
    value: number,
    label: `${padEnd(itemAt(labels, index), width)}  ${number.value === undefined ? '?' : formatValue(number.field, number.value, language)}`,
  }));
  return choose(
    screen,
    title,
    [...items, BACK],
    numbers.find(({ path }) => path === last),
  );
}

export async function changeNumbers(screen: Screen, changes: Changes): Promise<void> {
  const title = { ru: 'Что изменить?', en: 'Change what?' };
  let numbers = await numbersOf(screen, changes);
  let chosen = await chooseNumber(screen, title, numbers);
  while (chosen) {
    const { path, field, label, value } = chosen;
    const question = localized((language) => `${label[language]} (${allowedIn(field)[language]})`);
    const current = value === undefined ? '' : formatValue(field, value, screen.language);
    const answer = await type(screen, question, current, (text) => readValue(field, text));
    if (answer && answer !== current) {
      // A class's number overlaps its members', so the latest change goes last.
      const set = new Map([...changes.set].filter(([other]) => other !== path)).set(path, answer);
      numbers = await numbersOf(screen, { ...changes, set });
      changes.set = set;
    }
    chosen = await chooseNumber(screen, title, numbers, path);
  }
}
