import { withClass } from '../../games/arena/class-numbers.ts';
import { classIdFor } from '../../games/arena/fighter-class.ts';
import { withThing } from '../../games/arena/thing-tunables.ts';
import { ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';
import { arenaPath, type Change, keyIn, withNumber, wrongPath } from '../changes.ts';
import { scalar } from '../data.ts';
import { CLASS_KEYS, FIGHTER_EXTRAS, LOOK_WORDS, THING_EXTRAS } from '../design-keys.ts';
import { FIGHTER_KEYS, THING_KEYS } from '../keys.ts';
import type { Report } from '../report.ts';
import type { ListRole } from '../types.ts';
import { readName, readWord } from '../values.ts';
import { ClassNames } from './arena-class-names.ts';
import { warnIfLikeStat } from './arena-classes.ts';
import { type Outfit, readOutfit } from './arena-entries.ts';
import { readAbout, readTeam } from './arena-extras.ts';

// A change to one class, fighter or thing. Each gives the settings after it, or as they were after a fault.

/** `LIST.WHO.KEY`, where a name may have dots of its own. */
function whoAndKey({ path }: Change): [who: string, key: string] {
  return [path.slice(1, -1).join('.'), path.at(-1) ?? ''];
}

export function changeNumber(report: Report, change: Change, settings: ArenaSettings): ArenaSettings {
  const number = new ArenaTunables(settings).at(arenaPath(settings, change.path));
  return withNumber(report, change.key, change, settings, number);
}

export function changeClass(report: Report, change: Change, settings: ArenaSettings): ArenaSettings {
  const [who, typed] = whoAndKey(change);
  const { key: subject, value: data } = change;
  const key = CLASS_KEYS.find(typed);
  if (!who) return wrongPath(report, change, 'classes.warrior.hp') ?? settings;
  if (key !== 'look' && key !== 'name') {
    warnIfLikeStat(report, subject, key, change);
    return changeNumber(report, change, settings);
  }
  const names = new ClassNames(settings);
  const id = names.keyOf(who) ?? names.read(report, subject, scalar(change, who));
  const value = key === 'look' ? readWord(report, subject, data, LOOK_WORDS) : readName(report, subject, data);
  return id && value ? withClass(settings, classIdFor(id), { [key]: value }) : settings;
}

/** `outfits` says where each fighter's things were given, and is kept up to date. */
export function changeEntry(
  report: Report,
  change: Change,
  settings: ArenaSettings,
  role: ListRole,
  outfits: (Outfit | undefined)[],
): ArenaSettings {
  const [who, typed] = whoAndKey(change);
  const [keys, extras] = role === 'things' ? [THING_KEYS, THING_EXTRAS] : [FIGHTER_KEYS, FIGHTER_EXTRAS];
  const key = keys.find(typed) ?? extras.find(typed) ?? keyIn<string>(report, change, typed, keys, extras);
  if (key !== 'name' && key !== 'class' && key !== 'things' && key !== 'team' && key !== 'about')
    return key ? changeNumber(report, change, settings) : settings;
  const { contenders, things } = new ArenaTunables(settings);
  const index = (role === 'things' ? things : contenders).roll.indexOf(who);
  if (key === 'things') outfits[index] = readOutfit(report, change.key, change.value);
  const readers = {
    name: readName,
    team: readTeam,
    about: readAbout,
    class: () => new ClassNames(settings).read(report, change.key, change.value),
    things: () => outfits[index]?.things,
  };
  const leavesTeam = key === 'team' && change.value.kind === 'null';
  const value = leavesTeam ? undefined : readers[key](report, change.key, change.value);
  if (value === undefined && !leavesTeam) return settings;
  if (role === 'things') return withThing(settings, index, { [key]: value });
  return {
    ...settings,
    fighters: settings.fighters?.map((one, at) => (at === index ? { ...one, [key]: value } : one)),
  };
}
