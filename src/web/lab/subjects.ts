// Whose chance the arena's panels can measure, and the numbers that they offer to vary.
import type { Localized } from '../../engine/language.ts';
import { localized } from '../../engine/language.ts';
import { range } from '../../engine/lists.ts';
import { nameIn } from '../../engine/names.ts';
import type { Contender, Contenders } from '../../games/arena/contenders.ts';
import { ABILITY_IDS } from '../../games/arena/rules/abilities.ts';
import type { ArenaTunable, ArenaTunables } from '../../games/arena/tunables.ts';
import type { ArenaSettings } from '../../games/arena/types.ts';

/** The most fighters, things and teams that are offered. */
const MOST_OFFERED = 12;

export interface Subject {
  readonly who: Contender;
  /** What a choice holds on to while the lists change: a fighter's is its name and its place among namesakes. */
  readonly id: string;
  readonly title: Localized;
  /** What a study calls it. */
  readonly word: string;
}

export function subjectsOf(contenders: Contenders): Subject[] {
  const namesakes = new Map<string, number>();
  const fighters = contenders.fighters.map(({ name }, index) => {
    const title = localized((language) => nameIn(name, language));
    namesakes.set(title.ru, (namesakes.get(title.ru) ?? 0) + 1);
    const id = `fighter ${title.ru} ${namesakes.get(title.ru)}`;
    // A bare number would be taken for a dealt team's.
    return { who: contenders.of(index), id, title, word: contenders.roll.numberOf(index).padStart(6, '0') };
  });
  const classes = contenders.classes.map(({ id }) => {
    const who = contenders.of(id);
    const title = { ru: `класс «${nameIn(who.name, 'ru')}»`, en: `any ${nameIn(who.name, 'en')}` };
    return { who, id: `class ${id}`, title, word: `class ${id}` };
  });
  const teams = contenders.teams.slice(0, MOST_OFFERED).flatMap((team) => {
    const who = contenders.teamNamed(team);
    const title = { ru: `команда ${team}`, en: `team ${team}` };
    return who ? { who, id: title.en, title, word: title.en } : [];
  });
  return [...fighters, ...classes, ...teams];
}

/** The numbers that `worth` weighs. A dealt team has none: its fighters differ in every battle. */
export function ownNumbersOf(tunables: ArenaTunables, who: Contender): ArenaTunable[] {
  const isDealt = who.team !== undefined && tunables.contenders.membersOf(who).length === 0;
  return isDealt ? [] : [...tunables.statsOf(who), ...tunables.giftsOf(who)];
}

/** Every number of the subject and of its class, even an ability that is 0, and then the others' that are in use. */
export function variablesOf(arena: ArenaSettings, tunables: ArenaTunables, who: Contender): ArenaTunable[] {
  const { contenders } = tunables;
  const offered = (list: readonly unknown[] = []): number[] => range(Math.min(MOST_OFFERED, list.length));
  const own = ownNumbersOf(tunables, who);
  const prefix = who.class === undefined ? own[0]?.path.replace(/[^.]+$/, '') : undefined;
  const kind = who.index === undefined ? contenders.classNamed(who.class ?? '') : contenders.classOf(who.index);
  const rows = [
    ...own,
    ...(prefix ? ABILITY_IDS.map((id) => tunables.at(prefix + id)) : []),
    ...(kind && !contenders.isGuest(kind) ? tunables.ofClass(kind) : []),
    ...offered(arena.fighters).flatMap((index) => ownNumbersOf(tunables, contenders.of(index))),
    ...contenders.classes
      .slice(0, MOST_OFFERED)
      .filter((other) => (arena.classes || arena.pack) && !contenders.isGuest(other))
      .flatMap((other) => tunables.ofClass(other).filter(({ value }) => value)),
    tunables.count(),
    ...(arena.teams ? [tunables.at('teams')] : []),
    ...offered(arena.things).flatMap((index) => tunables.ofThing(index).reverse()),
  ];
  return [...new Map(rows.map((row) => [row.path, row])).values()];
}
