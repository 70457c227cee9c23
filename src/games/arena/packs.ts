import { fold } from '../../engine/language.ts';
import { keysOf, withoutGaps } from '../../engine/lists.ts';
import { spellings } from '../../engine/names.ts';
import { HEROES } from './heroes.ts';
import type { ArenaSettings, ClassSettings } from './types.ts';

export type Pack = 'heroes';

const PACKS: Readonly<Record<Pack, Required<Pick<ArenaSettings, 'classes' | 'things'>>>> = { heroes: HEROES };

export const PACK_IDS: readonly Pack[] = keysOf(PACKS);

/**
 * The same game with its pack written out. The settings' own word is the last: a class of the same name changes
 * the pack's, key by key, and a thing of the same name takes the place of the pack's.
 */
export function unpacked<Settings extends ArenaSettings>(given: Settings): Omit<Settings, 'pack'> & ArenaSettings {
  const { pack, ...settings } = given;
  if (pack === undefined) return settings;
  const { classes, things } = PACKS[pack];
  const ownClasses = new Map(Object.entries(given.classes ?? {}));
  const changed = Object.entries(classes).map(([id, kind]): [string, ClassSettings] => {
    const names = [id, ...spellings(kind.name ?? id)];
    const key = [...ownClasses.keys()].find((own) => names.includes(fold(own))) ?? id;
    const changes = withoutGaps(ownClasses.get(key) ?? {});
    ownClasses.delete(key);
    return [id, { ...kind, ...changes }];
  });
  const ownThings = new Set(given.things);
  const replaced = things.map((thing) => {
    const names = spellings(thing.name);
    const own = [...ownThings].find(({ name }) => spellings(name).some((spelling) => names.includes(spelling)));
    return own && ownThings.delete(own) ? own : thing;
  });
  return { ...settings, classes: Object.fromEntries([...changed, ...ownClasses]), things: [...replaced, ...ownThings] };
}
