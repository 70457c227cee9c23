import type { ArenaSettings, ArenaSetup, Fighter, ThingData } from './types.ts';

/** What chance or a pack names has a name in each language. */
function isNamed({ name }: Fighter | ThingData): boolean {
  return typeof name === 'string';
}

/** A game that came as a record has no settings. These are as much of them as its set-up bears out. */
export function settingsBehind({ fighters, things, fatigue, design = {} }: ArenaSetup): ArenaSettings {
  const listed = fighters.filter(isNamed).map(({ name, base, class: kind, team, things: worn }) => ({
    name,
    ...base,
    class: kind,
    things: worn,
    ...(!design.teams && { team }),
  }));
  const worn = new Set(listed.flatMap((fighter) => fighter.things.map(({ name }) => name)));
  const spare = things.filter((thing) => !worn.has(thing.name) && (!design.pack || isNamed(thing)));
  const isOwn = listed.length > 0 || things.some(isNamed) || design.teams !== undefined;
  return {
    ...design,
    fatigue,
    ...(isOwn && { count: fighters.length, fighters: listed }),
    ...(things.some(isNamed) && { things: spare }),
  };
}
