import { allowedIn, type Field, formatValue } from '../../engine/fields.ts';
import { type Localized, localized } from '../../engine/language.ts';
import { keysOf } from '../../engine/lists.ts';
import { type Name, nameIn } from '../../engine/names.ts';
import { BUILD_STATS } from '../../games/arena/builds.ts';
import { COUNT_FIELD, FIGHTER_FIELDS } from '../../games/arena/fields.ts';
import { planArena } from '../../games/arena/settings.ts';
import { DUEL_FIELDS, duelSetup } from '../../games/dragon/settings.ts';
import { STRENGTH_FIELD } from '../../games/lifeboat/refusals.ts';
import { lifeboatSetup, VOYAGE_FIELDS } from '../../games/lifeboat/settings.ts';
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
  readonly set: Map<string, string>;
}

export interface Dial {
  readonly path: string;
  readonly label: Localized;
  readonly field: Field;
  readonly owner?: Name;
  /** Undefined where it is rolled. */
  readonly value: number | undefined;
}

function assignments({ set }: Changes): string[] {
  return [...set].map(([path, value]) => `${path}=${value}`);
}

export function argumentsOf(changes: Changes): string[] {
  return [...(changes.file ? [changes.file] : []), ...assignments(changes).flatMap((pair) => ['--set', pair])];
}

function dial(path: string, field: Field, value: number | undefined, owner?: Name): Dial {
  const label = localized(
    (language) => (owner ? `${clip(nameIn(owner, language), 20)}: ` : '') + field.label[language],
  );
  return { path, label, field, owner, value };
}

/** Every number of a game as it stands. A file or a change that will not do throws. */
export async function dialsOf(screen: Screen, changes: Changes): Promise<Dial[]> {
  const load = <Id extends ScenarioGame>(game: Id): Promise<SettingsOf[Id]> =>
    loadSettings(screen, game, changes.file ? [changes.file] : [], { set: assignments(changes) });
  switch (changes.game) {
    case 'lifeboat': {
      const setup = lifeboatSetup(await load('lifeboat'));
      return [
        ...setup.crew.map(({ name, strength }, index) =>
          dial(`crew.${index + 1}.strength`, STRENGTH_FIELD, strength, name),
        ),
        ...keysOf(VOYAGE_FIELDS).map((key) =>
          dial(key, VOYAGE_FIELDS[key], setup[key], { ru: 'Плавание', en: 'Voyage' }),
        ),
      ];
    }
    case 'dragon': {
      const { hero, dragon } = duelSetup(await load('dragon'));
      return [
        ...keysOf(DUEL_FIELDS.hero).map((key) => dial(`hero.${key}`, DUEL_FIELDS.hero[key], hero[key], hero.name)),
        ...keysOf(DUEL_FIELDS.dragon).map((key) =>
          dial(`dragon.${key}`, DUEL_FIELDS.dragon[key], dragon[key], dragon.name),
        ),
      ];
    }
    case 'arena': {
      const { count, listed } = planArena(await load('arena'));
      const stats = listed.flatMap((fighter, index) =>
        BUILD_STATS.map((key) => dial(`fighters.${index + 1}.${key}`, FIGHTER_FIELDS[key], fighter[key], fighter.name)),
      );
      return [dial('count', COUNT_FIELD, count), ...stats];
    }
  }
}

export async function chooseDial(
  screen: Screen,
  title: Localized,
  dials: readonly Dial[],
  last?: string,
): Promise<Dial | undefined> {
  const width = widest(dials.map(({ label }) => screen.say(label)));
  const items = dials.map(({ path, label, field, value }) => ({
    value: path,
    label: `${padEnd(screen.say(label), width)}  ${value === undefined ? '?' : formatValue(field, value, screen.language)}`,
  }));
  const path = await choose(screen, title, [...items, BACK], last);
  return dials.find((candidate) => candidate.path === path);
}

export async function changeNumbers(screen: Screen, changes: Changes): Promise<void> {
  const title = { ru: 'Что изменить?', en: 'Change what?' };
  let dials = await dialsOf(screen, changes);
  let chosen = await chooseDial(screen, title, dials);
  while (chosen) {
    const { path, field, label, value } = chosen;
    const question = localized((language) => `${label[language]} (${allowedIn(field)[language]})`);
    const current = value === undefined ? '' : formatValue(field, value, screen.language);
    const answer = await type(screen, question, current, (text) => readValue(field, text));
    if (answer && answer !== current) {
      dials = await dialsOf(screen, { ...changes, set: new Map(changes.set).set(path, answer) });
      changes.set.set(path, answer);
    }
    chosen = await chooseDial(screen, title, dials, path);
  }
}
