import type { Localized } from '../../engine/language.ts';
import { listOfNames } from '../../engine/names.ts';
import { isClassId } from '../../games/arena/classes.ts';
import type { ArenaSettings, ArenaSetup } from '../../games/arena/types.ts';
import type { Table } from '../kit/table.ts';
import type { BattleTypes } from './use-show.ts';

/** Who fights, for "My games". */
export function aboutCast({ fighters }: ArenaSetup): Localized {
  return listOfNames(
    fighters.map(({ name }) => name),
    2,
  );
}

/** A record keeps no settings, but the fighters and things that someone named can be told from the rolled ones. */
function namedIn({ fighters, things }: ArenaSetup): ArenaSettings {
  const isNamed = ({ name }: { name: unknown }): boolean => typeof name === 'string';
  if (!fighters.some(isNamed) && !things.some(isNamed)) return {};
  const listed = fighters.filter(isNamed).map(({ name, base, class: kind, things: worn }) => ({
    name,
    ...base,
    ...(isClassId(kind) && { class: kind }),
    things: worn,
  }));
  const worn = new Set(listed.flatMap((fighter) => fighter.things.map(({ name }) => name)));
  return {
    count: fighters.length,
    fighters: listed,
    ...(things.some(isNamed) && { things: things.filter(({ name }) => !worn.has(name)) }),
  };
}

/** What would bring the same people to the next battle or draft. */
export function lastCast<T extends BattleTypes>(table: Table<T>): ArenaSettings {
  const { count, elves, fighters, things } = table.settings ?? namedIn(table.session.setup);
  return { count, elves, fighters, things };
}
